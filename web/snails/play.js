// A game against the engine or a friend.
import { ask, status } from "../shell/api.js";
import { animal } from "../shell/art.js";
import { button, card, field, segmented, select, setUsable } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { oneOf } from "../shell/link.js";
import { announce } from "../shell/notices.js";
import { latestOnly, pause } from "../shell/tasks.js";
import { capitalised } from "../shell/text.js";
import { arrowOf } from "./board-arrows.js";
import { freshGame, Game } from "./game.js";
import { sides } from "./notation.js";
import { reviewer } from "./review.js";
import { pieceGuide } from "./rules.js";
import { Table } from "./table.js";

/** An instant reply would be hard to follow. */
const leastThinkingMilliseconds = 350;

class Match {
  /** @param {Table} table */
  constructor(table) {
    const { fields, signal } = table.visit;
    this.table = table;
    this.game = table.game;
    this.opponent = oneOf(fields, "opponent", ["friend", ...status.levels]) ?? status.defaultLevel;
    this.side = oneOf(fields, "side", sides) ?? "red";
    this.nextSearch = latestOnly(signal);
    table.objection = () => this.#objection();
    table.title = () => this.#title();
    table.onMoved = () => this.game.cursor.makeMainLine();
  }

  #enginesTurn(node = this.game.cursor) {
    return this.opponent !== "friend" && node.standing.toMove !== this.side;
  }

  #objection() {
    if (this.game.cursor.isOver) return `The game is over. ${this.game.cursor.standing.summary}`;
    return this.#enginesTurn() ? "It is the engine's turn." : "";
  }

  #title() {
    const { standing, children } = this.game.cursor;
    const mover = capitalised(standing.toMove);
    if (this.opponent === "friend" || children.length > 0) return `${mover} to move`;
    return this.#enginesTurn() ? "The engine is thinking…" : `Your move, ${mover}`;
  }

  /** The engine moves only at the end of a line, so that one can look back in peace. */
  async reply() {
    const signal = this.nextSearch();
    const { cursor } = this.game;
    if (!this.#enginesTurn() || cursor.isOver || cursor.children.length > 0) return;
    const [{ bestMove }] = await Promise.all([
      ask("snails/move", { ...this.game.question(), level: this.opponent }, { signal }),
      pause(leastThinkingMilliseconds, signal),
    ]);
    await this.game.play([bestMove], signal);
    this.table.changed("replace");
  }

  async hint() {
    if (this.#objection()) return;
    const question = { ...this.game.question(), time: 300 };
    const { bestMove } = await ask("snails/analyse", question, { signal: this.nextSearch() });
    this.table.decorate({ arrows: [arrowOf(bestMove, "best")] });
    announce(`Try ${bestMove}.`);
  }

  /** The last move that a person made. */
  undoable() {
    return this.game.cursor.path().findLast((node) => !this.#enginesTurn(node.parent));
  }

  undo() {
    const node = this.undoable();
    if (!node?.parent) return;
    node.remove();
    this.game.cursor = node.parent;
    this.table.changed("push");
  }

  /** @param {{opponent?: string, side?: import("./notation.js").Side}} choice */
  choose(choice) {
    Object.assign(this, choice);
    this.table.visit.replace(choice);
    if (choice.side) this.table.setFlipped(choice.side === "blue");
    this.table.changed("replace");
  }
}

/** @param {Match} match */
function settings(match) {
  const opponents = select(
    [
      ["friend", "A friend"],
      ...status.levels.map((name) => /** @type {[string, string]} */ ([name, `Engine: ${name}`])),
    ],
    match.opponent,
    (opponent) => match.choose({ opponent }),
  );
  const side = segmented(
    "You play",
    sides.map((each) => [each, animal("cat", each), capitalised(each)]),
    match.side,
    (chosen) => match.choose({ side: chosen }),
  );
  return card("", h("div", { class: "columns" }, field("Opponent", opponents), side.element));
}

/** @param {import("../shell/router.js").Visit} visit */
export async function showPlay(visit) {
  const table = new Table(visit, await Game.open(visit.fields, visit.signal), pieceGuide());
  const match = new Match(table);
  const review = reviewer(table);
  const ribbon = h("div", { class: "ribbon", "aria-hidden": "true" });
  const undo = button("Undo", () => match.undo(), { icon: "undo" });
  const hint = button("Hint", () => match.hint(), { icon: "hint" });
  const restart = button("New game", () => visit.open("snails/play", freshGame()), {
    icon: "plus",
  });
  table.board.element.append(ribbon);
  table.onChange = () => {
    const { isOver, standing } = table.game.cursor;
    fill(ribbon, isOver && h("p", {}, standing.summary));
    restart.classList.toggle("primary", isOver);
    setUsable(undo, match.undoable() !== undefined);
    setUsable(hint, !table.objection());
    review.follow();
    match.reply();
  };
  table.changed("replace");

  const actions = h("div", { class: "actions" }, undo, hint, restart);
  return h(
    "div",
    { class: "workbench" },
    h("div", { class: "stage" }, table.board.element, table.entry),
    h(
      "div",
      { class: "panel" },
      table.headline.element,
      actions,
      table.record,
      review.element,
      settings(match),
    ),
  );
}
