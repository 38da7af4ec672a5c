// The engine scores for the side to move. The page always shows Red's point of view.
import { capitalised, counted } from "../shell/text.js";
import { otherSide } from "./notation.js";

/**
 * @typedef {"estimate" | "win" | "draw" | "loss" | "atLeastDraw" | "atMostDraw"} Kind
 * @typedef {{score: number, kind: Kind, matePlies: number | null}} Score
 * @typedef {Score & {moves: string[]}} Line
 *
 * @typedef {object} Analysis
 * @property {Score} verdict On the position. Every panel shows this one.
 * @property {Line[]} lines
 * @property {(Score & {move: string})[]} knownMoves
 * @property {string | null} bestMove
 * @property {number} depth
 * @property {{cause: string}} [proofGap] The plain files went without a piece of the proof.
 * @property {string[]} notLost The sides that the proof shows not to lose.
 * @property {string[]} safeMoves
 * @property {string | null} [whyNoTable] Updates leave it out.
 */

/**
 * Mates are always told in the winner's moves.
 * @param {number} plies
 */
export const movesToMate = (plies) => Math.ceil(plies / 2);

/**
 * What is certain, as in "Red mates in 6 moves", or nothing.
 * @param {Score} score
 * @param {import("./notation.js").Side} toMove
 */
export function certaintyOf({ kind, matePlies }, toMove) {
  if (kind === "estimate") return "";
  if (kind === "draw") return "a draw with perfect play";
  const side = capitalised(kind === "win" || kind === "atLeastDraw" ? toMove : otherSide(toMove));
  if (matePlies !== null) return `${side} mates in ${counted(movesToMate(matePlies), "move")}`;
  return `${side} ${kind === "win" || kind === "loss" ? "wins" : "does not lose"}`;
}

/**
 * How much of a bar is Red's, from 0 to 1.
 * @param {number} redScore
 */
export const redShare = (redScore) => (1 + Math.tanh(redScore / 300)) / 2;

/**
 * @param {Score} score
 * @param {import("./notation.js").Side} toMove
 */
export function viewOf(score, toMove) {
  const { kind, matePlies } = score;
  const redScore = toMove === "red" ? score.score : -score.score;
  const leader = kind === "draw" ? "" : redScore >= 0 ? "red" : "blue";
  const certainty = capitalised(certaintyOf(score, toMove));
  const view = { leader, share: redShare(redScore), words: certainty };
  if (matePlies !== null) return { ...view, text: `#${movesToMate(matePlies)}` };
  if (kind === "draw") return { ...view, text: "Draw" };
  if (kind === "win" || kind === "loss") return { ...view, text: "Win" };
  const lead = Math.abs(redScore);
  const degree = lead < 100 ? "a little better" : lead < 250 ? "better" : "much better";
  const opinion = `${capitalised(leader)} is ${degree}`;
  return {
    ...view,
    text: `${redScore > 0 ? "+" : redScore < 0 ? "−" : ""}${(lead / 100).toFixed(2)}`,
    words: lead < 35 ? certainty || "About level" : opinion + (certainty && ", and does not lose"),
  };
}
