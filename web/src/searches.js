// Runs the Web Worker from the page. It starts the worker when a search is wanted, passes the
// answers on to Python, and ends the worker when it is idle or busy with a search that nobody wants.

/** @import { Search, Send, WorkerMessage, WorkerSetup, WorkerSources } from "./types.js" */

import { copyBytes } from "./bytes.js";

// Python cannot be interrupted, so cancelling costs a restart. Most searches end sooner than that.
const GRACE_MILLISECONDS = 600;
const IDLE_MILLISECONDS = 60_000;
// A worker that says nothing for this long, as it starts or searches, is taken for dead.
const MOST_SILENT_SECONDS = 30;

export class SearchRunner {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {"stopped" | "starting" | "idle" | "searching" | "cancelling"} */
  #state = "stopped";
  /** @type {Search | undefined} The search that Python is waiting for. */
  #wanted;
  /** @type {ReturnType<typeof setTimeout> | undefined} Each state has at most one deadline. */
  #timer;
  /** @type {string | undefined} */
  #scriptAddress;
  #sources;
  #send;

  /**
   * @param {WorkerSources} sources
   * @param {Send} send
   */
  constructor(sources, send) {
    this.#sources = sources;
    this.#send = send;
  }

  /** @param {Search} search replaces any earlier one */
  run(search) {
    this.#wanted = search;
    if (this.#state === "searching") this.#cancel();
    else if (this.#state === "stopped" || this.#state === "idle") this.#continue();
  }

  stop() {
    this.#wanted = undefined;
    if (this.#state === "searching") this.#cancel();
  }

  /** Takes the next step, for a worker that is free or gone. */
  #continue() {
    if (!this.#worker) {
      if (this.#wanted) this.#start();
    } else if (this.#wanted) {
      this.#state = "searching";
      this.#worker.postMessage(this.#wanted.request);
      this.#watchForSilence();
    } else {
      this.#state = "idle";
      this.#setDeadline(IDLE_MILLISECONDS, () => this.#terminate());
    }
  }

  async #start() {
    this.#state = "starting";
    try {
      const { script, program, snapshots } = this.#sources;
      /** @type {WorkerSetup} */
      const setup = {
        module: program.module,
        stdlib: await copyBytes(program.stdlib),
        wheel: await copyBytes(program.wheel),
        memory: await snapshots.findMemory(),
      };
      this.#scriptAddress ??= URL.createObjectURL(script());
      const worker = new Worker(this.#scriptAddress);
      this.#worker = worker;
      worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
      worker.onerror = (event) => {
        event.preventDefault();
        if (worker === this.#worker) this.#fail(event.message);
      };
      // Not as Blobs, which WebKit's workers cannot read in a page opened from disk.
      worker.postMessage(setup, [setup.stdlib.buffer, setup.wheel.buffer]);
      this.#watchForSilence();
    } catch (error) {
      this.#fail(String(error));
    }
  }

  /** @param {WorkerMessage} answer */
  #receive(answer) {
    if (answer.type === "failed") return this.#fail(answer.reason);
    const search = this.#state === "searching" ? this.#wanted : undefined;
    if (answer.type === "ready" || answer.type === "result") {
      if (search) this.#wanted = undefined;
      this.#continue();
    } else if (search) {
      this.#watchForSilence();
    }
    // This comes last, since Python may ask for the next search at once.
    if (search && "message" in answer) {
      const done = answer.type === "result";
      this.#send({ type: "search-answer", id: search.id, message: answer.message, done });
    }
  }

  #cancel() {
    this.#state = "cancelling";
    this.#setDeadline(GRACE_MILLISECONDS, () => {
      this.#terminate();
      this.#continue();
    });
  }

  /** @param {string} reason */
  #fail(reason) {
    console.warn("The search worker failed:", reason);
    // If a cancelled search failed, the one that replaces it still deserves a worker.
    const failed = this.#state === "cancelling" ? undefined : this.#wanted;
    this.#terminate();
    if (!failed) return this.#continue();
    this.#wanted = undefined;
    this.#send({ type: "search-failed", id: failed.id });
  }

  #terminate() {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#state = "stopped";
  }

  /** Counts second by second, so that a tab that was frozen does not blame the worker. */
  #watchForSilence(seconds = 0) {
    if (seconds === MOST_SILENT_SECONDS) this.#fail("It does not answer.");
    else this.#setDeadline(1000, () => this.#watchForSilence(seconds + 1));
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} onDeadline
   */
  #setDeadline(milliseconds, onDeadline) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(onDeadline, milliseconds);
  }
}
