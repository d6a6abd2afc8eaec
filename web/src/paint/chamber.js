// Draws walkers, portal ends, shafts and the marks of what is in reach.

/** @import { Chamber, Scene, Vector } from "../types.js" */
/** @import { Motion } from "./motion.js" */
/** @import { Sheet, Stamp } from "./sheet.js" */
/** @import { Slice } from "./slice.js" */

import { drawGhost } from "./ghosts.js";
import { BRASS, ENDS, faded, INK, STEEL } from "./palette.js";
import { drawForecast, drawTrails, measureOffset } from "./paths.js";
import { box, circle, disc, downward, fill, lines, raise, stroke, TURN, turned } from "./shapes.js";
import { bearing, isEndOn, scaled, sum } from "./vectors.js";

const OUT_OF_SLICE = 0.3; // the opacity of a mark that lies in another slice
const TO_FLOOR = 0.07; // from a walker's feet, in the side view

/** @type {(sheet: Sheet, scene: Scene, chamber: Chamber, motion: Motion) => void} */
export function drawChamber(sheet, scene, chamber, motion) {
  const { pen } = sheet;
  /** @type {(at: Vector, draw: () => void) => void} */
  const drawAt = (at, draw) => {
    // A face that lies between two slices belongs to both.
    pen.globalAlpha = Math.abs(measureOffset(scene, at)) < 1 ? 1 : OUT_OF_SLICE;
    sheet.origin(at[0] + 0.5, at[1] + 0.5);
    draw();
    pen.resetTransform();
    pen.globalAlpha = 1;
  };

  drawTrails(sheet, scene, chamber.trails);
  for (const [at, face] of chamber.faces) {
    drawAt(sum(at, scaled(face, 0.5)), () => {
      if (isEndOn(face)) box(pen, 0.62, 0.62, 0.12);
      else turned(pen, bearing(face), () => box(pen, 0.18, 0.66, 0.08));
      fill(pen, "#ffe9ae40");
      stroke(pen, "#ffe9ae", 0.036, [0.08, 0.08]);
    });
  }
  for (const [at, face, owner, name, open] of chamber.ends) {
    drawAt(sum(at, scaled(face, 0.51)), () => {
      const [tone, width] = [endTone(owner, name), isEndOn(face) ? 0.08 : 0.13];
      disc(pen, face, 0, 0.39);
      // One that faces away is seen from behind, through its surface or from before it.
      if (face[2] >= 0) fill(pen, open ? "#05070cf0" : faded(tone, 0.45));
      stroke(pen, faded(tone, 0.3), 2 * width);
      stroke(pen, tone, width, face[2] < 0 ? [0.1, 0.145] : []);
    });
  }
  for (const at of chamber.reach) {
    drawAt(at, () => {
      box(pen, 0.98, 0.98, 0.2);
      stroke(pen, "#ffe9ae30", 0.12);
      stroke(pen, "#ffe9ae", 0.03);
    });
  }
  if (chamber.forecast) drawForecast(sheet, scene, chamber.forecast);
  drawWalkers(sheet, scene, chamber, motion);
}

/** @type {(sheet: Sheet, scene: Scene, chamber: Chamber, motion: Motion) => void} */
function drawWalkers(sheet, scene, chamber, motion) {
  for (const [number, [cell, gun]] of chamber.walkers.entries()) {
    const at = motion.walkerAt(number) ?? cell;
    const sharing = chamber.walkers.filter(([other]) => other[0] === at[0] && other[1] === at[1]);
    const aside = sharing.length > 1 ? 0.4 * (number / (chamber.walkers.length - 1) - 0.5) : 0;
    const [x, y] = [at[0] + 0.5 + aside, at[1] + 0.5 + (scene.slice?.is_side ? TO_FLOOR : 0)];
    const stamp = walkerStamp(number, gun, chamber);
    const offset = Math.round(measureOffset(scene, at));
    if (offset) drawGhost(sheet, stamp, x, y, offset);
    else sheet.stamp(stamp, x, y);
  }
}

