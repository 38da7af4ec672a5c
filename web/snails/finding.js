// The panels of what is certain. They share one look-up for each position, and never leave an
// earlier answer standing.
import { ask } from "../shell/api.js";
import { h, refill } from "../shell/dom.js";
import { messageOf } from "../shell/notices.js";
import { latestOnly, patienceMilliseconds, pause } from "../shell/tasks.js";
import { sentence } from "../shell/text.js";

/**
 * @typedef {import("../shell/dom.js").Child} Child
 * @typedef {import("./score.js").Analysis} Analysis
 * @typedef {(move: string, ...marks: Child[]) => HTMLElement} MoveButton
 *
 * @typedef {object} Panel
 * @property {string} label
 * @property {(analysis: Analysis, moveButton: MoveButton) => Child[]} describe None hides it.
 */

/** @param {string} text */
export const aside = (text) => h("p", { class: "aside" }, text);

export class Findings {
  /** @type {Promise<void>} Resolves once the position is looked up, and so its table is built. */
  ready = Promise.resolve();
  /** @type {Analysis | undefined} */
  #shown;
  #signal;

  /**
   * @param {import("./table.js").Table} table
   * @param {Panel[]} panels The last also tells of waiting and of errors.
   */
  constructor(table, panels) {
    this.table = table;
    this.panels = panels;
    this.elements = panels.map(({ label }) =>
      h("section", { class: "card finding", "aria-label": label, hidden: true }),
    );
    this.nextLookup = latestOnly(table.visit.signal);
    this.#signal = this.nextLookup();
  }

  follow() {
    this.#signal = this.nextLookup();
    this.#shown = undefined;
    if (this.table.game.cursor.isOver) this.#tell([]);
    else this.ready = this.#lookUp(this.#signal);
  }

  /**
   * A long search may prove more than the look-up did, such as a shorter mate.
   * @param {Analysis} analysis
   */
  learn({ verdict, lines }) {
    const shown = this.#shown;
    if (!shown) return;
    if (verdict.kind === shown.verdict.kind && verdict.matePlies === shown.verdict.matePlies)
      return;
    const best = { ...lines[0], move: lines[0].moves[0] };
    const others = shown.knownMoves.filter(({ move }) => move !== best.move);
    this.#show({ ...shown, verdict, knownMoves: [best, ...others] });
  }

  /** @param {AbortSignal} signal */
  async #lookUp(signal) {
    let activity = "Looking for an endgame table";
    const tellActivity = () => this.#tell([aside(`${activity}…`)]);
    let isAnswered = false;
    pause(patienceMilliseconds, signal).then(() => isAnswered || tellActivity());
    /** @param {import("../shell/api.js").Progress} progress */
    const onProgress = ({ stage }) => {
      activity = stage;
      tellActivity();
    };
    // Someone who holds an arrow key down does not want each position looked up.
    await pause(40, signal);
    try {
      const question = { ...this.table.game.question(), depth: 1 };
      this.#show(await ask("snails/analyse", question, { signal, onProgress }));
    } catch (error) {
      this.#tell([h("p", { class: "problem" }, sentence(messageOf(error)))]);
    }
    isAnswered = true;
  }

  /** @param {Analysis} analysis */
  #show(analysis) {
    const signal = this.#signal;
    /** @type {MoveButton} */
    const moveButton = (move, ...marks) => {
      const onclick = () => signal.aborted || this.table.request(move);
      return h("button", { type: "button", onclick }, `${move} `, marks);
    };
    this.#shown = analysis;
    this.#fill(this.panels.map(({ describe }) => describe(analysis, moveButton)));
  }

  /** @param {Child[]} content */
  #tell(content) {
    this.#fill(this.panels.map((_, i) => (i === this.panels.length - 1 ? content : [])));
  }

  /** @param {Child[][]} contents */
  #fill(contents) {
    for (const [i, element] of this.elements.entries()) {
      element.hidden = contents[i].length === 0;
      refill(element, contents[i]);
    }
  }
}
