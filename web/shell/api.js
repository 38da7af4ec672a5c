// The page's one way to ask anything; docs/api.md describes the routes.
import { exchange } from "./connection.js";
import { Problem } from "./notices.js";

/**
 * @typedef {{stage: string, done: number, total: number}} Progress
 * @typedef {{reason: string, retry: () => void}} Stall
 *
 * @typedef {object} Listeners
 * @property {AbortSignal} [signal] Aborting stops the work.
 * @property {(update: any) => void} [onUpdate]
 * @property {(progress: Progress) => void} [onProgress]
 * @property {(stall: Stall) => void} [onStall] The plain files wait for a piece of the proof.
 * @property {boolean} [keptProofOnly] The plain files are to fetch no more of the proof for this.
 *
 * @typedef {(route: string, body: Blob | undefined, listeners: Listeners) => Promise<any>} Exchange
 *
 * @typedef {object} Status
 * @property {string[]} levels
 * @property {string} defaultLevel
 * @property {boolean} hasProof
 * @property {{name: string, leastDepth: number}[]} grades
 * @property {Record<string, import("../maze/puzzle.js").Rules>} presets
 * @property {{requestBytes: number, thinkingMilliseconds: number, mazeSide: number,
 *   jump: number, turnLimit: number}} limits
 */

/**
 * @param {string} route
 * @param {object} [question]
 * @param {Listeners} listeners
 * @returns {Promise<any>}
 */
export async function ask(route, question, listeners = {}) {
  const body = question && new Blob([JSON.stringify(question)], { type: "application/json" });
  if (body && body.size > status.limits.requestBytes) {
    const limit = `${status.limits.requestBytes / 2 ** 20} MiB`;
    throw new Problem(`That is more than the ${limit} that the page takes. Use the command line.`);
  }
  return exchange(route, body, listeners);
}

/** @type {Status} */
export const status = await ask("status");
