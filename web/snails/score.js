// The engine scores for the side to move. The page always shows Red's point of view.
import { capitalised } from "../shell/text.js";

/**
 * @typedef {{score: number, matePlies: number | null, moves: string[]}} Line
 * @typedef {{lines: Line[], bestMove: string | null, depth: number, nodes: number}} Analysis
 */

/**
 * How much of a bar is Red's, from 0 to 1.
 * @param {number} redScore
 */
export const redShare = (redScore) => (1 + Math.tanh(redScore / 300)) / 2;

/**
 * @param {Line} line
 * @param {import("./notation.js").Side} toMove
 */
export function viewOf({ score, matePlies }, toMove) {
  const redScore = toMove === "red" ? score : -score;
  const leader = redScore >= 0 ? "red" : "blue";
  const shared = { leader, share: redShare(redScore) };
  if (matePlies !== null) {
    const moves = Math.ceil(matePlies / 2);
    return { ...shared, text: `#${moves}`, words: `${capitalised(leader)} mates in ${moves}` };
  }
  const lead = Math.abs(score);
  const degree = lead < 100 ? "a little better" : lead < 250 ? "better" : "much better";
  return {
    ...shared,
    text: `${redScore > 0 ? "+" : redScore < 0 ? "−" : ""}${(lead / 100).toFixed(2)}`,
    words: lead < 35 ? "About level" : `${capitalised(leader)} is ${degree}`,
  };
}
