// Builds the cubes that blocks and cages are made of.

/** @import { Builder } from "./index.js" */
/** @import { Model, Paint } from "./model.js" */

import { box, stroke } from "../../paint/shapes.js";
import { clear, matte, printed } from "./model.js";
import { addBox, addFrame, addPrint, SIDES, UP_AND_DOWN } from "./parts.js";
import { makeFlatPicture } from "./pictures.js";

/** @type {Builder} Builds the ghost of any block: a faint drawing in a firm outline. */
export function addFadedBlock(model, look) {
  const { key, draw } = makeFlatPicture(look);
  model.print = {
    key: `faded ${key}`,
    span: 1,
    isSeeThrough: true,
    draw(pen) {
      pen.save();
      pen.globalAlpha = 0.14;
      draw(pen);
      pen.restore();
      box(pen, 1, 1, 0);
      stroke(pen, "#8492ad70", 0.04);
    },
  };
  addPrintedCube(model, 0.995, 2);
}

/** @type {(model: Model, side: number, brightness: number) => void} */
export function addPrintedCube(model, side, brightness) {
  const paint = printed(brightness);
  for (const face of [...SIDES, ...UP_AND_DOWN]) {
    model.facing(face, () => addPrint(model, paint, side, side / 2));
  }
}

/** @type {(model: Model, color: string, side: number, bar: number) => void} */
export function addClearCube(model, color, side, bar) {
  addBox(model, clear(color, 0.22), [side - bar, side - bar, side - bar]);
  addEdges(model, matte(color), side, bar);
}

/** @type {(model: Model, paint: Paint, side: number, bar: number) => void} */
export function addEdges(model, paint, side, bar) {
  const [half, corner] = [side / 2, (side - bar) / 2];
  addFrame(model, paint, side, bar, -half, bar - half);
  addFrame(model, paint, side, bar, half - bar, half);
  model.around(4, () => addBox(model, paint, [bar, bar, side - 2 * bar], [corner, corner, 0]));
}
