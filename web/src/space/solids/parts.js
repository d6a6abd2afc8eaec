// Holds the simple shapes that solids are made of. Each is built about the model's z axis.

/** @import { Vector } from "../../types.js" */
/** @import { Corner, Model, Paint } from "./model.js" */

import { TURN } from "../../paint/shapes.js";

/** @typedef {[number, number]} Point */

/** @type {Vector[]} */
export const SIDES = [
  [1, 0, 0],
  [0, 1, 0],
  [-1, 0, 0],
  [0, -1, 0],
];
/** @type {Vector[]} */
export const UP_AND_DOWN = [
  [0, 0, 1],
  [0, 0, -1],
];

const ROUND = 16;
const MOST_FACETS = 8;

/**
 * Adds the shape that a profile sweeps about z. With few sides it has facets, and else is smooth.
 * @param {Model} model
 * @param {Paint} paint
 * @param {Point[]} profile each radius and height, from the bottom, up the outside, to the top
 */
export function addLathed(model, paint, profile, sides = ROUND) {
  profile.reduce(([r1, z1], [r2, z2]) => {
    for (let side = 0; side < sides; side++) {
      /** @type {(radius: number, z: number, edge: number) => Corner} */
      const corner = (radius, z, edge) => {
        const angle = ((side + edge) * TURN) / sides;
        const outward = sides > MOST_FACETS ? angle : (side * TURN) / sides;
        return [toPoint(radius, angle, z), toPoint(z2 - z1, outward, r1 - r2), paint];
      };
      model.addFace(
        ...(r1 ? [corner(r1, z1, -0.5)] : []),
        corner(r1, z1, 0.5),
        corner(r2, z2, 0.5),
        ...(r2 ? [corner(r2, z2, -0.5)] : []),
      );
    }
    return [r2, z2];
  });
}

/**
 * @type {(model: Model, paint: Paint, radius: number, from: number, to: number,
 *   sides?: number) => void}
 */
export function addCylinder(model, paint, radius, from, to, sides = ROUND) {
  addTaper(model, paint, [radius, from], [radius, to], sides);
}

/** @type {(model: Model, paint: Paint, bottom: Point, top: Point, sides?: number) => void} */
export function addTaper(model, paint, bottom, top, sides = ROUND) {
  /** @type {Point[]} */
  const profile = [[0, bottom[1]], bottom, top, [0, top[1]]];
  addLathed(model, paint, profile.slice(bottom[0] ? 0 : 1, top[0] ? 4 : 3), sides);
}

/**
 * @type {(model: Model, paint: Paint, radii: Point, from: number, to: number,
 *   sides?: number) => void}
 */
export function addRing(model, paint, [inner, outer], from, to, sides = ROUND) {
  /** @type {Point[]} */
  const profile = [
    [inner, from],
    [outer, from],
    [outer, to],
    [inner, to],
    [inner, from],
  ];
  addLathed(model, paint, profile, sides);
}

/** @type {(model: Model, paint: Paint, radius: number) => void} */
export function addBall(model, paint, radius) {
  const sides = radius > 0.1 ? ROUND : ROUND / 2;
  /** @type {(side: number, band: number) => Corner} */
  const corner = (side, band) => {
    const [angle, rise] = [(side * TURN) / sides, (band * TURN) / sides];
    const position = toPoint(radius * Math.sin(rise), angle, -radius * Math.cos(rise));
    return [position, position, paint];
  };
  for (let band = 0; band < sides / 2; band++) {
    for (let side = 0; side < sides; side++) {
      const [next, above] = [side + 1, band + 1];
      model.addFace(
        corner(side, band),
        corner(next, band),
        corner(next, above),
        corner(side, above),
      );
    }
  }
}

/**
 * Adds a flat, convex shape that faces along z.
 * @type {(model: Model, paint: Paint, outline: Point[], z: number) => void}
 */
export function addPatch(model, paint, outline, z) {
  model.addFace(...outline.map(([x, y]) => /** @type {Corner} */ ([[x, y, z], [0, 0, 1], paint])));
}

/**
 * Adds a convex shape with a thickness along z.
 * @type {(model: Model, paint: Paint, outline: Point[], from: number, to: number) => void}
 */
export function addSlab(model, paint, outline, from, to) {
  addPatch(model, paint, outline, to);
  model.addFace(
    ...outline.map(([x, y]) => /** @type {Corner} */ ([[x, y, from], [0, 0, -1], paint])).reverse(),
  );
  for (const [i, [x1, y1]] of outline.entries()) {
    const [x2, y2] = outline[(i + 1) % outline.length] ?? [x1, y1];
    /** @type {(x: number, y: number, z: number) => Corner} */
    const corner = (x, y, z) => [[x, y, z], [y2 - y1, x1 - x2, 0], paint];
    model.addFace(
      corner(x1, y1, from),
      corner(x2, y2, from),
      corner(x2, y2, to),
      corner(x1, y1, to),
    );
  }
}

/** @type {(model: Model, paint: Paint, size: Vector, centre?: Vector) => void} */
export function addBox(model, paint, [width, depth, height], [x, y, z] = [0, 0, 0]) {
  addSlab(model, paint, makeRectangle(width, depth, x, y), z - height / 2, z + height / 2);
}

/**
 * Adds four bars that make a square about z.
 * @type {(model: Model, paint: Paint, side: number, bar: number, from: number, to: number) => void}
 */
export function addFrame(model, paint, side, bar, from, to) {
  addRing(model, paint, [(side - 2 * bar) / Math.SQRT2, side / Math.SQRT2], from, to, 4);
}

/**
 * Adds a square that faces along z, and shows the model's print.
 * @type {(model: Model, paint: Paint, side: number, z: number) => void}
 */
export function addPrint(model, paint, side, z) {
  /** @type {(point: Point) => Corner} */
  const corner = ([x, y]) => [[x * side, y * side, z], [0, 0, 1], paint, [0.5 - x, 0.5 + y]];
  model.addFace(...makeRectangle(1, 1).map(corner));
}

/** @type {(width: number, height: number, x?: number, y?: number) => Point[]} */
export function makeRectangle(width, height, x = 0, y = 0) {
  return [
    [x - width / 2, y - height / 2],
    [x + width / 2, y - height / 2],
    [x + width / 2, y + height / 2],
    [x - width / 2, y + height / 2],
  ];
}

/** @type {(...coordinates: number[]) => Point[]} Returns the points of x, y, x, y, … */
export function makeOutline(...coordinates) {
  return coordinates.flatMap((x, i) => (i % 2 ? [] : [[x, coordinates[i + 1] ?? 0]]));
}

/** @type {(radius: number, angle: number, z: number) => Vector} */
function toPoint(radius, angle, z) {
  return [radius * Math.cos(angle), radius * Math.sin(angle), z];
}
