// The workers of one game, and the requests that wait for them. Each game has a lane of its own,
// so that one's long work never holds up the other.
import { Solver } from "./solver.js";

/** @typedef {import("./solver.js").Request} Request */

const mostSolvers = 4;
const progressMilliseconds = 200;

export class Lane {
  /** @type {Solver[]} */
  #solvers = [];
  /** @type {Request[]} */
  #waiting = [];
  /** @type {import("./solver.js").Tables} They outlive the worker that built them. */
  #tables = new Map();

  /** @param {import("./solver.js").Program} program */
  constructor(program) {
    this.program = program;
  }

  /**
   * @param {Omit<Request, "hear" | "unwanted">} question
   * @param {import("../shell/api.js").Listeners} listeners
   * @returns {Promise<any>}
   */
  async ask(question, { signal, onUpdate, onProgress }) {
    signal?.throwIfAborted();
    const wanted = new AbortController();
    let progress = { stage: "Working", done: 0, total: 0 };
    // As the server does: quick work shows no progress, and silent work still shows some.
    const heartbeat = setInterval(() => onProgress?.(progress), progressMilliseconds);
    try {
      const result = await new Promise((resolve, reject) => {
        signal?.addEventListener("abort", () => reject(signal.reason), { signal: wanted.signal });
        /** @type {Request["hear"]} */
        const hear = (event) => {
          if (signal?.aborted) return;
          if (event.error) reject(event.error);
          if (event.result) resolve(event.result);
          if (event.update) onUpdate?.(event.update);
          if (event.progress) progress = event.progress;
        };
        this.#waiting.push({ ...question, hear, unwanted: wanted.signal });
        this.#dispatch();
      });
      signal?.throwIfAborted();
      return result;
    } finally {
      clearInterval(heartbeat);
      wanted.abort();
    }
  }

  #dispatch() {
    this.#solvers = this.#solvers.filter(({ state }) => state !== "ended");
    this.#waiting = this.#waiting.filter(({ unwanted }) => !unwanted.aborted);
    while (this.#waiting.length > 0) {
      const solver = this.#freeSolver();
      if (!solver) return;
      solver.start(/** @type {Request} */ (this.#waiting.shift()));
    }
  }

  /** The oldest is asked first, so that the turns of a maze's game find that maze solved. */
  #freeSolver() {
    const idle = this.#solvers.find(({ state }) => state === "idle");
    // A quick answer is over sooner than another worker would start.
    const worthWaiting = this.#solvers.some(({ state }) => state === "answering");
    if (idle || worthWaiting || this.#solvers.length === mostSolvers) return idle;
    const added = new Solver(this.program, this.#tables, () => this.#dispatch());
    this.#solvers.push(added);
    return added;
  }
}
