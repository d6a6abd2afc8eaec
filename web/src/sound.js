// Plays the notes and the vibrations that Python chose, on the device.

/** @import { Note } from "./types.js" */

import { Synth } from "./synth.js";

const MOST_NOTES = 48;
/** A note that is scheduled for the present moment may lose its start, and click. */
const LEAD_SECONDS = 0.01;

/** @type {{ context: AudioContext, synth: Synth } | undefined} */
let device;
let playingNotes = 0;

/**
 * @param {Note[]} notes
 * @param {number} gain
 */
export function playNotes(notes, gain) {
  if (!globalThis.AudioContext || !hasBeenTouched()) return;
  device ??= openDevice();
  const { context, synth } = device;
  context.resume().catch(() => {});
  // Without a sound device time stands still, and notes would pile up unplayed.
  if (playingNotes > MOST_NOTES) return;
  const from = context.currentTime + LEAD_SECONDS;
  for (const note of notes) {
    playingNotes++;
    synth.play(note, gain, from).onended = () => {
      // A running context keeps the sound device awake.
      if (--playingNotes === 0) context.suspend().catch(() => {});
    };
  }
}

/** Desktop browsers have `vibrate` too, but nothing to shake. */
export function canVibrate() {
  return "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;
}

/** @param {number[]} pattern milliseconds on, off, on, and so on */
export function vibrate(pattern) {
  if (hasBeenTouched()) navigator.vibrate(pattern);
}

function openDevice() {
  const context = new AudioContext();
  return { context, synth: new Synth(context) };
}

/** Until then a browser refuses to vibrate, and would save up notes for the first click. */
function hasBeenTouched() {
  return navigator.userActivation?.hasBeenActive ?? true;
}
