// Loads the runtime's files from the server or the page, and reports what is wrong with any.

/** @import { Asset, Build, Bytes, Files } from "./types.js" */
/** @typedef {Bytes[]} Chunks */
/** @typedef {(bytes: number) => void} CountBytes */

import { Fault, requireElement } from "./splash.js";

const STALL_MILLISECONDS = 30_000;
const LESS_THAN_SIGN = 0x3c;

/**
 * Returns a function that is told of bytes as they arrive, and reports the share downloaded.
 * @param {Build} build
 * @param {(fraction: number) => void} onProgress
 * @returns {CountBytes}
 */
export function makeProgressCounter({ assets, runtime }, onProgress) {
  const total = Object.values(assets).reduce((sum, { bytes }) => sum + bytes, runtime?.bytes ?? 0);
  let loaded = 0;
  return (bytes) => {
    loaded += bytes;
    onProgress(loaded / total);
  };
}

/**
 * Runs the runtime's script. Returns its functions, and a way to get its text for the worker.
 * @param {Build} build
 * @param {CountBytes} count
 */
export async function loadRuntime({ runtime }, count) {
  // A script element tells neither progress nor cause, so the file is fetched to the cache first.
  const fetched =
    runtime && (await download(runtime, count, (chunks) => runScript(runtime).then(() => chunks)));
  if (!globalThis.beamwrightRuntime) throw new Fault("damaged", "runtime");
  const script = () =>
    new Blob(fetched ?? [requireElement("runtime").textContent], { type: "text/javascript" });
  return { ...globalThis.beamwrightRuntime, script };
}

/**
 * @param {Build} build
 * @param {CountBytes} count
 * @returns {Promise<Files>}
 */
export async function loadAssets({ assets }, count) {
  const [wasm, stdlib, wheel] = await Promise.all([
    loadAsset(assets.wasm, count),
    loadAsset(assets.stdlib, count),
    loadAsset(assets.wheel, count),
  ]);
  return { wasm, stdlib, wheel };
}

/**
 * Returns an asset's content, unpacked.
 * @param {Asset} asset
 * @param {CountBytes} [count]
 */
export function loadAsset(asset, count = () => {}) {
  return asset.address.startsWith("#")
    ? unzip(asset, readEmbedded(asset))
    : download(asset, count, (chunks) => unzip(asset, chunks));
}

/**
 * Returns an address that a link can use, also for a file that is embedded in the page.
 * @param {string} address
 */
export function resolveAddress(address) {
  if (!address.startsWith("#")) return address;
  return URL.createObjectURL(new Blob([requireElement(address.slice(1)).textContent]));
}

/**
 * Frees the memory taken by the assets' base64 text in the one file.
 * @param {Build} build
 */
export function removeEmbeddedAssets({ assets }) {
  for (const { address } of Object.values(assets)) {
    if (address.startsWith("#")) document.getElementById(address.slice(1))?.remove();
  }
}

/** @param {Asset} asset */
function readEmbedded(asset) {
  const holder = requireElement(asset.address.slice(1));
  try {
    return [fromBase64(holder.textContent)];
  } catch {
    throw new Fault("damaged", asset.address);
  }
}

/** @param {string} text */
function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/**
 * Fetches an asset and hands it to `use`. If either fails, it tries once more past the cache.
 * @template T
 * @param {Asset} asset
 * @param {CountBytes} count
 * @param {(chunks: Chunks) => Promise<T>} use
 */
async function download(asset, count, use) {
  try {
    return await use(await fetchWhole(asset, count, "default"));
  } catch (fault) {
    // The browser may have cached a bad copy, which no Retry would get past.
    if (!(fault instanceof Fault) || fault.kind === "stalled") throw fault;
    return use(await fetchWhole(asset, () => {}, "reload"));
  }
}

/**
 * @param {Asset} asset
 * @param {CountBytes} count
 * @param {RequestCache} cache
 */
async function fetchWhole(asset, count, cache) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_MILLISECONDS);
  let timer = watch();
  /** @type {Chunks} */
  const chunks = [];
  try {
    const response = await fetch(asset.address, { signal: stall.signal, cache });
    if (!response.ok || !response.body) {
      throw new Fault("missing", `${asset.address}: HTTP ${response.status}`);
    }
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(part.value);
      count(part.value.length);
    }
  } catch (error) {
    if (error instanceof Fault) throw error;
    const kind = stall.signal.aborted ? "stalled" : chunks.length ? "damaged" : "unreachable";
    throw new Fault(kind, `${asset.address}: ${error}`);
  } finally {
    clearTimeout(timer);
  }
  const size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  if (size === asset.bytes) return chunks;
  const isPage = chunks[0]?.find((byte) => byte > 0x20 && byte < 0x80) === LESS_THAN_SIGN;
  const details = `${asset.address}: ${size} bytes, not ${asset.bytes}`;
  throw new Fault(isPage ? "web-page" : "damaged", details);
}

/**
 * Decompresses an asset. Gzip's checksum shows whether it is damaged.
 * @param {Asset} asset
 * @param {Chunks} chunks
 */
async function unzip(asset, chunks) {
  try {
    const unzipped = toStream(chunks).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unzipped).arrayBuffer());
  } catch (error) {
    throw new Fault("damaged", `${asset.address}: ${error}`);
  }
}

/**
 * Wraps chunks in a stream. A Blob's bytes would travel to the browser's own process and back.
 * @param {Chunks} chunks
 */
function toStream(chunks) {
  return new ReadableStream({
    start(stream) {
      for (const chunk of chunks) stream.enqueue(chunk);
      stream.close();
    },
  });
}

/** @param {NonNullable<Build["runtime"]>} asset */
function runScript(asset) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = asset.address;
    script.integrity = asset.integrity;
    script.crossOrigin = "anonymous"; // a sandboxed frame cannot check the hash without it
    script.onload = resolve;
    script.onerror = () => reject(new Fault("damaged", asset.address));
    document.head.append(script);
  });
}
