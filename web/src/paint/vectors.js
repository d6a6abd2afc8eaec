// Holds the arithmetic of directions. A vector runs right, down, and out of the picture to the eye.

/** @import { Vector } from "../types.js" */

/** @type {(a: Vector, b: Vector) => Vector} */
export function sum(a, b) {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

/** @type {(a: Vector, b: Vector) => Vector} */
export function difference(a, b) {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

/** @type {(a: Vector, b: Vector) => number} */
export function dot(a, b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** @type {(a: Vector, b: Vector) => number} */
export function distance(a, b) {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

/** @type {(vector: Vector, factor: number) => Vector} */
export function scaled([x, y, z], factor) {
  return [x * factor, y * factor, z * factor];
}

/** @type {(vector: Vector) => Vector} */
export function unit(vector) {
  return scaled(vector, 1 / Math.hypot(...vector));
}

/** @type {(vector: Vector) => number} Returns its angle in degrees, clockwise from the right. */
export function bearing([x, y]) {
  return (Math.atan2(y + 0, x + 0) * 180) / Math.PI; // adding 0 turns -0 into 0
}

/** @type {(vector: Vector) => boolean} Returns whether it points straight at the eye, or away. */
export function isEndOn([x, y]) {
  return !x && !y;
}
