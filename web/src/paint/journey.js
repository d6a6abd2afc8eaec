// Animates walkers along the trails of the last click, and elevators on their rides.

/** @import { Scene, Trail, Vector } from "../types.js" */

import { scaled, sum } from "./camera.js";

const MILLISECONDS_PER_CELL = 85;
const LONGEST = 900;

export class Journey {
  #start = performance.now();
  #trails;
  /** @type {Map<string, { drop: number, time: number }>} By the place at which each ends. */
  #rides = new Map();

  /**
   * @param {Scene} before
   * @param {Scene} after
   */
  constructor(before, after) {
    this.#trails = after.chamber?.trails ?? [];
    for (const [column, row, look] of after.pieces) {
      if (!after.room || look.kind !== "elevator" || !this.#trails.length) continue;
      const old = before.pieces.find((each) => each[0] === column && each[2].kind === "elevator");
      const drop = (old?.[1] ?? row) - row;
      const time = travelTime(Math.abs(drop / after.room.axes[1][2]));
      if (drop) this.#rides.set(`${column},${row}`, { drop, time });
    }
  }

  /** @param {number} now */
  isOver(now) {
    const riding = [...this.#rides.values()].some(({ time }) => now - this.#start < time);
    return !riding && !this.#trails.some((_, number) => this.walkerAt(number, now));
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

  /**
   * Returns how far below its stop a riding elevator is drawn.
   * @type {(column: number, row: number, now: number) => number}
   */
  dropAt(column, row, now) {
    const ride = this.#rides.get(`${column},${row}`);
    return ride ? ride.drop * Math.max(1 - (now - this.#start) / ride.time, 0) : 0;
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
function travelTime(cells) {
  return Math.min(MILLISECONDS_PER_CELL * cells, LONGEST);
}
