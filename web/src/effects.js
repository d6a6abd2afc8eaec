// Carries out what a frame asks for besides painting.

/** @import { SearchRunner } from "./searches.js" */
/** @import { Effect, Send } from "./types.js" */

import { reopenIfCurrent } from "./events.js";
import { readFiles, releaseFiles } from "./files.js";
import { playNotes, vibrate } from "./sound.js";
import { persistStorage, writeStorage, writeTabMemory } from "./storage.js";

const DOWNLOAD_MILLISECONDS = 60_000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let wakeTimer;

/**
 * @param {Effect} effect
 * @param {Send} send
 * @param {SearchRunner} searches
 */
export function performEffect(effect, send, searches) {
  switch (effect.type) {
    case "store": {
      const made = writeStorage(effect.writes);
      if (effect.confirm || made < effect.writes.length) send({ type: "stored", made });
      break;
    }
    case "go":
      if (!reopenIfCurrent(effect.route, send)) location.hash = effect.route;
      break;
    case "remember-tab":
      writeTabMemory(effect.key, effect.text);
      break;
    case "persist-storage":
      persistStorage();
      break;
    case "focus":
      focus(effect.id);
      break;
    case "focus-link":
      Array.from(document.links)
        .find((link) => link.getAttribute("href") === effect.route)
        ?.focus();
      break;
    case "scroll":
      scrollTo(0, effect.top);
      break;
    case "reveal":
      reveal(effect.id);
      break;
    case "scroll-to-top":
      scrollTo(0, 0);
      break;
    case "clear-forms":
      for (const form of document.forms) form.reset();
      break;
    case "sound":
      // After the paint: opening the sound device can take longer than a frame.
      requestAnimationFrame(() => setTimeout(playNotes, 0, effect.notes, effect.gain));
      break;
    case "vibrate":
      requestAnimationFrame(() => setTimeout(vibrate, 0, effect.pattern));
      break;
    case "download":
      download(effect.name, effect.text);
      break;
    case "read-files":
      readFiles(effect.ids, send);
      break;
    case "release-files":
      releaseFiles(effect.ids);
      break;
    case "select": {
      const field = /** @type {HTMLTextAreaElement | null} */ (document.getElementById(effect.id));
      field?.focus();
      field?.select();
      break;
    }
    case "select-line":
      selectLine(effect.id, effect.line);
      break;
    case "copy":
      shareOrCopy(effect.text, effect.sheet, send);
      break;
    case "wake":
      clearTimeout(wakeTimer);
      wakeTimer = setTimeout(() => send({ type: "wake" }), effect.seconds * 1000);
      break;
    case "search":
      searches.run(effect);
      break;
    case "stop-search":
      searches.stop();
      break;
    case "next-frame":
      requestAnimationFrame(() => send({ type: "work" }));
      break;
  }
}

/**
 * Focuses an element, first opening the dialog that it is in.
 * @param {string} id
 */
function focus(id) {
  // Focusing makes the browser lay out the page at once, even if the focus does not move.
  if (document.activeElement?.id === id) return;
  const element = document.getElementById(id);
  const dialog = element?.closest("dialog");
  if (dialog && !dialog.open) dialog.showModal();
  // A heading takes the focus for screen readers, also when Back returns far down its page.
  element?.focus({ preventScroll: element instanceof HTMLHeadingElement });
}

/**
 * Scrolls an element to the middle of the window, unless it is wholly in view.
 * @param {string} id
 */
function reveal(id) {
  const element = document.getElementById(id);
  if (!element) return;
  const { top, bottom } = element.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) element.scrollIntoView({ block: "center" });
}

/**
 * @param {string} id
 * @param {number} line counted from 1
 */
function selectLine(id, line) {
  const field = document.getElementById(id);
  if (!(field instanceof HTMLTextAreaElement)) return;
  const lines = field.value.split("\n", line);
  const end = lines.join("\n").length;
  field.setSelectionRange(end - (lines.at(-1) ?? "").length, end);
  field.focus({ preventScroll: true });
  document.querySelector("[data-error-line]")?.scrollIntoView({ block: "center" });
}

/**
 * @param {string} text
 * @param {ShareData | undefined} sheet what to offer to the system's share sheet first, if anything
 * @param {Send} send
 */
async function shareOrCopy(text, sheet, send) {
  if (sheet && "share" in navigator && (await share(sheet))) return;
  send({ type: "copied", text, done: await copy(text) });
}

/**
 * @param {ShareData} sheet
 * @returns {Promise<boolean>} false if the browser refuses to show its share sheet
 */
async function share(sheet) {
  try {
    await navigator.share(sheet);
    return true;
  } catch (error) {
    // The player closed the sheet, or pressed again while it was open.
    return error instanceof Error && ["AbortError", "InvalidStateError"].includes(error.name);
  }
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} false if the browser refuses, or has no clipboard for this page
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  // With any other type, some browsers add their own ending to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}
