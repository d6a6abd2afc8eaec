// Draws the mounts that pieces stand on. A brass dial can be moved; a plate is bolted down;
// a gear runs by itself. A brass carrier comes with a piece that is placed on an open board.

/** @import { Pen } from "./shapes.js" */
/** @import { Stamp } from "./sheet.js" */

import { BRASS, faded } from "./palette.js";
import { box, circle, downward, fill, lines, raise, stroke, turned } from "./shapes.js";

/** All but the carrier never change in play, and so a flat board has them painted with its bench. */
export const MOUNTS = {
  plate: { key: "plate", span: 1.1, draw: plate },
  dial: { key: "dial", span: 1.1, draw: dial },
  gear: { key: "gear", span: 1.1, draw: gear },
  slot: { key: "socket", span: 1.1, draw: socket },
  carrier: { key: "carrier", span: 1.1, draw: carrier },
};

/** @type {Stamp} The dial under a piece that can be both taken and turned. */
export const SLOT_DIAL = {
  key: "slot dial",
  span: 1,
  draw(pen) {
    pen.scale(0.86, 0.86);
    dial(pen);
  },
};

/** @param {Pen} pen */
function gear(pen) {
  for (let degrees = 0; degrees < 360; degrees += 30) {
    turned(pen, degrees, () => {
      box(pen, 0.12, 0.11, 0.02, 0.41);
      fill(pen, "#566380");
    });
  }
  circle(pen, 0.405);
  fill(pen, downward(pen, 0.4, "#66749a", "#465169"));
  circle(pen, 0.355);
  fill(pen, downward(pen, 0.36, "#161c2a", "#242d41"));
}

/** @param {Pen} pen */
function plate(pen) {
  box(pen, 0.8, 0.8, 0.09);
  raise(pen, downward(pen, 0.4, "#20293a", "#171e2c"));
  stroke(pen, "#303b52", 0.014);
  for (const degrees of [0, 90, 180, 270]) {
    turned(pen, degrees, () => {
      circle(pen, 0.042, 0.315, 0.315);
      fill(pen, "#5b6882");
      lines(pen, [0.292, 0.315, 0.338, 0.315]);
      stroke(pen, "#10151f", 0.014);
    });
  }
}

/** @param {Pen} pen */
function dial(pen) {
  circle(pen, 0.42);
  raise(pen, downward(pen, 0.42, "#dcc08a", "#a3824a", "#6f562e"));
  for (let degrees = 0; degrees < 360; degrees += 12) {
    turned(pen, degrees, () => {
      lines(pen, [0.385, 0, 0.425, 0]);
      stroke(pen, "#241a0aa0", 0.02);
    });
  }
  circle(pen, 0.362);
  fill(pen, downward(pen, 0.36, "#161c2a", "#242d41"));
  stroke(pen, "#00000080", 0.014);
}

/** @param {Pen} pen */
function carrier(pen) {
  box(pen, 0.9, 0.9, 0.17);
  raise(pen, downward(pen, 0.45, "#dcc08a", "#a3824a", "#80653a"));
  box(pen, 0.82, 0.82, 0.13);
  fill(pen, downward(pen, 0.41, "#1d1a17", "#2e2719"));
}

/** @param {Pen} pen */
function socket(pen) {
  box(pen, 0.84, 0.84, 0.13);
  fill(pen, downward(pen, 0.42, "#03050a", "#0b101b"));
  stroke(pen, faded(BRASS, 0.22), 0.014);
  for (const degrees of [0, 90, 180, 270]) {
    turned(pen, degrees, () => {
      pen.beginPath();
      pen.moveTo(0.42, 0.2);
      pen.arcTo(0.42, 0.42, 0.2, 0.42, 0.13);
      pen.lineTo(0.2, 0.42);
      stroke(pen, BRASS, 0.036);
    });
  }
}
