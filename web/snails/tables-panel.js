// Where an endgame table covers the position: the exact result of every move. Elsewhere: why not.
import { h } from "../shell/dom.js";
import { capitalised, counted, sentence } from "../shell/text.js";
import { aside } from "./finding.js";
import { piecesOf } from "./notation.js";
import { isAtUsualStart } from "./opening.js";
import { certaintyOf, movesToMate } from "./score.js";

/** @typedef {import("./score.js").Score} Score */

/** With more pieces nobody expects a table, so the reason for having none is folded away. */
const mostPiecesOfAnEnding = 7;
/** From here on, the 200-ply rule is near enough to explain a result. */
const fewPliesToDraw = 127;

/** @param {Score} score */
function markOf({ kind, matePlies }) {
  if (kind === "atLeastDraw") return { result: "not-lost", text: "Safe" };
  if (kind === "atMostDraw") return { result: "draw", text: "No win" };
  const distance = matePlies === null ? "" : ` ${movesToMate(matePlies)}`;
  return { result: kind, text: capitalised(kind) + distance };
}

/** @type {(moves: Score[], pliesToDraw: number) => string} */
function noteOn(moves, pliesToDraw) {
  /** @param {string[]} kinds */
  const lacksMate = (...kinds) =>
    moves.some(({ kind, matePlies }) => kinds.includes(kind) && matePlies === null);
  return [
    lacksMate("win", "loss") &&
      "A win or loss with no number is from a table without distances, which cannot tell whether the 200-ply rule comes first.",
    lacksMate("atLeastDraw", "atMostDraw") &&
      "“Safe” and “No win” lead to a mate, unless a repetition or the 200-ply rule comes first.",
    pliesToDraw < fewPliesToDraw &&
      `With no capture, the game is drawn after ${counted(pliesToDraw, "more ply", "more plies")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(table: import("./table.js").Table) => import("./finding.js").Panel} */
export const tablesPanel = (table) => ({
  label: "Endgame table",
  describe({ verdict, knownMoves, whyNoTable }, moveButton) {
    const { fen, toMove, pliesToDraw } = table.game.cursor.standing;
    if (isAtUsualStart(table.game)) return [];
    if (whyNoTable) {
      const open = piecesOf(fen).size <= mostPiecesOfAnEnding;
      const reason = aside(sentence(whyNoTable));
      return [h("details", { open }, h("summary", {}, "No endgame table"), reason)];
    }
    const marks = knownMoves.map((each) => ({ move: each.move, ...markOf(each) }));
    table.decorate({ verdicts: Object.fromEntries(marks.map((each) => [each.move, each])) });
    const buttons = marks.map(({ move, result, text }) =>
      moveButton(move, h("span", { class: `verdict ${result}` }, text)),
    );
    const note = noteOn(knownMoves, pliesToDraw);
    return [
      h("h2", {}, `Endgame table: ${certaintyOf(verdict, toMove)}`),
      h("div", { class: "table-moves" }, buttons),
      note && aside(note),
    ];
  },
});
