// The problem, in the words of the command line's starter, with pictures and worked examples.
import { ask } from "../shell/api.js";
import { assign, h } from "../shell/dom.js";
import { Board } from "../snails/board.js";
import { argumentsText } from "./report.js";
import { walkOf } from "./walk.js";

/**
 * Paragraphs, in which backquotes mark code.
 * @param {string} text
 */
export function prose(text) {
  return text.split("\n\n").map((paragraph) => {
    const pieces = paragraph.split("`").map((piece, i) => (i % 2 ? h("code", {}, piece) : piece));
    return h("p", {}, pieces);
  });
}

const reaches = [
  ["A cat", "6s/7/7/7/1C5/7/6S w", "b3"],
  ["A rabbit", "6s/7/7/2R4/7/7/6S w", "c4"],
  ["A snail", "6s/7/7/3S3/7/7/7 w", "d4"],
];

/** @param {AbortSignal} signal */
async function piecePictures(signal) {
  const figures = reaches.map(async ([title, from, square]) => {
    /** @type {import("../snails/game.js").Replay} */
    const { positions } = await ask("snails/game", { from, moves: [] }, { signal });
    const board = new Board("numbers");
    board.show({ fen: from, legalMoves: positions[0].legalMoves });
    board.select(square);
    assign(board.element, {
      role: "img",
      "aria-label": `${title}, and the cells that it can reach`,
    });
    assign(board.grid, { "aria-hidden": "true" });
    return h("figure", {}, board.element, h("figcaption", { class: "aside" }, title));
  });
  return h("div", { class: "reaches" }, await Promise.all(figures));
}

/** @type {(game: string, description: import("./messages.js").Description, signal: AbortSignal) => Promise<HTMLElement[]>} */
export async function statementParts(game, { statement, examples }, signal) {
  const paragraphs = prose(statement.trim());
  if (game === "snails") paragraphs.splice(2, 0, await piecePictures(signal));
  const worked = examples.map(async ({ moves, grid, catJump, mouseJump, expected }, i) => {
    const given = moves ? { moves } : { grid, catJump, mouseJump };
    const text = `${argumentsText(given)}\nAnswer: ${JSON.stringify(expected)}`;
    const parts = [h("pre", { tabindex: 0 }, text), await walkOf(given, {}, signal)];
    return h("section", { class: "stack" }, h("h2", {}, `Example ${i + 1}`), parts);
  });
  return [...paragraphs, ...(await Promise.all(worked))];
}
