// Draws the room: a floor whose cells can be counted, and the two far walls, which show the layers.

/** @import { Place } from "../places/palettes.js" */
/** @import { TallScene } from "../types.js" */

import { Group, Vector3 } from "three";
import { PALETTES, shade } from "../places/palettes.js";
import { Batch, BOX, makePaint, TILE } from "./batch.js";
import { makeLabel } from "./labels.js";
import { Paving } from "./paving.js";
import { FLOOR } from "./vectors.js";

const TILES = ["#27334f", "#1e2841"];
const WALL = "#4c608c";
// The walls hide most of the backdrop, so that it is not mistaken for a piece.
const WALL_OPACITY = 0.88;
const BAND_LUMINANCES = [0.016, 0.025];
const KERB = 0.1;
const SLAB = 0.1;

export class Room extends Group {
  #slab = new Batch(BOX, makePaint(), -9);
  #tiles = new Batch(TILE, makePaint(), -8);
  #paving = new Paving();
  #walls = new Batch(TILE, makePaint(WALL_OPACITY), -7);
  #labels = new Group();
  #drawn = "";

  constructor() {
    super();
    this.add(this.#slab, this.#tiles, this.#paving, this.#walls, this.#labels);
  }

  /** @type {(scene: TallScene, towardsEye: Vector3) => void} */
  arrange({ room: { size, top }, place }, towardsEye) {
    const near = new Vector3(towardsEye.x < 0 ? -1 : 1, 0, towardsEye.z < 0 ? -1 : 1);
    const wanted = `${place} ${size} ${top} ${near.x} ${near.z}`;
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    for (const batch of [this.#slab, this.#tiles, this.#walls]) batch.empty();
    this.#labels.clear();
    this.#drawFloor(size[0], size[1], place);
    this.#drawFarWalls(size[0], size[1], top, near, place ? PALETTES[place].floor : WALL);
  }

  /** @type {(columns: number, rows: number, place?: Place) => void} */
  #drawFloor(columns, rows, place) {
    const middle = new Vector3((columns - 1) / 2, FLOOR, (rows - 1) / 2);
    /** @type {(kerb: number, top: number, thickness: number, tone: string) => void} */
    const putSlab = (kerb, top, thickness, tone) => {
      const lengths = new Vector3(columns + 2 * kerb, thickness, rows + 2 * kerb);
      this.#slab.putUpright(middle.clone().setY(FLOOR - top - thickness / 2), lengths, tone);
    };
    const hue = place && PALETTES[place].frame;
    putSlab(KERB, 0.04, SLAB, hue ? shade(hue, 0.014) : "#171e2e");
    putSlab(KERB, 0.02, 0.02, hue ? shade(hue, 0.06) : "#39455f");
    this.#paving.lay(place, columns, rows);
    if (place) return;
    putSlab(0.02, 0.01, 0.01, "#0b101b");
    for (let x = 0; x < columns; x++) {
      for (let z = 0; z < rows; z++) {
        this.#tiles.put(new Vector3(x, FLOOR, z), 0.96, 1, TILES[(x + z) % 2] ?? WALL);
      }
    }
  }

  /** @type {(columns: number, rows: number, top: number, near: Vector3, hue: string) => void} */
  #drawFarWalls(columns, rows, top, near, hue) {
    const [farX, nearX] = near.x > 0 ? [-0.5, columns - 0.5] : [columns - 0.5, -0.5];
    const [farZ, nearZ] = near.z > 0 ? [-0.5, rows - 0.5] : [rows - 0.5, -0.5];
    const [acrossX, acrossZ] = [new Vector3(near.x, 0, 0), new Vector3(0, 0, near.z)];
    for (let y = 0; y <= top; y++) {
      const [walls, tone] = [this.#walls, shade(hue, BAND_LUMINANCES[y % 2] ?? 0)];
      for (let x = 0; x < columns; x++) walls.put(new Vector3(x, y, farZ), 0.96, 1, tone, acrossZ);
      for (let z = 0; z < rows; z++) walls.put(new Vector3(farX, y, z), 0.96, 1, tone, acrossX);
      // At the outer end of each wall, where few pieces can cover them.
      this.#label(String(y + 1), new Vector3(farX + 0.15 * near.x, y, nearZ - 0.22 * near.z));
      this.#label(String(y + 1), new Vector3(nearX - 0.22 * near.x, y, farZ + 0.15 * near.z));
    }
  }

  /** @type {(text: string, at: Vector3) => void} */
  #label(text, at) {
    const label = makeLabel(text, 0.3);
    label.position.copy(at);
    this.#labels.add(label);
  }
}
