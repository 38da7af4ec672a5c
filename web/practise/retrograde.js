// Retrograde analysis of one small grid, round by round. The solver gives every state's verdict.
import { example } from "../maze/examples.js";
import { mazePicture } from "../maze/grid-view.js";
import { animals, caseOf } from "../maze/puzzle.js";
import { ask } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { counted } from "../shell/text.js";
import { stepBar } from "./walk.js";

/** @type {import("../maze/puzzle.js").Cell[]} The floor, but for the food. */
const cells = [
  [1, 0],
  [0, 0],
  [0, 1],
  [0, 2],
];

/** @type {(turns: number, isLast: boolean) => string} */
function reasonOf(turns, isLast) {
  if (turns === 1) return "The mouse is to move, and one of its moves reaches the food.";
  const reason =
    turns % 2 === 0
      ? "The cat is to move, and every one of its moves leads to a win that is known already."
      : "The mouse is to move, and one of its moves leads to a win of the round before.";
  return isLast
    ? `${reason} The next round finds nothing, so in all other states the cat wins.`
    : reason;
}

/** @param {AbortSignal} signal */
export async function retrogradeWalk(signal) {
  const start = example(["M..", "C#F"], 1, 1);
  const states = cells.flatMap((mouse) =>
    cells
      .filter((cat) => cat !== mouse)
      .flatMap((cat) =>
        animals.map((first) => ({
          ...start,
          places: { ...start.places, mouse, cat },
          rules: { ...start.rules, first },
        })),
      ),
  );
  /** @type {(typeof states)[]} */
  const rounds = [];
  for (const state of states) {
    const { winner, turns } = await ask("maze/line", { puzzle: caseOf(state) }, { signal });
    if (winner === "mouse") (rounds[turns - 1] ??= []).push(state);
  }
  const words = h("p", { "aria-live": "polite" });
  const pictures = h("div", { class: "states" });
  const bar = stepBar(rounds.length - 1, 0, (round) => {
    const title = `Round ${round + 1}: wins in ${counted(round + 1, "turn")}. `;
    fill(words, h("b", {}, title), reasonOf(round + 1, round === rounds.length - 1));
    const drawn = rounds[round].map((state) => {
      const { mouse, cat } = state.places;
      return mazePicture(state, `The mouse on (${mouse}) and the cat on (${cat})`, signal, 0);
    });
    fill(pictures, drawn);
  });
  const lead = `Step through it on a grid that has ${states.length} states, with jumps of 1.`;
  return h("div", { class: "stack" }, h("p", {}, lead), pictures, bar, words);
}
