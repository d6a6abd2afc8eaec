// Holds small drawing helpers. Lengths are in cells, from the origin. A pen is a canvas's context.

/** @import { Vector } from "../types.js" */

import { unit } from "./vectors.js";

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {string | CanvasGradient} Paint */

export const TURN = 2 * Math.PI;

/**
 * @param {Pen} pen
 * @param {number} radius
 */
export function circle(pen, radius, x = 0, y = 0) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
}

/**
 * Makes the path of a rounded rectangle, which is centred unless `x` moves it.
 * @param {Pen} pen
 * @param {number} width
 * @param {number} height
 * @param {number} radius
 */
export function box(pen, width, height, radius, x = 0) {
  pen.beginPath();
  pen.roundRect(x - width / 2, -height / 2, width, height, radius);
}

/**
 * Makes the path of a circle that faces this way, and lies `reach` along it. One that faces across
 * the picture is seen on edge, as a line.
 * @type {(pen: Pen, facing: Vector, reach: number, radius: number) => void}
 */
export function disc(pen, facing, reach, radius) {
  const [x, y, z] = unit(facing);
  const [a, b] = x || y ? unit([-y, x, 0]) : [1, 0];
  const depth = Math.abs(z) || 0.001; // exactly on edge, it would get no path at all
  pen.save();
  pen.transform(a, b, -depth * b, depth * a, reach * x, reach * y);
  circle(pen, radius);
  pen.restore();
}

/**
 * Makes a path of lines through each list of x, y, x, y, …
 * @param {Pen} pen
 * @param {number[][]} paths
 */
export function lines(pen, ...paths) {
  pen.beginPath();
  for (const path of paths) {
    pen.moveTo(path[0] ?? 0, path[1] ?? 0);
    for (let i = 2; i < path.length; i += 2) pen.lineTo(path[i] ?? 0, path[i + 1] ?? 0);
  }
}

/**
 * @param {Pen} pen
 * @param {Paint} paint
 */
export function fill(pen, paint) {
  pen.fillStyle = paint;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {Paint} paint
 * @param {number} width
 * @param {number[]} dashes
 */
export function stroke(pen, paint, width, dashes = []) {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.setLineDash(dashes);
  pen.stroke();
}

/**
 * Returns a gradient of evenly spaced colours from `-reach` to `reach`, top to bottom.
 * @param {Pen} pen
 * @param {number} reach
 * @param {string[]} colors
 */
export function downward(pen, reach, ...colors) {
  return withStops(pen.createLinearGradient(0, -reach, 0, reach), colors);
}

/**
 * Returns a gradient of evenly spaced colours from the centre out.
 * @param {Pen} pen
 * @param {number} radius
 * @param {string[]} colors
 */
export function outward(pen, radius, ...colors) {
  return withStops(pen.createRadialGradient(0, 0, 0, 0, 0, radius), colors);
}

/**
 * @param {CanvasGradient} gradient
 * @param {string[]} colors
 */
export function withStops(gradient, colors) {
  for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color);
  return gradient;
}

/**
 * Fills the path so that it seems to stand on the bench.
 * @param {Pen} pen
 * @param {Paint} paint
 */
export function raise(pen, paint) {
  const { a, b } = pen.getTransform();
  const pixels = Math.hypot(a, b);
  pen.save();
  pen.shadowColor = "#000000b0";
  pen.shadowBlur = 0.08 * pixels;
  pen.shadowOffsetY = 0.035 * pixels;
  fill(pen, paint);
  pen.restore();
}

/**
 * Draws with the axes turned clockwise.
 * @param {Pen} pen
 * @param {number} degrees
 * @param {() => void} draw
 */
export function turned(pen, degrees, draw) {
  pen.save();
  pen.rotate((degrees * TURN) / 360);
  draw();
  pen.restore();
}

/**
 * Returns the line moved sideways by `distance`.
 * @type {(line: number[], distance: number) => [number, number, number, number]}
 */
export function beside([x1 = 0, y1 = 0, x2 = 0, y2 = 0], distance) {
  const aside = distance / Math.hypot(x2 - x1, y2 - y1);
  const [x, y] = [(y1 - y2) * aside, (x2 - x1) * aside];
  return [x1 + x, y1 + y, x2 + x, y2 + y];
}
