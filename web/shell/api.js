// Asks the server; docs/api.md describes the routes. No request changes anything there, so one
// that an outage cut off is simply sent again.
import { awaitServer } from "./connection.js";
import { Problem } from "./notices.js";

/**
 * @typedef {{stage: string, done: number, total: number}} Progress
 *
 * @typedef {object} Listeners
 * @property {AbortSignal} [signal] Aborting closes the connection, which stops the work.
 * @property {(update: any) => void} [onUpdate]
 * @property {(progress: Progress) => void} [onProgress]
 *
 * @typedef {object} Status
 * @property {string[]} levels
 * @property {string} defaultLevel
 * @property {Record<string, import("../maze/puzzle.js").Rules>} presets
 * @property {{requestBytes: number, thinkingMilliseconds: number, mazeSide: number,
 *   jump: number, turnLimit: number}} limits
 */

class CutOff extends Error {}

/**
 * @template Value
 * @param {Promise<Value>} transfer
 * @param {AbortSignal} [signal]
 */
async function received(transfer, signal) {
  const [outcome] = await Promise.allSettled([transfer]);
  signal?.throwIfAborted();
  if (outcome.status === "rejected") throw new CutOff();
  return outcome.value;
}

/**
 * @param {ReadableStream<BufferSource>} body A JSON object a line.
 * @param {Listeners} listeners
 */
async function follow(body, { signal, onUpdate, onProgress }) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value } = await received(reader.read(), signal);
    if (value === undefined) throw new CutOff();
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const event of lines.map((line) => JSON.parse(line))) {
      if (event.error) throw new Problem(event.error.message);
      if (event.result) return event.result;
      if (event.update) onUpdate?.(event.update);
      if (event.progress) onProgress?.(event.progress);
    }
  }
}

/**
 * @param {string} route
 * @param {Blob | undefined} body
 * @param {Listeners} listeners
 */
async function askOnce(route, body, listeners) {
  const { signal } = listeners;
  const request = fetch(`api/v1/${route}`, { method: body ? "POST" : "GET", body, signal });
  const response = await received(request, signal);
  if (response.body && response.headers.get("Content-Type") === "application/x-ndjson") {
    return follow(response.body, listeners);
  }
  const answer = await received(response.json(), signal);
  if (!response.ok) throw new Problem(answer.error.message);
  return answer;
}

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
  for (let failures = 0; failures < 2;) {
    try {
      return await askOnce(route, body, listeners);
    } catch (error) {
      if (!(error instanceof CutOff)) throw error;
      if (!(await awaitServer())) failures += 1;
    }
  }
  throw new Problem("The server broke off its answer.");
}

/** @type {Status} */
export const status = await ask("status");
