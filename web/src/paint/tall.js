// A board with height, painted from the back to the front.

/** @import { Item, Room, Scene, Step, Strand, Vector } from "../types.js" */
/** @import { Motion } from "./motion.js" */
/** @import { Sheet, Stamp } from "./sheet.js" */

import { drawCores, drawSketches, drawStrands, glintStamp } from "./beams.js";
import { seen } from "./camera.js";
import { chamberItems, drawTrails } from "./chamber.js";
import { INK, LIGHT } from "./palette.js";
import { CUT, pieceStamp } from "./pieces/index.js";
import { drawFields, drawRoom, FLOOR } from "./room.js";
import { shadowItems } from "./shadows.js";
import { beside, circle, fill, lines, stroke } from "./shapes.js";

const CUT_AWAY = 0.1;
const SEEN_THROUGH = 0.5;
const HIDES_WITHIN = 1.1;
const LANE = 1 / 20;
const UNPROPPED = new Set(["elevator", "landing", "bonus", "ashes"]);

/** @type {(sheet: Sheet, scene: Scene, room: Room, motion: Motion) => void} */
export function paintTall(sheet, scene, room, motion) {
  const { pen } = sheet;
  const { chamber } = scene;
  drawRoom(sheet, scene, room);
  sheet.origin(0, 0);
  drawFields(pen, scene, room);
  pen.resetTransform();

  const standing = room.cells.filter((_, i) => !UNPROPPED.has(scene.pieces[i]?.[2].kind ?? ""));
  const aloft = [...standing, ...(chamber?.walkers.map(([at]) => at) ?? [])].filter(
    ([x, y, z]) => z && !room.solid.has(`${x},${y},${z - 1}`),
  );
  const items = [
    ...shadowItems(sheet, room, aloft),
    ...postItems(sheet, room, standing),
    ...lightItems(sheet, room),
    ...pieceItems(sheet, scene, room, motion),
    ...(chamber ? chamberItems(sheet, chamber, room, motion) : []),
  ].sort((a, b) => a.nearness - b.nearness);
  for (const item of items) {
    pen.globalAlpha = item.layer > room.top ? CUT_AWAY : 1;
    item.draw();
  }

  // What a block hides shows through it, dimly.
  if (room.solid.size) {
    pen.globalAlpha = SEEN_THROUGH * 0.7;
    const steps = room.steps.filter((step) => step.layer <= room.top);
    drawCores(
      sheet,
      steps.map((step) => strandOf(room, step)),
    );
    pen.globalAlpha = SEEN_THROUGH;
    for (const item of items) if (item.hidden && item.layer <= room.top) item.draw();
  }
  pen.globalAlpha = 1;
  drawSketches(sheet, scene.sketches);
  if (chamber) drawTrails(sheet, chamber, room);
  for (const [x, y] of scene.cuts) sheet.stamp(CUT, x + 0.5, y + 0.5);
}

/** @type {(room: Room, step: Step) => Strand} */
export function strandOf(room, { from, to, lane, color, pattern }) {
  return [...beside(seen(room, from, to), lane * LANE), color, pattern];
}

/**
 * @param {Sheet} sheet
 * @param {Scene} scene
 * @param {Room} room
 * @param {Motion} motion
 * @returns {Item[]}
 */
function pieceItems(sheet, scene, room, motion) {
  const items = scene.pieces.map(([x, y, look], i) => {
    /** @type {Vector} */
    const at = room.cells[i] ?? [0, 0, 0];
    return {
      x,
      y,
      nearness: room.camera.nearness(at),
      layer: at[2],
      opaque: look.form === "block",
      plain: look.kind === "wall" || look.kind === "mirror_block",
      draw: () => sheet.stamp(pieceStamp(look, room.camera), x + 0.5, y + 0.5, motion.poseAt(x, y)),
    };
  });
  const blocks = items.filter((item) => item.opaque && item.layer <= room.top);
  return items.map((item) => ({
    ...item,
    hidden:
      !item.plain &&
      blocks.some(
        (b) =>
          b.layer >= item.layer &&
          b.nearness > item.nearness &&
          (b.x - item.x) ** 2 + (b.y - item.y) ** 2 < HIDES_WITHIN ** 2,
      ),
  }));
}

/**
 * A thin post under each piece that is off the ground, with a notch for each layer.
 * @type {(sheet: Sheet, room: Room, cells: Vector[]) => Item[]}
 */
function postItems(sheet, room, cells) {
  const taken = new Set(room.cells.map(String));
  /** @type {Item[]} */
  const items = [];
  for (const [x, y, layer] of cells) {
    for (let z = layer - 1; z >= 0 && !taken.has(`${x},${y},${z}`); z--) {
      const [left = 0, low = 0, , high = 0] = seen(room, [x, y, z + FLOOR], [x, y, z - FLOOR]);
      const draw = () => {
        sheet.origin(0, 0);
        lines(sheet.pen, [left, low, left, high], [left - 0.06, low, left + 0.06, low]);
        stroke(sheet.pen, "#6b7a9c", 0.024);
        sheet.pen.resetTransform();
      };
      items.push({ nearness: room.camera.nearness([x, y, z]) - 0.01, layer, draw });
    }
  }
  return items;
}

/** @type {(sheet: Sheet, room: Room) => Item[]} */
function lightItems(sheet, room) {
  const { camera } = room;
  const steps = room.steps.map((step) => ({
    nearness: (camera.nearness(step.from) + camera.nearness(step.to)) / 2,
    layer: step.layer,
    draw: () => drawStrands(sheet, [strandOf(room, step)]),
  }));
  const spots = [
    ...room.beads.map((bead) => ({ ...bead, stamp: beadStamp(bead.color) })),
    ...room.glints.map((glint) => ({ ...glint, stamp: glintStamp(glint.color) })),
    ...room.exits.map((exit) => ({ ...exit, stamp: exitStamp(exit.color) })),
  ].map(({ at, stamp }) => {
    const [x = 0, y = 0] = seen(room, at);
    const draw = () => sheet.stamp(stamp, x, y);
    return { nearness: camera.nearness(at) + 0.05, layer: Math.max(Math.floor(at[2]), 0), draw };
  });
  return [...steps, ...spots];
}

/** @type {(color: Step["color"]) => Stamp} Marks the middle of a cell that a beam crosses. */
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

/** @type {(color: Step["color"]) => Stamp} A hole, where a beam leaves the room. */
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
