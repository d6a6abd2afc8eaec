// Projects the board's three axes onto the picture. Python chooses the projection.

/** @import { Space, Vector } from "../types.js" */
/** @import { Pen } from "./shapes.js" */

export class Camera {
  /** @param {[Vector, Vector, Vector]} axes to the right, down, and towards the eye */
  constructor(axes) {
    this.axes = axes;
    this.tall = axes[1][2] !== 0;
  }

  /** @type {(vector: Vector) => [number, number]} */
  project(vector) {
    return [dot(this.axes[0], vector), dot(this.axes[1], vector)];
  }

  /** @param {Vector} vector */
  nearness(vector) {
    return dot(this.axes[2], vector);
  }

  /**
   * Returns a vector's angle on the screen, in degrees clockwise from the right.
   * @param {Vector} vector
   */
  degrees(vector) {
    const [x, y] = this.project(vector);
    return (Math.atan2(y, x) * 180) / Math.PI;
  }

  /**
   * Transforms the pen to draw in the plane of `across` and `down`, with its origin at `centre`.
   * @type {(pen: Pen, across: Vector, down: Vector, centre: Vector) => void}
   */
  lay(pen, across, down, centre) {
    pen.transform(...this.project(across), ...this.project(down), ...this.project(centre));
  }

  /**
   * Makes a path in a plane as `lay` does, then restores the pen so that strokes have an even
   * width.
   * @type {(pen: Pen, across: Vector, down: Vector, centre: Vector, path: () => void) => void}
   */
  trace(pen, across, down, centre, path) {
    pen.save();
    // A plane that is exactly on edge would get no path at all.
    this.lay(pen, across, sum(down, scaled(squareTo(across)[0], 0.001)), centre);
    path();
    pen.restore();
  }
}

export const FROM_ABOVE = new Camera([
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
]);

/** @type {(a: Vector, b: Vector) => number} */
function dot(a, b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** @type {(a: Vector, b: Vector) => Vector} */
export function sum(a, b) {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

/** @type {(vector: Vector, factor: number) => Vector} */
export function scaled([x, y, z], factor) {
  return [x * factor, y * factor, z * factor];
}

/** @type {(vector: Vector) => Vector} */
export function unit(vector) {
  return scaled(vector, 1 / Math.hypot(...vector));
}

/**
 * Returns two unit vectors at right angles to `normal` and to each other. The first is horizontal.
 * @type {(normal: Vector) => [Vector, Vector]}
 */
export function squareTo(normal) {
  const [x, y, z] = unit(normal);
  const [a, b] = x || y ? unit([-y, x, 0]) : [1, 0];
  return [
    [a, b, 0],
    [-z * b, z * a, x * b - y * a],
  ];
}

/**
 * Returns where points of the board are drawn, as x, y, x, y, …
 * @type {(space: Space, ...points: Vector[]) => number[]}
 */
export function seen({ camera, origin }, ...points) {
  const places = [];
  for (const point of points) {
    places.push(origin[0] + dot(camera.axes[0], point), origin[1] + dot(camera.axes[1], point));
  }
  return places;
}
