// Ties each floating piece to the ground: it stands on a glass shelf, on a post that has one band for
// each layer, over a mark on the floor.

/** @import { Look, TallScene } from "../types.js" */

import { Group, Vector3 } from "three";
import { BRASS } from "../paint/palette.js";
import { Batch, DISC, FRAME, makePaint, ROD, TILE } from "./batch.js";
import { FLOOR, findCellKey, toSpace } from "./vectors.js";

const BANDS = ["#8493b4", "#4c5a7a"];
const GLASS = "#9db8f0";

export class Posts extends Group {
  #rods = new Batch(ROD, makePaint());
  #feet = new Batch(DISC, makePaint());
  #shadows = new Batch(DISC, makePaint(0.45), -5);
  #shelves = new Batch(TILE, makePaint(0.13), 1);
  #edges = new Batch(FRAME, makePaint(0.35), 1);
  #drawn = "";

  constructor() {
    super();
    this.add(this.#rods, this.#feet, this.#shadows, this.#shelves, this.#edges);
  }

  /** @param {TallScene} scene */
  show({ pieces, room, chamber }) {
    const shown = pieces.filter(([at]) => at[2] <= room.top);
    // In a chamber a post under a block would seem to bar the way.
    const standing = shown.filter(
      ([, look]) => !look.afloat && !(chamber && look.form === "block"),
    );
    const blocks = shown.filter(([, look]) => look.form === "block").map(([at]) => toSpace(at));
    const wanted = `${standing.map(([at, look]) => [at, look.mount])} ${blocks.length}`;
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    for (const batch of /** @type {Batch[]} */ (this.children)) batch.empty();
    const ground = new Set(blocks.map(findCellKey));
    const taken = new Set(shown.map(([at]) => findCellKey(toSpace(at))));
    for (const [at, look] of standing) this.#stand(toSpace(at), look, ground, taken);
  }

  /** @type {(at: Vector3, look: Look, ground: Set<number>, taken: Set<number>) => void} */
  #stand(at, { form, mount }, ground, taken) {
    const below = at.clone().setY(at.y - 1);
    for (; below.y >= 0 && !taken.has(findCellKey(below)); below.y--) {
      this.#rods.put(below, 0.028, 1, BANDS[below.y % 2] ?? GLASS);
    }
    if (form === "block" && below.y === at.y - 1) return;
    const foot = new Vector3(at.x, below.y + 1 + FLOOR + 0.006, at.z);
    const isOnGround = below.y < 0 || ground.has(findCellKey(below));
    if (isOnGround) this.#shadows.put(foot, 0.42, 1, "#05070c");
    if (isOnGround && below.y === at.y - 1) return;
    const tone = mount === "dial" || mount === "slot" ? BRASS : GLASS;
    const shelf = at.clone().setY(at.y + FLOOR - 0.005);
    this.#shelves.put(shelf, 0.94, 1, GLASS);
    this.#edges.put(shelf, 0.94, 1, GLASS);
    if (isOnGround) this.#feet.put(foot.setY(foot.y + 0.006), 0.13, 1, tone);
  }
}
