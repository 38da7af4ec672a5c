// Where the proof is built: who provably does not lose, and the moves that keep it so.
import { icon } from "../shell/art.js";
import { h } from "../shell/dom.js";
import { aside } from "./finding.js";
import { certaintyOf } from "./score.js";

/** The mark of a move after which its player provably does not lose. */
export const safeMark = () =>
  h(
    "span",
    { class: "safe", role: "img", title: "Proved safe", "aria-label": "proved safe" },
    icon("safe"),
  );

/** @type {(table: import("./table.js").Table) => import("./finding.js").Panel} */
export const proofPanel = (table) => ({
  label: "Proof",
  describe({ verdict, notLost, safeMoves, whyNoTable }, moveButton) {
    // A table knows all that the proof does, and more.
    if (!whyNoTable) return [];
    if (notLost.length === 0) return [aside("The proof says nothing of this position.")];
    // Beside a win, a move that only does not lose would be poor advice.
    const moves = verdict.kind === "win" ? [] : safeMoves;
    const mark = { result: "not-lost", text: "Safe" };
    table.decorate({ proved: Object.fromEntries(moves.map((move) => [move, mark])) });
    const buttons = moves.map((move) => moveButton(move, safeMark()));
    return [
      h("h2", {}, `Proved: ${certaintyOf(verdict, table.game.cursor.standing.toMove)}`),
      buttons.length > 0 && h("div", { class: "table-moves safe-moves" }, buttons),
      buttons.length > 0 && aside("These moves are proved safe. Others may be safe too."),
    ];
  },
});
