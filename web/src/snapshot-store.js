// Stores the snapshot between visits. It only saves time, so the game plays on if this fails.

/** @import { Build, CheckedBlob, Snapshot } from "./types.js" */

import { copyToCheckedBlob, readCheckedBlob } from "./bytes.js";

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
    const database = await withTimeout(OPENING_MILLISECONDS, this.database);
    if (!database) return { usable: false };
    return { usable: true, snapshot: await withTimeout(READING_MILLISECONDS, this.read()) };
  }

  /** Returns the snapshot's copy of Python's memory, unread and unchecked, for the worker. */
  async findMemory() {
    return (await withTimeout(OPENING_MILLISECONDS, this.findParts()))?.memory;
  }

  /** @returns {Promise<Record<keyof Snapshot, CheckedBlob> | undefined>} */
  async findParts() {
    const entry = await this.transact("readonly", (store) => store.get(this.key));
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
  async save(snapshot) {
    await this.remove(); // first, since there may be no room for two
    /** @type {Record<string, CheckedBlob>} */
    const parts = {};
    for (const [name, bytes] of Object.entries(snapshot)) {
      parts[name] = await copyToCheckedBlob(bytes);
    }
    await this.transact("readwrite", (store) =>
      store.put({ madeBy: this.madeBy, parts }, this.key),
    );
  }

  remove() {
    return this.transact("readwrite", (store) => store.delete(this.key));
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest} makeRequest
   */
  async transact(mode, makeRequest) {
    const transaction = (await this.database).transaction(STORE, mode);
    const request = makeRequest(transaction.objectStore(STORE));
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
 * Waits for some work, but only so long.
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} work
 * @returns {Promise<T | undefined>} nothing if it fails or takes longer
 */
function withTimeout(milliseconds, work) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}
