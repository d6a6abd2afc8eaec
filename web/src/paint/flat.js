// Paints a flat board, seen from above.

/** @import { Framing, Scene, Space } from "../types.js" */
/** @import { Motion } from "./motion.js" */
/** @import { Sheet } from "./sheet.js" */

import { drawGlints, drawMixes, drawSketches, drawStrands } from "./beams.js";
import { drawBench } from "./bench.js";
import { FROM_ABOVE } from "./camera.js";
import { chamberItems, drawTrails } from "./chamber.js";
import { MOUNTS, SLOT_DIAL } from "./mounts.js";
import { faded, PULL } from "./palette.js";
import { CUT, isBlank, pieceStamp } from "./pieces/index.js";
import { box, fill, stroke } from "./shapes.js";

/** @type {Space} */
const FLAT = { camera: FROM_ABOVE, origin: [0.5, 0.5] };

/** @type {(sheet: Sheet, scene: Scene, framing: Framing, motion: Motion) => void} */
export function paintFlat(sheet, scene, framing, motion) {
  if (framing !== "bare") {
    drawBench(sheet, scene, framing);
    for (const [column, row, look] of scene.pieces) {
      if (look.mount === "carrier") sheet.stamp(MOUNTS.carrier, column + 0.5, row + 0.5);
      if (look.dial) sheet.stamp(SLOT_DIAL, column + 0.5, row + 0.5);
    }
    sheet.pen.save();
    sheet.clipTo(scene);
    drawFields(sheet, scene);
    drawMixes(sheet, scene);
    drawSketches(sheet, scene.sketches);
    drawStrands(sheet, scene.beams);
    sheet.pen.restore();
    drawGlints(sheet, scene);
  }
  for (const [column, row, look] of scene.pieces) {
    if (isBlank(look)) continue;
    sheet.stamp(pieceStamp(look, FROM_ABOVE), column + 0.5, row + 0.5, motion.poseAt(column, row));
  }
  if (scene.chamber) {
    drawTrails(sheet, scene.chamber, FLAT);
    for (const item of chamberItems(sheet, scene.chamber, FLAT, motion)) item.draw();
  }
  for (const [column, row] of scene.cuts) sheet.stamp(CUT, column + 0.5, row + 0.5);
}

/**
 * @param {Sheet} sheet
 * @param {Scene} scene
 */
function drawFields(sheet, scene) {
  const { pen } = sheet;
  for (const [[column, row], radius, pull] of scene.fields) {
    const [tone, side] = [pull > 0 ? PULL.attract : PULL.repel, 2 * radius + 0.92];
    sheet.origin(column + 0.5, row + 0.5);
    box(pen, side, side, 0.16);
    fill(pen, faded(tone, 0.06));
    stroke(pen, faded(tone, 0.6), 0.024, pull > 0 ? [] : [0.12, 0.1]);
  }
  pen.resetTransform();
}
