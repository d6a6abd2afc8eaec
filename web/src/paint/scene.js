// Reads a scene from the compact form that Python sends.

/** @import { Look, Scene, SentFlat, SentTall, Strand, TallScene } from "../types.js" */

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

/** @type {(sent: SentFlat) => Scene} */
export function readScene(sent) {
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

/** @type {(sent: SentTall) => TallScene} */
export function readTallScene(sent) {
  return { ...sent, pieces: sent.pieces.map(([x, y, z, text]) => [[x, y, z], readLook(text)]) };
}
