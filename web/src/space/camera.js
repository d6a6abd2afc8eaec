// Sets up the parallel camera so that it matches `scene/projection.py`, and glides it between poses.

/** @import { Angle, Vector } from "../types.js" */

import { MathUtils, OrthographicCamera, Raycaster, Vector2, Vector3 } from "three";
import { toSpace } from "./vectors.js";

const DISTANCE = 100; // cells, which is beyond any room
const GLIDE_MILLISECONDS = 220;

/**
 * `cell` is a cell's size, and `x` and `y` are the place of the room's centre, in CSS pixels.
 * @typedef {Angle & { cell: number, x: number, y: number }} Pose
 */

export class Camera {
  lens = new OrthographicCamera(-1, 1, 1, -1, 0, 2 * DISTANCE);
  /** The direction from the room to the eye. */
  towardsEye = new Vector3();
  /** @type {Pose} */
  pose = { yaw: 0, pitch: 0, cell: 1, x: 0, y: 0 };
  #from = this.pose;
  #goal = this.pose;
  #began = -Infinity;

  get isGliding() {
    return this.pose !== this.#goal;
  }

  /** @type {(goal: Pose, glides: boolean) => void} */
  moveTo(goal, glides) {
    const turns = Math.round((goal.yaw - this.pose.yaw) / 360);
    this.#from = { ...this.pose, yaw: this.pose.yaw + 360 * turns };
    this.#goal = goal;
    this.#began = glides ? performance.now() : -Infinity;
  }

  /**
   * Puts the lens where it should be at this time, for a canvas of this size.
   * @type {(now: number, room: Vector, width: number, height: number) => void}
   */
  advance(now, [columns, rows, layers], width, height) {
    const left = Math.max(1 - (now - this.#began) / GLIDE_MILLISECONDS, 0) ** 3;
    /** @param {keyof Pose} name */
    const mix = (name) => MathUtils.lerp(this.#goal[name], this.#from[name], left);
    this.pose = left
      ? { yaw: mix("yaw"), pitch: mix("pitch"), cell: mix("cell"), x: mix("x"), y: mix("y") }
      : this.#goal;
    const [{ yaw, pitch, cell, x, y }, lens] = [this.pose, this.lens];
    const centre = toSpace([(columns - 1) / 2, (rows - 1) / 2, (layers - 1) / 2]);
    this.towardsEye.setFromSphericalCoords(
      1,
      MathUtils.degToRad(90 - pitch),
      MathUtils.degToRad(yaw),
    );
    lens.position.copy(centre).addScaledVector(this.towardsEye, DISTANCE);
    lens.lookAt(centre);
    [lens.left, lens.right] = [-x / cell, (width - x) / cell];
    [lens.top, lens.bottom] = [y / cell, (y - height) / cell];
    lens.updateProjectionMatrix();
    lens.updateMatrixWorld();
  }

  /**
   * Returns the ray through a point of the canvas, given as shares of its width and height.
   * @type {(across: number, down: number) => import("three").Ray}
   */
  castRay(across, down) {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(2 * across - 1, 1 - 2 * down), this.lens);
    return caster.ray;
  }
}
