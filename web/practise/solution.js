// Compiles and runs a solution in the sandbox, as the judge asks. src/wasm/judge/page_submission.cpp
// is the other half.
import { Problem } from "../shell/notices.js";
import { Sandbox } from "./sandbox.js";

/**
 * @typedef {import("./messages.js").Event} Event
 * @typedef {import("./messages.js").Task} Task
 * @typedef {import("./sandbox.js").Guest} Guest
 * @typedef {{task: Task, calls: string[], answered: number, guest?: Guest}} Run
 */

const mostSetUpMilliseconds = 300_000;
/** A worker that is still busy with an earlier run gets this long, since a new one takes as long. */
const mostSettlingMilliseconds = 2000;

/** Runs the solutions of one language. */
export class Runner {
  #sandbox = new Sandbox();
  /** @type {Promise<Guest> | undefined} */
  #compiler;
  /** @type {Promise<Guest> | undefined} The worker for the next run. */
  #next;
  /** @type {Run | undefined} */
  #run;
  /** @type {{task: string, program?: import("./messages.js").Program, refusal: Event} | undefined} */
  #built;

  /**
   * It begins to start its workers, which takes Python and the compilers some seconds.
   * @param {import("./languages.js").Language} language
   * @param {import("./messages.js").Files} files
   */
  constructor(language, files) {
    this.language = language;
    this.files = files;
    if (files["compiler.js"]) this.#compiler = this.#boot("compiler.js");
    this.#next = this.#boot("worker.js");
  }

  /** Settles when a solution could be started at once. */
  async ready() {
    await Promise.all([this.#compiler, this.#next]);
  }

  /** @type {(task: Task, calls: string[]) => void} */
  start(task, calls) {
    this.finish();
    this.#run = { task, calls, answered: 0 };
  }

  /**
   * The next events of the run: at least one.
   * @param {number} milliseconds The time limit.
   * @param {() => void} onCompile
   * @returns {Promise<Event[]>}
   */
  async events(milliseconds, onCompile) {
    const run = /** @type {Run} */ (this.#run);
    const isStarting = !run.guest;
    if (!run.guest) {
      const program = await this.#programOf(run.task, onCompile);
      if ("message" in program) return [program];
      const next = (this.#next ??= this.#boot("worker.js"));
      const guest = await next;
      if (this.#run !== run) throw new DOMException("", "AbortError");
      run.guest = guest;
      this.#next = this.language.reusesWorker ? undefined : this.#boot("worker.js");
      run.guest.order({ start: program, name: run.task.name });
    } else if (run.guest.isIdle && !run.guest.hasEvents) {
      // Most runs are over after a few cases, and so the first orders are short.
      const count = Math.min(Math.max(run.answered, 2), 256);
      run.guest.order({ calls: run.calls.slice(run.answered, run.answered + count) });
    }
    const events = await run.guest.events(milliseconds);
    if (!isStarting) run.answered += events.length;
    if (events.length > 0) return events;
    if (run.guest.hasEnded) throw new DOMException("", "AbortError");
    run.guest.end();
    if (await this.#sandbox.isAlive()) return [run.guest.eventOf("late")];
    this.#sandbox.close();
    [this.#sandbox, this.#compiler, this.#next] = [new Sandbox(), undefined, undefined];
    return [run.guest.eventOf("exhausted")];
  }

  /**
   * Ends the run, if there is one.
   * @param {boolean} isUrgent The solution must stop now, even if that costs its worker.
   */
  finish(isUrgent = false) {
    const guest = this.#run?.guest;
    this.#run = undefined;
    if (!this.language.reusesWorker || (isUrgent && !guest?.isIdle)) guest?.end();
    if (guest && this.language.reusesWorker) this.#next = quietly(this.#settled(guest));
  }

  close() {
    this.finish(true);
    this.#next?.then(
      (guest) => guest.end(),
      () => {},
    );
    this.#sandbox.close();
  }

  /** @param {Guest} guest */
  async #settled(guest) {
    const end = performance.now() + mostSettlingMilliseconds;
    while (!guest.hasEnded && (guest.hasEvents || !guest.isIdle) && performance.now() < end) {
      await guest.events(end - performance.now());
    }
    if (guest.isIdle && !guest.hasEvents) return guest;
    guest.end();
    return this.#boot("worker.js");
  }

  /** @param {string} script */
  #boot(script) {
    const boot = async () => {
      const guest = await this.#sandbox.spawn(this.files[script], this.files);
      const [event] = await guest.events(mostSetUpMilliseconds);
      if (event?.message === "booted") return guest;
      guest.end();
      const cause = event?.printed.trim() || "it took too long";
      throw new Problem(`${this.language.name} could not start in this browser (${cause}).`);
    };
    return quietly(boot());
  }

  /**
   * The program, or the event that refuses the source.
   * @type {(task: Task, onCompile: () => void) => Promise<import("./messages.js").Program | Event>}
   */
  async #programOf(task, onCompile) {
    if (!this.files["compiler.js"]) return { text: task.source };
    const text = JSON.stringify(task);
    if (this.#built?.task !== text) {
      onCompile();
      // A build that was stopped may still be going on.
      const earlier = await this.#compiler;
      if (!earlier?.isIdle || earlier.hasEvents) {
        earlier?.end();
        this.#compiler = this.#boot("compiler.js");
      }
      const compiler = /** @type {Guest} */ (await this.#compiler);
      compiler.order({ build: task });
      const [event] = await compiler.events(mostSetUpMilliseconds);
      if (compiler.hasEnded) throw new DOMException("", "AbortError");
      if (!compiler.isIdle)
        throw new Problem(`The compiler did not finish. ${event?.printed ?? ""}`);
      this.#built = { task: text, program: compiler.program, refusal: event };
    }
    return this.#built.program ?? this.#built.refusal;
  }
}

/**
 * Work that is begun ahead of need fails only for whoever then awaits it.
 * @template Value
 * @param {Promise<Value>} work
 */
function quietly(work) {
  work.catch(() => {});
  return work;
}
