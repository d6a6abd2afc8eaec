// Reads a scene from the compact form that Python sends.

/** @import { Look, Scene, SentScene } from "../types.js" */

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
  return {
    ...sent,
    pieces: sent.pieces.map((piece) => [piece[0], piece[1], readLook(piece[2])]),
    beams: sent.beams.map((b) => [
      b[0] / STEPS,
      b[1] / STEPS,
      b[2] / STEPS,
      b[3] / STEPS,
      b[4],
      b[5],
    ]),
  };
}
