// Converts the board's coordinates, in which z is up, to three.js's, in which y is.

/** @import { Vector } from "../types.js" */

import { Vector3 } from "three";

/** The height of the floor. A cell's centre is at whole numbers. */
export const FLOOR = -0.5;
export const UP = new Vector3(0, 1, 0);

/** @type {(vector: Vector, lift?: number) => Vector3} */
export function toSpace([x, y, z], lift = 0) {
  return new Vector3(x, z + lift, y);
}

/**
 * Returns a number that stands for the cell in which a point lies. No board is 256 cells long.
 * @param {Vector3} point
 */
export function findCellKey({ x, y, z }) {
  return Math.round(x) + 256 * (Math.round(y) + 256 * Math.round(z));
}
