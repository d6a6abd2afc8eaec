// Draws a bench's cells in a place's material, for the flat views and for the floor in 3D.

/** @import { Pen } from "../paint/shapes.js" */
/** @import { Material } from "./materials.js" */
/** @import { Place } from "./palettes.js" */

import { circle, fill, stroke } from "../paint/shapes.js";
import { MATERIALS } from "./materials.js";
import { PALETTES, shade } from "./palettes.js";

/**
 * Draws from the origin, with a cell as the unit.
 * @param {Pen} pen
 * @param {Place} place
 * @param {number} columns
 * @param {number} rows
 * @param {number} luminance of a cell; the rest of the material is in proportion
 */
export function drawFloor(pen, place, columns, rows, luminance) {
  const material = MATERIALS[place];
  /** @param {number} share */
  const tone = (share) => shade(PALETTES[place].floor, share * luminance);
  const [joint, groove, ridge] = [tone(0.3), tone(0.6), tone(1.9)];
  const [cells, patches] = [0.88, 1.26].map((share) => [tone(share), tone(1.14 * share)]);
  const [patched, grooved, ridged] = [material.patches, material.grooves, material.ridges].map(
    (path) => new Path2D(path),
  );
  pen.beginPath();
  pen.roundRect(-0.02, -0.02, columns + 0.04, rows + 0.04, 0.1);
  fill(pen, joint);
  for (let x = 0; x < columns; x++) {
    for (let y = 0; y < rows; y++) {
      pen.save();
      enterCell(pen, material, x, y);
      pen.beginPath();
      pen.roundRect(2.5, 2.5, 95, 95, material.corner);
      fill(pen, cells?.[(x + y) % 2] ?? joint);
      pen.fillStyle = patches?.[(x + y) % 2] ?? joint;
      if (patched) pen.fill(patched);
      circle(pen, 3, 50, 50);
      fill(pen, joint);
      stroke(pen, ridge, 1.3);
      if (ridged) pen.stroke(ridged);
      Object.assign(pen, { strokeStyle: groove, lineWidth: 1.7 });
      if (grooved) pen.stroke(grooved);
      pen.restore();
    }
  }
}

/**
 * Gives the pen the material's own measures, turned as this cell is laid.
 * @type {(pen: Pen, material: Material, x: number, y: number) => void}
 */
function enterCell(pen, { laid }, x, y) {
  const scatter = (x * x * 7 + y * y * 3 + x * y * 5 + x * 2 + y * 6) % 11;
  const quarters = { same: 0, flipped: scatter & 2, woven: (x + y) % 2, tumbled: scatter }[laid];
  pen.translate(x + 0.5, y + 0.5);
  pen.rotate((quarters * Math.PI) / 2);
  pen.scale(laid === "flipped" && scatter % 2 ? -0.01 : 0.01, 0.01);
  pen.translate(-50, -50);
}
