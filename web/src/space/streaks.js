// Draws the pulse that runs along the light, as a white-hot head with a tail in its beam's colour.

/** @import { Streak } from "../paint/pulse.js" */

import { Group, Vector3 } from "three";
import { LIGHT } from "../paint/palette.js";
import { BALL, Batch, makePaint, ROD, SLEEVE } from "./batch.js";
import { makeGlow } from "./glow.js";

const STEPS = 12; // in which a whole tail narrows

export class Streaks extends Group {
  #cores = new Batch(ROD, makePaint(0.8), 5);
  #heads = new Batch(BALL, makePaint(), 5);
  #glows = new Batch(SLEEVE, makeGlow(0.9), 3);
  #halos = new Batch(BALL, makeGlow(1), 3);

  constructor() {
    super();
    this.add(this.#cores, this.#heads, this.#glows, this.#halos);
  }

  /** @param {Streak[]} streaks */
  show(streaks) {
    for (const batch of /** @type {Batch[]} */ (this.children)) batch.empty();
    for (const { from, to, back, front, color, width } of streaks) {
      const [first, last] = [new Vector3(...from), new Vector3(...to)];
      const count = Math.ceil((front - back) * STEPS);
      for (let i = 0; i < count; i++) {
        const one = first.clone().lerp(last, i / count);
        const other = first.clone().lerp(last, (i + 1) / count);
        const radius = width * (back + ((front - back) * (i + 0.5)) / count);
        this.#cores.putBetween(one, other, 0.2 * radius, "#ffffff");
        this.#glows.putBetween(one, other, radius, LIGHT[color]);
      }
      if (front < 1) continue;
      this.#heads.put(last, 0.34 * width, 0.34 * width, "#ffffff");
      this.#halos.put(last, 1.2 * width, 1.2 * width, LIGHT[color]);
    }
  }
}
