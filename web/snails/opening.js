// The value of each first move, which the program knows with no proof built.
import { ask } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { capitalised } from "../shell/text.js";
import { aside } from "./finding.js";

/** @typedef {{move: string, result: "win" | "draw" | "loss" | null}} FirstMove */

/** @type {[FirstMove["result"], string][]} */
const kinds = [
  ["win", "Proved to win"],
  ["draw", "Proved to draw"],
  ["loss", "Proved to lose"],
  [null, "Proved neither safe nor lost"],
];

/** @type {(signal: AbortSignal) => Promise<FirstMove[]>} */
export const askFirstMoves = async (signal) =>
  (await ask("snails/opening", undefined, { signal })).moves;

/** @param {FirstMove[]} all */
function groupsOf(all) {
  const groups = kinds.map(([kind, title]) => {
    const moves = all.filter(({ result }) => result === kind).map(({ move }) => move);
    return { title, moves };
  });
  return groups.filter(({ moves }) => moves.length > 0);
}

/** @param {FirstMove[]} all */
export const firstMovesText = (all) =>
  groupsOf(all)
    .map(({ title, moves }) => `${title}: ${moves.join(", ")}.`)
    .join(" ");

/** @param {import("./game.js").Game} game */
export const isAtUsualStart = (game) => game.from === undefined && game.cursor === game.root;

/** @type {(table: import("./table.js").Table, all: FirstMove[]) => import("./finding.js").Panel} */
export const openingPanel = (table, all) => ({
  label: "First moves",
  describe(_, moveButton) {
    if (!isAtUsualStart(table.game)) return [];
    const marks = all.flatMap(({ move, result }) =>
      result ? [[move, { result, text: capitalised(result) }]] : [],
    );
    table.decorate({ proved: Object.fromEntries(marks) });
    const lists = groupsOf(all).map(({ title, moves }) => {
      const buttons = moves.map((move) => moveButton(move));
      const attributes = { class: "table-moves first-moves", role: "group", "aria-label": title };
      return [aside(title), h("div", attributes, buttons)];
    });
    return [h("h2", {}, `Red's ${all.length} first moves`), ...lists.flat()];
  },
});