/**
 * Draws elevators' rails: along their length from the side, and as four posts from the top.
 * @type {(sheet: Sheet, scene: Scene, slice: Slice, chamber: Chamber) => void}
 */
export function drawShafts(sheet, { rows }, { is_side: isSide, number }, { shafts }) {
  const { pen } = sheet;
  const sides = [-0.44, 0.44];
  for (const [column, row, lowest, highest] of shafts) {
    if (isSide) {
      sheet.origin(column + 0.5, rows);
      lines(pen, ...sides.map((x) => [x, -lowest, x, -highest - 0.6]));
      stroke(pen, faded(BRASS, (number ?? row) === row ? 0.6 : 0.16), 0.03);
    } else if (number === null || (lowest <= number && number <= highest)) {
      sheet.origin(column + 0.5, row + 0.5);
      lines(pen, ...sides.flatMap((x) => sides.map((y) => [x, y, x, y + 0.001])));
      stroke(pen, faded(BRASS, 0.8), 0.08);
    }
  }
  pen.resetTransform();
}

/** @type {(owner: number, name: string) => string} */
function endTone(owner, name) {
  return ENDS[2 * (owner % 2) + Number(name === "b")] ?? STEEL;
}

/**
 * Returns a stamp for every way in which the chamber's walkers can look.
 * @type {(chamber: Chamber) => Stamp[]}
 */
export function walkerStamps(chamber) {
  const numbers = [...chamber.walkers.keys()];
  return numbers.flatMap((number) =>
    numbers.flatMap((active) =>
      [false, true].map((gun) => walkerStamp(number, gun, { ...chamber, active })),
    ),
  );
}

/** @type {(number: number, gun: boolean, chamber: Chamber) => Stamp} */
function walkerStamp(number, gun, { walkers, active = 0 }) {
  const [several, awake] = [walkers.length > 1, active === number];
  return {
    key: `walker ${number} ${gun} ${several} ${awake}`,
    span: 1.2,
    draw(pen) {
      const [first, second] = [endTone(number, "a"), endTone(number, "b")];
      const shell = awake ? ["#ffffff", "#aebbd3"] : ["#8492ad", "#566380"];
      pen.beginPath();
      pen.ellipse(0, 0.39, 0.24, 0.1, 0, 0, TURN);
      fill(pen, "#00000070");
      lines(pen, [-0.08, 0.2, -0.1, 0.37], [0.08, 0.2, 0.1, 0.37]);
      stroke(pen, INK, 0.13);
      stroke(pen, shell[1] ?? STEEL, 0.085);
      pen.translate(0, 0.1);
      box(pen, 0.34, 0.32, 0.11);
      raise(pen, downward(pen, 0.16, ...shell));
      stroke(pen, INK, 0.022);
      lines(pen, [-0.12, 0.02, -0.03, 0.02]);
      stroke(pen, first, 0.08);
      lines(pen, [0.03, 0.02, 0.12, 0.02]);
      stroke(pen, second, 0.08);
      if (gun) {
        box(pen, 0.27, 0.14, 0.06, 0.25);
        fill(pen, "#39445c");
        stroke(pen, INK, 0.02);
        circle(pen, 0.06, 0.37);
        fill(pen, first);
      }
      pen.translate(0, -0.3);
      // One aerial for the first walker, two for the second, and so on.
      for (let aerial = 0; several && aerial <= number; aerial++) {
        const x = 0.16 * (aerial - number / 2);
        lines(pen, [x / 2, -0.1, x, -0.25]);
        stroke(pen, first, 0.04);
      }
      box(pen, 0.42, 0.31, 0.14);
      raise(pen, downward(pen, 0.15, ...shell));
      stroke(pen, INK, 0.022);
      box(pen, 0.31, 0.16, 0.08);
      fill(pen, INK);
      const eyes = [-0.07, 0.07].map((x) =>
        awake ? [x, -0.02, x, 0.02] : [x - 0.02, 0, x + 0.02, 0],
      );
      lines(pen, ...eyes);
      stroke(pen, awake ? "#ffffff" : STEEL, awake ? 0.05 : 0.025);
    },
  };
}
