// Endings in which just one move wins or saves the game; docs/browser.md describes them.
import { status } from "../../shell/api.js";
import { animal } from "../../shell/art.js";
import { button, card, segmented, setUsable } from "../../shell/controls.js";
import { fill, h, refill } from "../../shell/dom.js";
import { headline } from "../../shell/headline.js";
import { JobStatus } from "../../shell/job-status.js";
import { linkTo, oneOf, wholeNumber } from "../../shell/link.js";
import { copy } from "../../shell/notices.js";
import { patienceMilliseconds, pause } from "../../shell/tasks.js";
import { capitalised } from "../../shell/text.js";
import { diagram } from "../board.js";
import { freshGame, Game } from "../game.js";
import { Table } from "../table.js";
import { Attempt } from "./attempt.js";
import { noPuzzle, puzzleLink, visitOfTable } from "./link.js";

/** @typedef {import("./attempt.js").Puzzle} Puzzle */

const gradeNames = status.grades.map(({ name }) => name);

/** @param {string} name */
function depthsOf(name) {
  const [own, next] = status.grades.slice(gradeNames.indexOf(name));
  const range = next ? `to ${next.leastDepth - 1}` : "or more";
  return `${capitalised(name)} puzzles are ${own.leastDepth} ${range} moves deep.`;
}

/** @param {Attempt} attempt */
function aids(attempt) {
  const { game } = attempt;
  const again = button("Try again", () => attempt.restart(), { icon: "previous" });
  const words = h("span");
  const hint = button("", () => attempt.hint(), { icon: "hint" });
  hint.append(words);
  const refresh = () => {
    setUsable(again, game.cursor !== game.root);
    setUsable(hint, attempt.nextHint !== undefined);
    fill(words, attempt.nextHint === "move" ? "Answer" : "Hint");
  };
  return { buttons: [again, hint], refresh };
}

/** @param {Puzzle} puzzle */
function exits({ fen }) {
  const address = new URL(puzzleLink({ puzzle: fen }), location.href).href;
  const analysis = linkTo("snails/analyse", { ...freshGame(fen), trial: "1" });
  return h(
    "div",
    { class: "actions" },
    button("Copy this puzzle's link", () => copy(address, "Link"), { icon: "link" }),
    h("a", { class: "button", href: analysis }, "Analyse it"),
  );
}

class PuzzleDesk {
  stage = h("div", { class: "stage" });
  panel = h("div", { class: "panel" });
  next = button("Next puzzle", () => this.drawAnother(), { icon: "next" });
  depths = h("p", { class: "aside" });

  /** @param {import("../../shell/router.js").Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.grade = oneOf(visit.fields, "grade", gradeNames) ?? gradeNames[0];
    this.grades = segmented(
      "Grade",
      gradeNames.map((name) => [name, capitalised(name)]),
      this.grade,
      (name) => this.drawAnother(name),
    );
    this.job = new JobStatus(visit.signal, () =>
      this.#showEmpty("No puzzle is set", "Choose a grade, or ask for the next one."),
    );
  }

  drawAnother(grade = this.grade) {
    this.load({ grade }, "push", noPuzzle);
  }

  /**
   * @param {object} question
   * @param {"push" | "replace"} how
   * @param {import("../../shell/link.js").Fields} fields They hold any moves already tried.
   */
  load(question, how, { tried, seen }) {
    return this.job.run(async (ask, signal) => {
      const wait = "The first one takes a moment, while its endgame table is built.";
      const notice = setTimeout(() => {
        if (!signal.aborted) this.#showEmpty("Looking for a puzzle", wait);
      }, patienceMilliseconds);
      try {
        /** @type {Puzzle} */
        const puzzle = await ask("snails/puzzle", question);
        const fields = { from: puzzle.fen, moves: tried, at: seen || undefined };
        const game = await Game.open(fields, signal);
        this.grade = puzzle.grade;
        this.visit[how]({ ...noPuzzle, puzzle: puzzle.fen, tried, seen, grade: puzzle.grade });
        const flip = game.root.standing.toMove === "blue" ? "1" : "";
        const visit = visitOfTable(this.visit, { ...fields, flip }, signal);
        const empty = h("p", { class: "empty aside" }, "Your moves and the replies appear here.");
        this.#show(new Attempt(puzzle, new Table(visit, game, empty), () => this.drawAnother()));
      } finally {
        clearTimeout(notice);
      }
    });
  }

  /** @type {(title: string, detail: string) => void} */
  #showEmpty(title, detail) {
    const news = headline();
    news.show({ picture: animal("snail", "red"), title, detail });
    refill(this.stage, diagram({ fen: "7/7/7/7/7/7/7 w" }, "An empty board"));
    const actions = h("div", { class: "actions" }, this.next);
    // Cancel comes last, where no button of a puzzle will take its place.
    refill(this.panel, news.element, actions, card("", this.grades.element), this.job.element);
  }

  /** @param {Attempt} attempt */
  #show(attempt) {
    const { table, puzzle } = attempt;
    const { buttons, refresh } = aids(attempt);
    attempt.onChange = () => {
      refresh();
      this.next.classList.toggle("primary", table.game.cursor.isOver);
    };
    this.grades.set(puzzle.grade);
    fill(this.depths, depthsOf(puzzle.grade));
    refill(this.stage, table.board.element, table.entry);
    refill(this.panel, [
      table.headline.element,
      h("div", { class: "actions" }, buttons, this.next),
      card("", this.grades.element, this.depths),
      table.record,
      exits(puzzle),
    ]);
    table.start();
  }
}

/** @param {import("../../shell/router.js").Visit} visit */
export async function showPuzzles(visit) {
  const { fields } = visit;
  const desk = new PuzzleDesk(visit);
  const loading = fields.puzzle
    ? desk.load({ from: fields.puzzle }, "replace", fields)
    : desk.load({ grade: desk.grade, seed: wholeNumber(fields, "draw") }, "replace", noPuzzle);
  // Slow work shows its progress in the view, so the view cannot wait for it.
  await Promise.race([loading, pause(patienceMilliseconds)]);
  return h("div", { class: "workbench" }, desk.stage, desk.panel);
}
