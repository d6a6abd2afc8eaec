// Mirrors Python's element tree into the DOM.

/** @import { Child, Framing, Scene, Tree } from "./types.js" */

import { h, render } from "preact";
import { ICONS } from "./paint/icons.js";
import { dropDetachedPictures, RIMS, showPicture } from "./paint/picture.js";

/**
 * Patches the DOM and paints every picture that changed, before it returns.
 * @param {Tree} tree
 * @param {HTMLElement} root
 */
export function mirror(tree, root) {
  root.style.setProperty("--rim", String(RIMS.bench));
  render(toNode(tree), root);
  dropDetachedPictures();
}

/**
 * @param {Child} child
 * @returns {import("preact").ComponentChild}
 */
function toNode(child) {
  if (!Array.isArray(child)) return child;
  const [tag, attributes, ...children] = child;
  if (tag === "icon") return icon(String(attributes?.name));
  if (tag === "picture") {
    const { scene, frame } = /** @type {{ scene: Scene, frame: Framing }} */ (attributes);
    return picture(scene, frame);
  }
  return h(tag, attributes, ...children.map(toNode));
}

/** @param {string} name */
function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg", attributes, h("path", { d: ICONS[name] }));
}

/**
 * @param {Scene} scene
 * @param {Framing} framing
 */
function picture(scene, framing) {
  const rims = 2 * RIMS[framing];
  return h("canvas", {
    class: "picture",
    "aria-hidden": true,
    style: { aspectRatio: `${scene.columns + rims} / ${scene.rows + rims}` },
    /** @param {HTMLCanvasElement | null} canvas */
    ref: (canvas) => {
      if (canvas) showPicture(canvas, scene, framing);
    },
  });
}
