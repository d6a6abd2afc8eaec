// Builds the pieces that act the same from every side.

/** @import { Look } from "../../types.js" */
/** @import { Builder } from "./index.js" */
/** @import { Model } from "./model.js" */

import { LIGHT, PULL } from "../../paint/palette.js";
import { clear, glowing, matte } from "./model.js";
import { addStem, chooseMetal, PALE_STEEL } from "./mounts.js";
import { addBall, addBox, addLathed, addRing, addTaper, makeOutline, SIDES } from "./parts.js";
import { makeColorPicture, makeEmblem, makeTag } from "./pictures.js";

const RADIUS = 0.32;
const SMOKE = matte("#2a3349");

/** @type {Builder} A bubble that the light is seen to cross. */
export function filterSphere(model, look) {
  addCup(model, look);
  if (look.black) addBall(model, SMOKE, RADIUS);
  else if (look.color) addBall(model, clear(LIGHT[look.color], 0.2), RADIUS);
  model.signs.push({ picture: makeEmblem(look, 0.36), lift: RADIUS + 0.01 });
}

/** @type {Builder} A polished ball, with an arrow that turns back. */
export function reflectSphere(model, look) {
  const { color, black } = look;
  addCup(model, look);
  if (color || black) addBall(model, color ? matte(LIGHT[color]) : SMOKE, RADIUS);
  model.signs.push({ picture: makeEmblem(look, 0.31 + (color ? 0 : 0.05)), lift: RADIUS + 0.01 });
  if (color && color !== "white") model.signs.push(makeTag(makeColorPicture(look, 0.165)));
}

/** @type {Builder} A dark ball in a ring, with arrows that fall in or fly out. */
export function gravity(model, look) {
  const tone = glowing((look.pull ?? 1) > 0 ? PULL.attract : PULL.repel);
  addCup(model, look);
  addBall(model, SMOKE, RADIUS);
  addRing(model, tone, [0.42, 0.47], -0.012, 0.012, 24);
  model.signs.push({ picture: makeEmblem(look, 0.36), scale: 0.95, lift: 0.48 });
}

/** @type {Builder} */
export function portal(model, look) {
  addCup(model, look);
  addBall(model, SMOKE, RADIUS);
  model.signs.push({ picture: makeEmblem(look, 0.36), lift: RADIUS + 0.01 });
}

/** @type {Builder} A glass pyramid with a rainbow inside. */
export function prism(model, look) {
  const { red, yellow, green, cyan, blue, magenta } = LIGHT;
  const [base, tip, corner] = [-0.26, 0.44, 0.47];
  addStem(model, look, base);
  addTaper(model, clear("#cfe0ff", 0.3), [corner, base], [0, tip], 4);
  addRing(model, PALE_STEEL, [corner - 0.05, corner + 0.01], base - 0.03, base, 4);
  for (const [i, color] of [magenta, blue, cyan, green, yellow, red].entries()) {
    const [from, to] = [i / 6, (i + 1) / 6];
    const band = makeOutline(
      0.33 * (1 - from),
      base + 0.5 * from,
      0.33 * (1 - to),
      base + 0.5 * to,
    );
    addLathed(model, matte(color, 1.3), band, 4);
  }
  const foot = corner / Math.SQRT2;
  model.around(4, () =>
    model.at([foot, foot, base], () =>
      model.facing([-foot, -foot, tip - base], () =>
        addTaper(model, PALE_STEEL, [0.022, 0], [0.018, Math.hypot(corner, tip - base)], 4),
      ),
    ),
  );
}

/** @type {Builder} A dull lump, with the bar of a no-entry sign on every side. */
export function blocker(model, look) {
  addStem(model, look, -0.25);
  const profile = makeOutline(0, -0.3, 0.26, -0.3, 0.42, -0.16, 0.42, 0.16, 0.26, 0.3, 0, 0.3);
  addLathed(model, matte("#66749a"), profile, 4);
  const bar = matte("#ffffff", 1.3);
  for (const side of SIDES) {
    model.facing(side, () => addBox(model, bar, [0.38, 0.11, 0.02], [0, 0, 0.3]));
  }
  addBox(model, bar, [0.28, 0.09, 0.02], [0, 0, 0.3]);
}

/** @type {(model: Model, look: Look) => void} */
function addCup(model, look) {
  addStem(model, look, -0.34);
  addTaper(model, chooseMetal(look), [0.06, -0.4], [0.22, -0.27]);
}
