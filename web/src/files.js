// Holds the files that the player hands over, and reads those that Python asks for.

/** @import { Send } from "./types.js" */
/** @typedef {[name: string, file: File | null]} FoundFile null if it cannot be opened */

/** @type {Map<number, File | null>} */
const heldFiles = new Map();
let lastId = 0;

/**
 * @param {HTMLElement} root
 * @param {Send} send
 */
export function listenForFiles(root, send) {
  /**
   * @param {FoundFile[]} found
   * @param {boolean} dropped
   */
  const offer = (found, dropped) => {
    const files = found.map(([name, file]) => {
      heldFiles.set(++lastId, file);
      return [lastId, name, file?.size ?? 0];
    });
    send({ type: "files", files, dropped });
  };
  /** @param {boolean} on */
  const showDragging = (on) => document.documentElement.toggleAttribute("data-dragging", on);

  root.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.files?.length)) return;
    offer(
      Array.from(target.files, (file) => [file.webkitRelativePath || file.name, file]),
      false,
    );
    target.value = "";
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showDragging(true);
  });
  addEventListener("dragleave", () => showDragging(false));
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = await Promise.all(items.map(listDroppedFiles));
    showDragging(false); // only now, since listing a large folder takes a moment
    offer(found.flat(), true);
  });
}

/**
 * @param {number[]} ids
 * @param {Send} send
 */
export async function readFiles(ids, send) {
  const contents = await Promise.all(
    ids.map(async (id) => [id, await toBase64(heldFiles.get(id))]),
  );
  send({ type: "file-contents", contents });
}

/** @param {number[]} ids */
export function releaseFiles(ids) {
  for (const id of ids) heldFiles.delete(id);
}

/**
 * Lists the files of a dropped file or folder.
 * An item can be opened only while its event is being handled, so nothing here waits first.
 * @param {DataTransferItem} item
 * @returns {FoundFile[] | Promise<FoundFile[]>}
 */
function listDroppedFiles(item) {
  const entry = item.webkitGetAsEntry();
  if (entry?.isDirectory) {
    // Chromium cannot list an entry for a page opened from disk, and only it has handles.
    const handle = location.protocol === "file:" && item.getAsFileSystemHandle?.();
    return handle ? listHandleFiles(handle, entry.name) : listEntryFiles(entry);
  }
  const file = item.getAsFile();
  return file ? [[file.name, file]] : [];
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<FoundFile[]>}
 */
async function listEntryFiles(entry) {
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
      return [[name, await new Promise((resolve, reject) => fileEntry.file(resolve, reject))]];
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @type {FoundFile[]} */
    const found = [];
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (some.length === 0) return found;
      for (const each of (await Promise.all(some.map(listEntryFiles))).flat()) found.push(each);
    }
  } catch {
    return [[name, null]];
  }
}

/**
 * @param {FileSystemHandle | Promise<FileSystemHandle | null>} promised
 * @param {string} name
 * @returns {Promise<FoundFile[]>}
 */
async function listHandleFiles(promised, name) {
  try {
    const handle = await promised;
    if (handle instanceof FileSystemFileHandle) return [[name, await handle.getFile()]];
    const found = [];
    for await (const each of /** @type {FileSystemDirectoryHandle} */ (handle).values()) {
      found.push(listHandleFiles(each, `${name}/${each.name}`));
    }
    return (await Promise.all(found)).flat();
  } catch {
    return [[name, null]];
  }
}

/**
 * @param {File | null | undefined} file
 * @returns {Promise<string | null>} null if the file cannot be read
 */
async function toBase64(file) {
  if (!file) return null;
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  return reader.error ? null : (String(reader.result).split(",")[1] ?? "");
}
