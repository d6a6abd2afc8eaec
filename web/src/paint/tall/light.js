// Turns the light of a board with height into items, each to be drawn at its own depth.

/** @import { ColorName, Item, Room, Spot, Step, Strand } from "../../types.js" */
/** @import { Sheet, Stamp } from "../sheet.js" */

import { drawCores, drawStrands, glintStamp } from "../beams.js";
import { seen } from "../camera.js";
import { COLORS, INK, LIGHT } from "../palette.js";
import { beside, circle, fill, stroke } from "../shapes.js";

const LANE = 1 / 20;
const MOST_IN_DETAIL = 1000; // steps
const SLICE = 0.25; // cells deep: less than lies between a step's middle and the piece at its end

/** The stamps that light needs only with height. */
export const TALL_STAMPS = COLORS.flatMap((color) => [beadStamp(color), exitStamp(color)]);

/**
 * Says whether there is so much light that its glow, shadows and beads would add up to a glare.
 * @param {Room} room
 */
export function isCrowded(room) {
  return room.steps.length > MOST_IN_DETAIL;
}

/** @type {(room: Room, step: Step) => Strand} */
export function strandOf(room, { from, to, lane, color, pattern }) {
  return [...beside(seen(room, from, to), lane * LANE), color, pattern];
}

/** @type {(sheet: Sheet, room: Room) => Item[]} */
export function lightItems(sheet, room) {
  const exits = spotItems(sheet, room, room.exits, exitStamp);
  if (isCrowded(room)) return [...sliceItems(sheet, room), ...exits];
  return [
    ...room.steps.map((step) => ({
      nearness: nearnessOf(room, step),
      layer: step.layer,
      draw: () => drawStrands(sheet, [strandOf(room, step)]),
    })),
    ...spotItems(sheet, room, room.beads, beadStamp),
    ...spotItems(sheet, room, room.glints, glintStamp),
    ...exits,
  ];
}

/**
 * Draws all the light in view as bare lines.
 * @type {(sheet: Sheet, room: Room) => void}
 */
export function drawAllCores(sheet, room) {
  const steps = room.steps.filter((step) => step.layer <= room.top);
  drawCores(
    sheet,
    steps.map((step) => strandOf(room, step)),
  );
}

/**
 * Returns the light as bare lines, with one item for all those at about the same depth.
 * @type {(sheet: Sheet, room: Room) => Item[]}
 */
function sliceItems(sheet, room) {
  /** @type {Map<number, Item & { strands: Strand[] }>} */
  const slices = new Map();
  for (const step of room.steps) {
    const place = Math.round(nearnessOf(room, step) / SLICE);
    const key = 2 * place + Number(step.layer > room.top);
    let slice = slices.get(key);
    if (!slice) {
      /** @type {Strand[]} */
      const strands = [];
      const draw = () => drawCores(sheet, strands);
      slice = { nearness: place * SLICE, layer: step.layer, strands, draw };
      slices.set(key, slice);
    }
    slice.strands.push(strandOf(room, step));
  }
  return [...slices.values()];
}

/** @type {(room: Room, step: Step) => number} */
function nearnessOf({ camera }, { from, to }) {
  return (camera.nearness(from) + camera.nearness(to)) / 2;
}

/** @type {(sheet: Sheet, room: Room, spots: Spot[], stampOf: (color: ColorName) => Stamp) => Item[]} */
function spotItems(sheet, room, spots, stampOf) {
  return spots.map(({ at, color }) => {
    const [x = 0, y = 0] = seen(room, at);
    return {
      nearness: room.camera.nearness(at) + 0.05,
      layer: Math.max(Math.floor(at[2]), 0),
      draw: () => sheet.stamp(stampOf(color), x, y),
    };
  });
}

/** @type {(color: ColorName) => Stamp} Marks the middle of a cell that a beam crosses. */
function beadStamp(color) {
  return {
    key: `bead ${color}`,
    span: 0.2,
    draw(pen) {
      circle(pen, 0.06);
      fill(pen, LIGHT[color]);
      circle(pen, 0.03);
      fill(pen, "#ffffff");
    },
  };
}

/** @type {(color: ColorName) => Stamp} A hole, where a beam leaves the room. */
function exitStamp(color) {
  return {
    key: `exit ${color}`,
    span: 0.3,
    draw(pen) {
      circle(pen, 0.085);
      fill(pen, INK);
      stroke(pen, LIGHT[color], 0.024);
    },
  };
}
