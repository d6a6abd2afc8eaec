// Builds levers, wires and sensors.

/** @import { Builder } from "./index.js" */

import { LIVE } from "../../paint/palette.js";
import { addPrintedCube } from "./cubes.js";
import { FLOOR, glowing, matte } from "./model.js";
import { addStem, DARK_STEEL, PALE_STEEL, STEEL } from "./mounts.js";
import { addBall, addBox, addCylinder } from "./parts.js";
import { makeHalo, makePrint } from "./pictures.js";

const COPPER = matte("#a8744f");
const CURRENT = glowing(LIVE);
const WIRE_HEIGHT = FLOOR + 0.04;

/** @type {Builder} A beaded cable along the floor, which cannot be taken for a beam. */
export function wire(model, { on, leads = [] }) {
  const paint = on ? CURRENT : COPPER;
  addCylinder(model, paint, 0.09, FLOOR, FLOOR + 0.09, 10);
  model.at([0, 0, WIRE_HEIGHT], () => {
    for (const lead of leads) {
      const length = lead[2] ? 0.5 - lead[2] * WIRE_HEIGHT : 0.5;
      model.facing(lead, () => {
        addBox(model, DARK_STEEL, [0.035, 0.035, length], [0, 0, length / 2]);
        for (let z = 0.17; z < length; z += 0.14)
          addBox(model, paint, [0.06, 0.06, 0.08], [0, 0, z]);
      });
    }
  });
}

/** @type {Builder} */
export function sensor(model, look) {
  wire(model, look);
  addStem(model, look, -0.2);
  model.print = makePrint({ ...look, leads: [] }, look.on ? "#fff0d8" : "#a8744f", 0.58);
  addPrintedCube(model, 0.48, 1.7);
  if (look.on) model.signs.push({ picture: makeHalo(LIVE, 0.55) });
}

/** @type {Builder} A handle whose knob and hub glow while it is on. */
export function lever(model, { on }) {
  addBox(model, DARK_STEEL, [0.46, 0.34, 0.16], [0, 0, -0.38]);
  model.at([0, 0, -0.3], () => {
    model.facing([0, 1, 0], () => addCylinder(model, on ? CURRENT : STEEL, 0.18, -0.11, 0.11));
    model.facing([on ? 0.6 : -0.6, 0, 1], () => {
      addCylinder(model, PALE_STEEL, 0.04, 0, 0.55, 10);
      model.at([0, 0, 0.58], () => addBall(model, on ? CURRENT : PALE_STEEL, 0.13));
    });
  });
}
