// Works out which part of a picture needs painting again.

/** @import { Scene } from "../types.js" */

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Area in cells */

/** @type {Area} */
export const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
/** @type {Area} */
export const NOWHERE = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

// The distance from a cell's centre that covers the widest thing drawn there at rest.
const REACH = 0.75;

/**
 * Returns the area, enlarged to cover all that is within `reach` of a point.
 * @type {(area: Area, x: number, y: number, reach?: number) => Area}
 */
export function grown(area, x, y, reach = REACH) {
  return {
    left: Math.min(area.left, x - reach),
    top: Math.min(area.top, y - reach),
    right: Math.max(area.right, x + reach),
    bottom: Math.max(area.bottom, y + reach),
  };
}

/**
 * Returns the area in which two scenes of one flat board differ. Mixes change only where light
 * does.
 * @type {(before: Scene, after: Scene) => Area}
 */
export function difference(before, after) {
  if (!after.level || after.chamber || before.columns !== after.columns) return EVERYWHERE;
  // In a slice, much changes with what happens in the others.
  if (before.slice || after.slice) return EVERYWHERE;
  if (String(before.guides) !== String(after.guides)) return EVERYWHERE;
  if (before.cuts.length + after.cuts.length) return EVERYWHERE;
  if (String(before.fields) !== String(after.fields)) return EVERYWHERE;
  let area = NOWHERE;
  after.pieces.forEach((piece, i) => {
    if (piece[2] !== before.pieces[i]?.[2]) area = grown(area, piece[0] + 0.5, piece[1] + 0.5);
  });
  for (const [these, others] of [
    [before.beams, after.beams],
    [after.beams, before.beams],
    [before.sketches, after.sketches],
    [after.sketches, before.sketches],
  ]) {
    const kept = new Set(others?.map(String));
    for (const strand of these ?? []) {
      if (kept.has(String(strand))) continue;
      area = grown(grown(area, strand[0], strand[1]), strand[2], strand[3]);
    }
  }
  return area;
}
