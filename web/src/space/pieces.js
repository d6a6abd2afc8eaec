// Keeps a solid in each piece's cell, and fades the blocks that hide something from the eye.

/** @import { Mesh, Object3D } from "three" */
/** @import { Look, TallScene } from "../types.js" */

import { Group, InstancedMesh, Matrix4, Vector3 } from "three";
import { travelTime } from "../paint/journey.js";
import { makeFadedSolid, makeSolid } from "./solids/index.js";
import { findCellKey, toSpace, UP } from "./vectors.js";

const NUDGE_MILLISECONDS = 130;
const SIGHT_STEP = 0.34; // cells, short enough to notice a block's corner
const LONGEST_SIGHT = 12;
const PIECE_RADIUS = 0.24; // a block that hides less of a piece than this may stay

/**
 * @typedef {{ at: Vector3, look: Look, isFaded: boolean, solid: Object3D | undefined }} Placed
 * @typedef {{ piece: Placed, began: number, lasts: number, drop: number }} Move
 */

export class Pieces extends Group {
  /** @type {Map<number, Placed>} By the key of its cell. */
  #placed = new Map();
  /** @type {InstancedMesh[]} The plain blocks, with one mesh for each look. */
  #walls = [];
  #areWallsStale = false;
  /** @type {Move[]} */
  #moves = [];

  get isMoving() {
    return this.#moves.length > 0;
  }

  /** @type {(scene: TallScene, animates: boolean) => void} */
  show({ pieces, room }, animates) {
    const before = this.#placed;
    this.#placed = new Map();
    for (const [cell, look] of pieces) {
      if (cell[2] > room.top) continue;
      const at = toSpace(cell);
      const old = before.get(findCellKey(at));
      const piece = old?.look === look ? old : { at, look, isFaded: false, solid: undefined };
      this.#placed.set(findCellKey(at), piece);
      if (piece === old) continue;
      this.#build(piece);
      if (animates) this.#beginMove(piece, old, before);
    }
    for (const [key, old] of before) if (this.#placed.get(key) !== old) this.#discard(old);
  }

  skipMotion() {
    for (const move of this.#moves) move.began -= move.lasts;
  }

  empty() {
    for (const piece of this.#placed.values()) this.#discard(piece);
    this.#placed.clear();
    this.#moves = [];
    this.#rebuildWalls();
  }

  /** @type {(now: number, towardsEye: Vector3, walkers: Vector3[]) => void} */
  arrange(now, towardsEye, walkers) {
    const hiding = this.#findHidingBlocks(towardsEye, walkers);
    for (const piece of this.#placed.values()) {
      if (piece.isFaded === hiding.has(piece)) continue;
      this.#discard(piece);
      piece.isFaded = !piece.isFaded;
      this.#build(piece);
    }
    if (this.#areWallsStale) this.#rebuildWalls();
    this.#moves = this.#moves.filter((move) => pose(move, now));
  }

  /** @type {(towardsEye: Vector3, walkers: Vector3[]) => Set<Placed>} */
  #findHidingBlocks(towardsEye, walkers) {
    const placed = [...this.#placed.values()];
    const things = placed.filter(({ look }) => look.form !== "block").map(({ at }) => at);
    const aside = new Vector3().crossVectors(UP, towardsEye).setLength(PIECE_RADIUS);
    const [step, point] = [towardsEye.clone().multiplyScalar(SIGHT_STEP), new Vector3()];
    const hiding = new Set();
    if (things.length === placed.length) return hiding;
    for (const at of [...things, ...walkers]) {
      for (const side of [-1, 0, 1]) {
        point
          .copy(at)
          .addScaledVector(aside, side)
          .addScaledVector(UP, side ? 0 : -PIECE_RADIUS);
        for (let gone = 0; gone < LONGEST_SIGHT; gone += SIGHT_STEP) {
          const front = this.#placed.get(findCellKey(point.add(step)));
          if (front?.look.form === "block") hiding.add(front);
        }
      }
    }
    return hiding;
  }

  /** @param {Placed} piece */
  #build(piece) {
    if (isPlainBlock(piece)) {
      this.#areWallsStale = true;
      return;
    }
    piece.solid = (piece.isFaded ? makeFadedSolid : makeSolid)(piece.look);
    piece.solid.position.copy(piece.at);
    this.add(piece.solid);
  }

  /** @param {Placed} piece */
  #discard(piece) {
    this.#areWallsStale ||= isPlainBlock(piece);
    piece.solid?.removeFromParent();
    piece.solid = undefined;
  }

  #rebuildWalls() {
    for (const mesh of this.#walls) mesh.removeFromParent().dispose();
    const blocks = [...this.#placed.values()].filter(isPlainBlock);
    this.#walls = [...new Set(blocks.map(({ look }) => look))].map((look) => {
      const alike = blocks.filter((block) => block.look === look);
      const { geometry, material } = /** @type {Mesh} */ (makeSolid(look));
      const mesh = new InstancedMesh(geometry, material, alike.length);
      for (const [i, { at }] of alike.entries()) mesh.setMatrixAt(i, new Matrix4().setPosition(at));
      this.add(mesh);
      return mesh;
    });
    this.#areWallsStale = false;
  }

  /** @type {(piece: Placed, old: Placed | undefined, before: Map<number, Placed>) => void} */
  #beginMove(piece, old, before) {
    const { at, look } = piece;
    const began = performance.now();
    if (look.kind === "elevator") {
      const stop = [...before.values()].find(
        (each) => each.look.kind === "elevator" && each.at.x === at.x && each.at.z === at.z,
      );
      const drop = (stop?.at.y ?? at.y) - at.y;
      if (drop) this.#moves.push({ piece, began, lasts: travelTime(Math.abs(drop)), drop });
    } else if (old && (old.look.kind !== look.kind || `${old.look.facing}` !== `${look.facing}`)) {
      this.#moves.push({ piece, began, lasts: NUDGE_MILLISECONDS, drop: 0 });
    }
  }
}

/** @param {Placed} piece */
function isPlainBlock({ look, isFaded }) {
  return look.form === "block" && look.plain === true && !isFaded;
}

/**
 * Puts a moving solid where it is at this time, and returns whether it has further to go.
 * @type {(move: Move, now: number) => boolean}
 */
function pose({ piece, began, lasts, drop }, now) {
  const left = Math.max(1 - (now - began) / lasts, 0);
  piece.solid?.position.setY(piece.at.y + drop * left);
  piece.solid?.scale.setScalar(drop ? 1 : 1 + 0.15 * left ** 3);
  return left > 0;
}
