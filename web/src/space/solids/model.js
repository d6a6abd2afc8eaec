// Collects a solid's parts into a few lists of coloured triangles, so that it takes few draw calls.
// Parts are placed as on the board: z is up, and the cell spans -0.5 to 0.5 along each axis.

/** @import { Vector } from "../../types.js" */
/** @import { Picture } from "./pictures.js" */

import { Color, Matrix4, Vector3 } from "three";

/**
 * @typedef {"matte" | "glowing" | "clear" | "printed"} Finish
 * @typedef {{ finish: Finish, rgba: number[] }} Paint
 * @typedef {[position: Vector, normal: Vector, paint: Paint, uv?: number[]]} Corner
 * @typedef {Record<"positions" | "normals" | "colors" | "uvs" | "indices", number[]>} Triangles
 * @typedef {object} Sign A picture that always faces the camera.
 * @property {Picture} picture
 * @property {number} [scale]
 * @property {Vector} [at] the point of the cell that it marks
 * @property {number} [lift] how far it floats towards the camera, to clear its own solid
 * @property {[right: number, up: number]} [shift] how far it is moved on screen
 * @property {Vector} [avoids] the way that a barrel or funnel points, which it keeps clear of
 */

export const FLOOR = -0.5;

const UP = new Vector3(0, 0, 1);
const scratch = new Vector3();

/** @type {(finish: Finish, color: string, brightness: number, opacity: number) => Paint} */
function mixPaint(finish, color, brightness, opacity) {
  return { finish, rgba: [...new Color(color).multiplyScalar(brightness).toArray(), opacity] };
}

/** @type {(color: string, brightness?: number) => Paint} Returns a paint that lights shade. */
export const matte = (color, brightness = 1) => mixPaint("matte", color, brightness, 1);

/** @type {(color: string, brightness?: number) => Paint} Returns a paint that nothing shades. */
export const glowing = (color, brightness = 1) => mixPaint("glowing", color, brightness, 1);

/** @type {(color: string, opacity: number) => Paint} Returns a see-through paint. */
export const clear = (color, opacity) => mixPaint("clear", color, 1, opacity);

/** @type {(brightness?: number) => Paint} Returns a paint that shows the model's `print`. */
export const printed = (brightness = 1) => mixPaint("printed", "#ffffff", brightness, 1);

export class Model {
  /** @type {Map<Finish, Triangles>} In three.js's coordinates. */
  layers = new Map();
  /** @type {Sign[]} */
  signs = [];
  /** @type {Picture | undefined} The picture on its printed faces. */
  print;
  #axes = new Matrix4();

  /** @type {(point: Vector, build: () => void) => void} Builds with the origin at a point. */
  at(point, build) {
    this.#within(new Matrix4().makeTranslation(...point), build);
  }

  /** @type {(degrees: number, build: () => void) => void} Builds with the axes turned about z. */
  turned(degrees, build) {
    this.#within(new Matrix4().makeRotationZ((degrees * Math.PI) / 180), build);
  }

  /** @type {(count: number, build: () => void) => void} Builds so many times, evenly about z. */
  around(count, build) {
    for (let i = 0; i < count; i++) this.turned((360 * i) / count, build);
  }

  /**
   * Builds with z along a direction. The x axis stays level, and y points as far up as it can.
   * @type {(direction: Vector, build: () => void) => void}
   */
  facing(direction, build) {
    const z = new Vector3(...direction).normalize();
    const x = z.x || z.y ? UP.clone().cross(z).normalize() : new Vector3(1, 0, 0);
    this.#within(new Matrix4().makeBasis(x, z.clone().cross(x), z), build);
  }

  /**
   * Adds a convex face, whose corners run from x towards y about its normal.
   * @param {Corner[]} corners
   */
  addFace(...corners) {
    const finish = corners[0]?.[2].finish;
    if (!finish) return;
    let layer = this.layers.get(finish);
    if (!layer) {
      layer = { positions: [], normals: [], colors: [], uvs: [], indices: [] };
      this.layers.set(finish, layer);
    }
    const first = layer.positions.length / 3;
    for (const corner of corners) this.#addCorner(layer, corner);
    // Swapping y and z for three.js mirrors the face, so each triangle is listed backwards.
    for (let i = 2; i < corners.length; i++) layer.indices.push(first, first + i, first + i - 1);
  }

  /** @type {(layer: Triangles, corner: Corner) => void} */
  #addCorner({ positions, normals, colors, uvs }, [position, normal, paint, uv]) {
    scratch.fromArray(position).applyMatrix4(this.#axes);
    positions.push(scratch.x, scratch.z, scratch.y);
    scratch.fromArray(normal).transformDirection(this.#axes);
    normals.push(scratch.x, scratch.z, scratch.y);
    colors.push(...paint.rgba);
    if (uv) uvs.push(...uv);
  }

  /** @type {(change: Matrix4, build: () => void) => void} */
  #within(change, build) {
    const outer = this.#axes;
    this.#axes = change.premultiply(outer);
    build();
    this.#axes = outer;
  }
}
