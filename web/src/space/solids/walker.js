// Builds the robot that the player walks about a chamber. It faces the board's south.

/** @import { Model } from "./model.js" */

import { ENDS, STEEL } from "../../paint/palette.js";
import { FLOOR, glowing, matte } from "./model.js";
import { BLACK, DARK_STEEL } from "./mounts.js";
import { addBall, addBox, addCylinder, addLathed, addSlab, makeOutline } from "./parts.js";

/** @typedef {{ hasGun?: boolean, isActive?: boolean, isOneOfSeveral?: boolean }} WalkerState */

/** @type {(model: Model, number: number, state: WalkerState) => void} */
export function addWalker(model, number, { hasGun, isActive, isOneOfSeveral }) {
  const shell = isActive ? matte("#ffffff", 1.25) : matte("#8492ad");
  /** @param {number} end */
  const paintEnd = (end) => glowing(ENDS[2 * (number % 2) + end] ?? STEEL);
  const first = paintEnd(0);
  for (const [end, side] of [-1, 1].entries()) {
    addBox(model, DARK_STEEL, [0.08, 0.08, 0.2], [0.09 * side, 0, -0.36]);
    addBox(model, shell, [0.13, 0.2, 0.07], [0.1 * side, 0.03, FLOOR + 0.035]);
    addBox(model, shell, [0.07, 0.1, 0.22], [0.225 * side, 0, -0.14]);
    // The colours of its two portal ends show on its chest and on its back.
    addBox(model, paintEnd(end), [0.11, 0.375, 0.09], [0.06 * side, 0, -0.12]);
    const eye = glowing(isActive ? "#ffffff" : STEEL);
    addBox(model, eye, isActive ? [0.05, 0.02, 0.09] : [0.07, 0.02, 0.025], [
      0.07 * side,
      0.185,
      0.19,
    ]);
  }
  addLathed(
    model,
    shell,
    makeOutline(0, -0.3, 0.13, -0.3, 0.18, -0.23, 0.18, -0.04, 0.12, 0.02, 0, 0.02),
  );
  model.at([0, 0, 0.19], () =>
    model.facing([0, 1, 0], () => {
      addSlab(model, shell, makeRoundedOutline(0.22, 0.155), -0.16, 0.16);
      addSlab(model, BLACK, makeRoundedOutline(0.17, 0.095), 0.16, 0.18);
    }),
  );
  if (hasGun) {
    model.at([0.26, 0, -0.2], () =>
      model.facing([0, 1, 0], () => {
        addCylinder(model, DARK_STEEL, 0.08, -0.08, 0.32, 10);
        addCylinder(model, first, 0.09, 0.3, 0.38, 10);
      }),
    );
  }
  // One aerial for the first walker, two for the second, and so on.
  for (let aerial = 0; isOneOfSeveral && aerial <= number; aerial++) {
    model.at([0.16 * (aerial - number / 2), 0, 0.48], () => {
      addCylinder(model, first, 0.018, -0.14, 0, 4);
      addBall(model, first, 0.045);
    });
  }
}

/** @type {(x: number, y: number) => [number, number][]} Returns a box that reaches to x and y. */
function makeRoundedOutline(x, y) {
  const cut = 0.42 * y;
  const half = [x, cut - y, x, y - cut, x - cut, y, cut - x, y];
  return makeOutline(...half, ...half.map((value) => -value));
}
