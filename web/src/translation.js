// Lets a browser translate the page while Preact patches it.
//
// A translator replaces, moves, merges and rewrites the nodes that Preact holds on to. So before
// each patch, the parts that are about to change get their own nodes back. The translator then
// sees new text and translates it again, and all the rest of the page stays translated.

/** @import { Made } from "./tree.js" */

/**
 * Restores the DOM wherever Preact is about to patch it, and notes each part's node in the new tree.
 * @param {Made} before what is shown
 * @param {Made} after what is to be shown in the same node
 * @param {Made[]} unsettled gets the parts whose children need `noteNodes` after the patch
 */
export function prepareForPatch(before, after, unsettled) {
  if (before === after) return;
  after.dom = before.dom;
  const { parts: olds = [] } = before;
  const { parts: news = [] } = after;
  const sameCount = olds.length === news.length;
  if (sameCount && news.every((part, place) => part === olds[place])) return;
  // Preact pairs old and new children by their places only if each keeps its kind.
  if (sameCount && news.every((part, place) => isSameKind(part, olds[place])) && isIntact(before)) {
    for (const [place, part] of news.entries()) {
      prepareForPatch(/** @type {Made} */ (olds[place]), part, unsettled);
    }
  } else {
    restore(before);
    unsettled.push(after);
  }
}

/**
 * Notes the node of everything inside a part that has just been patched.
 * @param {Made} made
 */
export function noteNodes(made) {
  let node = made.dom?.firstChild;
  for (const part of shownParts(made)) {
    part.dom = node;
    noteNodes(part);
    node = node?.nextSibling;
  }
}

/** @param {Made} made */
function shownParts({ parts = [] }) {
  return parts.filter((part) => part.node !== null);
}

/**
 * @param {Made} one
 * @param {Made | undefined} other
 */
function isSameKind(one, other) {
  const [a, b] = [one.node, other?.node];
  if (typeof a === "string") return typeof b === "string";
  if (!a || !b || typeof b === "string") return a === b;
  return a.type === b.type && a.key === b.key;
}

/**
 * Whether an element's children are as Preact left them.
 * @param {Made} made
 */
function isIntact(made) {
  let node = made.dom?.firstChild;
  for (const part of shownParts(made)) {
    if (node !== part.dom || isRewritten(part)) return false;
    node = node?.nextSibling;
  }
  return !node;
}

/** @param {Made} made */
function isRewritten({ node, dom }) {
  return typeof node === "string" && dom?.nodeValue !== node;
}

/**
 * Undoes any translation inside a part. A node that is in its place is not moved, since that would
 * take its focus and its scroll position.
 * @param {Made} made
 */
function restore(made) {
  const { dom } = made;
  if (dom && isRewritten(made)) dom.nodeValue = String(made.node);
  if (!dom || !made.parts) return;
  const parts = shownParts(made);
  if (!isIntact(made)) {
    const own = new Set(parts.flatMap((part) => part.dom ?? []));
    for (const child of [...dom.childNodes]) if (!own.has(child)) child.remove();
    let next = dom.firstChild;
    for (const child of own) {
      if (child === next) next = child.nextSibling;
      else dom.insertBefore(child, next);
    }
  }
  for (const part of parts) restore(part);
}
