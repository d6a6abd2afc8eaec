// Unpacks a zip into Pyodide's file system, over ten times as fast as Python's zipfile would.

/** @import { PyodideAPI } from "pyodide" */

const PLAIN_FILE = 0o100644;
// A zip entry's header: its first word, its size, and where its fields lie.
const HEADER = { signature: 0x04034b50, size: 30, contentSize: 22, nameSize: 26 };

/**
 * Adds the zip's files under `target`. Each is a view of the zip's own bytes, so nothing is copied.
 * @param {PyodideAPI["FS"]} FS
 * @param {Uint8Array} zip as the build packs it: not compressed, and with no extra fields
 * @param {string} target
 */
export function unpack(FS, zip, target) {
  const folders = new Map();
  for (const [name, contents] of readEntries(zip)) {
    const cut = name.lastIndexOf("/") + 1;
    const folder = `${target}/${name.slice(0, cut)}`;
    if (!folders.has(folder)) {
      FS.mkdirTree(folder);
      folders.set(folder, FS.lookupPath(folder, {}).node);
    }
    const { MEMFS } = FS.filesystems;
    const node = MEMFS.createNode(folders.get(folder), name.slice(cut), PLAIN_FILE, 0);
    Object.assign(node, { contents, usedBytes: contents.length });
  }
}

/**
 * @param {Uint8Array} zip
 * @returns {Generator<[string, Uint8Array]>}
 */
function* readEntries(zip) {
  const fields = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const decoder = new TextDecoder();
  for (let at = 0; fields.getUint32(at, true) === HEADER.signature; ) {
    const name = at + HEADER.size;
    const content = name + fields.getUint16(at + HEADER.nameSize, true);
    at = content + fields.getUint32(at + HEADER.contentSize, true);
    yield [decoder.decode(zip.subarray(name, content)), zip.subarray(content, at)];
  }
}
