// Runs inside the Web Worker. The first message starts Python, and each later one is a search.

/** @import { WorkerMessage, WorkerSetup } from "./types.js" */

import { readCheckedBlob } from "./bytes.js";
import { startSearcher } from "./python.js";

export function serveSearches() {
  self.onmessageerror = reportFailure;
  self.onmessage = ({ data }) => start(data).catch(reportFailure);
}

/** @param {WorkerSetup} setup */
async function start({ memory: storedMemory, ...program }) {
  // A snapshot that is damaged or refused only costs an ordinary start.
  const resumed =
    storedMemory &&
    (await readCheckedBlob(storedMemory)
      .then((memory) => startSearcher(program, memory))
      .catch(() => undefined));
  if (resumed) performance.mark("resumed"); // for profilers and tests
  const search = resumed ?? (await startSearcher(program));

  self.onmessage = ({ data: request }) => {
    try {
      const result = search(
        request,
        (message) => post({ type: "progress", message }),
        () => post({ type: "alive" }),
      );
      post({ type: "result", message: result });
    } catch (error) {
      reportFailure(error);
    }
  };
  post({ type: "ready" });
}

/** @param {unknown} error */
function reportFailure(error) {
  post({ type: "failed", reason: String(error) });
}

/** @param {WorkerMessage} message */
function post(message) {
  postMessage(message);
}
