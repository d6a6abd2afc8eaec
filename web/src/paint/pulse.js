// Times the pulse that runs along new light after a move, and along all of it at a clear. The beams
// are whole from the first frame. Both the flat painter and the 3D view draw its streaks.

/** @import { ColorName, Scene, TallScene, Vector } from "../types.js" */
/** @import { Light, Stretch } from "./course.js" */

import { measureRunTo, planCourse } from "./course.js";
import { scaled, sum } from "./vectors.js";

/**
 * @typedef {{ from: Vector, to: Vector, back: number, front: number, color: ColorName,
 *   width: number }} Streak The part of a pulse that lies on one line. `back` and `front` say which
 *   part, from 0 at the pulse's tail to 1 at its head.
 */

// Lengths are in cells, and times in milliseconds.
const AFTER_MOVE = { tail: 2, width: 0.3, perCell: 60, shortest: 300, longest: 900 };
const AT_CLEAR = { tail: 5, width: 0.42, perCell: 85, shortest: 1000, longest: 2000 };
const MOST_LINES = 300; // with more, pulses would be a glare, and slow to plan

/** @template {Scene | TallScene} S */
export class Pulse {
  /** @type {Streak[]} */
  streaks = [];
  #readLight;
  #paintsInClickFrame;
  /** @type {{ before: S, after: S, paintsLeft: number } | null} A change that is not yet planned. */
  #change = null;
  /** @type {Stretch[]} */
  #course = [];
  #style = AFTER_MOVE;
  #began = 0;
  #ends = 0;
  #speed = 1;

  /**
   * @param {(scene: S) => Light} readLight
   * @param {number} paintsInClickFrame how many paints must pass before any work is done
   */
  constructor(readLight, paintsInClickFrame) {
    this.#readLight = readLight;
    this.#paintsInClickFrame = paintsInClickFrame;
  }

  get isWaiting() {
    return this.#change !== null;
  }

  get isRunning() {
    return this.isWaiting || this.#course.length > 0;
  }

  /** @type {(before: S, after: S) => void} */
  follow(before, after) {
    if (before.cleared === after.cleared && hasSameBeams(before, after)) return;
    this.end();
    if (!after.beams.length || Math.max(before.beams.length, after.beams.length) > MOST_LINES)
      return;
    this.#change = { before, after, paintsLeft: this.#paintsInClickFrame };
  }

  end() {
    this.#change = null;
    this.#course = [];
  }

  /** @param {number} now */
  advance(now) {
    if (this.#change && this.#change.paintsLeft-- === 0) this.#begin(this.#change, now);
    if (now >= this.#ends) this.#course = [];
    const { tail, width } = this.#style;
    const head = (now - this.#began) * this.#speed;
    this.streaks = this.#course.flatMap(({ from, way, length, color, start }) => {
      const [first, last] = [Math.max(head - tail, start), Math.min(head, start + length)];
      if (last <= first) return [];
      return {
        from: sum(from, scaled(way, first - start)),
        to: sum(from, scaled(way, last - start)),
        back: Math.max(1 - (head - first) / tail, 0),
        front: 1 - (head - last) / tail,
        color,
        width,
      };
    });
  }

  /**
   * Returns the time at which the pulse reaches a cell, or at which it began if it never does.
   * @param {Vector} centre
   */
  findArrival(centre) {
    return this.#began + measureRunTo(this.#course, centre) / this.#speed;
  }

  /** @type {(change: { before: S, after: S }, now: number) => void} */
  #begin({ before, after }, now) {
    const isClear = after.cleared && !before.cleared;
    this.#change = null;
    this.#style = isClear ? AT_CLEAR : AFTER_MOVE;
    this.#course = planCourse(this.#readLight(after), isClear ? [] : this.#readLight(before).lines);
    const { tail, perCell, shortest, longest } = this.#style;
    const cells = tail + Math.max(0, ...this.#course.map(({ start, length }) => start + length));
    const lasts = Math.min(Math.max(perCell * cells, shortest), longest);
    [this.#began, this.#ends, this.#speed] = [now, now + lasts, cells / lasts];
  }
}

/** @type {(one: Scene | TallScene, other: Scene | TallScene) => boolean} */
function hasSameBeams({ beams: these }, { beams: those }) {
  return these.length === those.length && these.every((beam, i) => `${beam}` === `${those[i]}`);
}
