// A case on its board or maze, step by step, with the reasons for the right answer.
import { example } from "../maze/examples.js";
import { GridView } from "../maze/grid-view.js";
import { sceneAfter, titleOf } from "../maze/outcome.js";
import { cellText, moverIn } from "../maze/puzzle.js";
import { Viewport } from "../maze/viewport.js";
import { ask } from "../shell/api.js";
import { iconButton, setUsable } from "../shell/controls.js";
import { assign, fill, h, revealCurrent } from "../shell/dom.js";
import { clamp } from "../shell/text.js";
import { Board } from "../snails/board.js";
import { sceneAt } from "../snails/referee.js";

/**
 * @typedef {import("./messages.js").Case} Case
 * @typedef {Pick<import("./messages.js").Report, "got" | "wrongAt">} Attempt
 */

/**
 * Buttons for the steps from 0 to `last`. Unlike the other views' they take no keys of the page,
 * since there are several.
 * @type {(last: number, first: number, show: (step: number) => void) => HTMLElement}
 */
export function stepBar(last, first, show) {
  let step = first;
  /** @param {number} by */
  const walk = (by) => {
    step = clamp(step + by, 0, last);
    buttons.forEach((each, i) => setUsable(each, i < 2 ? step > 0 : step < last));
    show(step);
  };
  const buttons = [
    iconButton("first", "Start", () => walk(-Infinity)),
    iconButton("previous", "Previous", () => walk(-1)),
    iconButton("next", "Next", () => walk(1)),
    iconButton("last", "End", () => walk(Infinity)),
  ];
  walk(0);
  return h("div", { class: "stepper" }, buttons);
}

/** @type {(picture: HTMLElement, bar: HTMLElement, ...words: HTMLElement[]) => HTMLElement} */
const layOut = (picture, bar, ...words) =>
  h("div", { class: "walk" }, h("div", {}, picture, bar), h("div", { class: "stack" }, words));

/** @type {(given: Case, attempt: Attempt, signal: AbortSignal) => Promise<HTMLElement>} */
async function snailsWalk({ moves }, { got, wrongAt }, signal) {
  /** @type {{cases: import("../snails/handover.js").RefereedCase[]}} */
  const { cases } = await ask("snails/referee", { text: JSON.stringify(moves) }, { signal });
  const { requests } = cases[0];
  const answers = Array.isArray(got) ? got : undefined;
  const rows = requests.map(({ request, result }, i) =>
    h(
      "tr",
      {},
      [h("td", {}, h("code", {}, request)), h("td", {}, result)],
      answers &&
        h("td", { class: answers[i] !== result && "wrong" }, answers[i]?.slice(0, 40) ?? "none"),
    ),
  );
  const titles = ["Request", "Expected", ...(answers ? ["Yours"] : [])];
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      titles.map((title) => h("th", { scope: "col" }, title)),
    ),
  );
  const table = h("table", {}, head, h("tbody", {}, rows));
  const list = h(
    "div",
    { class: "asked", role: "group", "aria-label": "Requests", tabindex: 0 },
    table,
  );
  const board = new Board("numbers");
  const reason = h("p", { "aria-live": "polite" });
  const bar = stepBar(requests.length, wrongAt === undefined ? 0 : wrongAt + 1, (step) => {
    rows.forEach((each, i) => assign(each, { "aria-current": i === step - 1 && "step" }));
    board.show(sceneAt(cases[0], step));
    const ruling = requests[step - 1];
    fill(
      reason,
      ruling ? `Request ${step} is ${ruling.result}. ${ruling.reason}` : "Red moves first.",
    );
    requestAnimationFrame(() => revealCurrent(list));
  });
  return layOut(board.element, bar, list, reason);
}

/** @type {(given: Case, attempt: Attempt, signal: AbortSignal) => Promise<HTMLElement>} */
async function mazeWalk({ grid = [], catJump = 1, mouseJump = 1 }, { got }, signal) {
  /** @type {import("../maze/outcome.js").PlayedGame} */
  const game = await ask("maze/line", { puzzle: { grid, catJump, mouseJump } }, { signal });
  const puzzle = example(grid, catJump, mouseJump);
  const view = new GridView(signal, new Viewport());
  const caption = h("p", { class: "aside", "aria-live": "polite" });
  const bar = stepBar(game.line.length, 0, (turn) => {
    view.show(sceneAfter(puzzle, game.line.slice(0, turn)));
    const move = () =>
      `the ${moverIn(puzzle.rules, turn - 1)} ends on ${cellText(game.line[turn - 1])}`;
    fill(caption, turn === 0 ? "Step on to see both play their best." : `Turn ${turn}: ${move()}.`);
  });
  const label = `The grid ${grid.join(", ")}`;
  const picture = h(
    "div",
    { class: "maze-picture", role: "img", "aria-label": label },
    view.element,
  );
  const yours = typeof got === "boolean" && got !== game.answer;
  return layOut(
    picture,
    bar,
    h("p", {}, h("code", {}, `catJump = ${catJump}, mouseJump = ${mouseJump}`)),
    h(
      "p",
      {},
      "The answer is ",
      h("b", {}, `${game.answer}`),
      yours ? [", but yours is ", h("b", { class: "wrong" }, `${got}`), "."] : ".",
    ),
    h("p", {}, `${titleOf(game)}. ${game.reason}`),
    caption,
  );
}

/** @type {(given: Case, attempt: Attempt, signal: AbortSignal) => Promise<HTMLElement>} */
export const walkOf = (given, attempt, signal) =>
  (given.moves ? snailsWalk : mazeWalk)(given, attempt, signal);
