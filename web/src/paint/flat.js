// Paints a flat board, or one slice of a board with height.

/** @import { Framing, Scene } from "../types.js" */
/** @import { Motion } from "./motion.js" */
/** @import { Sheet } from "./sheet.js" */

import { drawArrowheads } from "./arrowheads.js";
import { drawGlints, drawMixes, drawSketches, drawStrands } from "./beams.js";
import { drawBench, drawMounts } from "./bench.js";
import { drawChamber, drawShafts } from "./chamber.js";
import { drawCrossings } from "./crossings.js";
import { drawFloors } from "./footing.js";
import { drawGhostBeams, drawGhostPieces, drawGhostWalls, drawTags } from "./ghosts.js";
import { MOUNTS, SLOT_DIAL } from "./mounts.js";
import { faded, PULL } from "./palette.js";
import { drawGuides } from "./paths.js";
import { CUT, isBlank, pieceStamp } from "./pieces/index.js";
import { box, fill, stroke } from "./shapes.js";
import { drawStreaks } from "./streaks.js";

/** @type {(sheet: Sheet, scene: Scene, framing: Framing, motion: Motion) => void} */
export function paintFlat(sheet, scene, framing, motion) {
  const { chamber, slice } = scene;
  if (framing !== "bare") {
    drawBench(sheet, scene, framing);
    if (slice) {
      drawGhostWalls(sheet, slice);
      drawFloors(sheet, scene, slice);
      if (chamber) drawShafts(sheet, scene, slice, chamber);
      drawGhostPieces(sheet, slice);
      drawMounts(sheet, scene);
    }
    for (const [column, row, look] of scene.pieces) {
      if (look.mount === "carrier") sheet.stamp(MOUNTS.carrier, column + 0.5, row + 0.5);
      if (look.dial) sheet.stamp(SLOT_DIAL, column + 0.5, row + 0.5);
    }
    drawLight(sheet, scene, motion);
    drawGuides(sheet, scene);
  }
  for (const [column, row, look] of scene.pieces) {
    if (isBlank(look)) continue;
    sheet.stamp(pieceStamp(look), column + 0.5, row + 0.5, motion.poseAt(column, row));
  }
  if (chamber) drawChamber(sheet, scene, chamber, motion);
  if (slice) {
    drawCrossings(sheet, scene, slice);
    drawTags(sheet, scene, slice);
  }
  for (const [column, row] of scene.cuts) sheet.stamp(CUT, column + 0.5, row + 0.5);
}

/** @type {(sheet: Sheet, scene: Scene, motion: Motion) => void} */
function drawLight(sheet, scene, motion) {
  sheet.pen.save();
  sheet.clipTo(scene);
  drawFields(sheet, scene);
  drawMixes(sheet, scene);
  if (scene.slice) drawGhostBeams(sheet, scene.slice);
  drawSketches(sheet, scene.sketches);
  drawStrands(sheet, scene.beams);
  drawArrowheads(sheet, scene);
  drawStreaks(sheet, motion.streaks);
  sheet.pen.restore();
  drawGlints(sheet, scene);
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
