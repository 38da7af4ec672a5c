// Where an endgame table covers the position: the exact result of every move.
import { ask } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { messageOf } from "../shell/notices.js";
import { latestOnly, pause } from "../shell/tasks.js";
import { capitalised, counted } from "../shell/text.js";
import { otherSide } from "./notation.js";

/**
 * @typedef {{result: string | null, plies: number | null}} Verdict
 * @typedef {Verdict & {moves: (Verdict & {move: string})[]}} Finding
 */

/** @param {Verdict} verdict */
const brief = ({ result, plies }) => `${capitalised(result ?? "")} ${plies ?? ""}`.trim();

/**
 * @param {Verdict} verdict
 * @param {import("./notation.js").Side} toMove
 */
function sentence({ result, plies }, toMove) {
  if (plies === null) return "A draw with perfect play";
  const winner = capitalised(result === "win" ? toMove : otherSide(toMove));
  return `${winner} mates in ${counted(plies, "ply", "plies")}`;
}

/** @param {import("./table.js").Table} table */
export function tablesPanel(table) {
  const element = h("section", { class: "card", "aria-label": "Endgame table", hidden: true });
  const nextProbe = latestOnly(table.visit.signal);

  /** @param {import("../shell/dom.js").Child[]} content */
  function reveal(...content) {
    element.hidden = false;
    fill(element, content);
  }

  /** @param {Finding} finding */
  function show(finding) {
    element.hidden = finding.moves.length === 0;
    const buttons = finding.moves.map((each) =>
      h(
        "button",
        { type: "button", onclick: () => table.request([each.move]) },
        `${each.move} `,
        h("span", { class: `verdict ${each.result}` }, brief(each)),
      ),
    );
    const title = `Endgame table: ${sentence(finding, table.game.cursor.standing.toMove)}`;
    fill(element, h("h2", {}, title), h("div", { class: "table-moves" }, buttons));
    const verdicts = finding.moves.map((each) => [each.move, { ...each, text: brief(each) }]);
    table.decorate({ verdicts: Object.fromEntries(verdicts) });
  }

  async function follow() {
    const signal = nextProbe();
    element.inert = true;
    await pause(40, signal);
    /** @param {import("../shell/api.js").Progress} progress */
    const onProgress = ({ stage }) => reveal(h("p", { class: "aside" }, `${stage}…`));
    try {
      show(await ask("snails/tables", table.game.question(), { signal, onProgress }));
    } catch (error) {
      reveal(h("p", { class: "problem" }, messageOf(error)));
    }
    element.inert = false;
  }

  return { element, follow };
}
