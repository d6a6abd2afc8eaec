// Renders Python's element tree in the DOM.

/** @import { Place } from "./places/palettes.js" */
/** @import { Attributes, Child, Framing, SentFlat, Tree } from "./types.js" */

import { h, render } from "preact";
import { mountBoard } from "./paint/board.js";
import { ICONS } from "./paint/icons.js";
import { dropDetachedPictures, RIMS, showPicture } from "./paint/picture.js";
import { readLook, readScene } from "./paint/scene.js";
import { addPlaceStyle } from "./places/styles.js";
import { alignSpace, mountSpace } from "./space-host.js";
import { prepareForPatch, recordDomNodes } from "./translation.js";

/**
 * One child of the tree, as rendered. Python sends 0 for whatever is as it was, and Preact
 * skips a node that it is handed again.
 * @typedef {{ node: import("preact").VNode<any> | string | null, attributes?: Attributes | null,
 *   parts?: RenderedPart[], dom?: ChildNode | null }} RenderedPart
 */

// These are drawn by the painter, so the tree has no say in what is inside them.
const PAINTED = new Set(["icon", "board", "space", "picture"]);

/** @type {RenderedPart | undefined} The root, with the tree as its one part. */
let shown;

document.documentElement.style.setProperty("--rim", String(RIMS.bench));

/**
 * Patches the DOM and paints every picture that changed, before it returns.
 * @param {Tree} tree
 * @param {HTMLElement} root
 */
export function renderTree(tree, root) {
  const before = shown ?? { node: null, parts: [], dom: root };
  const rendered = makePart(tree, before.parts?.[0]);
  shown = { node: null, parts: [rendered] };
  const focused = document.activeElement;
  /** @type {RenderedPart[]} */
  const rebuiltParts = [];
  prepareForPatch(before, shown, rebuiltParts);
  render(rendered.node, root);
  for (const part of rebuiltParts) recordDomNodes(part);
  if (focused instanceof HTMLElement && focused !== document.activeElement) refocus(focused);
  dropDetachedPictures();
  alignSpace();
}

/** @param {HTMLElement} lost an element that had the focus until it was removed or moved */
function refocus(lost) {
  if (!lost.isConnected) document.getElementById("cursor")?.focus();
  else if (document.activeElement === document.body) lost.focus({ preventScroll: true });
}

/**
 * @param {Child} child
 * @param {RenderedPart | undefined} before
 * @returns {RenderedPart}
 */
function makePart(child, before) {
  if (child === 0) return before ?? { node: null };
  if (!Array.isArray(child)) return { node: child };
  const [tag, sent, ...children] = child;
  const attributes = sent === 0 ? (before?.attributes ?? null) : sent;
  if (PAINTED.has(tag)) return { node: makePaintedNode(tag, attributes), attributes };
  const place = /** @type {Place | undefined} */ (attributes?.["data-place"]);
  if (place) addPlaceStyle(place);
  const parts = children.map((each, i) => makePart(each, before?.parts?.[i]));
  return { node: h(tag, attributes, ...parts.map((part) => part.node)), attributes, parts };
}

/**
 * @param {string} tag
 * @param {Attributes | null} attributes
 */
function makePaintedNode(tag, attributes) {
  if (tag === "icon") return makeIcon(String(attributes?.name));
  if (tag === "board") {
    return makeCanvas({}, (mounted) =>
      mountBoard(mounted, /** @type {string[]} */ (attributes?.looks)),
    );
  }
  if (tag === "space") return makeSpaceHost(/** @type {string[]} */ (attributes?.looks));
  const { scene, frame } = /** @type {{ scene: SentFlat, frame: Framing }} */ (attributes);
  const rims = 2 * RIMS[frame];
  const ratio = String((scene.columns + rims) / (scene.rows + rims));
  const style = { aspectRatio: ratio, "--ratio": ratio };
  return makeCanvas(style, (mounted) => showPicture(mounted, readScene(scene), frame));
}

/** @param {string[]} looks */
function makeSpaceHost(looks) {
  /** @param {HTMLElement | null} mounted */
  const ref = (mounted) => {
    if (mounted) mountSpace(mounted, looks.map(readLook));
  };
  return h("div", { class: "space-host", "data-do": "deselect", ref });
}

/** @param {string} name */
function makeIcon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg", attributes, h("path", { d: ICONS[name] }));
}

/**
 * @param {Record<string, string>} style
 * @param {(mounted: HTMLCanvasElement) => void} paint
 */
function makeCanvas(style, paint) {
  /** @param {HTMLCanvasElement | null} mounted */
  const ref = (mounted) => {
    if (mounted) paint(mounted);
  };
  return h("canvas", { class: "picture", "aria-hidden": true, style, ref });
}
