// A game against the engine or a friend.
import { status } from "../shell/api.js";
import { animal } from "../shell/art.js";
import { button, field, segmented, select, setUsable } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { capitalised } from "../shell/text.js";
import { freshGame } from "./game.js";
import { openGame } from "./handover.js";
import { Match } from "./match.js";
import { sides } from "./notation.js";
import { reviewer } from "./review.js";
import { pieceGuide } from "./rules.js";
import { Table } from "./table.js";

/** @param {Match} match */
function players(match) {
  /** @type {Match["choose"]} */
  const choose = (choice) => match.table.inTurn(() => match.choose(choice));
  const opponents = select(
    [
      ["friend", "A friend"],
      ...status.levels.map((name) => /** @type {[string, string]} */ ([name, `Engine: ${name}`])),
    ],
    match.opponent,
    (opponent) => choose({ opponent }),
  );
  if (!status.levels.includes("perfect")) {
    const attributes = { value: "perfect", disabled: true, selected: match.opponent === "perfect" };
    opponents.append(h("option", attributes, "Engine: perfect (needs the proof)"));
  }
  const side = segmented(
    "You play",
    sides.map((each) => [each, animal("cat", each), capitalised(each)]),
    match.side,
    (chosen) => choose({ side: chosen }),
  );
  return h("div", { class: "columns players" }, field("Opponent", opponents), side.element);
}

/** @param {import("../shell/router.js").Visit} visit */
export async function showPlay(visit) {
  const table = new Table(visit, await openGame(visit), pieceGuide());
  const match = new Match(table);
  const review = reviewer(table);
  const ribbon = h("div", { class: "ribbon", "aria-hidden": "true" });
  const back = button("Take back", () => table.inTurn(() => match.takeBack()), {
    icon: "previous",
  });
  const hint = button("Hint", () => match.hint(), { icon: "hint" });
  const restart = button("New game", () => visit.open("snails/play", freshGame()), {
    icon: "plus",
  });
  const promise = h(
    "p",
    { class: "aside" },
    "This level cannot lose. It refuses a position that the proof does not cover.",
  );
  table.board.element.append(ribbon);
  table.onChange = () => {
    const { isOver, standing } = table.game.cursor;
    fill(ribbon, isOver && h("p", {}, standing.summary));
    restart.classList.toggle("primary", isOver);
    promise.hidden = match.opponent !== "perfect";
    setUsable(back, match.lastOwnMove() !== undefined);
    setUsable(hint, !table.hindrance);
    review.follow();
    table.expect(match.reply());
  };
  table.start();

  return h(
    "div",
    { class: "workbench" },
    h("div", { class: "stage" }, table.board.element, table.entry),
    h("div", { class: "panel" }, [
      table.headline.element,
      players(match),
      promise,
      h("div", { class: "actions" }, back, hint, restart),
      table.record,
      review.element,
    ]),
  );
}
