// Draws the light. A beam has a bead in each cell that it crosses, arrows that show which way it
// runs, and a shadow on the floor. Where a block hides it, it shows through faintly.

/** @import { Light } from "../paint/course.js" */
/** @import { Look, Ray, TallScene } from "../types.js" */

import { CylinderGeometry, GreaterDepth, Group, Vector3 } from "three";
import { INK, LIGHT, TWINE, WARNING } from "../paint/palette.js";
import { BALL, Batch, CONE, DISC, makePaint, RING, ROD, SLEEVE } from "./batch.js";
import { makeGlow } from "./glow.js";
import { FLOOR, findCellKey, toSpace, UP } from "./vectors.js";

const CORE = 0.03;
const LANE = 0.055;
const MOST_IN_DETAIL = 1000; // cells' lengths; with more, glow and shadows would add up to a glare
const PATTERNS = { green: [0.2, 0.133], blue: [0.06, 0.106] };
const TWINED_ARROW = { tone: TWINE.arrowheads, radius: 0.115 }; // wide enough to cover the threads
const THREAD = makeThread();

/** @typedef {{ from: Vector3, to: Vector3, way: Vector3, aside: Vector3, cells: Vector3[] }} Run */

export class Beams extends Group {
  #cores = new Batch(ROD, makePaint(), 4);
  #threads = new Batch(THREAD, makePaint(), 4);
  #beads = new Batch(BALL, makePaint(), 4);
  #arrows = new Batch(CONE, makePaint(), 4);
  #holes = new Batch(DISC, makePaint(), -1);
  #rims = new Batch(RING, makePaint());
  #shadows = new Batch(ROD, makePaint(0.3), -4);
  #hidden = new Batch(ROD, makePaint(0.35, { depthFunc: GreaterDepth }), -2);
  #sketches = new Batch(ROD, makePaint(0.75), 2);
  #glows = new Batch(SLEEVE, makeGlow(0.6), 3);
  #glints = new Batch(BALL, makeGlow(0.8), 3);

  constructor() {
    super();
    this.add(this.#cores, this.#beads, this.#arrows, this.#holes, this.#rims, this.#shadows);
    this.add(this.#hidden, this.#sketches, this.#glows, this.#glints, this.#threads);
  }

  /** @param {TallScene} scene */
  show({ beams, sketches, cuts, pieces, room }) {
    for (const batch of /** @type {Batch[]} */ (this.children)) batch.empty();
    const looks = indexLooks(pieces);
    const isPlain = beams.reduce((sum, ray) => sum + (ray[3] - ray[2]) / 2, 0) > MOST_IN_DETAIL;
    for (const ray of beams) {
      const [run, [, , , , , , color, pattern]] = [readRay(ray, looks, room.top), ray];
      if (!run) continue;
      const [from, to] = [run.from.clone().add(run.aside), run.to.clone().add(run.aside)];
      const [dash, gap] = (pattern && pattern !== "red" && PATTERNS[pattern]) || [];
      const isTwined = color === "cyan" && !pattern && !isPlain;
      if (dash && gap) this.#cores.putDashes(from, to, CORE * 1.2, LIGHT[color], dash, gap);
      else if (isTwined) this.#drawTwine(from, to, run.way);
      else this.#cores.putBetween(from, to, CORE, LIGHT[color]);
      if (isPlain) continue;
      this.#glows.putBetween(from, to, pattern || isTwined ? 0.1 : 0.17, LIGHT[color]);
      this.#hidden.putBetween(from, to, CORE * 0.7, LIGHT[color]);
      this.#shadows.putBetween(from.setY(FLOOR), to.setY(FLOOR), 0.025, LIGHT[color]);
      this.#markCells(run, isTwined ? TWINED_ARROW : { tone: LIGHT[color], radius: 0.085 }, looks);
      this.#markEnd(run, LIGHT[color], toSpace(room.size));
    }
    for (const ray of sketches) {
      const run = readRay(ray, looks, room.top);
      const aside = run && findSideways(run.way).multiplyScalar(0.13);
      if (!aside) continue;
      this.#sketches.putDashes(
        run.from.add(aside),
        run.to.add(aside),
        0.014,
        LIGHT[ray[6]],
        0.07,
        0.11,
      );
    }
    for (const at of cuts) this.#beads.put(toSpace(at, 0.45), 0.12, 0.12, WARNING);
  }

  /** @type {(from: Vector3, to: Vector3, way: Vector3) => void} */
  #drawTwine(from, to, way) {
    const length = from.distanceTo(to);
    const turns = Math.max(Math.round(length / (2 * TWINE.link)), 1);
    for (let turn = 0.5; turn < turns; turn++) {
      const at = from.clone().lerp(to, turn / turns);
      // A negative width gives the same thread, half a turn round.
      for (const side of [1, -1]) {
        this.#threads.put(at, side * TWINE.radius, length / turns, LIGHT.cyan, way);
      }
    }
  }

