// Draws many copies of one shape in a single call, each with its own place, size and colour.

/** @import { BufferGeometry, Material, MeshBasicMaterialParameters } from "three" */

import {
  BoxGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  Quaternion,
  RingGeometry,
  SphereGeometry,
  Vector3,
} from "three";
import { UP } from "./vectors.js";

// Each shape is one unit long along y, and those that are round have a radius of one.
export const ROD = new CylinderGeometry(1, 1, 1, 8, 1, true);
export const SLEEVE = new CylinderGeometry(1, 1, 1, 12, 1, true);
export const CONE = new ConeGeometry(1, 1, 10);
export const BALL = new SphereGeometry(1, 12, 8);
export const BOX = new BoxGeometry();
export const DISC = makeRing(0, 24);
export const RING = makeRing(0.8, 24);
/** A square's outline, whose side is one unit. */
export const FRAME = new RingGeometry(0.64, Math.SQRT1_2, 4, 1, Math.PI / 4).rotateX(-Math.PI / 2);
export const TILE = new RingGeometry(0, Math.SQRT1_2, 4, 1, Math.PI / 4).rotateX(-Math.PI / 2);

const matrix = new Matrix4();
const turn = new Quaternion();
const size = new Vector3();
/** @type {Map<string, Color>} */
const colors = new Map();

export class Batch extends Group {
  #mesh;

  /**
   * @param {BufferGeometry} shape
   * @param {Material} material
   * @param {number} order among what is see-through, those with a higher one are drawn later
   */
  constructor(shape, material, order = 0) {
    super();
    this.#mesh = makeMesh(shape, material, 64);
    this.#mesh.renderOrder = order;
    this.add(this.#mesh);
    this.empty();
  }

  empty() {
    this.#mesh.count = 0;
    this.visible = false;
  }

  /**
   * Adds a copy whose y axis points along `axis`.
   * @type {(at: Vector3, width: number, length: number, tone: string, axis?: Vector3) => void}
   */
  put(at, width, length, tone, axis = UP) {
    this.#append(at, turn.setFromUnitVectors(UP, axis), size.set(width, length, width), tone);
  }

  /** @type {(at: Vector3, lengths: Vector3, tone: string) => void} */
  putUpright(at, lengths, tone) {
    this.#append(at, turn.identity(), lengths, tone);
  }

  /** @type {(from: Vector3, to: Vector3, width: number, tone: string) => void} */
  putBetween(from, to, width, tone) {
    const way = to.clone().sub(from);
    const length = way.length();
    if (length) this.put(from.clone().lerp(to, 0.5), width, length, tone, way.divideScalar(length));
  }

  /** @type {(from: Vector3, to: Vector3, width: number, tone: string, dash: number, gap: number) => void} */
  putDashes(from, to, width, tone, dash, gap) {
    const count = Math.max(Math.round(from.distanceTo(to) / (dash + gap)), 1);
    const half = dash / (dash + gap) / 2;
    for (let i = 0.5; i < count; i++) {
      const [a, b] = [(i - half) / count, (i + half) / count];
      this.putBetween(from.clone().lerp(to, a), from.clone().lerp(to, b), width, tone);
    }
  }

  /** @type {(at: Vector3, rotation: Quaternion, lengths: Vector3, tone: string) => void} */
  #append(at, rotation, lengths, tone) {
    if (this.#mesh.count === this.#mesh.instanceMatrix.count) this.#grow();
    const mesh = this.#mesh;
    const color = colors.get(tone) ?? new Color(tone);
    colors.set(tone, color);
    mesh.setMatrixAt(mesh.count, matrix.compose(at, rotation, lengths));
    mesh.setColorAt(mesh.count++, color);
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    this.visible = true;
  }

  #grow() {
    const old = this.#mesh;
    const mesh = makeMesh(old.geometry, old.material, 4 * old.count);
    mesh.instanceMatrix.array.set(old.instanceMatrix.array);
    mesh.instanceColor?.array.set(old.instanceColor?.array ?? []);
    Object.assign(mesh, { count: old.count, renderOrder: old.renderOrder });
    this.remove(old).add(mesh);
    old.dispose();
    this.#mesh = mesh;
  }
}

/**
 * Returns a paint that takes no light or shade. All such paints share one shader program.
 * @type {(opacity?: number, more?: MeshBasicMaterialParameters) => Material}
 */
export function makePaint(opacity = 1, more = {}) {
  return new MeshBasicMaterial({ transparent: true, opacity, depthWrite: opacity === 1, ...more });
}

/** @type {(shape: BufferGeometry, material: Material, room: number) => InstancedMesh<BufferGeometry, Material>} */
function makeMesh(shape, material, room) {
  const mesh = new InstancedMesh(shape, material, room);
  mesh.setColorAt(0, new Color());
  mesh.frustumCulled = false; // its bounds would have to be worked out after every change
  return mesh;
}

/** @type {(hole: number, sides: number) => BufferGeometry} */
function makeRing(hole, sides) {
  return new RingGeometry(hole, 1, sides).rotateX(-Math.PI / 2);
}
