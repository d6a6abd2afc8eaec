// Copies large arrays of bytes a slice at a time, so that the page goes on drawing.

/** @import { Bytes, CheckedBlob } from "./types.js" */

const SLICE_BYTES = 1 << 19; // copied in a small part of a frame
const WORDS_PER_CALL = 4096;

/** @param {Bytes} bytes */
export async function copyBytes(bytes) {
  const copy = new Uint8Array(bytes.length);
  await forEachSlice(bytes, (slice, start) => copy.set(slice, start));
  return copy;
}

/**
 * Copies bytes into a Blob with a checksum. Storage and workers take a Blob without a further copy.
 * @param {Bytes} bytes
 * @returns {Promise<CheckedBlob>}
 */
export async function copyToCheckedBlob(bytes) {
  const checksum = new Checksum();
  /** @type {Blob[]} */
  const parts = [];
  await forEachSlice(bytes, (slice) => {
    parts.push(new Blob([slice]));
    checksum.add(slice);
  });
  return { content: new Blob(parts), sum: checksum.toString() };
}

/**
 * Returns the bytes, or rejects if they have changed since they were copied.
 * @param {CheckedBlob} blob
 */
export async function readCheckedBlob({ content, sum }) {
  const bytes = new Uint8Array(await content.arrayBuffer());
  const checksum = new Checksum();
  checksum.add(bytes);
  if (checksum.toString() !== sum) throw new Error("The snapshot is damaged.");
  return bytes;
}

/**
 * @param {Bytes} bytes
 * @param {(slice: Bytes, start: number) => void} use
 */
async function forEachSlice(bytes, use) {
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    await yieldToBrowser();
    use(bytes.subarray(start, start + SLICE_BYTES), start);
  }
}

/** Lets other tasks run. A timer would do that too, but a hidden tab's timers are slowed down. */
function yieldToBrowser() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Fletcher's checksum, over 32-bit words. SHA-256 takes three times as long. */
class Checksum {
  length = 0;
  sum = 0;
  sumOfSums = 0;
  /** @type {number[]} The bytes after the last whole word. */
  tail = [];

  /** @param {Bytes} bytes a whole number of words, unless they are the last to be added */
  add(bytes) {
    const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
    // A browser optimises many short calls better than one long loop.
    for (let start = 0; start < words.length; start += WORDS_PER_CALL) {
      this.addWords(words.subarray(start, start + WORDS_PER_CALL));
    }
    this.length += bytes.length;
    this.tail = [...bytes.subarray(words.byteLength)];
  }

  /** @param {Int32Array} words */
  addWords(words) {
    let sum = this.sum | 0;
    let sumOfSums = this.sumOfSums | 0;
    for (let i = 0; i < words.length; i++) {
      sum = (sum + (words[i] ?? 0)) | 0;
      sumOfSums = (sumOfSums + sum) | 0;
    }
    this.sum = sum;
    this.sumOfSums = sumOfSums;
  }

  toString() {
    return [this.length, this.sum, this.sumOfSums, ...this.tail].join();
  }
}
