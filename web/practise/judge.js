// The judge in its worker, and the runner of the chosen language, which the judge puts cases to.
import { Problem } from "../shell/notices.js";
import { languages } from "./languages.js";
import { fetchFiles } from "./runtimes.js";
import { Runner } from "./solution.js";

/**
 * @typedef {import("./messages.js").Request} Request
 * @typedef {import("../shell/api.js").Progress} Progress
 *
 * @typedef {object} Listeners
 * @property {AbortSignal} signal Aborting stops the solution.
 * @property {string} [name] The function's, if a solution is to be run.
 * @property {(progress: Progress) => void} [onProgress]
 * @property {(report: import("./messages.js").Report) => void} [onFirstFailure]
 */

export class Judge {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} The judge takes one request at a time. */
  #queue = Promise.resolve();
  /** @type {{key: string, runner: Promise<Runner>, wanted: AbortController} | undefined} */
  #chosen;
  #script;

  /**
   * @param {import("./runtimes.js").Index} index
   * @param {import("./messages.js").Files} files Those of the judge.
   * @param {AbortSignal} signal Ends all its workers.
   */
  constructor(index, files, signal) {
    this.index = index;
    this.files = files;
    this.#script = URL.createObjectURL(new Blob([files["worker.js"]], { type: "text/javascript" }));
    signal.addEventListener("abort", () => {
      this.#chosen?.wanted.abort();
      this.#worker?.terminate();
      URL.revokeObjectURL(this.#script);
    });
  }

  /**
   * Fetches and starts a language's runtime, in place of any other.
   * @param {string} key
   * @param {(progress: Progress) => void} [onProgress]
   */
  choose(key, onProgress) {
    if (this.#chosen?.key === key) return this.#chosen.runner;
    this.#chosen?.wanted.abort();
    const wanted = new AbortController();
    const runner = this.#openRunner(key, wanted.signal, onProgress).catch((error) => {
      // The next request tries again.
      if (this.#chosen?.wanted === wanted) this.#chosen = undefined;
      wanted.abort();
      throw error;
    });
    this.#chosen = { key, runner, wanted };
    return runner;
  }

  /** @type {(request: Request, listeners: Listeners) => Promise<any>} */
  async ask(request, listeners) {
    const { signal, onProgress } = listeners;
    const runsCode = request.source !== undefined;
    const runner = runsCode ? await this.choose(request.language, onProgress) : undefined;
    const answer = this.#queue.then(
      () => (signal.throwIfAborted(), this.#carryOut(request, listeners, runner)),
    );
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** @type {(key: string, signal: AbortSignal, onProgress?: (progress: Progress) => void) => Promise<Runner>} */
  async #openRunner(key, signal, onProgress) {
    const { name, parts } = languages[key];
    const listed = parts.flatMap((part) => this.index[part]);
    const files = await fetchFiles(listed, signal, (done, total) =>
      onProgress?.({ stage: `Fetching ${name}, ${(total / 1e6).toFixed(1)} MB`, done, total }),
    );
    signal.throwIfAborted();
    onProgress?.({ stage: `Starting ${name}`, done: 0, total: 0 });
    const runner = new Runner(languages[key], files);
    await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => (runner.close(), reject(signal.reason)));
      runner.ready().then(resolve, reject);
    });
    return runner;
  }

  /** @type {(request: Request, listeners: Listeners, runner?: Runner) => Promise<any>} */
  async #carryOut(request, { signal, name = "", onProgress, onFirstFailure }, runner) {
    if (!this.#worker) {
      this.#worker = new Worker(this.#script);
      this.#worker.postMessage({ code: this.files["judge.wasm"] });
    }
    const worker = this.#worker;
    const done = new AbortController();
    const onCompile = () => onProgress?.({ stage: "Compiling", done: 0, total: 0 });
    try {
      return await new Promise((resolve, reject) => {
        const fail = (/** @type {string} */ cause) =>
          reject(new Problem(`The browser stopped the judge (${cause}).`));
        signal.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
        worker.onerror = (event) => (event.preventDefault(), fail(event.message));
        worker.onmessage = ({ data }) => {
          if (data.failed) fail(data.failed);
          if ("result" in data) resolve(data.result);
          if (data.progress) onProgress?.(data.progress);
          if (data.firstFailure) onFirstFailure?.(data.firstFailure);
          if (data.start) {
            runner?.start(
              { source: data.start.source, game: request.game, name },
              data.start.calls,
            );
          }
          if (data.wait) {
            runner
              ?.events(data.wait, onCompile)
              .then((events) => worker.postMessage({ events }), reject);
          }
        };
        worker.postMessage({ request });
      });
    } catch (error) {
      // The judge is in the middle of a call, which it cannot leave.
      worker.onmessage = null;
      worker.terminate();
      this.#worker = undefined;
      throw error;
    } finally {
      done.abort();
      runner?.finish(signal.aborted);
    }
  }
}
