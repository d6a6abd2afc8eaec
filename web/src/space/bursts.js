// Swells a ball of light round a receiver that has just lit, or a block that has just burnt.

/** @import { Vector3 } from "three" */
/** @import { TallScene } from "../types.js" */

import { LIGHT } from "../paint/palette.js";
import { BALL, Batch } from "./batch.js";
import { makeGlow } from "./glow.js";
import { toSpace } from "./vectors.js";

const SMALL = { lasts: 480, radius: 0.9 };
const LARGE = { lasts: 1100, radius: 1.7 };

export class Bursts extends Batch {
  /** @type {{ at: Vector3, tone: string, began: number, lasts: number, radius: number }[]} */
  #bursts = [];

  constructor() {
    super(BALL, makeGlow(0.55), 7);
  }

  get isMoving() {
    return this.#bursts.length > 0;
  }

  /** @type {(before: TallScene | undefined, after: TallScene) => void} */
  follow(before, after) {
    if (!before) this.#bursts = [];
    for (const [i, [at, look]] of before ? after.pieces.entries() : []) {
      const old = before?.pieces[i]?.[1] ?? look;
      const isLit = look.state === "active";
      const isWon = isLit && after.cleared && !before?.cleared;
      const isBurnt = look.kind === "ashes" && old.kind !== "ashes";
      if (!isWon && !isBurnt && !(isLit && old.state !== "active")) continue;
      const [tone, began] = [LIGHT[look.color ?? "white"], performance.now()];
      this.#bursts.push({ at: toSpace(at), tone, began, ...(isWon ? LARGE : SMALL) });
    }
  }

  /** @param {number} now */
  arrange(now) {
    this.empty();
    this.#bursts = this.#bursts.filter(({ began, lasts }) => now - began < lasts);
    for (const { at, tone, began, lasts, radius } of this.#bursts) {
      const size = radius * Math.sin(Math.PI * Math.sqrt(Math.max(now - began, 0) / lasts));
      this.put(at, size, size, tone);
    }
  }
}
