// Marks the main line's mistakes, and draws how the game swung.
import { ask } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, svg } from "../shell/dom.js";
import { messageOf, Problem } from "../shell/notices.js";
import { latestOnly } from "../shell/tasks.js";
import { capitalised, counted } from "../shell/text.js";
import { judgementSigns, oversights } from "./move-list.js";
import { sides } from "./notation.js";
import { gapNote } from "./proof-panel.js";
import { redShare } from "./score.js";

/** @typedef {import("./tree.js").GameNode} GameNode */

/** The last review, which a change of view would otherwise repeat. */
let kept = { question: "", moves: /** @type {import("./tree.js").Review[]} */ ([]) };

/** @param {GameNode[]} line */
function graph(line) {
  const heights = line.map(({ review, standing }) => {
    const score = (review?.score ?? 0) * (standing.toMove === "blue" ? 1 : -1);
    return 100 * (1 - redShare(score));
  });
  const curve = heights.map((height, i) => `L${i + 1} ${height}`).join("");
  const frame = { viewBox: `0 0 ${line.length} 100`, preserveAspectRatio: "none" };
  return svg(
    "svg",
    { ...frame, class: "swing", role: "img", "aria-label": "Red's chances through the game" },
    svg("path", { class: "share", d: `M0 100V50${curve}V100z` }),
    svg("path", { class: "level", d: `M0 50H${line.length}` }),
  );
}

/**
 * A count of moves, which leads through them in turn.
 * @param {import("./table.js").Table} table
 * @param {GameNode[]} found
 * @param {string} noun
 */
function tally(table, found, noun) {
  const text = counted(found.length, noun, noun.replace(/y$/, "ie") + "s");
  if (found.length === 0) return h("span", {}, text);
  const onclick = () =>
    table.goTo(found.find((node) => node.ply > table.game.cursor.ply) ?? found[0]);
  return h("button", { type: "button", class: noun in judgementSigns && noun, onclick }, text);
}

/**
 * @param {import("./table.js").Table} table
 * @param {GameNode[]} line
 */
function summary(table, line) {
  const rows = sides.map((side) => {
    const moves = line.filter((node) => node.standing.ruling?.side === side);
    /** @type {(key: "judgement" | "oversight", value: string) => GameNode[]} */
    const marked = (key, value) => moves.filter((node) => node.review?.[key] === value);
    const judged = Object.keys(judgementSigns).map((name) =>
      tally(table, marked("judgement", name), name),
    );
    const overlooked = Object.entries(oversights)
      .filter(([name]) => marked("oversight", name).length > 0)
      .map(([name, { noun }]) => tally(table, marked("oversight", name), noun));
    const counts = h("div", {}, judged, overlooked);
    return h("div", { class: "slips" }, h("b", {}, capitalised(side)), counts);
  });
  return [graph(line), ...rows];
}

/** @param {import("./table.js").Table} table */
export function reviewer(table) {
  const element = h("section", { class: "card review", "aria-label": "Review", hidden: true });
  const nextReview = latestOnly(table.visit.signal);
  /** @type {GameNode | undefined} */
  let reviewedEnd;

  /**
   * @param {GameNode} end
   * @param {boolean} isUnasked
   * @returns {Promise<{moves: import("./tree.js").Review[], proofGap?: {cause: string}}>}
   */
  async function fetchMarks(end, isUnasked) {
    const question = table.game.question(end);
    const signal = nextReview();
    if (kept.question === JSON.stringify(question)) return kept;
    const bar = h("progress", { max: question.moves.length, value: 0 });
    fill(element, h("label", { class: "field" }, h("span", {}, "Looking for mistakes"), bar));
    const { moves, proofGap } = await ask("snails/review", question, {
      signal,
      keptProofOnly: isUnasked,
      onProgress: ({ done }) => (bar.value = done),
    });
    if (!proofGap) kept = { question: JSON.stringify(question), moves };
    return { moves, proofGap };
  }

  const run = () => show(false);

  /** @param {boolean} isUnasked */
  async function show(isUnasked) {
    const end = (reviewedEnd = table.game.root.end());
    const line = end.path();
    if (line.length === 0) throw new Problem("There are no moves to look through yet.");
    element.hidden = false;
    try {
      const { moves, proofGap } = await fetchMarks(end, isUnasked);
      for (const [i, node] of line.entries()) node.review = moves[i];
      const more = proofGap && button("Fetch more of the proof", run, { look: "quiet" });
      fill(element, summary(table, line), gapNote(proofGap), more);
      table.draw();
    } catch (error) {
      fill(element, h("p", { class: "problem" }, messageOf(error)));
    }
  }

  /** A finished game is reviewed unasked, and a review goes when its game has changed. */
  function follow() {
    const end = table.game.root.end();
    if (end === reviewedEnd) return;
    reviewedEnd = undefined;
    nextReview();
    element.hidden = true;
    if (end.isOver && end.parent) show(true);
  }

  return { element, run, follow };
}
