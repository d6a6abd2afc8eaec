// Keeps the snapshot between visits. It only saves time, so no failure here is a fault.

/** @import { Build, Bytes, Snapshot } from "./types.js" */
/** @typedef {{ content: Blob, sum: string }} Part */

const DATABASE = "beamwright-start";
const STORE = "snapshots";
// A browser's storage may never answer. Once it has, a slow read still beats an ordinary start.
const OPENING_MILLISECONDS = 3000;
const READING_MILLISECONDS = 15_000;
const PAUSE_MILLISECONDS = 50;
const WORDS_A_CALL = 4096;

export class SnapshotStore {
  /** @param {Build} build */
  constructor(build) {
    // One entry for each copy of the game, so a new release writes over the old one's.
    this.key = build.hosted ? new URL(".", location.href).pathname : build.oneFile;
    // Pyodide's memory records which features the browser had.
    this.madeBy = `${build.release} ${navigator.userAgent}`;
    this.database = openDatabase();
  }

  /**
   * Whether a snapshot could be kept here, and this release's if there is a whole one.
   * @returns {Promise<{ usable: boolean, snapshot?: Snapshot }>}
   */
  async find() {
    const database = await within(OPENING_MILLISECONDS, this.database);
    if (!database) return { usable: false };
    return { usable: true, snapshot: await within(READING_MILLISECONDS, this.read()) };
  }

  /** @returns {Promise<Snapshot | undefined>} */
  async read() {
    const entry = await this.ask("readonly", (all) => all.get(this.key));
    if (entry?.madeBy !== this.madeBy) return undefined;
    const parts = Object.entries(entry.parts).map(async ([name, part]) => [
      name,
      await checked(part),
    ]);
    return Object.fromEntries(await Promise.all(parts));
  }

  /**
   * In steps, with time for clicks and frames before each.
   * @param {Snapshot} snapshot
   */
  async keep(snapshot) {
    await this.forget(); // first, since there may be no room for two
    /** @type {Record<string, Part>} */
    const parts = {};
    for (const [name, bytes] of Object.entries(snapshot)) {
      await pause();
      parts[name] = { content: new Blob([bytes]), sum: checksum(bytes) };
    }
    await this.ask("readwrite", (all) => all.put({ madeBy: this.madeBy, parts }, this.key));
  }

  forget() {
    return this.ask("readwrite", (all) => all.delete(this.key));
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {(all: IDBObjectStore) => IDBRequest} question
   */
  async ask(mode, question) {
    const transaction = (await this.database).transaction(STORE, mode);
    const request = question(transaction.objectStore(STORE));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} work
 * @returns {Promise<T | undefined>} nothing if it fails or takes longer
 */
function within(milliseconds, work) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}

function pause() {
  return new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
}

/** @param {Part} part */
async function checked({ content, sum }) {
  const bytes = new Uint8Array(await content.arrayBuffer());
  if (checksum(bytes) !== sum) throw new Error("The snapshot is damaged.");
  return bytes;
}

/**
 * Fletcher's sums, by the word. SHA-256 takes three times as long.
 * @param {Bytes} bytes
 */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
  const sums = new Int32Array(2);
  // In many calls, since a browser optimises those better than one long loop.
  for (let at = 0; at < words.length; at += WORDS_A_CALL) {
    addUp(words.subarray(at, at + WORDS_A_CALL), sums);
  }
  return [bytes.length, ...sums, ...bytes.subarray(words.byteLength)].join();
}

/**
 * @param {Int32Array} words
 * @param {Int32Array} sums of the words so far, and of those sums
 */
function addUp(words, sums) {
  let sum = sums[0] ?? 0;
  let sumOfSums = sums[1] ?? 0;
  for (let i = 0; i < words.length; i++) {
    sum = (sum + (words[i] ?? 0)) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  sums[0] = sum;
  sums[1] = sumOfSums;
}
