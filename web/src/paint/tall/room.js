// Draws the floor and the two far walls of a board with height, and its gravity fields.

/** @import { Room, Scene, Vector } from "../../types.js" */
/** @import { Pen } from "../shapes.js" */

import { seen } from "../camera.js";
import { faded, PULL } from "../palette.js";
import { circle, fill, lines, stroke } from "../shapes.js";
import { Sheet } from "../sheet.js";
import { sprite } from "../sprites.js";

export const FLOOR = -0.5;
const KERB = 0.12;
const SLAB = 0.16;

/**
 * @param {Sheet} sheet
 * @param {Scene} scene
 * @param {Room} room
 */
export function drawRoom(sheet, scene, room) {
  /** @param {Pen} pen */
  const draw = (pen) => {
    new Sheet(pen, sheet.cell, sheet.rim).origin(0, 0);
    drawSlab(pen, room);
    drawFarWalls(pen, room);
    pen.resetTransform();
  };
  const { width, height } = sheet.pen.canvas;
  const key = `room ${room.size} ${room.top}`;
  // Only a board in play is painted again and again, so only its room is cached.
  if (scene.level) sheet.pen.drawImage(sprite(key, width, height, draw), 0, 0);
  else draw(sheet.pen);
}

/**
 * Draws each gravity field, as far as it lies in the room.
 * @type {(pen: Pen, scene: Scene, room: Room) => void}
 */
export function drawFields(pen, scene, room) {
  for (const [centre, radius, pull] of scene.fields) {
    const tone = pull > 0 ? PULL.attract : PULL.repel;
    const [x1 = 0, y1 = 0, z1 = 0] = centre.map((at) => Math.max(at - radius, 0) - 0.47);
    const [x2 = 0, y2 = 0, z2 = 0] = centre.map(
      (at, axis) => Math.min(at + radius, (room.size[axis] ?? 0) - 1) + 0.47,
    );
    const dashes = pull > 0 ? [] : [0.12, 0.1];
    for (const z of [z1, z2]) {
      level(pen, room, [x1, y1], [x2, y2], z);
      fill(pen, faded(tone, 0.05));
      stroke(pen, faded(tone, 0.5), 0.018, dashes);
    }
    const edges = [x1, x2].flatMap((x) => [y1, y2].map((y) => seen(room, [x, y, z1], [x, y, z2])));
    lines(pen, ...edges);
    stroke(pen, faded(tone, 0.5), 0.018, dashes);
  }
}

/**
 * Makes the path of a horizontal rectangle.
 * @type {(pen: Pen, room: Room, far: [number, number], near: [number, number], z: number) => void}
 */
export function level(pen, room, [x1, y1], [x2, y2], z) {
  lines(pen, seen(room, [x1, y1, z], [x2, y1, z], [x2, y2, z], [x1, y2, z]));
  pen.closePath();
}

/** @type {(pen: Pen, room: Room) => void} */
function drawSlab(pen, room) {
  const [columns, rows] = room.size;
  const [far, right, near] = [-0.5 - KERB, columns - 0.5 + KERB, rows - 0.5 + KERB];
  const low = FLOOR - SLAB;
  lines(
    pen,
    seen(room, [far, near, FLOOR], [right, near, FLOOR], [right, near, low], [far, near, low]),
  );
  fill(pen, "#1b2334");
  lines(
    pen,
    seen(room, [right, far, FLOOR], [right, near, FLOOR], [right, near, low], [right, far, low]),
  );
  fill(pen, "#121826");
  level(pen, room, [far, far], [right, near], FLOOR);
  fill(pen, "#252e42");
  stroke(pen, "#ffffff24", 0.016);
  level(pen, room, [-0.52, -0.52], [columns - 0.48, rows - 0.48], FLOOR);
  fill(pen, "#080c15");
  for (let x = 0; x < columns; x++) {
    for (let y = 0; y < rows; y++) {
      level(pen, room, [x - 0.48, y - 0.48], [x + 0.48, y + 0.48], FLOOR);
      fill(pen, (x + y) % 2 ? "#111929" : "#141d30");
      circle(pen, 0.018, ...seen(room, [x, y, FLOOR]));
      fill(pen, "#2a3650");
    }
  }
}

/**
 * Draws the far walls with a tile for each cell, so that layers can be counted.
 * @type {(pen: Pen, room: Room) => void}
 */
function drawFarWalls(pen, room) {
  const [columns, rows, layers] = room.size;
  /** @type {[number, (along: number, z: number) => Vector, number][]} */
  const walls = [
    [columns, (x, z) => [x, -0.5, z], 0.06],
    [rows, (y, z) => [-0.5, y, z], 0.035],
  ];
  for (const [length, at, opacity] of walls) {
    for (let along = 0; along < length; along++) {
      for (let z = 0; z < layers; z++) {
        const [a, b, low, high] = [along - 0.485, along + 0.485, z - 0.475, z + 0.475];
        lines(pen, seen(room, at(a, low), at(b, low), at(b, high), at(a, high)));
        fill(pen, faded("#7f9bd8", opacity * (z > room.top ? 0.25 : z % 2 ? 1.3 : 1)));
      }
    }
  }
}
