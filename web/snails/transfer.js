// Positions and games, in and out as text.
import { ask } from "../shell/api.js";
import { exportField, openDialog, pasteForm } from "../shell/controls.js";
import { Problem, toast } from "../shell/notices.js";
import { counted } from "../shell/text.js";
import { freshGame, Game } from "./game.js";
import { fenTagOf, gameTextOf, isMoveText, linesOf } from "./move-text.js";

/**
 * The link's fields for a FEN, a game as it is exported here, or a list that the referee reads.
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function readGame(text, signal) {
  if (text.trim() === "") throw new Problem("Paste a position or a game first.");
  // A list in braces would pass for one long comment, and so for a game with no moves.
  const isGame = isMoveText(text) && (fenTagOf(text) || linesOf(text)[0].length > 0);
  if (isGame) return (await Game.open(freshGame(fenTagOf(text), text), signal)).fields();
  if (/^\s*\w+(\/\w+){2,}[\w\s-]*$/.test(text)) {
    return (await Game.open(freshGame(text.trim()), signal)).fields();
  }
  /** @type {{cases: import("./referee.js").RefereedCase[]}} */
  const { cases } = await ask("snails/referee", { text }, { signal });
  if (cases.length > 1) throw new Problem("That is several games. The Referee view takes them.");
  const moves = cases[0].requests.flatMap(({ move }) => move ?? []);
  const skipped = cases[0].requests.length - moves.length;
  if (skipped > 0) toast(`Left out ${counted(skipped, "request")} that the referee refuses.`);
  return freshGame(cases[0].from, moves.join("."));
}

/** @param {import("./table.js").Table} table */
export function openTransfer({ game, visit }) {
  const { moves } = game.question(game.root.end());
  const saved = JSON.stringify({ format: 1, from: game.root.standing.fen, moves });
  const words = {
    label: "Import",
    placeholder: "A FEN, a game as below, or a list of requests",
    action: "Import",
  };
  const form = pasteForm(words, async (text) => {
    visit.open("snails/analyse", await readGame(text, visit.signal));
  });
  openDialog(
    "Import and export",
    form,
    exportField("Position (FEN)", game.cursor.standing.fen, 1),
    exportField("Game with variations", gameTextOf(game.root, game.from), 3),
    exportField("Main line for the command line", saved, 2),
  );
}
