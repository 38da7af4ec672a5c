// The verdict on the position, as the search refines it: a bar beside the board, arrows on it, and its lines.
import { ask, status } from "../shell/api.js";
import { button, toggle } from "../shell/controls.js";
import { assign, fill, h, refill, withVariables } from "../shell/dom.js";
import { messageOf } from "../shell/notices.js";
import { latestOnly, pause } from "../shell/tasks.js";
import { arrowOf } from "./board-arrows.js";
import { safeMark } from "./proof-panel.js";
import { viewOf } from "./score.js";

/** @typedef {import("./score.js").Analysis} Analysis */

const usualMilliseconds = 3000;
const shownPlies = 8;

export class EnginePanel {
  bar = h("div", { class: "gauge", role: "img" });
  #score = h("strong", { class: "score" });
  #words = h("b");
  #effort = h("small");
  #lines = h("div", { class: "lines" });
  #deeper = button("Think longer", () => this.#think(status.limits.thinkingMilliseconds), {
    look: "quiet",
  });

  /**
   * @param {import("./table.js").Table} table
   * @param {import("./finding.js").Findings} findings They must follow a change before this does.
   */
  constructor(table, findings) {
    this.table = table;
    this.findings = findings;
    this.nextSearch = latestOnly(table.visit.signal);
    const power = toggle("Engine", this.#isOn(), (on) => {
      table.visit.replace({ engine: on ? "" : "off" });
      this.follow();
    });
    const opinion = h(
      "div",
      { class: "opinion" },
      this.#words,
      h("div", {}, this.#effort, this.#deeper),
    );
    const head = h("div", { class: "engine-head" }, this.#score, opinion, power.element);
    this.element = h(
      "section",
      { class: "card engine", "aria-label": "Engine" },
      head,
      this.#lines,
    );
  }

  #isOn() {
    return this.table.visit.fields.engine !== "off";
  }

  follow() {
    const { standing, isOver } = this.table.game.cursor;
    const mated = standing.outcome.endsWith("Wins");
    const redWon = standing.outcome === "redWins";
    this.nextSearch();
    this.table.decorate({ arrows: [] });
    refill(this.#lines);
    fill(this.#effort);
    this.#deeper.hidden = true;
    this.#lines.classList.toggle("over", isOver);
    if (isOver) {
      const text = !mated ? "½–½" : redWon ? "1–0" : "0–1";
      this.#rate({ text, words: standing.summary, share: mated ? Number(redWon) : 0.5 });
    } else if (this.#isOn()) {
      this.#rate({ text: "…", words: "Thinking" });
      this.#think(usualMilliseconds);
    } else {
      this.#rate({ text: "–", words: "The engine is off" });
    }
  }

  /** @param {number} time */
  async #think(time) {
    const signal = this.nextSearch();
    const question = { ...this.table.game.question(), time, lines: 3 };
    this.#deeper.hidden = true;
    // Someone who holds an arrow key down does not want a search for each move passed.
    await pause(80, signal);
    // Without a server, a search beside the look-up would build the same table a second time.
    await this.findings.ready;
    signal.throwIfAborted();
    try {
      /** @param {Analysis} analysis */
      const onUpdate = (analysis) => this.#show(analysis, ", thinking");
      this.#show(await ask("snails/analyse", question, { signal, onUpdate }), "");
      this.#deeper.hidden = time > usualMilliseconds;
    } catch (error) {
      this.#rate({ text: "–", words: "No opinion" });
      fill(this.#lines, h("p", { class: "problem" }, messageOf(error)));
    }
  }

  /** @param {{text: string, words: string, share?: number}} rating */
  #rate({ text, words, share }) {
    fill(this.#score, text);
    fill(this.#words, words);
    assign(this.bar, { "aria-label": `Evaluation: ${words}` });
    this.bar.classList.toggle("idle", share === undefined);
    if (share !== undefined) withVariables(this.bar, { share });
  }

  /**
   * @param {Analysis} analysis
   * @param {string} activity
   */
  #show(analysis, activity) {
    const { verdict, lines, depth, safeMoves } = analysis;
    this.findings.learn(analysis);
    this.#rate(viewOf(verdict, this.table.game.cursor.standing.toMove));
    fill(this.#effort, `Depth ${depth}${activity}`);
    // The rows stay and their content changes, so that a click or the focus survives an update.
    for (const [i, line] of lines.entries()) {
      const row = this.#lines.children[i] ?? this.#lines.appendChild(this.#newRow());
      this.#describe(/** @type {HTMLButtonElement} */ (row), line, safeMoves);
    }
    const arrows = lines.map(({ moves }, i) => arrowOf(moves[0], i === 0 ? "best" : "other"));
    this.table.decorate({ arrows });
  }

  #newRow() {
    const onclick = () => this.table.request(row.value);
    const row = h("button", { type: "button", class: "line", title: "Play this move", onclick });
    return row;
  }

  /**
   * @param {HTMLButtonElement} row
   * @param {import("./score.js").Line} line
   * @param {string[]} safeMoves
   */
  #describe(row, line, safeMoves) {
    const { text, leader } = viewOf(line, this.table.game.cursor.standing.toMove);
    const [first, ...rest] = line.moves.slice(0, shownPlies);
    row.value = first;
    const mark = safeMoves.includes(first) && safeMark();
    const moves = h("span", {}, h("b", {}, first), ` ${rest.join(" ")}`);
    fill(row, h("span", { class: `pill ${leader}` }, text), moves, mark);
  }
}
