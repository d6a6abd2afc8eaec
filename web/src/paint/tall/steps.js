// Cuts beams into steps from cell to cell, so that each can be drawn at its own depth.

/** @import { Look, Ray, Spot, Step, Vector } from "../../types.js" */

import { scaled, sum } from "../camera.js";

const BALL = 0.3;

/**
 * @param {Ray[]} rays
 * @param {Map<string, Look>} looks by cell
 * @param {Vector} size
 */
export function stepsOf(rays, looks, size) {
  /** @type {Step[]} */
  const steps = [];
  /** @type {Map<string, Spot>} */
  const beads = new Map();
  /** @type {Spot[]} */
  const glints = [];
  /** @type {Spot[]} */
  const exits = [];
  for (const [start, heading, begins, ends, lane, color, pattern] of rays) {
    /** @param {number} distance */
    const at = (distance) => sum(start, scaled(heading, distance));
    /** @param {number} distance */
    const inset = (distance) => {
      const look = looks.get(String(at(distance)));
      if (!look || look.form === "open") return 0;
      return look.form === "block" ? 0.48 : BALL / Math.hypot(...heading);
    };
    for (let step = 0; step < ends / 2; step++) {
      const from = Math.max(step + inset(step), begins / 2);
      const to = Math.min(step + 1 - inset(step + 1), ends / 2);
      if (to <= from) continue;
      const layer = Math.round(at((from + to) / 2)[2]);
      steps.push({ from: at(from), to: at(to), layer, lane, color, pattern });
      for (const distance of [from, to]) {
        const point = at(distance);
        if (Number.isInteger(distance) && !looks.has(String(point))) {
          beads.set(String(point), { at: point, color });
        } else if (point.some((part, axis) => part === -0.5 || part + 0.5 === size[axis])) {
          exits.push({ at: point, color });
        } else if (Number.isInteger(2 * distance) || inset(Math.round(distance)) > 0.4) {
          glints.push({ at: point, color });
        }
      }
    }
  }
  return { steps, beads: [...beads.values()], glints, exits };
}
