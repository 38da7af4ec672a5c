// Edits a maze. The verdict and the map of winning cells follow each edit.
import { animal } from "../shell/art.js";
import { button, card, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { headline } from "../shell/headline.js";
import { oneOf } from "../shell/link.js";
import { messageOf, toast } from "../shell/notices.js";
import { patienceMilliseconds, pause } from "../shell/tasks.js";
import { Brush } from "./brush.js";
import { cleared } from "./edits.js";
import { openPuzzle } from "./examples.js";
import { JobStatus } from "../shell/job-status.js";
import { fieldsOf } from "./link.js";
import { bareReasonOf, portraitOf, questionOf, titleOf } from "./outcome.js";
import { caseOf } from "./puzzle.js";
import { settings } from "./settings.js";
import { Stage } from "./stage.js";
import { tile } from "./tiles.js";
import { exampleButtons, openTransfer } from "./transfer.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** Past this many cells the winner comes much sooner than the length of the game. */
const largeMaze = 2500;

class Workshop {
  news = headline();
  answer = h("p", { class: "question" });
  /** It stands beside the map, since under it the maze would shrink in the middle of a stroke. */
  limitNote = h("p", { class: "question", hidden: true });
  settings = settings((change) => this.edit(change));
  #hasVerdict = false;
  #hasMap = false;

  /** @param {import("../shell/router.js").Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.puzzle = openPuzzle(visit);
    this.map = oneOf(visit.fields, "map", ["mouse", "cat", "none"]) ?? "mouse";
    this.brush = new Brush(this, this.#isLarge());
    this.stage = new Stage(visit.signal, this.puzzle, this.brush);
    this.job = new JobStatus(visit.signal, () => this.#halted());
    this.show(this.puzzle);
  }

  #isLarge() {
    return this.puzzle.terrain.length * this.puzzle.terrain[0].length > largeMaze;
  }

  /**
   * @param {(puzzle: Puzzle) => Puzzle} change
   * @param {"push" | "begin"} how
   */
  edit(change, how = "push") {
    try {
      this.show(change(this.puzzle));
      this.visit[how](fieldsOf(this.puzzle));
    } catch (error) {
      toast(messageOf(error));
      this.settings.show(this.puzzle);
    }
  }

  save() {
    this.visit.push(fieldsOf(this.puzzle));
  }

  /** @param {Puzzle} puzzle */
  show(puzzle) {
    this.puzzle = puzzle;
    this.settings.show(puzzle);
    // A small maze keeps its old map for the moment that the new one takes, and so does not flash.
    const keepsMap = !this.#isLarge() && this.map !== "none";
    this.#hasMap = false;
    this.#draw(keepsMap ? this.stage.view.scene.winners : undefined);
    this.job.run((ask, signal) => this.#solve(ask, signal));
  }

  /** @param {string[]} [winners] */
  #draw(winners) {
    this.stage.view.show({ ...this.puzzle, winners });
    if (!winners) this.limitNote.hidden = true;
  }

  /** @param {{winners: string[], defaultLimit?: {summary: string}}} map */
  #drawMap({ winners, defaultLimit }) {
    this.#draw(winners);
    this.#hasMap = true;
    this.limitNote.hidden = !defaultLimit;
    fill(this.limitNote, defaultLimit?.summary);
  }

  /** @type {(ask: import("../shell/job-status.js").Ask, signal: AbortSignal) => Promise<void>} */
  async #solve(ask, signal) {
    this.#hasVerdict = false;
    if (this.#isLarge()) this.#withoutVerdict("Solving…");
    else this.news.wait({ picture: animal("food"), title: "Solving…" }, () => this.#forget());
    await pause(this.#isLarge() ? 150 : 20, signal);
    const puzzle = caseOf(this.puzzle);
    this.#conclude(await ask(this.#isLarge() ? "maze/solve" : "maze/line", { puzzle }));
    if (this.map !== "none") {
      pause(patienceMilliseconds, signal).then(() => this.#hasMap || this.#draw());
      this.#drawMap(await ask("maze/starts", { puzzle, animal: this.map }));
    }
    if (this.#isLarge()) this.#conclude(await ask("maze/line", { puzzle }));
  }

  /** @param {import("./outcome.js").PlayedGame} game A bare winner has no turns or reason. */
  #conclude(game) {
    this.#hasVerdict = true;
    const detail = game.reason ?? bareReasonOf(game);
    this.news.show({ picture: portraitOf(game.winner), title: titleOf(game), detail });
    const [question, answer] = questionOf(this.puzzle, game);
    fill(this.answer, `${question} `, h("code", {}, `${answer}`));
  }

  /** @param {string} title */
  #withoutVerdict(title) {
    this.news.show({ picture: animal("food"), title });
    this.#forget();
  }

  /** Takes away what was found for an earlier maze. */
  #forget() {
    fill(this.answer);
    this.#draw();
  }

  #halted() {
    if (!this.#hasVerdict) this.#withoutVerdict("No verdict");
    else if (!this.#hasMap) this.#draw();
  }
}

/** @param {Workshop} workshop */
function mapKey(workshop) {
  const chooser = select(
    [
      ["mouse", "If the mouse starts on…"],
      ["cat", "If the cat starts on…"],
      ["none", "No map"],
    ],
    workshop.map,
    (map) => {
      workshop.visit.replace({ map });
      Object.assign(workshop, { map }).show(workshop.puzzle);
    },
  );
  chooser.setAttribute("aria-label", "Map of winning cells");
  const swatches = h("div", { class: "row" });
  const entries = Object.entries({ m: "mouse wins", c: "cat wins", d: "draw" });
  const paint = () =>
    fill(
      swatches,
      entries.map(([key, text]) => h("span", {}, tile(key, 64), text)),
    );
  addEventListener("themechange", paint, { signal: workshop.visit.signal });
  paint();
  return h("div", { class: "row" }, chooser, swatches);
}

/** @param {import("../shell/router.js").Visit} visit */
export async function showSolve(visit) {
  const workshop = new Workshop(visit);
  const { news, answer, limitNote, job, stage, brush } = workshop;
  const touchHint = h("p", { class: "touch-hint" }, "Tap to draw, or hold and then drag.");
  const actions = h(
    "div",
    { class: "actions" },
    button("Watch it", () => visit.open("maze/watch", { seed: "", turn: "" }), {
      icon: "play",
      look: "primary",
    }),
    button("Import", () => openTransfer(visit, workshop.puzzle), { icon: "open" }),
    button("Clear", () => workshop.edit(cleared, "begin"), { icon: "erase" }),
  );
  return h(
    "div",
    { class: "workbench wide" },
    stage.frame([touchHint, mapKey(workshop)], brush.toolbar),
    h(
      "div",
      { class: "panel" },
      [news.element, job.beside(answer), limitNote, actions],
      [workshop.settings.element, card("Examples", exampleButtons(visit))],
    ),
  );
}
