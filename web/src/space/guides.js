// Draws the lines that explain a board: gravity fields, the selected piece's cell and its lines to
// other pieces, and the layer that is being built in.

/** @import { TallScene, Vector } from "../types.js" */

import { Group, Vector3 } from "three";
import { BRASS, PULL } from "../paint/palette.js";
import { Batch, BOX, FRAME, makePaint, ROD, TILE } from "./batch.js";
import { FLOOR, toSpace } from "./vectors.js";

const PALE_BRASS = "#ffe9ae";

export class Guides extends Group {
  #lines = new Batch(ROD, makePaint(0.7), 2);
  #hazes = new Batch(BOX, makePaint(0.06), 4);
  #outlines = new Batch(FRAME, makePaint(0.85), -3);
  #tiles = new Batch(TILE, makePaint(0.2), 1);

  constructor() {
    super();
    this.add(this.#lines, this.#hazes, this.#outlines, this.#tiles);
  }

  /** @param {TallScene} scene */
  show({ fields, guides = [], selected, working_layer: layer, room }) {
    for (const batch of /** @type {Batch[]} */ (this.children)) batch.empty();
    for (const [centre, radius, pull] of fields) {
      if (centre[2] - radius <= room.top) this.#drawField(centre, radius, pull, room);
    }
    for (const [from, to] of guides) {
      this.#lines.putDashes(toSpace(from), toSpace(to), 0.014, PALE_BRASS, 0.1, 0.1);
    }
    if (selected) this.#drawSelection(toSpace(selected));
    for (let x = 0; layer && x < room.size[0]; x++) {
      for (let y = 0; y < room.size[1]; y++) {
        this.#tiles.put(toSpace([x, y, layer], FLOOR + 0.01), 0.94, 1, "#9db8f0");
      }
    }
  }

  /**
   * Draws as much of a gravity field as lies in the room. One that repels has dashed edges.
   * @type {(centre: Vector, radius: number, pull: number, room: TallScene["room"]) => void}
   */
  #drawField(centre, radius, pull, { size, top }) {
    const last = toSpace([size[0] - 1, size[1] - 1, top]);
    const low = toSpace(centre).subScalar(radius).max(new Vector3()).subScalar(0.47);
    const high = toSpace(centre).addScalar(radius).min(last).addScalar(0.47);
    const tone = pull > 0 ? PULL.attract : PULL.repel;
    this.#hazes.putUpright(low.clone().lerp(high, 0.5), high.clone().sub(low), tone);
    for (const [from, to] of listEdges(low, high)) {
      if (pull > 0) this.#lines.putBetween(from, to, 0.012, tone);
      else this.#lines.putDashes(from, to, 0.012, tone, 0.12, 0.1);
    }
  }

  /**
   * Outlines a cell, and the floor's cell under it.
   * @param {Vector3} at
   */
  #drawSelection(at) {
    for (const [from, to] of listEdges(at.clone().subScalar(0.51), at.clone().addScalar(0.51))) {
      this.#lines.putBetween(from, from.clone().lerp(to, 0.22), 0.018, PALE_BRASS);
      this.#lines.putBetween(to, to.clone().lerp(from, 0.22), 0.018, PALE_BRASS);
    }
    this.#outlines.put(at.clone().setY(FLOOR + 0.01), 0.96, 1, BRASS);
  }
}

/** @type {(low: Vector3, high: Vector3) => [Vector3, Vector3][]} */
function listEdges(low, high) {
  const corners = [low.x, high.x].flatMap((x) =>
    [low.y, high.y].flatMap((y) => [low.z, high.z].map((z) => new Vector3(x, y, z))),
  );
  return corners.flatMap((corner) =>
    [0, 1, 2]
      .filter((axis) => corner.getComponent(axis) === low.getComponent(axis))
      .map((axis) => [corner, corner.clone().setComponent(axis, high.getComponent(axis))]),
  );
}
