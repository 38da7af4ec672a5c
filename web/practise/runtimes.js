// Fetches the parts of Practise that the first page does without, and keeps them for use offline.
import { Problem } from "../shell/notices.js";

/**
 * @typedef {{name: string, file: string, bytes: number}} Listed
 * @typedef {Record<string, Listed[]>} Index By part: the editor, the judge and each language.
 * @typedef {(done: number, total: number) => void} OnBytes
 */

const version = 1;
const folder = new URL("runtimes/", location.href).href;

/** Browsers keep files only over HTTPS and on this machine, and not in every mode. */
const openCache = async () =>
  globalThis.caches?.open(`pounce-runtimes ${folder}`).catch(() => undefined);

/** @param {Index} index */
async function dropOtherReleases(index) {
  const wanted = Object.values(index).flatMap((files) => files.map(({ file }) => folder + file));
  const cache = await openCache();
  for (const request of (await cache?.keys()) ?? []) {
    if (!wanted.includes(request.url)) await cache?.delete(request);
  }
}

/** @returns {Promise<Index | undefined>} Nothing if this copy of Pounce has no runtimes. */
export async function readIndex() {
  const response = await fetch(`${folder}index.json`).catch(() => {
    throw new Problem("Practise could not be fetched. Check the connection, and reload the page.");
  });
  const index = await response.json().catch(() => undefined);
  if (index?.version !== version || !index.parts.judge) return undefined;
  dropOtherReleases(index.parts);
  return index.parts;
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} count
 */
async function download(address, signal, count) {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`error ${response.status}`);
  const counter = new TransformStream({
    transform(bytes, stream) {
      count(bytes.length);
      stream.enqueue(bytes);
    },
  });
  return new Response(response.body?.pipeThrough(counter), { headers: response.headers }).blob();
}

/**
 * Some hosts have the browser unpack it on the way. Otherwise this also finds any damage.
 * @param {Blob} file
 */
async function unpacked(file) {
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (start.join() !== "31,139") return file;
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/**
 * @param {Listed[]} listed
 * @param {AbortSignal} signal
 * @param {OnBytes} [onBytes] Not called for what is kept already.
 * @returns {Promise<import("./messages.js").Files>}
 */
export async function fetchFiles(listed, signal, onBytes) {
  const cache = await openCache();
  const total = listed.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const fetched = listed.map(async ({ name, file, bytes }) => {
    const address = folder + file;
    try {
      const kept = await (await cache?.match(address))?.blob();
      if (kept) done += bytes;
      const count = (/** @type {number} */ more) =>
        onBytes?.(Math.min((done += more), total), total);
      const packed = kept ?? (await download(address, signal, count));
      const plain = await unpacked(packed);
      // With no room to keep it, it still serves for this visit.
      if (!kept) await cache?.put(address, new Response(packed)).catch(() => {});
      return [name, plain];
    } catch (error) {
      signal.throwIfAborted();
      await cache?.delete(address);
      const cause = error instanceof Error ? error.message : error;
      throw new Problem(`${name} could not be fetched (${cause}). It needs the network once.`);
    }
  });
  return Object.fromEntries(await Promise.all(fetched));
}

/** @type {(index: Index, signal: AbortSignal) => Promise<import("./messages.js").EditorModule>} */
export async function importEditor({ editor }, signal) {
  await fetchFiles(editor, signal);
  return import(folder + editor[0].file);
}
