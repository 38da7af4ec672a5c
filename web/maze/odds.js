// The exact chances when both animals move at random.
import { card } from "../shell/controls.js";
import { fill, h, withVariables } from "../shell/dom.js";
import { capitalised } from "../shell/text.js";
import { JobStatus } from "./job-status.js";
import { caseOf } from "./puzzle.js";

/**
 * Only an impossible result is 0% and only a certain one 100%.
 * @param {number} chance
 */
function percentage(chance) {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (chance < 1e-5) return `${(100 * chance).toExponential(2)}%`;
  return chance > 1 - 1e-5 ? "over 99.999%" : `${(100 * chance).toFixed(3)}%`;
}

/**
 * @param {import("./puzzle.js").Puzzle} puzzle
 * @param {AbortSignal} signal
 */
export function oddsCard(puzzle, signal) {
  const rows = h("div", { class: "odds" });
  const job = new JobStatus(signal);
  job.run(async (ask) => {
    /** @type {Record<string, number>} */
    const odds = await ask("maze/odds", { puzzle: caseOf(puzzle) });
    const cells = ["mouse", "cat", "draw"].flatMap((winner) => [
      h("span", {}, capitalised(winner)),
      withVariables(h("span", { class: `chance ${winner}` }), { share: odds[winner] }),
      h("b", { title: `${odds[winner]}` }, percentage(odds[winner])),
    ]);
    fill(rows, cells);
  });
  const note = "Computed, not sampled. Random play says nothing about who can win.";
  return card(
    "Exact odds if both move at random",
    rows,
    job.element,
    h("p", { class: "aside" }, note),
  );
}
