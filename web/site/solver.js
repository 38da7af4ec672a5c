// One worker as the page sees it: it answers one request at a time, and can be stopped.
//
// A busy worker reads no messages, and shared memory needs headers that static hosts do not send.
// So each request gets a lease, a blob's address that the worker keeps trying to read, and revoking
// it cancels the job. A worker that is slow to notice is ended. That alone would not do: it loses
// what the worker knows, and Chromium lets it compute for two more seconds.
import { Problem } from "../shell/notices.js";

/**
 * @typedef {{script: string} & import("./workers/messages.js").Start} Program
 * @typedef {Map<string, Blob>} Tables Endgame tables, by the names of their files.
 *
 * @typedef {object} Request
 * @property {string} route
 * @property {Blob | undefined} body
 * @property {import("./workers/messages.js").ProofAccess} [proof]
 * @property {(path: string, file: Blob) => void} [keepPiece]
 * @property {(event: Record<string, any>) => void} hear Takes a job's lines; `error` is a Problem.
 * @property {AbortSignal} unwanted Aborted once nobody listens.
 */

const graceMilliseconds = 400;
/** WebAssembly's memory never shrinks, so a worker that has grown is ended when it falls idle. */
const large = { bytes: 256 * 2 ** 20, idleMilliseconds: 60_000 };

export class Solver {
  /** @type {"idle" | "answering" | "inJob" | "ended"} */
  state = "idle";
  /** @type {Request | undefined} */
  #request;
  #lease = "";
  #endTimer = 0;

  /**
   * @param {Program} program
   * @param {Tables} tables It adds those that it builds.
   * @param {() => void} onChange Called when the state has changed by itself.
   */
  constructor({ script, ...start }, tables, onChange) {
    this.tables = tables;
    this.onChange = onChange;
    this.worker = new Worker(script);
    this.worker.onmessage = ({ data }) => this.#hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(event.message);
    };
    this.worker.postMessage(start);
  }

  /** @param {Request} request */
  start(request) {
    clearTimeout(this.#endTimer);
    this.state = "answering";
    this.#request = request;
    this.#lease = URL.createObjectURL(new Blob());
    const { route, body, proof, unwanted } = request;
    unwanted.addEventListener("abort", () => this.#request === request && this.#cancel());
    this.worker.postMessage({ route, body, proof, lease: this.#lease, tables: this.tables });
  }

  /** @param {import("./workers/messages.js").Report} report */
  #hear(report) {
    if (report.kind === "failed") this.#fail(report.cause);
    if (report.kind === "line") this.#pass(report.line);
    if (report.kind === "piece") this.#request?.keepPiece?.(report.path, report.file);
    if (report.kind === "job") {
      this.state = "inJob";
      if (this.#request?.unwanted.aborted) this.#cancel();
      this.onChange();
    }
    if (report.kind === "done") {
      for (const [name, file] of report.built) this.tables.set(name, file);
      this.#pass(report.line, report.gap);
      this.#release("idle");
      if (report.memory > large.bytes) this.#endAfter(large.idleMilliseconds);
      this.onChange();
    }
  }

  /** @type {(line: string, proofGap?: import("./workers/messages.js").Gap) => void} */
  #pass(line, proofGap) {
    let event = JSON.parse(line);
    // A request that failed for want of a piece has only the gap to tell.
    const needsAll = this.#request?.proof?.allowance === Infinity;
    if (proofGap && (event.result || needsAll)) event = { result: { ...event.result, proofGap } };
    this.#request?.hear(event.error ? { error: new Problem(event.error.message) } : event);
  }

  #cancel() {
    URL.revokeObjectURL(this.#lease);
    if (this.state === "inJob") this.#endAfter(graceMilliseconds);
  }

  /** @param {string} cause */
  #fail(cause) {
    const message = `The browser stopped this work (${cause}). The installed program can do more.`;
    this.#request?.hear({ error: new Problem(message) });
    this.#end();
  }

  /** @param {number} milliseconds */
  #endAfter(milliseconds) {
    this.#endTimer = setTimeout(() => this.#end(), milliseconds);
  }

  #end() {
    this.worker.onmessage = null;
    this.worker.terminate();
    this.#release("ended");
    this.onChange();
  }

  /** @param {"idle" | "ended"} state */
  #release(state) {
    clearTimeout(this.#endTimer);
    URL.revokeObjectURL(this.#lease);
    this.#request = undefined;
    this.state = state;
  }
}
