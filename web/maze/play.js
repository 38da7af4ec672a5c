// A person plays one animal against perfect play.
import { animal } from "../shell/art.js";
import { button, card, segmented, setUsable, toggle } from "../shell/controls.js";
import { h, refill } from "../shell/dom.js";
import { headline } from "../shell/headline.js";
import { oneOf } from "../shell/link.js";
import { pause } from "../shell/tasks.js";
import { capitalised } from "../shell/text.js";
import { openPuzzle } from "./examples.js";
import { JobStatus } from "../shell/job-status.js";
import { movesIn, movesText } from "./link.js";
import { portraitOf, sceneAfter } from "./outcome.js";
import { animals, caseOf, cellText, moverIn, sameCell } from "./puzzle.js";
import { Stage, trailKey } from "./stage.js";
import { termsOf } from "./terms.js";

/**
 * @typedef {import("./puzzle.js").Cell} Cell
 * @typedef {{winner: import("./puzzle.js").Winner, turns: number | null, summary: string}} Verdict
 * @typedef {Verdict & {toMove: string, turnsPlayed: number, ending: string | null, bestMove: Cell,
 *   refused?: string, legalMoves: (Verdict & {cell: Cell, description: string})[]}} Standing
 */

const replyMilliseconds = 400;

class Duel {
  news = headline();
  choices = h("div", { class: "choices" });
  backButton = button("Take back", () => this.#takeBack(), { icon: "previous" });
  /** @type {Standing | undefined} Nothing while it is being worked out. */
  #standing;

  /** @param {import("../shell/router.js").Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.puzzle = openPuzzle(visit);
    this.you = oneOf(visit.fields, "you", animals) ?? "mouse";
    this.moves = movesIn(visit.fields);
    this.job = new JobStatus(visit.signal, () =>
      this.news.show({ picture: animal("food"), title: "No game" }),
    );
    this.stage = new Stage(visit.signal, this.puzzle, {
      onPick: (cell) => this.#request(cell),
      onGrab: (cell, token) =>
        token === this.you && this.#isYourTurn() ? this.#drag(cell) : undefined,
    });
    this.stage.centreOn(() => this.stage.view.scene.places[this.you]);
    this.advance(this.moves, "replace");
  }

  get showsHints() {
    return this.visit.fields.hints !== "off";
  }

  #isYourTurn() {
    return this.#standing?.toMove === this.you && !this.#standing.ending;
  }

  /**
   * Goes to the position after these moves, and lets the other animal answer. They are saved first,
   * so that none is lost while the answer is awaited.
   * @param {Cell[]} moves
   * @param {"replace" | "push" | "begin"} how
   */
  advance(moves, how) {
    this.moves = moves;
    this.#standing = undefined;
    const you = this.you === "mouse" ? "" : this.you;
    this.visit[how]({ you, moves: movesText(moves), winner: "" });
    this.draw();
    this.#consult(moves);
  }

  /** @param {Cell[]} moves Play stops before one that is refused, and the headline says why. */
  #consult(moves) {
    this.job.run(async (ask, signal) => {
      this.news.wait({ picture: animal("food"), title: "Solving…" });
      /** @type {Standing} */
      const standing = await ask("maze/game", { puzzle: caseOf(this.puzzle), moves });
      this.#standing = standing;
      this.moves = moves.slice(0, standing.turnsPlayed);
      const winner = standing.ending ? standing.winner : "";
      this.visit.replace({ moves: movesText(this.moves), winner });
      this.draw();
      if (standing.ending || this.#isYourTurn()) return;
      await pause(replyMilliseconds, signal);
      this.advance([...this.moves, standing.bestMove], "replace");
    });
  }

  /** @param {Cell} cell */
  #request(cell) {
    if (!this.#isYourTurn()) return;
    const isLegal = this.#standing?.legalMoves.some((move) => sameCell(move.cell, cell));
    if (isLegal) this.advance([...this.moves, cell], "push");
    else this.#consult([...this.moves, cell]);
  }

  /**
   * @param {Cell} start
   * @returns {import("./grid-pointer.js").Gesture}
   */
  #drag(start) {
    const { view } = this.stage;
    let [last, hasLeft] = [start, false];
    return {
      over: (cell) => {
        [last, hasLeft] = [cell, hasLeft || !sameCell(cell, start)];
        view.show({ ...view.scene, places: { ...view.scene.places, [this.you]: cell } });
      },
      // A tap on the animal asks it to stay put; a drag that comes home again asks nothing.
      end: () => (hasLeft && sameCell(last, start) ? this.draw() : this.#request(last)),
      cancel: () => this.draw(),
    };
  }

  #yourLastTurn() {
    return this.moves.findLastIndex((_, turn) => moverIn(this.puzzle.rules, turn) === this.you);
  }

