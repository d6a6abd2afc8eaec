// Builds a chamber's chests, locks, elevators, buttons, plates, bonuses and exits.

/** @import { Look } from "../../types.js" */
/** @import { Pen } from "../../paint/shapes.js" */
/** @import { Builder } from "./index.js" */
/** @import { Model, Paint } from "./model.js" */
/** @import { Picture } from "./pictures.js" */

import { LIVE } from "../../paint/palette.js";
import { WELL } from "../../paint/pieces/signs.js";
import { fill, stroke } from "../../paint/shapes.js";
import { addEdges } from "./cubes.js";
import { clear, FLOOR, glowing, matte, printed } from "./model.js";
import { addStem, BLACK, BRASS, DARK_STEEL, PALE_STEEL, STEEL } from "./mounts.js";
import {
  addBox,
  addCylinder,
  addFrame,
  addLathed,
  addPrint,
  addSlab,
  addTaper,
  makeOutline,
  makeRectangle,
} from "./parts.js";
import { makeEmblem, makeFlatPicture, makeHalo, makePrint } from "./pictures.js";

const EXIT = "#7dffb8";
const GOLD = "#ffd978";
const WOOD = matte("#96683c");
const MAT_TOP = FLOOR + 0.04;

/** @type {Builder} */
export function chest(model, look) {
  addCoffer(model, look);
  if (!look.on) return;
  model.signs.push({ picture: makeEmblem(look, 0.2), at: [0, 0, -0.15], lift: 0.56 });
}

/** @type {Builder} A chest, with its key on a label. */
export function keyChest(model, look) {
  addCoffer(model, look);
  if (!look.on) return;
  const picture = cropPicture(makeFlatPicture(look, 0.7), (pen) =>
    pen.roundRect(-0.305, -0.175, 0.64, 0.35, 0.17),
  );
  model.signs.push({ picture, at: [0, 0, -0.15], lift: 0.56 });
}

/** @type {Builder} A cage, with a padlock that shows each key. */
export function lock(model, look) {
  addEdges(model, look.on ? PALE_STEEL : DARK_STEEL, 0.94, 0.045);
  if (!look.on) return;
  model.around(4, () => {
    for (const x of [-0.27, -0.09, 0.09, 0.27])
      addBox(model, STEEL, [0.035, 0.035, 0.9], [x, 0.445, 0]);
  });
  const width = Math.min(0.297 * (look.keys?.length ?? 1), 0.88) + 0.14;
  const picture = cropPicture(makeFlatPicture(look, 1.1), (pen) => {
    pen.roundRect(-width / 2, -0.14, width, 0.4, 0.08);
    pen.roundRect(-0.185, -0.315, 0.37, 0.3, 0.185);
  });
  model.signs.push({ picture, lift: 0.75 });
}

/** @type {Builder} A deck with a post at each corner. */
export function elevator(model, look) {
  const metal = look.on ? BRASS : matte("#8a7548");
  addMat(model, look, metal, 0.94, look.on ? "#dcc08a" : "#8a7548");
  model.around(4, () => addBox(model, metal, [0.07, 0.07, 0.3], [0.44, 0.44, FLOOR + 0.15]));
}

/** @type {Builder} The dashed outline of a deck that is elsewhere. */
export function landing(model) {
  model.around(4, () => {
    for (const x of [-0.3, 0, 0.3])
      addBox(model, BRASS, [0.16, 0.04, 0.03], [x, 0.43, FLOOR + 0.015]);
  });
}

/** @type {Builder} A knob on a pedestal, with the arrows of an elevator. */
export function button(model, look) {
  addStem(model, look, -0.2);
  addTaper(model, DARK_STEEL, [0.2, -0.26], [0.33, -0.12], 4);
  addTaper(model, STEEL, [0.33, -0.12], [0.33, -0.04], 4);
  addCylinder(model, look.on ? glowing(LIVE) : BRASS, 0.18, -0.04, 0.06);
  model.signs.push({ picture: makeEmblem(look, 0.185), at: [0, 0, 0.13], lift: 0.3 });
}

/** @type {Builder} */
export function plate(model, look) {
  const color = look.on ? "#fff0d8" : "#c9946b";
  addMat(model, look, matte(color), 0.86, look.on ? LIVE : color);
  if (look.on) addFrame(model, glowing(LIVE), 0.96, 0.05, FLOOR, MAT_TOP);
}

/** @type {Builder} A cut gem. */
export function bonus(model, { on }) {
  if (!on) return;
  addLathed(model, matte("#f0a93a", 1.7), makeOutline(0, -0.28, 0.25, 0.04), 6);
  addLathed(model, matte(GOLD, 1.25), makeOutline(0.25, 0.04, 0.14, 0.18, 0, 0.18), 6);
  model.signs.push({ picture: makeHalo("#a88532", 0.45) });
}

/** @type {Builder} A chequered mat, with a flag. */
export function exit(model, look) {
  const green = glowing(EXIT);
  addMat(model, look, green, 0.9, EXIT);
  addFrame(model, clear(EXIT, 0.12), 0.9, 0.005, MAT_TOP, MAT_TOP + 0.16);
  model.at([-0.39, -0.39, 0], () => {
    addCylinder(model, PALE_STEEL, 0.025, FLOOR, 0.46, 6);
    const flag = makeOutline(0, 0.14, 0.5, 0.3, 0, 0.46);
    model.facing([-0.4, -1, 0], () => addSlab(model, green, flag, -0.02, 0.02));
  });
}

/** @type {(model: Model, look: Look, edge: Paint, side: number, backdrop: string) => void} */
function addMat(model, look, edge, side, backdrop) {
  addSlab(model, edge, makeRectangle(side, side), FLOOR, MAT_TOP - 0.006);
  model.print = makePrint(look, backdrop, side);
  addPrint(model, printed(1.15), side, MAT_TOP);
}

/** @type {(model: Model, look: Look) => void} Adds a chest, whose lid stands open once empty. */
function addCoffer(model, { on }) {
  const [rim, straps] = [-0.14, on ? BRASS : matte("#7d6c48")];
  addBox(model, WOOD, [0.66, 0.46, 0.32], [0, 0, rim - 0.16]);
  for (const x of [-0.22, 0.22]) addBox(model, straps, [0.07, 0.48, 0.32], [x, 0, rim - 0.162]);
  addBox(model, BLACK, [0.58, 0.38, 0.02], [0, 0, rim]);
  /** @type {(paint: Paint, size: number, from: number, to: number) => void} */
  const addArch = (paint, size, from, to) => {
    const arch = [1, 0, 0.85, 0.55, 0.4, 0.88, -0.4, 0.88, -0.85, 0.55, -1, 0];
    addSlab(model, paint, makeOutline(...arch.map((value) => value * size)), from, to);
  };
  model.at([0, -0.23, rim + 0.015], () =>
    model.facing([1, 0, 0], () =>
      model.turned(on ? 0 : 95, () =>
        model.at([0.23, 0, 0], () => {
          addArch(WOOD, 0.235, -0.33, 0.33);
          for (const z of [-0.255, 0.185]) addArch(straps, 0.25, z, z + 0.07);
        }),
      ),
    ),
  );
}

/** @type {(picture: Picture, trace: (pen: Pen) => void) => Picture} */
function cropPicture({ key, span, draw }, trace) {
  return {
    key: `cropped ${key}`,
    span,
    draw(pen) {
      pen.beginPath();
      trace(pen);
      stroke(pen, WELL, 0.04);
      fill(pen, WELL);
      pen.clip();
      draw(pen);
    },
  };
}
