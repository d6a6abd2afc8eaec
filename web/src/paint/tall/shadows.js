// Draws the shadows and drop lines that show height. They fall on the floor, or on blocks.

/** @import { Item, Room, Vector } from "../../types.js" */
/** @import { Sheet } from "../sheet.js" */

import { scaled, seen, sum } from "../camera.js";
import { faded, LIGHT } from "../palette.js";
import { fill, lines, stroke, TURN } from "../shapes.js";
import { isCrowded } from "./light.js";
import { FLOOR, level } from "./room.js";

const UNDER_ALL = -1000;

/**
 * Returns items for each beam's shadow, a veil down to it, its cells' drop lines, and the
 * tile under whatever is off the ground.
 * @type {(sheet: Sheet, room: Room, aloft: Vector[]) => Item[]}
 */
export function shadowItems(sheet, room, aloft) {
  const { pen } = sheet;
  /** @type {(point: Vector) => Vector} */
  const grounded = ([x, y, z]) => {
    let below = Math.ceil(z - 1.4);
    while (below >= 0 && !room.solid.has(`${Math.round(x)},${Math.round(y)},${below}`)) below--;
    return [x, y, Math.max(below, -1) - FLOOR];
  };
  /** @type {(on: Vector, layer: number, draw: () => void) => Item} */
  const item = (on, layer, draw) => ({
    nearness: on[2] === FLOOR ? UNDER_ALL : room.camera.nearness(on) + 0.1,
    layer,
    draw() {
      sheet.origin(0, 0);
      draw();
      pen.resetTransform();
    },
  });
  const tiles = aloft.map((at) => {
    const [x, y, z] = grounded(at);
    return item([x, y, z], at[2], () => {
      level(pen, room, [x - 0.36, y - 0.36], [x + 0.36, y + 0.36], z);
      fill(pen, "#00000070");
      stroke(pen, "#aebbd350", 0.016);
    });
  });
  if (isCrowded(room)) return tiles;
  const veils = room.steps.map(({ from, to, color, layer }) => {
    const [under, beyond] = [grounded(from), grounded(to)];
    return item(scaled(sum(under, beyond), 0.5), layer, () => {
      if (under[2] !== beyond[2]) return;
      lines(pen, seen(room, from, to, beyond, under));
      fill(pen, faded(LIGHT[color], 0.05));
      lines(pen, seen(room, under, beyond));
      stroke(pen, faded(LIGHT[color], 0.28), 0.03);
    });
  });
  const drops = room.beads.map(({ at, color }) =>
    item(grounded(at), at[2], () => {
      const [x = 0, y = 0] = seen(room, grounded(at));
      lines(pen, seen(room, at, grounded(at)));
      stroke(pen, faded(LIGHT[color], 0.4), 0.014, [0.04, 0.06]);
      pen.beginPath();
      pen.ellipse(x, y, 0.085, 0.05, 0, 0, TURN);
      fill(pen, faded(LIGHT[color], 0.55));
    }),
  );
  return [...tiles, ...veils, ...drops];
}
