// Adds brief animations to a change. They only decorate: the picture already shows the result.

/** @import { Look, Scene } from "../types.js" */
/** @import { Pen } from "./shapes.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Area } from "./damage.js" */

import { EVERYWHERE, grown, NOWHERE } from "./damage.js";
import { Journey } from "./journey.js";
import { faded, LIGHT } from "./palette.js";
import { isBlank } from "./pieces/index.js";
import { Pulse } from "./pulse.js";
import { circle, fill, stroke, TURN } from "./shapes.js";
import { readFlatLight } from "./streaks.js";

const MILLISECONDS = { swing: 130, land: 130, nudge: 130, ripple: 480, burn: 700, burst: 1500 };
const REACHES = { swing: 0.75, land: 1.1, nudge: 1, ripple: 1, burn: 1.9, burst: 2.2 };
const SPREADING = new Set(["ripple", "burn", "burst"]);
const SET_OFF_BY_LIGHT = new Set(["ripple", "burst"]);
const SPARKS = 14;
const PAINTS_IN_CLICK_FRAME = 2; // one in the click's event, and one before the browser shows it

/** @typedef {{ kind: keyof typeof MILLISECONDS, column: number, row: number, look: Look,
 *   start: number, awaitsPulse: boolean }} Move */

export class Motion {
  /** @type {Move[]} */
  #moves = [];
  /** @type {Move[]} */
  #painted = [];
  /**
   * The moves that have just begun. Their ripples wait a frame, so that the click is answered
   * first.
   * @type {Move[]}
   */
  #fresh = [];
  /** @type {Journey | null} */
  #journey = null;
  #pulse = new Pulse(readFlatLight, PAINTS_IN_CLICK_FRAME);
  /**
   * Edges are smoothed a shade differently where a painted part cuts them, and a pulse's parts fall
   * anywhere. So one whole paint follows it, and the picture at rest does not depend on timing.
   */
  #owesWholePaint = false;
  #now = 0;

  /**
   * Starts whatever the change from one scene to the next calls for.
   * @param {Scene} before
   * @param {Scene} after
   */
  follow(before, after) {
    if (
      !after.motion ||
      before.columns !== after.columns ||
      before.slice?.view !== after.slice?.view
    ) {
      this.#moves = [];
      this.#journey = null;
      this.#pulse.end();
      return;
    }
    if (after.chamber?.tick !== before.chamber?.tick)
      this.#journey = new Journey(after.chamber?.trails ?? []);
    if (!after.cleared) this.#moves = this.#moves.filter((move) => move.kind !== "burst");
    // Another slice has other pieces, so none of them has changed.
    const isSameSlice = before.slice?.number === after.slice?.number;
    if (!isSameSlice) {
      this.#moves = [];
      this.#pulse.end();
    }
    if (isSameSlice || (after.cleared && !before.cleared)) this.#pulse.follow(before, after);
    for (const [i, [column, row, look]] of after.pieces.entries()) {
      if (isBlank(look)) continue;
      const old = (isSameSlice && before.pieces[i]?.[2]) || look;
      /** @param {Move["kind"]} kind */
      const begin = (kind) => {
        this.#moves = this.#moves.filter((move) => move.column !== column || move.row !== row);
        const awaitsPulse = SET_OFF_BY_LIGHT.has(kind);
        this.#moves.push({ kind, column, row, look, start: performance.now(), awaitsPulse });
      };
      const swings = (look.kind === "mirror" || look.kind === "splitter") && !look.facing?.[2];
      if (look.state === "active" && after.cleared && !before.cleared) begin("burst");
      else if (look.state === "active" && old.state !== "active") begin("ripple");
      else if (old === look || look.kind === "elevator" || look.kind === "landing") continue;
      else if (old.kind !== look.kind) begin(look.kind === "ashes" ? "burn" : "land");
      else if (String(old.facing) !== String(look.facing)) begin(swings ? "swing" : "nudge");
    }
  }

  /** Ends every animation. The paint that is already due then shows the board at rest. */
  skip() {
    this.#moves = [];
    this.#journey?.finish();
    this.#pulse.end();
  }

  get running() {
    return this.#isAnimating || this.#owesWholePaint;
  }

