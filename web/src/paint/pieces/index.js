// Finds the drawing for each kind of piece. One drawing serves both flat and tall boards.

/** @import { Look } from "../../types.js" */
/** @import { Camera } from "../camera.js" */
/** @import { Pen } from "../shapes.js" */
/** @import { Stamp } from "../sheet.js" */

import { drawFooting } from "../mounts.js";
import * as blocks from "./blocks.js";
import * as fittings from "./fittings.js";
import * as mirrors from "./mirrors.js";
import * as power from "./power.js";
import * as sendersAndReceivers from "./senders-and-receivers.js";
import { badge } from "./signs.js";
import * as spheres from "./spheres.js";

/** @typedef {(pen: Pen, look: Look, camera: Camera) => void} Drawing */

/** @type {Record<string, Drawing>} */
const DRAWINGS = {
  ...blocks,
  ...sendersAndReceivers,
  ...fittings,
  ...mirrors,
  ...power,
  ...spheres,
};

// Shadows reach a little past a cell, a lit receiver's halo further, and a cube further still.
const SPAN = 1.1;
const HALO_SPAN = 1.4;
const TALL_SPAN = 1.7;

/**
 * Returns whether a look is that of an open board's empty cell, where nothing is drawn.
 * @param {Look} look
 */
export function isBlank(look) {
  return look.kind === "spot";
}

/** @type {(look: Look, camera: Camera) => Stamp} */
export function pieceStamp(look, camera) {
  return {
    key: camera.tall ? `tall ${look.text}` : look.text,
    span: camera.tall ? TALL_SPAN : look.state === "active" ? HALO_SPAN : SPAN,
    draw(pen) {
      const drawing = DRAWINGS[look.kind.replace(/_(.)/g, (_, letter) => letter.toUpperCase())];
      if (!drawing) throw new Error(`No drawing for a ${look.kind}.`);
      if (camera.tall) drawFooting(pen, look, camera);
      else if (look.mount === "slot" || look.mount === "carrier") pen.scale(0.88, 0.88);
      drawing(pen, look, camera);
    },
  };
}

/** @type {Stamp} Marks a piece at which the segment limit ended the light. */
export const CUT = {
  key: "cut",
  span: 1,
  draw: (pen) => badge(pen, [-0.06, -0.06, 0.06, 0.06], [-0.06, 0.06, 0.06, -0.06]),
};
