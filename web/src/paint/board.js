// Shows the board in play. It is painted first in each frame, before the rest is patched.

/** @import { Scene, SentScene } from "../types.js" */

import { showInSpace, skipMotionInSpace } from "../space-host.js";
import { expectLooks, showPicture, skipMotionOn } from "./picture.js";
import { readLook, readScene, readTallScene } from "./scene.js";

/** @type {HTMLCanvasElement | null} */
let canvas = null;
/** @type {Scene | undefined} */
let scene;

/** @param {SentScene | null} sent */
export function showBoard(sent) {
  showInSpace(sent?.room ? readTallScene(sent) : undefined);
  // Another level gets a new canvas, which the tree is about to bring.
  const inPlace = sent?.level === scene?.level;
  scene = sent && !sent.room ? readScene(sent) : undefined;
  if (scene && inPlace && canvas?.isConnected) showPicture(canvas, scene, "bench");
}

/** Ends whatever is being animated on the board. */
export function skipMotion() {
  skipMotionInSpace();
  if (canvas) skipMotionOn(canvas);
}

/**
 * @param {HTMLCanvasElement} mounted
 * @param {string[]} looks the looks that play is likely to need
 */
export function mountBoard(mounted, looks) {
  canvas = mounted;
  if (scene) showPicture(canvas, scene, "bench");
  expectLooks(canvas, looks.map(readLook));
}
