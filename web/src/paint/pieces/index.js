// Finds the drawing for each kind of piece.

/** @import { Look } from "../../types.js" */
/** @import { Pen } from "../shapes.js" */
/** @import { Stamp } from "../sheet.js" */

import * as blocks from "./blocks.js";
import * as fittings from "./fittings.js";
import * as mirrors from "./mirrors.js";
import * as power from "./power.js";
import * as sendersAndReceivers from "./senders-and-receivers.js";
import { badge } from "./signs.js";
import * as spheres from "./spheres.js";

/** @typedef {(pen: Pen, look: Look) => void} Drawing */

/** @type {Record<string, Drawing>} */
const DRAWINGS = {
  ...blocks,
  ...sendersAndReceivers,
  ...fittings,
  ...mirrors,
  ...power,
  ...spheres,
};

// Shadows reach a little past a cell, and a lit receiver's halo further.
const SPAN = 1.1;
const HALO_SPAN = 1.4;

/**
 * Returns whether a look is that of an open board's empty cell, where nothing is drawn.
 * @param {Look} look
 */
export function isBlank(look) {
  return look.kind === "spot";
}

/** @type {(look: Look) => Stamp} */
export function pieceStamp(look) {
  return {
    key: look.text,
    span: look.state === "active" ? HALO_SPAN : SPAN,
    draw(pen) {
      const drawing = DRAWINGS[look.kind.replace(/_(.)/g, (_, letter) => letter.toUpperCase())];
      if (!drawing) throw new Error(`No drawing for a ${look.kind}.`);
      if (look.mount === "slot" || look.mount === "carrier") pen.scale(0.88, 0.88);
      drawing(pen, look);
    },
  };
}

/** @type {Stamp} Marks a piece at which the segment limit ended the light. */
export const CUT = {
  key: "cut",
  span: 1,
  draw: (pen) => badge(pen, [-0.06, -0.06, 0.06, 0.06], [-0.06, 0.06, 0.06, -0.06]),
};
