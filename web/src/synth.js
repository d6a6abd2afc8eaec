// Turns one of Python's notes into Web Audio nodes. There are no samples.

/** @import { Note } from "./types.js" */

/** How far a note has died away when it is stopped. */
const TAIL = 0.002;
/** The strength of each harmonic, for the voices that have a pitch. */
const HARMONICS = { pure: [1], bell: [1, 0.18, 0.1, 0.03], reed: [1, 0.55, 0.3, 0.14, 0.05] };
const AIR_SHARPNESS = 2.5;

export class Synth {
  #context;
  /** @type {Map<string, PeriodicWave>} */
  #waves = new Map();
  /** @type {AudioBuffer | undefined} */
  #noise;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.#context = context;
  }

  /**
   * Schedules a note, and returns the source whose end is the note's.
   * @param {Note} note
   * @param {number} gain the player's volume, from 0 to 1
   * @param {number} from the context's time that the note's delay counts from
   */
  play([voice, hertz, endHertz, delay, swell, length, loudness], gain, from) {
    const [start, end, peak] = [from + delay, from + delay + length, loudness * gain];
    const { source, output, pitch } = voice === "air" ? this.#makeAir() : this.#makeTone(voice);
    pitch.value = hertz;
    if (endHertz !== hertz) {
      pitch.setValueAtTime(hertz, start).exponentialRampToValueAtTime(endHertz, end);
    }
    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + swell)
      .exponentialRampToValueAtTime(peak * TAIL, end);
    output.connect(envelope).connect(this.#context.destination);
    source.addEventListener("ended", () => envelope.disconnect());
    source.start(start);
    source.stop(end);
    return source;
  }

  /** @param {keyof typeof HARMONICS} voice */
  #makeTone(voice) {
    const periodicWave =
      this.#waves.get(voice) ?? new PeriodicWave(this.#context, { imag: [0, ...HARMONICS[voice]] });
    this.#waves.set(voice, periodicWave);
    const source = new OscillatorNode(this.#context, { periodicWave });
    return { source, output: source, pitch: source.frequency };
  }

  /** Air is noise through a filter, whose middle is the note's pitch. */
  #makeAir() {
    this.#noise ??= makeNoise(this.#context.sampleRate);
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#noise, loop: true });
    const output = new BiquadFilterNode(this.#context, { type: "bandpass", Q: AIR_SHARPNESS });
    source.connect(output);
    return { source, output, pitch: output.frequency };
  }
}

/**
 * Returns half a second of noise. It is always the same, so a sound's peak is too.
 * @param {number} sampleRate
 */
function makeNoise(sampleRate) {
  const buffer = new AudioBuffer({ length: Math.floor(sampleRate / 2), sampleRate });
  const samples = buffer.getChannelData(0);
  for (let index = 0, state = 1; index < samples.length; index++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    samples[index] = state / 2 ** 31;
  }
  return buffer;
}
