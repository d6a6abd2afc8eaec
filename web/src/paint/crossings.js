// Marks the light that enters, leaves or crosses the slice in view.

/** @import { Scene } from "../types.js" */
/** @import { Sheet, Stamp } from "./sheet.js" */
/** @import { Crossing, Slice } from "./slice.js" */

import { glintStamp } from "./beams.js";
import { INK, LIGHT } from "./palette.js";
import { isBlank } from "./pieces/index.js";
import { colorSign, depthSign } from "./pieces/signs.js";
import { fill, lines, stroke, turned } from "./shapes.js";
import { bearing, isEndOn } from "./vectors.js";

const SMALL = 0.115; // the radius of a sign that shares its cell
const LARGE = 0.17;
const WIDEST_ROW = 0.6;

/**
 * Slanting light has its sign where it leaves the slice or, if it ends here, where it came in.
 * Light that is seen end on has it in the middle of the cell, or in a corner beside a piece.
 * @type {(sheet: Sheet, scene: Scene, slice: Slice) => void}
 */
export function drawCrossings(sheet, scene, slice) {
  const pieces = scene.pieces.filter((piece) => !isBlank(piece[2]));
  const taken = new Set([...pieces, ...slice.ghosts].map(([x, y]) => `${x} ${y}`));
  for (const group of groupBySpot(slice.crossings)) {
    for (const [i, crossing] of group.entries()) {
      const [column, row, heading, color, goesOn] = crossing;
      const [x, y, [across, down]] = [column + 0.5, row + 0.5, heading];
      const step = Math.min(2.1 * SMALL, WIDEST_ROW / group.length);
      const aside = step * (i - (group.length - 1) / 2);
      if (!isEndOn(heading)) {
        const reach = goesOn ? 0.44 : -0.52;
        const [right, lower] = [reach * across - aside * down, reach * down + aside * across];
        sheet.stamp(crossingStamp(crossing, SMALL), x + right, y + lower);
      } else if (taken.has(`${column} ${row}`)) {
        sheet.stamp(crossingStamp(crossing, SMALL), x - 0.34 + i * step, y + 0.34);
      } else {
        sheet.stamp(glintStamp(color), x + aside, y, { turn: 0, scale: 1.7 });
        sheet.stamp(crossingStamp(crossing, group.length > 1 ? SMALL : LARGE), x + aside, y);
      }
    }
  }
}

/**
 * Groups the crossings whose signs would cover each other, leaving out any that look the same.
 * @param {Crossing[]} crossings
 */
function groupBySpot(crossings) {
  /** @type {Map<string, Map<string, Crossing>>} */
  const spots = new Map();
  for (const crossing of crossings) {
    const [column, row, heading, color, goesOn] = crossing;
    const side = goesOn ? 0.5 : -0.5;
    const spot = `${column + side * heading[0]} ${row + side * heading[1]}`;
    spots.set(spot, (spots.get(spot) ?? new Map()).set(`${heading} ${color}`, crossing));
  }
  return [...spots.values()].map((group) => [...group.values()]);
}

/** @type {(crossing: Crossing, radius: number) => Stamp} */
function crossingStamp([, , heading, color, , pips], radius) {
  return {
    key: `crossing ${heading} ${color} ${radius} ${pips}`,
    span: 0.8,
    draw(pen) {
      if (!isEndOn(heading)) {
        turned(pen, bearing(heading), () => {
          lines(pen, [0.5 * radius, -radius, 2.1 * radius, 0, 0.5 * radius, radius]);
          stroke(pen, INK, 0.04);
          fill(pen, LIGHT[color]);
        });
      } else if (pips) colorSign(pen, { pips }, SMALL, 0, -radius - SMALL);
      depthSign(pen, heading[2], LIGHT[color], radius);
    },
  };
}
