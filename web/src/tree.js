// Mirrors Python's element tree into the DOM.

/** @import { Attributes, Child, Framing, SentScene, Tree } from "./types.js" */

import { h, render } from "preact";
import { mountBoard } from "./paint/board.js";
import { ICONS } from "./paint/icons.js";
import { dropDetachedPictures, RIMS, showPicture } from "./paint/picture.js";
import { readScene } from "./paint/scene.js";

/**
 * What was made of one child of the tree. Python sends 0 for whatever is as it was, and Preact
 * skips a node that it is handed again.
 * @typedef {{ node: import("preact").ComponentChild, attributes?: Attributes | null,
 *   parts?: Made[] }} Made
 */

/** @type {Made | undefined} */
let shown;

document.documentElement.style.setProperty("--rim", String(RIMS.bench));

/**
 * Patches the DOM and paints every picture that changed, before it returns.
 * @param {Tree} tree
 * @param {HTMLElement} root
 */
export function mirror(tree, root) {
  shown = make(tree, shown);
  const focused = document.activeElement;
  render(shown.node, root);
  if (focused && !focused.isConnected) document.getElementById("cursor")?.focus();
  dropDetachedPictures();
}

/**
 * @param {Child} child
 * @param {Made | undefined} before
 * @returns {Made}
 */
function make(child, before) {
  if (child === 0 && before) return before;
  if (!Array.isArray(child)) return { node: child };
  const [tag, sent, ...children] = child;
  const attributes = sent === 0 ? (before?.attributes ?? null) : sent;
  const parts = children.map((each, place) => make(each, before?.parts?.[place]));
  return { node: toNode(tag, attributes, parts), attributes, parts };
}

/**
 * @param {string} tag
 * @param {Attributes | null} attributes
 * @param {Made[]} parts
 */
function toNode(tag, attributes, parts) {
  if (tag === "icon") return icon(String(attributes?.name));
  if (tag === "board") {
    return canvas({}, (mounted) =>
      mountBoard(mounted, /** @type {string[]} */ (attributes?.looks)),
    );
  }
  if (tag === "picture") {
    const { scene, frame } = /** @type {{ scene: SentScene, frame: Framing }} */ (attributes);
    const rims = 2 * RIMS[frame];
    const ratio = String((scene.columns + rims) / (scene.rows + rims));
    const style = { aspectRatio: ratio, "--ratio": ratio };
    return canvas(style, (mounted) => showPicture(mounted, readScene(scene), frame));
  }
  return h(tag, attributes, ...parts.map((part) => part.node));
}

/** @param {string} name */
function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg", attributes, h("path", { d: ICONS[name] }));
}

/**
 * @param {Record<string, string>} style
 * @param {(mounted: HTMLCanvasElement) => void} paint
 */
function canvas(style, paint) {
  /** @param {HTMLCanvasElement | null} mounted */
  const ref = (mounted) => {
    if (mounted) paint(mounted);
  };
  return h("canvas", { class: "picture", "aria-hidden": true, style, ref });
}
