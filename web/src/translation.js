// Lets a browser translate the page while Preact patches it.
//
// A translator replaces, moves, merges and rewrites the nodes that Preact holds on to. So before
// each patch, the parts that are about to change get their own nodes back. The translator then
// sees new text and translates it again, and all the rest of the page stays translated.

/** @import { RenderedPart } from "./tree.js" */

/**
 * Restores the DOM wherever Preact is about to patch it, and notes each part's node in the new tree.
 * @param {RenderedPart} before what is shown
 * @param {RenderedPart} after what is to be shown in the same node
 * @param {RenderedPart[]} rebuiltParts gets the parts that need `recordDomNodes` after the patch
 */
export function prepareForPatch(before, after, rebuiltParts) {
  if (before === after) return;
  after.dom = before.dom;
  const { parts: olds = [] } = before;
  const { parts: news = [] } = after;
  const sameCount = olds.length === news.length;
  if (sameCount && news.every((part, place) => part === olds[place])) return;
  // Preact pairs old and new children by their places only if each keeps its kind.
  if (sameCount && news.every((part, place) => isSameKind(part, olds[place])) && isIntact(before)) {
    for (const [place, part] of news.entries()) {
      prepareForPatch(/** @type {RenderedPart} */ (olds[place]), part, rebuiltParts);
    }
  } else {
    restore(before);
    rebuiltParts.push(after);
  }
}

/**
 * Records the DOM node of everything inside a part that has just been patched.
 * @param {RenderedPart} rendered
 */
export function recordDomNodes(rendered) {
  let node = rendered.dom?.firstChild;
  for (const part of listShownParts(rendered)) {
    part.dom = node;
    recordDomNodes(part);
    node = node?.nextSibling;
  }
}

/** @param {RenderedPart} rendered */
function listShownParts({ parts = [] }) {
  return parts.filter((part) => part.node !== null);
}

/**
 * @param {RenderedPart} one
 * @param {RenderedPart | undefined} other
 */
function isSameKind(one, other) {
  const [a, b] = [one.node, other?.node];
  if (typeof a === "string") return typeof b === "string";
  if (!a || !b || typeof b === "string") return a === b;
  return a.type === b.type && a.key === b.key;
}

/**
 * Says whether an element's children are as Preact left them.
 * @param {RenderedPart} rendered
 */
function isIntact(rendered) {
  let node = rendered.dom?.firstChild;
  for (const part of listShownParts(rendered)) {
    if (node !== part.dom || isRewritten(part)) return false;
    node = node?.nextSibling;
  }
  return !node;
}

/** @param {RenderedPart} rendered */
function isRewritten({ node, dom }) {
  return typeof node === "string" && dom?.nodeValue !== node;
}

/**
 * Undoes any translation inside a part. A node that is in its place is not moved, since that would
 * take its focus and its scroll position.
 * @param {RenderedPart} rendered
 */
function restore(rendered) {
  const { dom } = rendered;
  if (dom && isRewritten(rendered)) dom.nodeValue = String(rendered.node);
  if (!dom || !rendered.parts) return;
  const parts = listShownParts(rendered);
  if (!isIntact(rendered)) {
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
