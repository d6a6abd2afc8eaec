// Draws a pulse of light on a flat board, as a white-hot head with a tail in its beam's colour.

/** @import { ColorName, Scene, Vector } from "../types.js" */
/** @import { Light } from "./course.js" */
/** @import { Streak } from "./pulse.js" */
/** @import { Sheet, Stamp } from "./sheet.js" */

import { faded, LIGHT } from "./palette.js";
import { circle, downward, fill, outward } from "./shapes.js";
import { sprite } from "./sprites.js";

const TAIL_PIXELS = 64;

/** @type {(scene: Scene) => Light} */
export function readFlatLight({ beams, pieces }) {
  /** @type {(kind: string) => Vector[]} */
  const locate = (kind) =>
    pieces.flatMap(([x, y, look]) => (look.kind === kind ? [[x + 0.5, y + 0.5, 0]] : []));
  return {
    lines: beams.map(([x1, y1, x2, y2, color]) => ({ from: [x1, y1, 0], to: [x2, y2, 0], color })),
    senders: locate("sender"),
    concentrators: locate("concentrator"),
  };
}

/** @type {(sheet: Sheet, streaks: Streak[]) => void} */
export function drawStreaks(sheet, streaks) {
  const { pen } = sheet;
  pen.globalCompositeOperation = "lighter";
  for (const { from, to, back, front, color, width } of streaks) {
    const [along, down] = [to[0] - from[0], to[1] - from[1]];
    const [left, part] = [back * TAIL_PIXELS, (front - back) * TAIL_PIXELS];
    const length = Math.hypot(along, down);
    sheet.origin(from[0], from[1]);
    pen.rotate(Math.atan2(down, along));
    pen.drawImage(makeTail(color), left, 0, part, TAIL_PIXELS, 0, -width, length, 2 * width);
    pen.resetTransform();
    if (front === 1) sheet.stamp(headStamp(color, width), to[0], to[1]);
  }
  pen.globalCompositeOperation = "source-over";
}

/**
 * Returns a glow that grows wider and brighter from left to right.
 * @param {ColorName} color
 */
function makeTail(color) {
  return sprite(`tail ${color}`, TAIL_PIXELS, TAIL_PIXELS, (pen) => {
    const rise = [0, 0.1, 0.3, 0.75].map((opacity) => faded(LIGHT[color], opacity));
    pen.translate(0, TAIL_PIXELS / 2);
    for (let x = 0; x < TAIL_PIXELS; x++) {
      const share = x / TAIL_PIXELS;
      const half = (TAIL_PIXELS / 2) * (0.45 + 0.55 * share);
      pen.globalAlpha = share;
      pen.fillStyle = downward(pen, half, ...rise, "#ffffff", ...rise.toReversed());
      pen.fillRect(x, -half, 1, 2 * half);
    }
  });
}

/** @type {(color: ColorName, radius: number) => Stamp} */
function headStamp(color, radius) {
  return {
    key: `pulse ${color}`,
    span: 2 * radius,
    draw(pen) {
      const halo = [0.7, 0.25, 0].map((opacity) => faded(LIGHT[color], opacity));
      circle(pen, radius);
      fill(pen, outward(pen, radius, "#ffffff", "#ffffff", ...halo));
    },
  };
}
