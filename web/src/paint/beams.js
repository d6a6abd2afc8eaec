// Draws beams, each as a thin bright core in a soft glow. Glows add up where beams cross.

/** @import { ColorName, Primary, Scene, Strand } from "../types.js" */
/** @import { Pen } from "./shapes.js" */
/** @import { Sheet, Stamp } from "./sheet.js" */

import { COLORS, faded, LIGHT, TWINE } from "./palette.js";
import { beside, circle, downward, fill, lines, outward, stroke } from "./shapes.js";
import { sprite } from "./sprites.js";

/** @typedef {[x: number, y: number, color: ColorName]} Glint */

const GLOW_REACH = 0.2;
const CORE_WIDTH = 0.05;
const SKETCH_OFFSET = 0.13;

/** @type {Record<Primary, number[]>} */
const PATTERNS = { red: [], green: [0.2, 0.1333], blue: [0.001, 0.1657] };

/**
 * Draws beams with their glow. The pen must have no transform, and is left with none.
 * @param {Sheet} sheet
 * @param {Strand[]} strands
 */
export function drawStrands(sheet, strands) {
  const { pen, cell, rim } = sheet;
  const shown = strands.filter((b) => sheet.touches(b[0], b[1], b[2], b[3], GLOW_REACH));
  pen.globalCompositeOperation = "lighter";
  for (const [x1, y1, x2, y2, color, pattern, barbs] of shown) {
    const [along, down] = [x2 - x1, y2 - y1];
    const across = (2 * GLOW_REACH * cell) / Math.hypot(along, down);
    const [x, y] = [(rim + x1) * cell, (rim + y1) * cell];
    pen.setTransform(along * cell, down * cell, -down * across, along * across, x, y);
    const isFaint = pattern !== null || barbs !== "both" || color === "cyan";
    pen.drawImage(glow(color, isFaint), 0, -0.5, 1, 1);
  }
  // Cores are not added: two that lie close must each keep their own colour.
  pen.globalCompositeOperation = "source-over";
  drawCores(sheet, shown);
}

/**
 * @param {Sheet} sheet
 * @param {Strand[]} strands
 */
function drawCores(sheet, strands) {
  const { pen, cell } = sheet;
  sheet.origin(0, 0);
  const width = Math.max(CORE_WIDTH, 1.4 / cell);
  for (const { path, color, pattern } of alike(strands)) {
    if (color === "cyan" && !pattern) {
      for (const line of path) drawTwine(pen, line, width);
      continue;
    }
    const dashes = pattern ? PATTERNS[pattern] : [];
    lines(pen, ...path);
    stroke(pen, LIGHT[color], pattern === "blue" ? width * 1.6 : width, dashes);
    stroke(pen, "#ffffff99", width * 0.32, dashes);
  }
  pen.resetTransform();
}

/**
 * Draws a line as two threads that wind round each other.
 * @type {(pen: Pen, line: number[], width: number) => void}
 */
function drawTwine(pen, [x1 = 0, y1 = 0, x2 = 0, y2 = 0], width) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  pen.beginPath();
  for (const side of [2, -2]) {
    pen.moveTo(x1, y1);
    let bulge = side * TWINE.radius; // a curve goes half way to its control point
    for (let from = 0; from < length; from += TWINE.link) {
      const to = Math.min(from + TWINE.link, length);
      const [middle, aside] = [(from + to) / 2, (bulge * (to - from)) / TWINE.link];
      const [x, y] = [x1 + dx * middle - dy * aside, y1 + dy * middle + dx * aside];
      pen.quadraticCurveTo(x, y, x1 + dx * to, y1 + dy * to);
      bulge = -bulge;
    }
  }
  stroke(pen, LIGHT.cyan, 0.68 * width);
}

/**
 * Draws the next tick's light as hairlines beside the beams' paths, with no glow.
 * @param {Sheet} sheet
 * @param {Strand[]} strands
 */
export function drawSketches(sheet, strands) {
  const { pen, cell } = sheet;
  sheet.origin(0, 0);
  for (const [x1, y1, x2, y2, color] of strands) {
    lines(pen, beside([x1, y1, x2, y2], SKETCH_OFFSET));
    stroke(pen, faded(LIGHT[color], 0.75), Math.max(0.022, 1.2 / cell), [0.07, 0.11]);
  }
  pen.resetTransform();
}

