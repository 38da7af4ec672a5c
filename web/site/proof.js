// How much of the proof a request may fetch, and what happens when a piece cannot be had. A move
// waits for it. Analysis goes on without it, and says so.
import { KeptPieces } from "./kept-pieces.js";
import { lookForRelease } from "./offline.js";
import { contents } from "./proof-contents.js";

/**
 * @typedef {import("../shell/api.js").Listeners} Listeners
 * @typedef {import("./workers/messages.js").Gap} Gap
 * @typedef {import("./workers/messages.js").ProofAccess} ProofAccess
 */

/** @type {Record<string, number>} In bytes. The engine itself bounds what a move reads. */
const allowances = { "snails/move": Infinity, "snails/analyse": 2e6, "snails/review": 8e6 };
const retryMilliseconds = { first: 1000, offline: 4000, otherwise: 60_000 };
const probeMilliseconds = 30_000;

/** @type {Record<string, string>} */
const causes = {
  offline: "The connection is lost. The game goes on when it is back.",
  missing: "The site lacks a piece of the proof. If it has been updated, reload the page.",
  damaged: "A piece of the proof came damaged. It will be fetched again.",
};

const folder = new URL("proof/", location.href).href;
/** @type {KeptPieces | undefined} Not opened until it is needed. */
let kept;

/**
 * Resolves after this time, or once the browser is online again or the person asks.
 * @param {Gap} gap
 * @param {number} milliseconds
 * @param {Listeners} listeners
 */
async function sitOut({ cause }, milliseconds, { signal, onStall }) {
  const over = new AbortController();
  await new Promise((resolve) => {
    const retry = () => resolve(undefined);
    setTimeout(retry, milliseconds);
    addEventListener("online", retry, { signal: over.signal });
    signal?.addEventListener("abort", retry, { signal: over.signal });
    if (signal?.aborted) retry();
    else onStall?.({ reason: causes[cause], retry });
  });
  over.abort();
  signal?.throwIfAborted();
}

/**
 * This also puts a damaged copy out of the browser's own cache.
 * @param {string} path
 * @returns {Promise<Gap | undefined>} Nothing if the host sends something.
 */
async function probe(path) {
  try {
    const signal = AbortSignal.timeout(probeMilliseconds);
    const response = await fetch(folder + path, { cache: "reload", signal });
    await response.blob();
    return response.ok ? undefined : { path, cause: "missing" };
  } catch {
    return { path, cause: "offline" };
  }
}

/**
 * @param {string} route
 * @param {Listeners} listeners
 * @param {(proof?: ProofAccess, keep?: KeptPieces["add"]) => Promise<any>} attempt Its result has
 *   a `proofGap` if it went without a piece.
 */
export async function withProof(route, listeners, attempt) {
  if (!contents || !Object.hasOwn(allowances, route)) return attempt();
  const pieces = (kept ??= new KeptPieces(folder, contents.checksum));
  await pieces.loaded;
  const allowance = listeners.keptProofOnly ? 0 : allowances[route];
  let wait = retryMilliseconds.first;
  for (;;) {
    const result = await attempt(
      { folder, kept: pieces.files, allowance },
      pieces.add.bind(pieces),
    );
    /** @type {Gap | undefined} */
    let gap = result.proofGap;
    if (gap?.cause === "missing") lookForRelease();
    if (!gap || allowance !== Infinity) return result;
    while (gap) {
      const longest = retryMilliseconds[gap.cause === "offline" ? "offline" : "otherwise"];
      wait = Math.min(wait, longest);
      await sitOut(gap, wait, listeners);
      wait *= 2;
      gap = await probe(gap.path);
    }
  }
}
