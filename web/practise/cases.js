// The person's own cases, which Run tries after the examples.
import { ask } from "../shell/api.js";
import { card, iconButton, pasteForm } from "../shell/controls.js";
import { h, refill } from "../shell/dom.js";
import { Problem, tellNotes, toast } from "../shell/notices.js";
import { counted } from "../shell/text.js";
import { presetOf } from "../maze/puzzle.js";
import { ownStart } from "../snails/game.js";
import { argumentsText } from "./report.js";
import { addCases, casesOf, faultOf, removeCase } from "./saved.js";

/** @typedef {import("./messages.js").Case} Case */

/** @type {Record<string, (text: string, signal: AbortSignal) => Promise<Case[]>>} */
const readers = {
  async snails(text, signal) {
    /** @type {{cases: import("../snails/handover.js").RefereedCase[], notes?: string[]}} */
    const { cases, notes } = await ask("snails/referee", { text }, { signal });
    for (const from of new Set(cases.map((each) => each.from))) {
      if (await ownStart(from, signal)) throw new Problem("A case begins from the usual position.");
    }
    tellNotes(notes);
    return cases.map(({ requests }) => ({ moves: requests.map(({ request }) => request) }));
  },
  async maze(text, signal) {
    /** @type {{cases: import("../maze/puzzle.js").Case[], notes?: string[]}} */
    const { cases, notes } = await ask("maze/read", { text }, { signal });
    if (cases.some(({ rules }) => presetOf(rules) !== "classic")) {
      throw new Problem("A case is played by the classic rules.");
    }
    tellNotes(notes);
    return cases.map(({ grid, catJump, mouseJump }) => ({ grid, catJump, mouseJump }));
  },
};

/** @type {Record<string, string>} */
const placeholders = {
  snails: '["0 0 3 0", "6 0 4 0"]',
  maze: 'grid = ["M.C...F"], catJump = 1, mouseJump = 4',
};

/**
 * @param {string} game
 * @param {AbortSignal} signal
 * @param {() => void} onStored
 */
export function casesCard(game, signal, onStored) {
  const list = h("ol", { class: "own-cases" });
  function show() {
    const items = casesOf(game).map((each, i) => {
      const remove = () => (removeCase(game, each), show());
      const text = h("code", {}, argumentsText(each));
      return h("li", {}, text, iconButton("close", `Remove case ${i + 1}`, remove));
    });
    refill(list, items);
  }
  /** @param {Case[]} cases */
  function add(cases) {
    const count = addCases(game, cases);
    toast(
      count > 0 ? `${counted(count, "case")} added to yours.` : "That is among your cases already.",
    );
    show();
    onStored();
  }
  const words = { label: "New case", placeholder: placeholders[game], action: "Add" };
  const form = pasteForm(words, async (text) => {
    const cases = await readers[game](text, signal);
    const fault = cases.map((each) => faultOf(game, each)).find(Boolean);
    if (fault || cases.length === 0) throw new Problem(fault ?? "There is no case in that.");
    add(cases);
  });
  show();
  const note = h(
    "p",
    { class: "aside" },
    "The judge works out their answers, by all of the rules.",
  );
  return { element: card("My cases", note, list, form), add };
}