/**
 * @param {Sheet} sheet
 * @param {Scene} scene
 */
export function drawMixes(sheet, scene) {
  sheet.pen.globalCompositeOperation = "lighter";
  for (const [column, row, color] of scene.mixes) {
    sheet.stamp(poolStamp(color), column + 0.5, row + 0.5);
  }
  sheet.pen.globalCompositeOperation = "source-over";
}

/**
 * Groups strands by colour and pattern, so that each group can be stroked in one go.
 * @param {Strand[]} strands
 */
function alike(strands) {
  /** @type {Record<string, { path: number[][], color: ColorName, pattern: Primary | null }>} */
  const groups = {};
  for (const [x1, y1, x2, y2, color, pattern] of strands) {
    groups[color + pattern] ??= { path: [], color, pattern };
    groups[color + pattern]?.path.push([x1, y1, x2, y2]);
  }
  // In a fixed order, so that a part painted again matches the rest.
  return Object.entries(groups)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, group]) => group);
}

/**
 * Draws a glint where each beam meets a piece or the rim.
 * @param {Sheet} sheet
 * @param {Scene} scene
 */
export function drawGlints(sheet, scene) {
  /** @type {Map<number, Glint>} One to a cell: more would dazzle. */
  const glints = new Map();
  for (const [x1, y1, x2, y2, color] of scene.beams) {
    for (const [x = 0, y = 0] of [
      [x1, y1],
      [x2, y2],
    ]) {
      const place = Math.floor(x) + 100 * Math.floor(y);
      // A beam that leaves the board meets the rim half a step back.
      const out = x < 0 || y < 0 || x > scene.columns || y > scene.rows;
      const back = out ? Math.sign(x1 + x2 - 2 * x) / 2 : 0;
      const up = out ? Math.sign(y1 + y2 - 2 * y) / 2 : 0;
      glints.set(place, chooseGlint([x + back, y + up, color], glints.get(place)));
    }
  }
  sheet.pen.globalCompositeOperation = "lighter";
  for (const [x, y, color] of glints.values()) sheet.stamp(glintStamp(color), x, y);
  sheet.pen.globalCompositeOperation = "source-over";
}

/**
 * Returns the same glint whichever comes first, so that a part painted again matches the rest.
 * @type {(one: Glint, other?: Glint) => Glint}
 */
function chooseGlint(one, other = one) {
  const byColor = COLORS.indexOf(one[2]) - COLORS.indexOf(other[2]);
  return (byColor || one[0] - other[0] || one[1] - other[1]) > 0 ? one : other;
}

/**
 * @param {ColorName} color
 * @param {boolean} faint so that a pattern, a twine or lanes side by side stand out from it
 */
function glow(color, faint) {
  const half = 32;
  return sprite(`glow ${color} ${faint}`, 1, 2 * half, (pen) => {
    const rise = [0, 0.02, 0.06, 0.14, 0.3, 0.5].map((opacity) => opacity * (faint ? 0.45 : 1));
    const tones = [...rise, ...rise.toReversed()].map((opacity) => faded(LIGHT[color], opacity));
    pen.translate(0, half);
    pen.fillStyle = downward(pen, half, ...tones);
    pen.fillRect(0, -half, 1, 2 * half);
  });
}

export function prepareGlows() {
  for (const color of COLORS) for (const faint of [false, true]) glow(color, faint);
}

/** @type {(color: ColorName) => Stamp} */
export function glintStamp(color) {
  return {
    key: `glint ${color}`,
    span: 0.56,
    draw(pen) {
      const tones = [0.75, 0.3, 0.12, 0.04, 0].map((opacity) => faded(LIGHT[color], opacity));
      circle(pen, 0.28);
      fill(pen, outward(pen, 0.28, ...tones));
    },
  };
}

/**
 * Returns the glow on the floor of a cell in which colours add up.
 * @type {(color: ColorName) => Stamp}
 */
function poolStamp(color) {
  return {
    key: `pool ${color}`,
    span: 1,
    draw(pen) {
      // It is round and has no edge, or it would pass for a pane.
      circle(pen, 0.5);
      fill(pen, outward(pen, 0.5, ...[0.5, 0.3, 0.1, 0].map((a) => faded(LIGHT[color], a))));
    },
  };
}

/** Every stamp that light can need. */
export const LIGHT_STAMPS = COLORS.flatMap((color) => [glintStamp(color), poolStamp(color)]);
