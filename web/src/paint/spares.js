// Makes the sprites that play will need while the player is still looking, so no click has to.

/** @import { Look, Scene } from "../types.js" */
/** @import { Sheet, Stamp } from "./sheet.js" */

import { LIGHT_STAMPS, prepareGlows } from "./beams.js";
import { walkerStamps } from "./chamber.js";
import { MOUNTS, SLOT_DIAL } from "./mounts.js";
import { CUT, isBlank, pieceStamp } from "./pieces/index.js";
import { MOST_PIXELS } from "./sprites.js";

const MILLISECONDS_PER_TASK = 3; // which is as long as a click may have to wait
const SHARE_OF_SPRITES = 0.6; // more could push out the ones in view

/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextTask;

/**
 * Makes sprites a few at a time, until all are made or it is called again for others.
 * @type {(sheet: Sheet, scene: Scene, looks: Look[]) => void}
 */
export function prepareSpares(sheet, scene, looks) {
  let room = SHARE_OF_SPRITES * MOST_PIXELS;
  const waiting = stampsFor(scene, looks)
    .filter(({ span }) => {
      room -= (span * sheet.cell) ** 2;
      return room > 0;
    })
    .reverse();
  const work = () => {
    if (!(/** @type {HTMLCanvasElement} */ (sheet.pen.canvas).isConnected)) return;
    prepareGlows();
    const until = performance.now() + MILLISECONDS_PER_TASK;
    for (let stamp = waiting.pop(); stamp; stamp = waiting.pop()) {
      sheet.imageOf(stamp);
      if (performance.now() > until) break;
    }
    if (waiting.length) nextTask = setTimeout(work);
  };
  clearTimeout(nextTask);
  nextTask = setTimeout(work);
}

/**
 * Returns the stamps that play may need, the likeliest first.
 * @type {(scene: Scene, looks: Look[]) => Stamp[]}
 */
function stampsFor({ chamber }, looks) {
  return [
    ...LIGHT_STAMPS,
    SLOT_DIAL,
    MOUNTS.carrier,
    ...(chamber ? walkerStamps(chamber) : []),
    ...looks.filter((look) => !isBlank(look)).map((look) => pieceStamp(look)),
    CUT,
  ];
}
