// Shows the progress of work that turns out to be long, and lets it be cancelled.
import { ask } from "./api.js";
import { button } from "./controls.js";
import { assign, fill, h } from "./dom.js";
import { messageOf } from "./notices.js";
import { latestOnly } from "./tasks.js";
import { capitalised } from "./text.js";

/** @typedef {(route: string, question: object) => Promise<any>} Ask */

export class JobStatus {
  element = h("div", { class: "job", hidden: true });
  #bar = h("progress");
  #stage = h("span");
  #meter = h("label", { class: "field" }, this.#stage, this.#bar);

  /**
   * @param {AbortSignal} signal
   * @param {() => void} [onHalt] Called when work ends without its answer.
   */
  constructor(signal, onHalt) {
    this.next = latestOnly(signal);
    this.onHalt = onHalt;
  }

  /**
   * A row that is as high with the progress as without. So when work ends, no other button slides
   * under a pointer that was about to cancel it.
   * @param {HTMLElement} words
   */
  beside(words) {
    return h("div", { class: "job-row" }, words, this.element);
  }

  /**
   * Starts work, and abandons any that was going on.
   * @param {(ask: Ask, signal: AbortSignal) => Promise<void>} work
   */
  async run(work) {
    const signal = this.next();
    const retry = button("Try again", () => this.run(work));
    const cancel = button("Cancel", () => {
      this.next();
      // The words take Cancel's place, so that a second tap there starts nothing.
      this.#halt(retry, h("p", { role: "status" }, "Cancelled."));
      retry.focus();
    });
    /** @param {import("./api.js").Progress} progress */
    const onProgress = ({ stage, done, total }) => {
      if (!cancel.isConnected) fill(this.element, this.#meter, cancel);
      fill(this.#stage, capitalised(stage));
      assign(this.#bar, { value: total > 0 && done / total });
      this.element.hidden = false;
    };
    this.element.hidden = true;
    try {
      await work((route, question) => ask(route, question, { signal, onProgress }), signal);
      this.element.hidden = true;
    } catch (error) {
      this.#halt(h("p", { class: "problem", role: "alert" }, capitalised(messageOf(error))));
    }
  }

  /** @param {HTMLElement[]} content */
  #halt(...content) {
    fill(this.element, content);
    this.element.hidden = false;
    this.onHalt?.();
  }
}