  /** @type {(run: Run, arrows: { tone: string, radius: number }, looks: Map<number, Look>) => void} */
  #markCells({ from, to, way, aside, cells }, { tone, radius }, looks) {
    for (const [i, cell] of cells.entries()) {
      if (isBetween(cell, from, to) && !looks.has(findCellKey(cell))) {
        this.#beads.put(cell.clone().add(aside), 0.058, 0.058, "#ffffff");
      }
      // Past the middle, so that a beam's arrows and its return's do not meet.
      const arrow = cells[i + 1]?.clone().lerp(cell, 0.44);
      if (arrow && isBetween(arrow, from, to)) {
        this.#arrows.put(arrow.add(aside), radius, 0.2, tone, way);
      }
    }
  }

  /**
   * Draws a glint where the light ends, and a hole if it leaves the room there.
   * @type {(run: Run, tone: string, size: Vector3) => void}
   */
  #markEnd({ to, way }, tone, size) {
    this.#glints.put(to, 0.2, 0.2, tone);
    const out = [0, 1, 2].find((axis) => {
      const at = to.getComponent(axis);
      return at < -0.499 || at > size.getComponent(axis) - 0.501;
    });
    if (out === undefined) return;
    const outwards = new Vector3().setComponent(out, Math.sign(way.getComponent(out)));
    const at = to.clone().addScaledVector(outwards, -0.012);
    for (const side of [outwards, outwards.clone().negate()]) {
      this.#holes.put(at, 0.11, 1, INK, side);
      this.#rims.put(at, 0.135, 1, tone, side);
    }
  }
}

/** @type {(scene: TallScene) => Light} */
export function readTallLight({ beams, pieces, room }) {
  const looks = indexLooks(pieces);
  /** @param {string} kind */
  const locate = (kind) =>
    pieces.flatMap(([at, look]) => (look.kind === kind ? [toSpace(at).toArray()] : []));
  return {
    lines: beams.flatMap((ray) => {
      const run = readRay(ray, looks, room.top);
      if (!run) return [];
      const [from, to] = [run.from.add(run.aside).toArray(), run.to.add(run.aside).toArray()];
      return { from, to, color: ray[6] };
    }),
    senders: locate("sender"),
    concentrators: locate("concentrator"),
  };
}

/** @param {TallScene["pieces"]} pieces */
function indexLooks(pieces) {
  return new Map(pieces.map(([at, look]) => [findCellKey(toSpace(at)), look]));
}

/** Returns a thread that winds once round the y axis, at a distance of one. */
function makeThread() {
  const thread = new CylinderGeometry(0.4, 0.4, 1, 5, 10, true);
  const points = thread.getAttribute("position");
  for (let i = 0; i < points.count; i++) {
    const angle = 2 * Math.PI * points.getY(i);
    points.setX(i, points.getX(i) + Math.cos(angle));
    points.setZ(i, points.getZ(i) + Math.sin(angle));
  }
  return thread;
}

/**
 * Returns the part of a ray that is in view, running the way that its light does.
 * @type {(ray: Ray, looks: Map<number, Look>, top: number) => Run | undefined}
 */
function readRay([start, heading, begins, ends, isReversed, lane], looks, top) {
  const step = toSpace(heading);
  /** @param {number} distance */
  const at = (distance) => toSpace(start).addScaledVector(step, distance);
  /** @param {number} halfSteps */
  const measureInset = (halfSteps) =>
    halfSteps % 2 === 0 && looks.get(findCellKey(at(halfSteps / 2)))?.form === "block" ? 0.48 : 0;
  let [first, last] = [begins / 2 + measureInset(begins), ends / 2 - measureInset(ends)];
  const ceiling = (top + 0.5 - start[2]) / (step.y || 1);
  if (step.y > 0) last = Math.min(last, ceiling);
  else if (step.y < 0) first = Math.max(first, ceiling);
  if (last <= first || (!step.y && ceiling < 0)) return undefined;
  const cells = Array.from({ length: Math.ceil(ends / 2) + 1 }, (_, distance) => at(distance));
  const way = step.clone().normalize();
  const aside = findSideways(way).multiplyScalar(lane * LANE);
  return isReversed
    ? { from: at(last), to: at(first), way: way.negate(), aside, cells: cells.reverse() }
    : { from: at(first), to: at(last), way, aside, cells };
}

/**
 * Returns a direction square to a beam, in which its lanes lie apart as seen from most sides.
 * @param {Vector3} way
 */
function findSideways(way) {
  return Math.abs(way.y) > 0.99
    ? new Vector3(0.8, 0, -0.6)
    : UP.clone().projectOnPlane(way).normalize();
}

/** @type {(point: Vector3, from: Vector3, to: Vector3) => boolean} */
function isBetween(point, from, to) {
  return point.clone().sub(from).dot(point.clone().sub(to)) <= 1e-6;
}
