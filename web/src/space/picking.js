// Finds what a ray from the eye is meant to hit. The shapes are simpler and a little larger than the
// solids, so that a thin mirror seen on edge is as easy to tap as anything else.

/** @import { Ray } from "three" */
/** @import { Vector } from "../types.js" */

import { Box3, Vector3 } from "three";
import { FLOOR, toSpace, UP } from "./vectors.js";

const PIECE_RADIUS = 0.5;
// Within this of its centre, a piece takes a tap from any floor or face that is in front of it.
const CORE_RADIUS = 0.28;
const BODY_RADIUS = 0.36;
const CUBE = new Vector3(1, 1, 1);

/** @typedef {{ element: Element, depth: number }} Hit */

/**
 * Returns the element that the ray means, out of those that Python has given cells, bodies and faces.
 * @type {(ray: Ray, elements: Iterable<Element>) => Element | undefined}
 */
export function pick(ray, elements) {
  /** @type {(Hit & { miss: number })[]} */
  const things = [];
  /** @type {Hit[]} */
  const surfaces = [];
  /** @type {Element | undefined} */
  let tile;
  for (const element of elements) {
    const { cell, body, face } = /** @type {HTMLElement} */ (element).dataset;
    const [at, out] = (face ?? body ?? cell ?? "").split(" ").map(readVector);
    if (!at) continue;
    if (body || element.matches(".piece")) {
      const miss = ray.distanceToPoint(at);
      const depth = ray.origin.distanceTo(at);
      if (miss < (body ? BODY_RADIUS : PIECE_RADIUS)) things.push({ element, miss, depth });
      continue;
    }
    const point = ray.intersectBox(makeShape(element, at, out), new Vector3());
    if (point && element.matches(".tile")) tile = element;
    else if (point) surfaces.push({ element, depth: ray.origin.distanceTo(point) });
  }
  const thing = things.sort((a, b) => a.miss - b.miss)[0];
  const surface = surfaces.sort((a, b) => a.depth - b.depth)[0];
  if (!thing || !surface) return (thing ?? surface)?.element ?? tile;
  // A wall fades when it hides a piece, so it never takes that piece's tap.
  const isCovered = surface.depth < thing.depth && !surface.element.matches(".wall");
  return isCovered && thing.miss > CORE_RADIUS ? surface.element : thing.element;
}

/**
 * Returns a block's cube, or a thin square on a floor or a face. A face lies over any floor on it.
 * @type {(element: Element, at: Vector3, out: Vector3 | undefined) => Box3}
 */
function makeShape(element, at, out) {
  const side = element.matches(".whole") ? 1.04 : 0.84; // a whole face leaves its block no rim
  if (out) return makeSquare(at.addScaledVector(out, 0.52), out, side);
  if (element.matches(".wall, .block")) return new Box3().setFromCenterAndSize(at, CUBE);
  return makeSquare(at.addScaledVector(UP, FLOOR + 0.005), UP, 1);
}

/** @type {(centre: Vector3, normal: Vector3, side: number) => Box3} */
function makeSquare(centre, normal, side) {
  const lengths = CUBE.clone().sub(normal.clone().multiply(normal)).multiplyScalar(side);
  return new Box3().setFromCenterAndSize(centre, lengths.addScalar(0.002));
}

/** @param {string} text such as `3,2,0` */
function readVector(text) {
  return toSpace(/** @type {Vector} */ (text.split(",").map(Number)));
}
