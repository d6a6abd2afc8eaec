// Draws levers, wires and sensors.

/** @import { Drawing } from "./index.js" */
/** @import { Pen } from "../shapes.js" */

import { INK, LIVE } from "../palette.js";
import { box, circle, downward, fill, lines, raise, stroke, TURN, turned } from "../shapes.js";
import { isEndOn } from "../vectors.js";
import { ballShading, depthSign, WELL } from "./signs.js";

const COPPER = "#7a5238";

/** @type {Drawing} */
export function wire(pen, { on, leads = [] }) {
  lines(pen, ...leads.filter((lead) => !isEndOn(lead)).map(([x, y]) => [0, 0, x / 2, y / 2]));
  stroke(pen, on ? "#ff8a3030" : "#00000060", 0.13);
  stroke(pen, on ? LIVE : COPPER, 0.05, [0.07, 0.075]);
  circle(pen, 0.07);
  fill(pen, WELL);
  stroke(pen, on ? LIVE : COPPER, 0.04);
  for (const [, , way] of leads.filter(isEndOn)) {
    depthSign(pen, way, on ? LIVE : COPPER, 0.08, -0.36, -0.36 * way);
  }
}

/** @type {Drawing} */
export function sensor(pen, look) {
  wire(pen, look);
  box(pen, 0.56, 0.56, 0.1);
  raise(pen, look.on ? LIVE : downward(pen, 0.28, "#465169", "#232b3c"));
  stroke(pen, look.on ? "#fff0d8" : "#a8744f", 0.03);
  lines(pen, [0.06, -0.21, -0.12, 0.04, -0.01, 0.04, -0.06, 0.21, 0.12, -0.05, 0.01, -0.05]);
  fill(pen, look.on ? INK : "#c9946b");
}

/** @type {Drawing} */
export function lever(pen, { on }) {
  pen.translate(0, 0.17);
  turned(pen, on ? 32 : -32, () => {
    lines(pen, [0, 0, 0, -0.36]);
    stroke(pen, INK, 0.11);
    stroke(pen, "#c6d0e4", 0.07);
    pen.translate(0, -0.38);
    circle(pen, 0.11);
    raise(
      pen,
      ballShading(pen, 0.11, "#ffffff", on ? LIVE : "#8492ad", on ? "#c56a1c" : "#39445c"),
    );
  });
  pen.beginPath();
  pen.arc(0, 0.06, 0.21, TURN / 2, TURN);
  pen.closePath();
  raise(pen, on ? LIVE : "#566380");
  stroke(pen, INK, 0.02);
}
