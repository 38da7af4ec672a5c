// Results in pictures and words, and a game's cells as places and trails.
import { animal } from "../shell/art.js";
import { counted } from "../shell/text.js";
import { animals, moverIn } from "./puzzle.js";

/**
 * @typedef {import("./puzzle.js").Cell} Cell
 * @typedef {import("./puzzle.js").Winner} Winner
 * @typedef {{winner: Winner, answer: boolean, turns: number | null, reason: string, line: Cell[],
 *   cut: boolean, seed?: number,
 *   defaultLimit?: {turns: number, winnerWithout: Winner | null}}} PlayedGame
 */

/** @param {Winner} winner */
export const portraitOf = (winner) =>
  (winner === "draw" ? animals : [winner]).map((name) => animal(name));

/** @param {{winner: Winner, turns?: number | null}} result */
export function titleOf({ winner, turns }) {
  if (winner === "draw") return "A draw";
  return `The ${winner} wins${turns ? ` in ${counted(turns, "turn")}` : ""}`;
}

/**
 * What can be said of a winner whose game has not been played out.
 * @param {PlayedGame} game
 */
export function bareReasonOf({ defaultLimit }) {
  if (!defaultLimit) return "Both animals play perfectly.";
  const limit = `The default limit of ${counted(defaultLimit.turns, "turn")}`;
  if (!defaultLimit.winnerWithout) return `${limit} may decide this.`;
  return `${limit} decides this: without it, the ${defaultLimit.winnerWithout} wins.`;
}

/** @type {Record<string, string>} */
const questions = { classic: "Can the mouse win?", chase: "Is the game won by either animal?" };

/**
 * The yes-or-no question that a maze asks, and its answer.
 * @param {import("./puzzle.js").Puzzle} puzzle
 * @param {{winner: Winner, answer: boolean}} result
 * @returns {[string, boolean]}
 */
export function questionOf({ places, preset }, { winner, answer }) {
  if (!places.food) return ["Can the cat catch the mouse?", winner === "cat"];
  return [questions[preset], answer];
}

/**
 * @param {import("./puzzle.js").Puzzle} puzzle
 * @param {Cell[]} cells Where the mover ended each turn so far.
 * @returns {import("./grid-view.js").Scene}
 */
export function sceneAfter({ terrain, places, rules }, cells) {
  /** @param {import("./puzzle.js").Animal} who */
  const trailOf = (who) => [
    places[who] ?? [0, 0],
    ...cells.filter((_, i) => moverIn(rules, i) === who),
  ];
  const trails = /** @type {{mouse: Cell[], cat: Cell[]}} */ ({
    mouse: trailOf("mouse"),
    cat: trailOf("cat"),
  });
  return {
    terrain,
    trails,
    places: { ...places, mouse: trails.mouse.at(-1), cat: trails.cat.at(-1) },
  };
}
