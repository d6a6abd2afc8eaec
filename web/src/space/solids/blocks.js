// Builds blocks. An opaque one has its flat drawing on every face.

/** @import { Builder } from "./index.js" */
/** @import { Model } from "./model.js" */

import { LIGHT } from "../../paint/palette.js";
import { addClearCube, addPrintedCube } from "./cubes.js";
import { clear, FLOOR, glowing, matte } from "./model.js";
import { addStem, BLACK, PALE_STEEL, STEEL } from "./mounts.js";
import { addBox, addFrame, addPatch, makeRectangle, SIDES } from "./parts.js";
import { HOLD_SIGN, makeColorPicture, makeEmblem, makePrint, makeTag } from "./pictures.js";

const HAZARD = matte("#f0b545");

/** @type {Builder} */
export function wall(model, look) {
  model.print = makePrint(look, "#465169", 1);
  addPrintedCube(model, 1, 3);
}

/** @type {Builder} */
export function surface(model, look) {
  model.print = makePrint(look, "#566380", 1);
  addPrintedCube(model, 1, 1.6);
}

/** @type {Builder} */
export function mirrorBlock(model, look) {
  model.print = makePrint(look, "#1c2538", 0.97);
  addPrintedCube(model, 1, 1.7);
}

/** @type {Builder} */
export function burnable(model, look) {
  model.print = makePrint(look, "#7d5b38", 0.92);
  addPrintedCube(model, 0.98, 1.6);
}

/** @type {Builder} */
export function door(model, look) {
  model.print = makePrint(look, "#8492ad", 0.94);
  addPrintedCube(model, 0.94, 1.5);
  addDoorFrame(model);
}

/** @type {Builder} An open door, of which only the striped frame is left. */
export function doorway(model, look) {
  addDoorFrame(model);
  if (look.hold) model.signs.push(makeTag(HOLD_SIGN));
}

/** @type {Builder} A clear cube, whose frosted top shows that it can be stood on. */
export function glass(model, look) {
  const color = LIGHT[look.color ?? "white"];
  addClearCube(model, color, 0.98, 0.04);
  addPatch(model, clear(color, 0.25), makeRectangle(0.9, 0.9), 0.485);
  model.signs.push({ picture: makeColorPicture(look, 0.175), lift: 0.8 });
}

/** @type {Builder} Two leaded windows that cross, with no top to stand on. */
export function pane(model, look) {
  const tint = clear(LIGHT[look.color ?? "white"], 0.34);
  model.at([0, 0, -0.06], () => {
    for (const side of SIDES) {
      model.facing(side, () => {
        addPatch(model, tint, makeRectangle(0.74, 0.74), 0);
        addFrame(model, PALE_STEEL, 0.78, 0.035, 0, 0.02);
        model.turned(45, () => addFrame(model, STEEL, 0.52, 0.02, 0, 0.01));
      });
    }
  });
  model.signs.push({ picture: makeColorPicture(look, 0.175), lift: 0.45 });
}

/** @type {Builder} */
export function brick(model, look) {
  addStem(model, look, -0.28);
  addClearCube(model, "#b5cdf5", 0.56, 0.03);
  model.signs.push({ picture: makeEmblem(look, 0.28), scale: 1, lift: 0.5 });
}

/** @type {Builder} */
export function ashes(model) {
  const [ash, ember] = [matte("#74747f"), glowing("#c9772f")];
  for (let fleck = 0; fleck < 14; fleck++) {
    const size = 0.04 + 0.02 * (fleck % 3);
    model.turned(137.5 * fleck, () =>
      addBox(model, fleck % 4 ? ash : ember, [size, size, size], [0.12 + 0.02 * fleck, 0, FLOOR]),
    );
  }
}

/** @type {(model: Model) => void} */
function addDoorFrame(model) {
  addFrame(model, STEEL, 1, 0.06, FLOOR, FLOOR + 0.04);
  addFrame(model, STEEL, 1, 0.06, 0.46, 0.5);
  model.around(4, () => {
    for (let stripe = -2; stripe <= 2; stripe++) {
      addBox(model, stripe % 2 ? BLACK : HAZARD, [0.1, 0.1, 0.184], [0.45, 0.45, 0.184 * stripe]);
    }
  });
}
