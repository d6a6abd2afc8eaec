// The light: a thin bright core in a soft glow, added where beams cross.

/** @import { ColorName, Primary, Scene } from "../types.js" */
/** @import { Sheet } from "./sprites.js" */

import { faded, LIGHT } from "./palette.js";
import { circle, downward, fill, lines, outward, stroke } from "./shapes.js";
import { sprite } from "./sprites.js";

const GLOW_REACH = 0.2;
const CORE_WIDTH = 0.05;

/** @type {Record<Primary, number[]>} */
const PATTERNS = { red: [], green: [0.2, 0.1333], blue: [0.001, 0.1657] };

/**
 * @param {Sheet} sheet
 * @param {Scene} scene
 */
export function drawBeams(sheet, scene) {
  const { pen } = sheet;
  pen.save();
  sheet.clipTo(scene);
  pen.globalCompositeOperation = "lighter";
  for (const [column, row, color] of scene.mixes) {
    sheet.stamp(`mix ${color}`, column + 0.5, row + 0.5, 1, (spritePen) => pool(spritePen, color));
  }
  for (const [x1, y1, x2, y2, color, pattern] of scene.beams) {
    const length = Math.hypot(x2 - x1, y2 - y1);
    sheet.origin(x1, y1);
    pen.rotate(Math.atan2(y2 - y1, x2 - x1));
    pen.globalAlpha = pattern ? 0.45 : 1;
    pen.drawImage(glow(color), 0, -GLOW_REACH, length, 2 * GLOW_REACH);
    pen.globalAlpha = 1;
  }
  // Cores are not added: two that lie close must each keep their own colour.
  pen.globalCompositeOperation = "source-over";
  sheet.origin(0, 0);
  const width = Math.max(CORE_WIDTH, 1.4 / sheet.cell);
  for (const [x1, y1, x2, y2, color, pattern] of scene.beams) {
    const dashes = pattern ? PATTERNS[pattern] : [];
    lines(pen, [x1, y1, x2, y2]);
    stroke(pen, LIGHT[color], pattern === "blue" ? width * 1.6 : width, dashes);
    stroke(pen, "#ffffff99", width * 0.32, dashes);
  }
  pen.restore();
}

/**
 * A glint where each beam meets a piece or the rim.
 * @param {Sheet} sheet
 * @param {Scene} scene
 */
export function drawGlints(sheet, scene) {
  /** @type {Map<string, [number, number, ColorName]>} One to a cell: more would dazzle. */
  const glints = new Map();
  for (const [x1, y1, x2, y2, color] of scene.beams) {
    for (const [x = 0, y = 0] of [
      [x1, y1],
      [x2, y2],
    ]) {
      const place = `${Math.floor(x)} ${Math.floor(y)}`;
      glints.set(place, [within(x, scene.columns), within(y, scene.rows), color]);
    }
  }
  sheet.pen.globalCompositeOperation = "lighter";
  for (const [x, y, color] of glints.values()) {
    sheet.stamp(`glint ${color}`, x, y, 0.56, (pen) => {
      const tones = [0.75, 0.3, 0.12, 0.04, 0].map((opacity) => faded(LIGHT[color], opacity));
      circle(pen, 0.28);
      fill(pen, outward(pen, 0.28, ...tones));
    });
  }
  sheet.pen.globalCompositeOperation = "source-over";
}

/**
 * @param {number} value
 * @param {number} limit
 */
function within(value, limit) {
  return Math.min(Math.max(value, 0), limit);
}

/** @param {ColorName} color */
function glow(color) {
  const half = 32;
  return sprite(`glow ${color}`, 1, 2 * half, (pen) => {
    const rise = [0, 0.02, 0.06, 0.14, 0.3, 0.5];
    const tones = [...rise, ...rise.toReversed()].map((opacity) => faded(LIGHT[color], opacity));
    pen.translate(0, half);
    pen.fillStyle = downward(pen, half, ...tones);
    pen.fillRect(0, -half, 1, 2 * half);
  });
}

/**
 * The floor of a cell in which colours add up.
 * @param {CanvasRenderingContext2D} pen
 * @param {ColorName} color
 */
function pool(pen, color) {
  pen.beginPath();
  pen.roundRect(-0.48, -0.48, 0.96, 0.96, 0.07);
  fill(pen, outward(pen, 0.68, faded(LIGHT[color], 0.2), faded(LIGHT[color], 0.04)));
}
