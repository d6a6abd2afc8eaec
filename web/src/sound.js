// Plays the notes that Python chose, as soft bells.

/** @import { Note } from "./types.js" */

const ATTACK_SECONDS = 0.008;
const SILENCE = 0.0001;

/** @type {AudioContext | undefined} */
let audio;
let playingNotes = 0;

/** @param {Note[]} notes */
export function playNotes(notes) {
  if (!globalThis.AudioContext) return;
  audio ??= new AudioContext();
  const context = audio;
  context.resume().catch(() => {});
  // Without a sound device time stands still, and notes would pile up unplayed.
  if (playingNotes > 32) return;
  for (const [hertz, delay, length, loudness] of notes) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { frequency: hertz, type: "triangle" });
    const volume = new GainNode(context, { gain: SILENCE });
    volume.gain.setValueAtTime(SILENCE, start);
    volume.gain.linearRampToValueAtTime(loudness, start + ATTACK_SECONDS);
    volume.gain.exponentialRampToValueAtTime(SILENCE, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
    playingNotes++;
    tone.onended = () => {
      volume.disconnect();
      // A running context keeps the sound device awake.
      if (--playingNotes === 0) context.suspend().catch(() => {});
    };
  }
}
