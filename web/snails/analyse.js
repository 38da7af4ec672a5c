// The analysis board.
import { status } from "../shell/api.js";
import { button, row, setUsable } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { listenToKeys } from "../shell/stepper.js";
import { EnginePanel } from "./engine-panel.js";
import { positions } from "./examples.js";
import { Findings } from "./finding.js";
import { openGame } from "./handover.js";
import { askFirstMoves, openingPanel } from "./opening.js";
import { proofPanel } from "./proof-panel.js";
import { reviewer } from "./review.js";
import { Table } from "./table.js";
import { tablesPanel } from "./tables-panel.js";
import { openTransfer } from "./transfer.js";

/** @param {import("../shell/router.js").Visit} visit */
function examples(visit) {
  const buttons = positions.map(({ title, fields }) =>
    button(title, () => visit.open("snails/analyse", fields)),
  );
  const invitation = h("p", { class: "aside" }, "Move either side, or start from an example.");
  return h("div", { class: "empty" }, invitation, row(buttons));
}

/**
 * Up and down go among the moves that were tried in the same position.
 * @param {Table} table
 */
function listenForVariations(table) {
  /** @param {number} step */
  const shift = (step) => {
    const { cursor } = table.game;
    const siblings = cursor.parent?.children ?? [];
    table.goTo(siblings[siblings.indexOf(cursor) + step] ?? cursor);
  };
  listenToKeys({ ArrowUp: () => shift(-1), ArrowDown: () => shift(1) }, table.visit.signal);
}

/** @param {Table} table */
function pruningTools(table) {
  const { game } = table;
  /** @type {(label: string, action: () => void) => HTMLElement} */
  const tool = (label, action) => button(label, () => table.inTurn(action));
  const promote = tool("Make main line", () => {
    game.cursor.makeMainLine();
    table.changed("push");
  });
  const prune = tool("Delete from here", () => {
    const isOneMove = game.cursor.children.length === 0;
    game.cursor.remove();
    game.cursor = game.cursor.parent ?? game.root;
    table.changed(isOneMove ? "push" : "begin");
  });
  const follow = () => {
    setUsable(promote, !game.cursor.isOnMainLine);
    setUsable(prune, game.cursor !== game.root);
  };
  return { buttons: [promote, prune], follow };
}

/** @param {import("../shell/router.js").Visit} visit */
export async function showAnalyse(visit) {
  const firstMoves = await askFirstMoves(visit.signal);
  const table = new Table(visit, await openGame(visit), examples(visit));
  const opening = openingPanel(table, firstMoves);
  const proof = status.hasProof ? [proofPanel(table)] : [];
  const findings = new Findings(table, [opening, ...proof, tablesPanel(table)]);
  const engine = new EnginePanel(table, findings);
  const review = reviewer(table);
  const pruning = pruningTools(table);
  table.onChange = () => [findings, engine, review, pruning].forEach((panel) => panel.follow());
  listenForVariations(table);
  table.start();

  const actions = h(
    "div",
    { class: "actions" },
    button("Find mistakes", review.run, { icon: "search" }),
    button("Import, export", () => openTransfer(table), { icon: "open" }),
  );
  return h(
    "div",
    { class: "workbench" },
    h(
      "div",
      { class: "stage" },
      h("div", { class: "gauged" }, engine.bar, table.board.element),
      h("div", { class: "actions" }, table.entry, pruning.buttons),
    ),
    h("div", { class: "panel" }, [
      table.headline.element,
      engine.element,
      ...findings.elements,
      table.record,
      review.element,
      actions,
    ]),
  );
}
