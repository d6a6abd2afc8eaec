// Builds the robot that the player walks about a chamber. It faces the board's south.

/** @import { Model, Paint } from "./model.js" */

import { ENDS, STEEL } from "../../paint/palette.js";
import { FLOOR, glowing, matte } from "./model.js";
import { BLACK, DARK_STEEL } from "./mounts.js";
import { addBall, addBox, addCylinder, addLathed, addSlab, makeOutline } from "./parts.js";

/** @typedef {{ hasGun?: boolean, isActive?: boolean, isOneOfSeveral?: boolean }} WalkerState */

/** @type {(model: Model, number: number, state: WalkerState) => void} */
export function addWalker(model, number, { hasGun, isActive = false, isOneOfSeveral }) {
  const shell = isActive ? matte("#ffffff", 1.25) : matte("#8492ad");
  /** @param {number} end */
  const paintEnd = (end) => glowing(ENDS[2 * (number % 2) + end] ?? STEEL);
  addBody(model, shell);
  model.at([0, 0, 0.19], () => model.facing([0, 1, 0], () => addHead(model, shell, isActive)));
  // The colours of its two portal ends show on its chest and on its back.
  for (const [end, x] of [-0.06, 0.06].entries()) {
    addBox(model, paintEnd(end), [0.11, 0.375, 0.09], [x, 0, -0.12]);
  }
  if (hasGun) addGun(model, paintEnd(0));
  if (isOneOfSeveral) addAerials(model, paintEnd(0), number + 1);
}

/** @type {(model: Model, shell: Paint) => void} */
function addBody(model, shell) {
  const trunk = makeOutline(0, -0.3, 0.13, -0.3, 0.18, -0.23, 0.18, -0.04, 0.12, 0.02, 0, 0.02);
  addLathed(model, shell, trunk);
  for (const side of [-1, 1]) {
    addBox(model, DARK_STEEL, [0.08, 0.08, 0.2], [0.09 * side, 0, -0.36]);
    addBox(model, shell, [0.13, 0.2, 0.07], [0.1 * side, 0.03, FLOOR + 0.035]);
    addBox(model, shell, [0.07, 0.1, 0.22], [0.225 * side, 0, -0.14]);
  }
}

/** @type {(model: Model, shell: Paint, isAwake: boolean) => void} It faces along z. */
function addHead(model, shell, isAwake) {
  addSlab(model, shell, makeRoundedOutline(0.22, 0.155), -0.16, 0.16);
  addSlab(model, BLACK, makeRoundedOutline(0.17, 0.095), 0.16, 0.18);
  for (const x of [-0.07, 0.07]) {
    if (isAwake) addBox(model, glowing("#ffffff"), [0.05, 0.09, 0.02], [x, 0, 0.185]);
    else addBox(model, glowing(STEEL), [0.07, 0.025, 0.02], [x, 0, 0.185]);
  }
}

/** @type {(model: Model, muzzle: Paint) => void} */
function addGun(model, muzzle) {
  model.at([0.26, 0, -0.2], () =>
    model.facing([0, 1, 0], () => {
      addCylinder(model, DARK_STEEL, 0.08, -0.08, 0.32, 10);
      addCylinder(model, muzzle, 0.09, 0.3, 0.38, 10);
    }),
  );
}

/** @type {(model: Model, paint: Paint, count: number) => void} */
function addAerials(model, paint, count) {
  for (let aerial = 0; aerial < count; aerial++) {
    model.at([0.16 * (aerial - (count - 1) / 2), 0, 0.48], () => {
      addCylinder(model, paint, 0.018, -0.14, 0, 4);
      addBall(model, paint, 0.045);
    });
  }
}

/** @type {(x: number, y: number) => [number, number][]} Returns a box that reaches to x and y. */
function makeRoundedOutline(x, y) {
  const cut = 0.42 * y;
  const half = [x, cut - y, x, y - cut, x - cut, y, cut - x, y];
  return makeOutline(...half, ...half.map((value) => -value));
}
