// Positions and games, in and out as text.
import { ask } from "../shell/api.js";
import { exportField, openDialog, pasteForm } from "../shell/controls.js";
import { Problem, tellNotes } from "../shell/notices.js";
import { freshGame, Game, ownStart } from "./game.js";
import { pgnOf, results } from "./pgn.js";

/**
 * The link's fields for a game or a position, in any form that the command line reads.
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function readGame(text, signal) {
  if (text.trim() === "") throw new Problem("Paste a position or a game first.");
  /** @type {{cases: (import("./game.js").Score & {from: string})[], notes?: string[]}} */
  const { cases, notes } = await ask("snails/read", { text }, { signal });
  if (cases.length > 1) throw new Problem("That is several games. The Referee view takes them.");
  const tagged = cases[0].tags.find(({ name }) => name === "Result")?.value;
  const score = { ...cases[0], result: cases[0].result ?? results.find((each) => each === tagged) };
  const game = await Game.of(await ownStart(score.from, signal), score, signal);
  tellNotes(notes);
  return { ...freshGame(), ...game.fields() };
}

/** @param {import("./table.js").Table} table */
export function openTransfer({ game, visit }) {
  const { moves } = game.question(game.root.end());
  const saved = JSON.stringify({ format: 1, from: game.root.standing.fen, moves });
  const words = {
    label: "Import",
    placeholder: "A FEN, PGN, a saved game or a list of requests",
    action: "Import",
  };
  const form = pasteForm(words, async (text) => {
    visit.open("snails/analyse", await readGame(text, visit.signal));
  });
  openDialog(
    "Import and export",
    form,
    exportField("Position (FEN)", game.cursor.standing.fen, 1),
    exportField("Game with variations", pgnOf(game), 3),
    exportField("Main line for the command line", saved, 2),
  );
}
