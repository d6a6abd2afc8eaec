// Reads a scene from the compact form that Python sends.

/** @import { Look, Room, Scene, SentScene, SentTall, Strand, Vector } from "../types.js" */

import { Camera, seen } from "./camera.js";
import { strandOf } from "./tall/light.js";
import { stepsOf } from "./tall/steps.js";

const STEPS = 16;

/** @type {Map<string, Look>} */
const looks = new Map();

/** @param {string} text */
export function readLook(text) {
  /** @type {Look} */
  const look = looks.get(text) ?? { ...JSON.parse(text), text };
  looks.set(text, look);
  return look;
}

/** @type {(sent: SentScene) => Scene} */
export function readScene(sent) {
  if (sent.room) return readTall(sent);
  return {
    ...sent,
    pieces: sent.pieces.map((piece) => [piece[0], piece[1], readLook(piece[2])]),
    beams: sent.beams.map(readStrand),
    sketches: sent.sketches.map(readStrand),
  };
}

/** @type {(sent: Strand) => Strand} */
function readStrand([x1, y1, x2, y2, color, pattern]) {
  return [x1 / STEPS, y1 / STEPS, x2 / STEPS, y2 / STEPS, color, pattern];
}

/**
 * Reads a scene with height. Pieces and cuts get their places in the picture, as on a flat board,
 * so that the same code can animate both.
 * @type {(sent: SentTall) => Scene}
 */
function readTall(sent) {
  const placed = sent.pieces.map(([x, y, z, text]) => ({
    at: /** @type {Vector} */ ([x, y, z]),
    look: readLook(text),
  }));
  const byCell = new Map(placed.map(({ at, look }) => [String(at), look]));
  /** @type {Room} */
  const room = {
    ...sent.room,
    camera: new Camera(sent.room.axes),
    cells: placed.map(({ at }) => at),
    solid: new Set(placed.filter(({ look }) => look.form === "block").map(({ at }) => String(at))),
    ...stepsOf(sent.beams, byCell, sent.room.size),
  };
  /** @type {(at: Vector) => [number, number]} */
  const corner = (at) => {
    const [x = 0, y = 0] = seen(room, at);
    return [x - 0.5, y - 0.5];
  };
  return {
    ...sent,
    room,
    pieces: placed.map(({ at, look }) => [...corner(at), look]),
    beams: [],
    sketches: stepsOf(sent.sketches, byCell, room.size).steps.map((step) => strandOf(room, step)),
    mixes: [],
    cuts: sent.cuts.map(corner),
  };
}
