// Keeps the snapshot between visits. It only saves time, so no failure here is a fault.

/** @import { Build, CheckedBlob, Snapshot } from "./types.js" */

import { copyToCheckedBlob, readCheckedBlob } from "./blobs.js";

const DATABASE = "beamwright-start";
const STORE = "snapshots";
// A browser's storage may never answer. Once it has, a slow read still beats an ordinary start.
const OPENING_MILLISECONDS = 3000;
const READING_MILLISECONDS = 15_000;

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
   * Says whether a snapshot could be kept here, and returns this release's if there is a whole one.
   * @returns {Promise<{ usable: boolean, snapshot?: Snapshot }>}
   */
  async find() {
    const database = await within(OPENING_MILLISECONDS, this.database);
    if (!database) return { usable: false };
    return { usable: true, snapshot: await within(READING_MILLISECONDS, this.read()) };
  }

  /** Returns the snapshot's copy of Python's memory, unread and unchecked, for the worker. */
  async findMemory() {
    return (await within(OPENING_MILLISECONDS, this.findParts()))?.memory;
  }

  /** @returns {Promise<Record<keyof Snapshot, CheckedBlob> | undefined>} */
  async findParts() {
    const entry = await this.ask("readonly", (all) => all.get(this.key));
    return entry?.madeBy === this.madeBy ? entry.parts : undefined;
  }

  /** @returns {Promise<Snapshot | undefined>} */
  async read() {
    const parts = await this.findParts();
    if (!parts) return undefined;
    const reading = Object.entries(parts).map(async ([name, part]) => [
      name,
      await readCheckedBlob(part),
    ]);
    return Object.fromEntries(await Promise.all(reading));
  }

  /** @param {Snapshot} snapshot */
  async keep(snapshot) {
    await this.forget(); // first, since there may be no room for two
    /** @type {Record<string, CheckedBlob>} */
    const parts = {};
    for (const [name, bytes] of Object.entries(snapshot)) {
      parts[name] = await copyToCheckedBlob(bytes);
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