  #takeBack() {
    if (this.#yourLastTurn() >= 0) this.advance(this.moves.slice(0, this.#yourLastTurn()), "push");
  }

  /** @param {Verdict} verdict */
  #hintFor({ winner, turns }) {
    if (!this.showsHints) return {};
    const result = winner === "draw" ? "draw" : winner === this.you ? "win" : "loss";
    return {
      result,
      text: capitalised(result === "draw" || !turns ? result : `${result} ${turns}`),
    };
  }

  draw() {
    const moves = this.#standing && this.#isYourTurn() ? this.#standing.legalMoves : [];
    const targets = moves.map((move) => ({ ...move, ...this.#hintFor(move) }));
    const scene = sceneAfter(this.puzzle, this.moves);
    this.stage.view.show({ ...scene, targets });
    this.stage.view.move((viewport) => viewport.reveal(scene.places[this.you] ?? [0, 0]));
    if (this.#standing) this.news.show(this.#newsOf(this.#standing));
    setUsable(this.backButton, this.#yourLastTurn() >= 0);
    const buttons = targets.map(({ cell, description, result, text }) =>
      h(
        "button",
        { type: "button", onclick: () => this.#request(cell) },
        `${capitalised(description)} `,
        text && h("span", { class: `verdict ${result}` }, text),
      ),
    );
    refill(
      this.choices,
      buttons.length > 0 ? buttons : h("p", { class: "aside" }, "No move to make now."),
    );
  }

  /** @type {(standing: Standing) => import("../shell/headline.js").News} */
  #newsOf({ refused, ending, winner, summary, turnsPlayed }) {
    if (ending) {
      const title = winner === "draw" ? "A draw" : winner === this.you ? "You win" : "You lose";
      return { picture: portraitOf(winner), title, detail: summary, tone: "final" };
    }
    const { rules } = this.puzzle;
    const picture = animal(moverIn(rules, turnsPlayed));
    if (refused) return { picture, title: "Not allowed", detail: refused, tone: "refusal" };
    const last = this.moves.at(-1);
    const news = last ? `The ${moverIn(rules, turnsPlayed - 1)} is at ${cellText(last)}. ` : "";
    const mover = this.#isYourTurn() ? "your move" : `the ${moverIn(rules, turnsPlayed)} moves`;
    const detail =
      news + (this.showsHints ? `With perfect play from here: ${summary.toLowerCase()}` : "");
    return { picture, title: `Turn ${turnsPlayed + 1}: ${mover}`, detail };
  }
}

/** @param {import("../shell/router.js").Visit} visit */
export async function showMazePlay(visit) {
  const duel = new Duel(visit);
  const side = segmented(
    "You play",
    animals.map((each) => [each, animal(each), capitalised(each)]),
    duel.you,
    (you) => Object.assign(duel, { you }).advance([], "begin"),
  );
  const hints = toggle("Show each move's verdict", duel.showsHints, (on) => {
    visit.replace({ hints: on ? "" : "off" });
    duel.draw();
  });
  const restart = button("Start again", () => duel.advance([], "begin"), { icon: "first" });
  const note = h(
    "p",
    { class: "aside" },
    "“Win 5” is a win for you in 5 turns. A turn is one animal's move.",
  );
  return h(
    "div",
    { class: "workbench wide" },
    duel.stage.frame(trailKey()),
    h(
      "div",
      { class: "panel" },
      [
        duel.news.element,
        duel.job.beside(termsOf(duel.puzzle)),
        h("div", { class: "actions" }, duel.backButton, restart),
      ],
      [card("", side.element, hints.element, note), card("Your moves", duel.choices)],
    ),
  );
}
