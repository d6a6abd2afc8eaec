// Renders notes offline with the game's own synthesiser, and measures the result.

import { Synth } from "synth.js";

const RATE = 44100;
const BANDS = [130, 260, 520, 1040, 2080, 4160];
const SLICE_SECONDS = 0.04;

async function render(notes) {
  const seconds = Math.max(...notes.map(([, , , delay, , length]) => delay + length));
  const context = new OfflineAudioContext(1, Math.ceil((seconds + 0.05) * RATE), RATE);
  const synth = new Synth(context);
  for (const note of notes) synth.play(note, 1, 0);
  return context.startRendering();
}

/** Returns the strength of each octave in each slice of the first second. */
async function measureSpectrum(buffer) {
  const context = new OfflineAudioContext(BANDS.length, RATE, RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  const merger = new ChannelMergerNode(context, { numberOfInputs: BANDS.length });
  BANDS.forEach((frequency, channel) => {
    const band = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 2 });
    source.connect(band).connect(merger, 0, channel);
  });
  merger.connect(context.destination);
  source.start();
  const bands = await context.startRendering();
  const size = SLICE_SECONDS * RATE;
  return BANDS.flatMap((_, channel) =>
    Array.from({ length: RATE / size }, (_, slice) =>
      Math.hypot(...bands.getChannelData(channel).subarray(slice * size, (slice + 1) * size)),
    ),
  );
}

const findPeak = (buffer) =>
  buffer.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

globalThis.studio = {
  measurePeak: async (notes) => findPeak(await render(notes)),
  measureSpectrum: async (notes) => measureSpectrum(await render(notes)),
};
