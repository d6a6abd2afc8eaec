// Reads a scene from the compact form that Python sends.

/** @import { Look, Scene, SentFlat, SentTall, Strand, TallScene } from "../types.js" */
/** @import { Ghost, Slice } from "./slice.js" */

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
    slice: sent.slice && readSlice(sent.slice),
    pieces: sent.pieces.map((piece) => [piece[0], piece[1], readLook(piece[2])]),
    beams: sent.beams.map(readStrand),
    sketches: sent.sketches.map(readStrand),
  };
}

/** @type {(sent: Slice<string>) => Slice} */
function readSlice(sent) {
  return {
    ...sent,
    walls: sent.walls.map(readGhost),
    ghosts: sent.ghosts.map(readGhost),
    nearer_beams: sent.nearer_beams.map(readStrand),
    further_beams: sent.further_beams.map(readStrand),
  };
}

/** @type {(sent: Ghost<string>) => Ghost} */
function readGhost([column, row, offset, text]) {
  return [column, row, offset, readLook(text)];
}

/** @type {(sent: Strand) => Strand} */
function readStrand([x1, y1, x2, y2, color, pattern, barbs]) {
  return [x1 / STEPS, y1 / STEPS, x2 / STEPS, y2 / STEPS, color, pattern, barbs];
}

/** @type {(sent: SentTall) => TallScene} */
export function readTallScene(sent) {
  return { ...sent, pieces: sent.pieces.map(([x, y, z, text]) => [[x, y, z], readLook(text)]) };
}
