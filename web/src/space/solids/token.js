// Builds the default solid, for a kind of piece that has only a flat drawing.

/** @import { Builder } from "./index.js" */

import { addPrintedCube } from "./cubes.js";
import { clear, matte } from "./model.js";
import { addPointer, addStem, DARK_STEEL } from "./mounts.js";
import { addBall, addCylinder, addTaper } from "./parts.js";
import { makeFlatPicture, makePrint } from "./pictures.js";

const ARROW = matte("#ffffff", 1.2);

/** @type {Builder} Shows the flat drawing on a block or on a ball, with an arrow for its facing. */
export function addToken(model, look) {
  const { form, facing } = look;
  // The drawing cannot turn with the camera, so it faces right, and an arrow shows the facing.
  const upright = facing ? { ...look, facing: /** @type {typeof facing} */ ([1, 0, 0]) } : look;
  if (form === "block") {
    model.print = makePrint(upright, "#465169", 1);
    addPrintedCube(model, 1, 1.6);
    if (look.plain) return;
  } else {
    if (look.mount) addStem(model, look, -0.3);
    addBall(model, form === "open" ? clear("#b5cdf5", 0.2) : DARK_STEEL, 0.33);
    model.signs.push({ picture: makeFlatPicture(upright, 1.1), scale: 0.72, lift: 0.34 });
  }
  if (!facing) return;
  const tip = form === "block" ? 0.5 * Math.hypot(...facing) + 0.3 : 0.66;
  if (look.mount) addPointer(model, ARROW, facing);
  model.facing(facing, () => {
    addCylinder(model, ARROW, 0.04, 0.3, tip - 0.2, 10);
    addTaper(model, ARROW, [0.11, tip - 0.2], [0, tip]);
  });
}
