// Draws what a chamber adds: walkers and their paths, portal ends, shafts, and what is in reach.

/** @import { Object3D, Vector3 } from "three" */
/** @import { Chamber as Sent, Trail } from "../types.js" */

import { GreaterDepth, Group } from "three";
import { Journey, legsOf } from "../paint/journey.js";
import { BRASS, ENDS, STEEL } from "../paint/palette.js";
import { BALL, Batch, CONE, DISC, FRAME, makePaint, RING, ROD, TILE } from "./batch.js";
import { makeWalker } from "./solids/index.js";
import { FLOOR, toSpace } from "./vectors.js";

const OFFERED = "#ffc94d";
const KNEE = -0.2;

export class Chamber extends Group {
  #rails = new Batch(ROD, makePaint(0.55), 2);
  #shadows = new Batch(DISC, makePaint(0.45), -5);
  #offers = new Batch(TILE, makePaint(0.42), 2);
  #outlines = new Batch(FRAME, makePaint());
  #mouths = new Batch(DISC, makePaint());
  #rims = new Batch(RING, makePaint());
  // A face that is turned away, or is behind a block, still shows where it is.
  #hiddenOutlines = new Batch(FRAME, makePaint(0.4, { depthFunc: GreaterDepth }), 5);
  #hiddenRims = new Batch(RING, makePaint(0.55, { depthFunc: GreaterDepth }), 5);
  #trails = new Batch(BALL, makePaint(0.45), 2);
  #forecast = new Batch(BALL, makePaint(0.95, { depthTest: false }), 6);
  #arrows = new Batch(CONE, makePaint(0.95, { depthTest: false }), 6);
  #batches = [
    this.#rails,
    this.#shadows,
    this.#offers,
    this.#outlines,
    this.#mouths,
    this.#rims,
    this.#hiddenOutlines,
    this.#hiddenRims,
    this.#trails,
    this.#forecast,
    this.#arrows,
  ];
  /** @type {{ solid: Object3D, at: Vector3 }[]} */
  #walkers = [];
  /** @type {Journey | undefined} */
  #journey;
  /** @type {number | undefined} */
  #tick;

  constructor() {
    super();
    this.add(...this.#batches);
  }

  get isMoving() {
    return this.#journey !== undefined;
  }

  /** Where the walkers in view are drawn. */
  get places() {
    return this.#walkers.filter(({ solid }) => solid.visible).map(({ solid }) => solid.position);
  }

  /** @type {(chamber: Sent | undefined, top: number, animates: boolean) => void} */
  show(chamber, top, animates) {
    for (const batch of this.#batches) batch.empty();
    for (const { solid } of this.#walkers.splice(0)) solid.removeFromParent();
    if (!chamber || !animates) this.#journey = undefined;
    if (!chamber) return;
    if (animates && chamber.tick !== this.#tick) this.#journey = new Journey(chamber.trails);
    // A preview is not animated, and its tick is not yet the game's.
    if (animates || this.#tick === undefined) this.#tick = chamber.tick;
    this.#drawWalkers(chamber, top);
    this.#drawFaces(chamber, top);
    for (const [x, y, low, high] of chamber.shafts) this.#drawShaft(x, y, low, Math.min(high, top));
    for (const at of chamber.reach) {
      if (at[2] <= top) this.#outlines.put(toSpace(at, FLOOR + 0.015), 0.98, 1, OFFERED);
    }
    for (const trail of chamber.trails) dot(this.#trails, trail, 0.025);
    if (chamber.forecast) this.#drawForecast(chamber.forecast);
  }

  skipMotion() {
    this.#journey = undefined;
  }

  /** @type {(now: number, towardsEye: Vector3) => void} */
  arrange(now, towardsEye) {
    if (this.#journey?.isOver(now)) this.#journey = undefined;
    for (const [number, { solid, at }] of this.#walkers.entries()) {
      const passing = this.#journey?.walkerAt(number, now);
      solid.position.copy(passing ? toSpace(passing) : at);
      solid.rotation.y = Math.atan2(towardsEye.x, towardsEye.z);
    }
  }

  /** @type {(chamber: Sent, top: number) => void} */
  #drawWalkers({ walkers, active = 0 }, top) {
    for (const [number, [cell, hasGun]] of walkers.entries()) {
      const traits = { hasGun, isActive: number === active, isOneOfSeveral: walkers.length > 1 };
      const [solid, at] = [makeWalker(number, traits), toSpace(cell)];
      const isSharing = walkers.some(([other], i) => i !== number && `${other}` === `${cell}`);
      if (isSharing) at.x += 0.44 * (number / (walkers.length - 1) - 0.5);
      solid.visible = cell[2] <= top;
      if (solid.visible)
        this.#shadows.put(at.clone().setY(at.y + FLOOR + 0.008), 0.27, 1, "#05070c");
      this.#walkers.push({ solid, at });
      this.add(solid);
    }
  }

  /** @type {(chamber: Sent, top: number) => void} */
  #drawFaces({ faces, ends }, top) {
    for (const [cell, face] of faces) {
      if (cell[2] > top) continue;
      const out = toSpace(face);
      const at = toSpace(cell).addScaledVector(out, 0.515);
      this.#offers.put(at, 0.8, 1, OFFERED, out);
      this.#outlines.put(at, 0.8, 1, OFFERED, out);
      this.#hiddenOutlines.put(at, 0.8, 1, OFFERED, out.negate());
    }
    for (const [cell, face, owner, name, isOpen] of ends) {
      if (cell[2] > top) continue;
      const [out, tone] = [toSpace(face), ENDS[2 * (owner % 2) + Number(name === "b")] ?? STEEL];
      const at = toSpace(cell).addScaledVector(out, 0.515);
      this.#mouths.put(at, isOpen ? 0.36 : 0.14, 1, isOpen ? "#05070c" : tone, out);
      this.#rims.put(at, 0.45, 1, tone, out);
      this.#hiddenRims.put(at, 0.45, 1, tone, out.negate());
    }
  }

  /** @type {(x: number, y: number, low: number, high: number) => void} */
  #drawShaft(x, y, low, high) {
    for (const across of high > low ? [-0.44, 0.44] : []) {
      for (const along of [-0.44, 0.44]) {
        const foot = toSpace([x + across, y + along, low], FLOOR);
        this.#rails.putBetween(foot, foot.clone().setY(high + FLOOR), 0.016, BRASS);
      }
    }
  }

  /** @param {Trail} path */
  #drawForecast(path) {
    dot(this.#forecast, path, 0.042);
    for (const { from, to, way } of legsOf(path)) {
      const middle = toSpace(from, KNEE).lerp(toSpace(to, KNEE), 0.5);
      this.#arrows.put(middle, 0.1, 0.2, "#ffffff", toSpace(way).normalize());
    }
    const end = path.at(-1);
    if (end) this.#rims.put(toSpace(end, FLOOR + 0.02), 0.4, 1, "#ffffff");
  }
}

/** @type {(batch: Batch, trail: Trail, radius: number) => void} */
function dot(batch, trail, radius) {
  for (const { from, to, length } of legsOf(trail)) {
    const count = Math.round(length / 0.2);
    for (let i = 0; i < count; i++) {
      batch.put(toSpace(from, KNEE).lerp(toSpace(to, KNEE), i / count), radius, radius, "#ffffff");
    }
  }
}