  get #isAnimating() {
    return this.#moves.length > 0 || this.#journey !== null || this.#pulse.isRunning;
  }

  get streaks() {
    return this.#pulse.streaks;
  }

  /**
   * Returns where a walker is drawn, if it has yet to arrive.
   * @param {number} number
   */
  walkerAt(number) {
    return this.#journey?.walkerAt(number, this.#now);
  }

  /**
   * Moves the clock on, and returns the area enlarged to cover what was moving at the last paint.
   * @param {Area} area
   */
  advance(area) {
    let all = this.#painted.reduce(
      (sum, { column, row, kind }) => grown(sum, column + 0.5, row + 0.5, REACHES[kind]),
      area,
    );
    this.#now = performance.now();
    const wiped = this.streaks;
    this.#pulse.advance(this.#now);
    for (const { from, to, width } of [...wiped, ...this.streaks]) {
      all = grown(grown(all, from[0], from[1], 1.5 * width), to[0], to[1], 1.5 * width);
    }
    if (!this.#pulse.isWaiting) this.#timeByPulse();
    this.#moves = this.#moves.filter((move) => this.#part(move) < 1);
    const begun = this.#moves.filter((move) => !move.awaitsPulse && this.#part(move) >= 0);
    this.#fresh = begun.filter((move) => !this.#painted.includes(move));
    this.#painted = begun;
    this.#owesWholePaint ||= this.streaks.length > 0;
    // It waits for a paint of its own, so that no click pays for it.
    if (this.#owesWholePaint && !this.#isAnimating && area === NOWHERE) {
      this.#owesWholePaint = false;
      return EVERYWHERE;
    }
    if (!this.#journey) return all;
    if (this.#journey.isOver(this.#now)) this.#journey = null;
    return EVERYWHERE;
  }

  /**
   * Returns the turn and scale of the piece in a cell, or null if it is at rest.
   * @param {number} column
   * @param {number} row
   */
  poseAt(column, row) {
    const move = this.#moves.find((each) => each.column === column && each.row === row);
    if (move?.kind !== "swing" && move?.kind !== "land" && move?.kind !== "nudge") return null;
    const left = (1 - this.#part(move)) ** 3;
    // A swing starts under 45° from rest, so even its first frame reads as the new slant.
    return move.kind === "swing"
      ? { turn: -0.7 * left, scale: 1 }
      : { turn: 0, scale: 1 + (move.kind === "land" ? 0.3 : 0.12) * left };
  }

  /**
   * @param {Sheet} sheet
   * @param {Scene} scene
   */
  drawRipples(sheet, scene) {
    const { pen } = sheet;
    const rippling = this.#painted.filter((m) => SPREADING.has(m.kind) && !this.#fresh.includes(m));
    if (!rippling.length) return;
    pen.save();
    sheet.clipTo(scene);
    pen.globalCompositeOperation = "lighter";
    for (const move of rippling) {
      const [part, tone] = [this.#part(move), LIGHT[move.look.color ?? "white"]];
      sheet.origin(move.column + 0.5, move.row + 0.5);
      if (move.kind !== "burst") ring(pen, tone, part, 0.5);
      if (move.kind === "ripple") continue;
      const delays = move.kind === "burst" ? [0, 0.2] : [];
      for (const delay of delays) ring(pen, tone, (part - delay) / 0.8, 1.7 - 4 * delay);
      for (let spark = 0; spark < SPARKS; spark++) {
        const angle = (spark * TURN) / SPARKS + move.column;
        const reach = 0.4 + (1 - (1 - part) ** 4) * (0.7 + 0.35 * (spark % 3));
        circle(pen, 0.045 * (1 - part), reach * Math.cos(angle), reach * Math.sin(angle));
        fill(pen, faded(tone, 1.5 * (1 - part)));
      }
    }
    pen.restore();
  }

  /** Has each receiver that was just lit ripple when the pulse reaches it. */
  #timeByPulse() {
    for (const move of this.#moves.filter((each) => each.awaitsPulse)) {
      const arrival = this.#pulse.findArrival([move.column + 0.5, move.row + 0.5, 0]);
      [move.start, move.awaitsPulse] = [Math.max(move.start, arrival), false];
    }
  }

  /** @param {Move} move */
  #part(move) {
    return (this.#now - move.start) / MILLISECONDS[move.kind];
  }
}

/**
 * @param {Pen} pen
 * @param {string} tone
 * @param {number} part how far it has spread, from 0 to 1
 * @param {number} reach
 */
function ring(pen, tone, part, reach) {
  if (part < 0 || part >= 1) return;
  circle(pen, 0.38 + reach * (1 - (1 - part) ** 3));
  stroke(pen, faded(tone, 0.7 * (1 - part) ** 2), 0.015 + 0.06 * (1 - part));
}
