// Gets the runtime's files, from the server or from inside the page, and names what is wrong.

/** @import { Asset, Build } from "./types.js" */

import { byId, Fault } from "./splash.js";

const STALL_MILLISECONDS = 30_000;
const LESS_THAN_SIGN = 0x3c;

/**
 * @param {Build} build
 * @param {(fraction: number) => void} onProgress
 */
export async function loadAssets(build, onProgress) {
  const { wasm, stdlib, wheel } = build.assets;
  const total = wasm.bytes + stdlib.bytes + wheel.bytes + (build.runtime?.bytes ?? 0);
  let loaded = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    loaded += bytes;
    onProgress(loaded / total);
  };
  /** @param {Asset} asset */
  const load = (asset) =>
    asset.address.startsWith("#")
      ? unzip(asset, embedded(asset))
      : download(asset, count, (file) => unzip(asset, file));
  const { runtime } = build;
  const files = await Promise.all([
    load(wasm),
    load(stdlib),
    load(wheel),
    // A script element tells neither progress nor cause, so the file is fetched to the cache first.
    runtime && download(runtime, count, () => runScript(runtime)),
  ]);
  return { wasm: files[0], stdlib: files[1], wheel: files[2] };
}

/**
 * The address of a file that may be inside the page.
 * @param {string} address
 */
export function linkTo(address) {
  if (!address.startsWith("#")) return address;
  return URL.createObjectURL(new Blob([byId(address.slice(1)).textContent]));
}

/** @param {Asset} asset */
function embedded(asset) {
  const holder = byId(asset.address.slice(1));
  holder.remove();
  try {
    return new Blob([fromBase64(holder.textContent)]);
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
 * @template T
 * @param {Asset} asset
 * @param {(bytes: number) => void} count
 * @param {(file: Blob) => Promise<T>} use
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
 * @param {(bytes: number) => void} count
 * @param {RequestCache} cache
 */
async function fetchWhole(asset, count, cache) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_MILLISECONDS);
  let timer = watch();
  /** @type {Uint8Array<ArrayBuffer>[]} */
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
  const file = new Blob(chunks);
  if (file.size === asset.bytes) return file;
  const isPage = chunks[0]?.find((byte) => byte > 0x20 && byte < 0x80) === LESS_THAN_SIGN;
  const details = `${asset.address}: ${file.size} bytes, not ${asset.bytes}`;
  throw new Fault(isPage ? "web-page" : "damaged", details);
}

/**
 * Gzip's checksum proves the file whole on the way.
 * @param {Asset} asset
 * @param {Blob} file
 */
async function unzip(asset, file) {
  try {
    return await new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  } catch (error) {
    throw new Fault("damaged", `${asset.address}: ${error}`);
  }
}

/** @param {NonNullable<Build["runtime"]>} asset */
function runScript(asset) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = asset.address;
    script.integrity = asset.integrity;
    script.onload = resolve;
    script.onerror = () => reject(new Fault("damaged", asset.address));
    document.head.append(script);
  });
}
