// Describes the pictures on solids. They come from the flat painter, so that both views agree.

/** @import { Look } from "../../types.js" */
/** @import { Pen } from "../../paint/shapes.js" */
/** @import { Sign } from "./model.js" */

import { faded } from "../../paint/palette.js";
import { pieceStamp } from "../../paint/pieces/index.js";
import { colorSign, holdSign } from "../../paint/pieces/signs.js";
import { box, circle, fill, outward } from "../../paint/shapes.js";

/**
 * @typedef {object} Picture A square drawing about the origin.
 * @property {string} key the same for pictures that are the same
 * @property {number} span its side, in cells
 * @property {(pen: Pen) => void} draw
 * @property {boolean} [isSeeThrough] whether a face with this print shows what is behind it
 */

/** @type {Picture} */
export const HOLD_SIGN = { key: "hold", span: 0.36, draw: (pen) => holdSign(pen, 0, 0) };

/** @type {(look: Look, span?: number) => Picture} Returns a piece's flat drawing, with no mount. */
export function makeFlatPicture(look, span = 1) {
  const bare = { ...look, text: "", mount: undefined, dial: undefined };
  return { key: `${span} ${JSON.stringify(bare)}`, span, draw: pieceStamp(bare).draw };
}

/**
 * Returns a piece's flat drawing on a backdrop, to cover a face with no gaps.
 * @type {(look: Look, backdrop: string, span: number) => Picture}
 */
export function makePrint(look, backdrop, span) {
  const { key, draw } = makeFlatPicture(look, span);
  return {
    key: `print ${key}`,
    span,
    draw(pen) {
      box(pen, span, span, 0);
      fill(pen, backdrop);
      draw(pen);
    },
  };
}

/** @type {(look: Look, radius: number) => Picture} Returns the round middle of a flat drawing. */
export function makeEmblem(look, radius) {
  const { key, span, draw } = makeFlatPicture(look, 2.1 * radius);
  return {
    key: `emblem ${key}`,
    span,
    draw(pen) {
      circle(pen, radius);
      pen.clip();
      draw(pen);
    },
  };
}

/** @type {(look: Pick<Look, "any" | "pips">, radius: number) => Picture} */
export function makeColorPicture({ any, pips }, radius) {
  return {
    key: `color ${any} ${pips}`,
    span: 2.2 * radius,
    draw: (pen) => colorSign(pen, { any, pips }, radius),
  };
}

/** @type {(picture: Picture) => Sign} Returns a sign that hangs at a piece's lower right. */
export function makeTag(picture) {
  return { picture, lift: 0.55, shift: [0.34, -0.3] };
}

/** @type {(color: string, radius: number) => Picture} */
export function makeHalo(color, radius) {
  const tones = [0.9, 0.85, 0.7, 0.42, 0.18, 0.05, 0].map((opacity) => faded(color, opacity));
  return {
    key: `halo ${color}`,
    span: 2 * radius,
    draw(pen) {
      circle(pen, radius);
      fill(pen, outward(pen, radius, ...tones));
    },
  };
}
