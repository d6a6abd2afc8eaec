// Swells a ball of light round a receiver that has just lit, or a block that has just burnt.

/** @import { Vector3 } from "three" */
/** @import { Pulse } from "../paint/pulse.js" */
/** @import { TallScene } from "../types.js" */

import { LIGHT } from "../paint/palette.js";
import { BALL, Batch } from "./batch.js";
import { makeGlow } from "./glow.js";
import { toSpace } from "./vectors.js";

const SMALL = { lasts: 480, radius: 0.9 };
const LARGE = { lasts: 1100, radius: 1.7 };

/** @typedef {{ at: Vector3, tone: string, began: number, lasts: number, radius: number,
 *   awaitsPulse: boolean }} Burst */

export class Bursts extends Batch {
  /** @type {Burst[]} */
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
      const size = isWon ? LARGE : SMALL;
      this.#bursts.push({ at: toSpace(at), tone, began, awaitsPulse: isLit, ...size });
    }
  }

  skipMotion() {
    this.#bursts = [];
  }

  /**
   * A receiver's burst begins when the pulse reaches it.
   * @type {(now: number, pulse: Pulse<TallScene>) => void}
   */
  arrange(now, pulse) {
    this.empty();
    for (const burst of pulse.isWaiting ? [] : this.#bursts.filter((each) => each.awaitsPulse)) {
      burst.began = Math.max(burst.began, pulse.findArrival(burst.at.toArray()));
      burst.awaitsPulse = false;
    }
    this.#bursts = this.#bursts.filter(({ began, lasts }) => now - began < lasts);
    for (const { at, tone, began, lasts, radius, awaitsPulse } of this.#bursts) {
      if (awaitsPulse || now <= began) continue;
      const size = radius * Math.sin(Math.PI * Math.sqrt((now - began) / lasts));
      this.put(at, size, size, tone);
    }
  }
}
