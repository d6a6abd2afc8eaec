// Animates walkers along the trails of the last click.

/** @import { Trail, Vector } from "../types.js" */

import { scaled, sum } from "./vectors.js";

const MILLISECONDS_PER_CELL = 85;
const LONGEST = 900;

export class Journey {
  #start = performance.now();
  #trails;

  /** @param {Trail[]} trails one for each walker */
  constructor(trails) {
    this.#trails = trails;
  }

  /** Puts every walker at the end of its trail. */
  finish() {
    this.#trails = [];
  }

  /** @param {number} now */
  isOver(now) {
    return !this.#trails.some((_, number) => this.walkerAt(number, now));
  }

  /**
   * Returns where a walker is drawn, or null once it has arrived.
   * @type {(number: number, now: number) => Vector | null}
   */
  walkerAt(number, now) {
    const legs = legsOf(this.#trails[number] ?? []);
    const whole = legs.reduce((total, leg) => total + leg.length, 0);
    let left = (whole * (now - this.#start)) / travelTime(whole);
    for (const { from, way, length } of legs) {
      if (left < length) return sum(from, scaled(way, left / length));
      left -= length;
    }
    return null;
  }
}

/**
 * Splits a trail into legs from cell to cell, leaving out the jumps between portals.
 * @param {Trail} trail
 */
export function legsOf(trail) {
  return trail.flatMap((to, i) => {
    const from = trail[i - 1];
    if (!from || !to) return [];
    const way = sum(to, scaled(from, -1));
    return [{ from, to, way, length: Math.hypot(...way) }];
  });
}

/** @param {number} cells */
export function travelTime(cells) {
  return Math.min(MILLISECONDS_PER_CELL * cells, LONGEST);
}
