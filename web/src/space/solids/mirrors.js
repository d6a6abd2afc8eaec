// Builds mirrors, benders and slots. A mirror is a framed plate that swings in a fork.

/** @import { Look } from "../../types.js" */
/** @import { Builder } from "./index.js" */
/** @import { Corner, Model } from "./model.js" */

import { LIGHT } from "../../paint/palette.js";
import { clear, glowing, matte } from "./model.js";
import { addFork, addPointer, PALE_STEEL } from "./mounts.js";
import { addBox, addFrame, addPatch, makeOutline, makeRectangle } from "./parts.js";
import { makeColorPicture, makeFlatPicture, makeTag } from "./pictures.js";

const SIDE = 0.66;
const BAR = 0.05;
const GLASS = SIDE - 2 * BAR;
const RIM = 0.04; // half of the frame's thickness
const FACE = 0.012; // thin, so that a beam is seen to meet the mirror at the cell's centre
const SILVER = "#b5cdf5";
const FRAME = matte("#d5dded");
const POINTER = matte(SILVER);

/** @type {Builder} */
export function mirror(model, look) {
  support(model, { ...look, color: "white" });
}

/** @type {Builder} */
export function splitter(model, look) {
  support(model, { ...look, black: true });
}

/** @type {Builder} */
export function support(model, look) {
  const { color, black } = look;
  addFork(model, look, SIDE / 2 + 0.04);
  addPointers(model, look);
  model.facing(look.facing ?? [1, 0, 0], () => {
    if (color || black) addFrame(model, FRAME, SIDE, BAR, -RIM, RIM);
    else addBrokenFrame(model);
  });
  onBothFaces(model, look, (rise) => {
    if (black) addDottedGlass(model);
    else if (color) addPolishedGlass(model, color === "white" ? SILVER : LIGHT[color], rise);
  });
  if (color && color !== "white") model.signs.push(makeTag(makeColorPicture(look, 0.165)));
}

/** @type {Builder} A plate on its corner, whose quarters are bright and dark by turns. */
export function bender(model, look) {
  const reach = 0.39;
  addFork(model, look, reach + 0.03);
  model.facing(look.facing ?? [1, 0, 0], () =>
    model.turned(45, () => addFrame(model, FRAME, reach * Math.SQRT2 + 0.03, 0.04, -RIM, RIM)),
  );
  onBothFaces(model, look, () =>
    model.around(2, () => {
      addPatch(model, glowing("#e6eeff"), makeOutline(0, 0, reach, 0, 0, reach), FACE);
      addPatch(model, glowing("#46557a"), makeOutline(0, 0, 0, reach, -reach, 0), FACE);
    }),
  );
}

/** @type {Builder} A ring where a piece could be, open for the light to be seen through. */
export function slot(model, look) {
  model.signs.push({ picture: makeFlatPicture(look, 0.42), scale: 1.4 });
}

/**
 * Adds an arrow on the mount for each face. The arrows can be compared with the floor's lines, even
 * when the mirror is seen edge on.
 * @type {(model: Model, look: Look) => void}
 */
function addPointers(model, look) {
  model.around(2, () => addPointer(model, POINTER, look.facing ?? [1, 0, 0]));
}

/**
 * Builds each of a plate's two faces, and tells it how far up it looks, from -1 to 1.
 * @type {(model: Model, look: Look, build: (rise: number) => void) => void}
 */
function onBothFaces(model, { facing: [x, y, z] = [1, 0, 0] }, build) {
  for (const way of [1, -1]) {
    model.facing([way * x, way * y, way * z], () => build((way * z) / Math.hypot(x, y, z)));
  }
}

/**
 * Adds a face with two gleams. It is brighter the more it looks up, as if it mirrored a sky.
 * @type {(model: Model, color: string, rise: number) => void}
 */
function addPolishedGlass(model, color, rise) {
  const brightness = 0.62 + 0.36 * rise;
  const [top, bottom] = [glowing(color, 1.1 * brightness), glowing(color, 0.5 * brightness)];
  /** @type {(point: [number, number]) => Corner} */
  const corner = ([x, y]) => [[x, y, FACE], [0, 0, 1], y > 0 ? top : bottom];
  model.addFace(...makeRectangle(GLASS, GLASS).map(corner));
  const edge = GLASS / 2;
  for (const [from, to] of makeOutline(-0.14, -0.04, 0.03, 0.07)) {
    const gleam = makeOutline(edge, from, edge, to, to, edge, from, edge);
    addPatch(model, glowing("#ffffff", brightness), gleam, FACE + 0.004);
  }
}

/** @type {(model: Model) => void} Adds the face of a splitter, which light is seen to cross. */
function addDottedGlass(model) {
  addPatch(model, clear("#2b4273", 0.62), makeRectangle(GLASS, GLASS), 0);
  const [dot, places] = [glowing("#ffffff"), [-0.17, 0, 0.17]];
  for (const x of places) {
    for (const y of places) addPatch(model, dot, makeRectangle(0.06, 0.06, x, y), FACE);
  }
}

/** @type {(model: Model) => void} Adds the frame of an empty holder, as a dashed outline. */
function addBrokenFrame(model) {
  const edge = (SIDE - BAR) / 2;
  model.around(4, () => {
    for (const x of [-0.25, 0, 0.25]) addBox(model, PALE_STEEL, [0.16, BAR, BAR], [x, edge, 0]);
  });
}
