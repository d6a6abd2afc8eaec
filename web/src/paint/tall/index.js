// Paints a board with height, from the back to the front.

/** @import { Item, Room, Scene, Vector } from "../../types.js" */
/** @import { Motion } from "../motion.js" */
/** @import { Sheet } from "../sheet.js" */

import { drawSketches } from "../beams.js";
import { seen } from "../camera.js";
import { chamberItems, drawTrails } from "../chamber.js";
import { CUT, pieceStamp } from "../pieces/index.js";
import { lines, stroke } from "../shapes.js";
import { drawAllCores, lightItems } from "./light.js";
import { drawFields, drawRoom, FLOOR } from "./room.js";
import { shadowItems } from "./shadows.js";

const CUT_AWAY = 0.1;
const SEEN_THROUGH = 0.5;
const HIDES_WITHIN = 1.1;
const SQUARES_IN_ROW = 64; // more than the widest picture has
const ROUND_ABOUT = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => x + SQUARES_IN_ROW * y));

/** @typedef {{ x: number, y: number, layer: number, nearness: number }} Placed */

/** @type {(sheet: Sheet, scene: Scene, room: Room, motion: Motion) => void} */
export function paintTall(sheet, scene, room, motion) {
  const { pen } = sheet;
  const { chamber } = scene;
  drawRoom(sheet, scene, room);
  sheet.origin(0, 0);
  drawFields(pen, scene, room);
  pen.resetTransform();

  const looks = scene.pieces.map((piece) => piece[2]);
  const standing = room.cells.filter((_, i) => !looks[i]?.afloat);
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
    drawAllCores(sheet, room);
    pen.globalAlpha = SEEN_THROUGH;
    for (const item of items) if (item.hidden && item.layer <= room.top) item.draw();
  }
  pen.globalAlpha = 1;
  drawSketches(sheet, scene.sketches);
  if (chamber) drawTrails(sheet, chamber, room);
  for (const [x, y] of scene.cuts) sheet.stamp(CUT, x + 0.5, y + 0.5);
}

/**
 * @param {Sheet} sheet
 * @param {Scene} scene
 * @param {Room} room
 * @param {Motion} motion
 * @returns {Item[]}
 */
function pieceItems(sheet, scene, room, motion) {
  const placed = scene.pieces.map(([x, y, look], i) => {
    /** @type {Vector} */
    const at = room.cells[i] ?? [0, 0, 0];
    return {
      x,
      y,
      look,
      nearness: room.camera.nearness(at),
      layer: at[2],
    };
  });
  const isHidden = hiddenBy(
    placed.filter(({ look, layer }) => look.form === "block" && layer <= room.top),
  );
  return placed.map((piece) => {
    const { x, y, look, nearness, layer } = piece;
    const draw = () =>
      sheet.stamp(pieceStamp(look, room.camera), x + 0.5, y + 0.5, motion.poseAt(x, y));
    return { nearness, layer, hidden: !look.plain && isHidden(piece), draw };
  });
}

/**
 * Returns a test of whether one of these blocks hides a piece. It checks only nearby blocks.
 * @type {(blocks: Placed[]) => (piece: Placed) => boolean}
 */
function hiddenBy(blocks) {
  /** @type {(placed: Placed) => number} */
  const squareOf = ({ x, y }) =>
    Math.floor(x / HIDES_WITHIN) + SQUARES_IN_ROW * Math.floor(y / HIDES_WITHIN);
  /** @type {Record<number, Placed[]>} */
  const squares = {};
  for (const block of blocks) {
    squares[squareOf(block)] ??= [];
    squares[squareOf(block)]?.push(block);
  }
  return (piece) =>
    ROUND_ABOUT.some((aside) =>
      squares[squareOf(piece) + aside]?.some(
        ({ x, y, layer, nearness }) =>
          layer >= piece.layer &&
          nearness > piece.nearness &&
          (x - piece.x) ** 2 + (y - piece.y) ** 2 < HIDES_WITHIN ** 2,
      ),
    );
}

/**
 * Returns a thin post for each piece that is off the ground, with a notch for each layer.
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
