// Where the proof is built: who provably does not lose, and the moves that keep it so.
import { icon } from "../shell/art.js";
import { h } from "../shell/dom.js";
import { aside } from "./finding.js";
import { isAtUsualStart } from "./opening.js";
import { certaintyOf } from "./score.js";

/** The mark of a move after which its player provably does not lose. */
export const safeMark = () =>
  h(
    "span",
    { class: "safe", role: "img", title: "Proved safe", "aria-label": "proved safe" },
    icon("safe"),
  );

/**
 * What the plain files say of an answer for which they lacked some of the proof.
 * @param {{cause: string} | undefined} gap
 */
export function gapNote(gap) {
  if (!gap) return false;
  const why = gap.cause === "costly" ? "was not fetched, to save data" : "could not be fetched";
  return aside(`Some of the proof ${why}, so more may be proved than is shown.`);
}

/** @type {(table: import("./table.js").Table) => import("./finding.js").Panel} */
export const proofPanel = (table) => ({
  label: "Proof",
  describe({ verdict, notLost, safeMoves, whyNoTable, proofGap }, moveButton) {
    // A table knows all that the proof does, and so does the panel of first moves.
    if (!whyNoTable || isAtUsualStart(table.game)) return [];
    if (notLost.length === 0) {
      return [gapNote(proofGap) || aside("The proof says nothing of this position.")];
    }
    // Beside a win, a move that only does not lose would be poor advice.
    const moves = verdict.kind === "win" ? [] : safeMoves;
    const mark = { result: "not-lost", text: "Safe" };
    table.decorate({ proved: Object.fromEntries(moves.map((move) => [move, mark])) });
    const buttons = moves.map((move) => moveButton(move, safeMark()));
    return [
      h("h2", {}, `Proved: ${certaintyOf(verdict, table.game.cursor.standing.toMove)}`),
      buttons.length > 0 && h("div", { class: "table-moves safe-moves" }, buttons),
      buttons.length > 0 && aside("These moves are proved safe. Others may be safe too."),
      gapNote(proofGap),
    ];
  },
});
