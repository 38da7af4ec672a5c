// A tree of moves as text, with variations in brackets after the move that they replace.
//
//   in a link      a1a4.a7a5(g7g5.g1g4).a4b4
//   for people     1. a1a4 a7a5 (1... g7g5 2. g1g4) 2. a4b4
import { Problem } from "../shell/notices.js";

/** @typedef {import("./tree.js").GameNode} GameNode */

const movePattern = /[a-z]\d[-x×–]?[a-z]\d|[()]/gi;
const comments = /\[\w+\s+"[^"]*"\]|\{[^}]*\}/g;
const trimmings = /\b(1-0|0-1|1\/2-1\/2)\s*$|\d+\s*[.…]|[\s.+#?!*]/g;

/**
 * Whether the text holds moves in this form and nothing else.
 * @param {string} text
 */
export function isMoveText(text) {
  return text.replace(comments, " ").replace(movePattern, " ").replace(trimmings, "") === "";
}

/**
 * Every line from the start, the main line first.
 * @param {string} text
 */
export function linesOf(text) {
  /** @type {string[][]} */
  const lines = [[]];
  const open = [lines[0]];
  for (const [token] of text.replace(comments, " ").matchAll(movePattern)) {
    const line = open[open.length - 1];
    if (token === "(") open.push(lines[lines.push(line.slice(0, -1)) - 1]);
    else if (token !== ")") line.push(token.replace(/[×–]/, ""));
    else if (open.length > 1) open.pop();
    else throw new Problem("The moves close a bracket that was never opened.");
  }
  if (open.length > 1) throw new Problem("The moves open a bracket that is never closed.");
  return lines;
}

/** @param {string} text */
export const fenTagOf = (text) => /\[FEN\s+"([^"]*)"\]/i.exec(text)?.[1];

/**
 * @param {GameNode | undefined} first
 * @param {(node: GameNode, resumes: boolean) => string} write
 * @returns {string[]}
 */
function wordsFrom(first, write) {
  const words = [];
  let resumes = true;
  for (let node = first; node; node = node.children[0]) {
    const [main, ...others] = node.parent?.children ?? [];
    const variations = node === main ? others : [];
    words.push(write(node, resumes));
    words.push(...variations.map((other) => `(${wordsFrom(other, write).join(" ")})`));
    resumes = variations.length > 0;
  }
  return words;
}

/** @param {GameNode} root */
export function linkTextOf(root) {
  const words = wordsFrom(root.children[0], (node) => node.move);
  return words.join(" ").replaceAll(" (", "(").replaceAll(" ", ".");
}

/**
 * @param {GameNode} root
 * @param {string} [from]
 */
export function gameTextOf(root, from) {
  const words = wordsFrom(root.children[0], ({ ply, number, move }, resumes) =>
    resumes || ply % 2 === 1 ? `${number.replace("…", "...")} ${move}` : move,
  );
  return (from ? `[FEN "${from}"]\n` : "") + words.join(" ");
}
