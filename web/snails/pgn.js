// Writes a tree of moves as text, with variations in brackets after the move that they replace.
// The server reads both forms.
//
//   in a link      a1a4!?{bold}.a7a5(g7g5.g1g4).{and now}a4b4
//   as PGN         1. a1a4!? { bold } 1... a7a5 (1... g7g5 2. g1g4) 2. { and now } a4b4

/**
 * @typedef {import("./tree.js").GameNode} GameNode
 * @typedef {{name: string, value: string}} Tag
 *
 * @typedef {object} Style
 * @property {(node: GameNode, resumes: boolean) => string} beforeMove
 * @property {(text: string) => string} comment
 * @property {string} gap Between any other two words.
 */

/** @type {Style} */
const linkStyle = {
  beforeMove: ({ parent, number, ply }) =>
    !parent?.parent && ply > 2 ? `${parseInt(number)}.` : ".",
  comment: (text) => `{${text}}`,
  gap: "",
};

/** @type {Style} */
const pgnStyle = {
  beforeMove: ({ ply, number }, resumes) =>
    resumes || ply % 2 === 1 ? number.replace("…", "...") : "",
  comment: (text) => `{ ${text} }`,
  gap: " ",
};

/**
 * A move with its marks. Only "!?" and its like may touch it.
 * @param {GameNode} node
 */
const markedMove = ({ move, glyphs }) =>
  [move, ...glyphs].join(" ").replace(/^(\w+) (?=[!?])/, "$1");

/**
 * @param {string[]} opening The comments before the line.
 * @param {GameNode | undefined} first
 * @param {Style} style
 * @returns {string}
 */
function lineText(opening, first, style) {
  // Only a comment that came after a semicolon can hold the brace that would end it here.
  /** @param {string[]} comments */
  const braced = (comments) => comments.map((text) => style.comment(text.replaceAll("}", ")")));
  const words = braced(opening);
  let resumes = true;
  for (let node = first; node; node = node.children[0]) {
    // A comment that leads up to a move stands after its number, or it would belong to the last.
    const leading = node.commentsBefore === opening ? [] : braced(node.commentsBefore);
    const number = style.beforeMove(node, resumes || leading.length > 0);
    if (number !== "." || words.length + leading.length > 0) words.push(number);
    words.push(...leading, markedMove(node), ...braced(node.comments));
    for (const other of node.variations) {
      words.push(`(${lineText(other.commentsBefore, other, style)})`);
    }
    resumes = node.variations.length + node.comments.length > 0;
  }
  return words.filter(Boolean).join(style.gap);
}

/** @param {GameNode} root */
export const linkTextOf = (root) => lineText(root.comments, root.children[0], linkStyle);

/**
 * A link's moves for the server, which reads a dot only between two moves. A move number takes the
 * place of a dot before a comment, since only that tells that the comment leads up to a move.
 * @param {string} linkText
 */
export const movetextOf = (linkText) =>
  linkText
    .replace(/\{[^}]*\}|(?<=^|[}(])\d+\.|\.(?=(\{[^}]*\})+[a-g])/g, (found) =>
      found === "." ? " 1. " : found,
    )
    .replace(/\{[^}]*\}|( [^\w\s.(){}][^\s.(){}]*)\./g, (found, mark) =>
      mark ? `${mark} ` : found,
    );

/** @param {Tag} tag */
export const tagText = ({ name, value }) => `[${name} "${value.replace(/["\\]/g, "\\$&")}"]`;

/**
 * "Ann – Bob", if the tags name a player.
 * @param {string} tags As `tagText` writes them.
 */
export function playersIn(tags) {
  const names = ["(?:White|Red)", "(?:Black|Blue)"].map((name) => {
    const value = new RegExp(String.raw`\[${name} "((?:[^"\\]|\\.)*)"\]`).exec(tags)?.[1];
    return value?.replace(/\\(.)/g, "$1") || "?";
  });
  return names.some((name) => name !== "?") ? names.join(" – ") : undefined;
}

/** @type {Record<string, string | undefined>} By outcome; any other is a draw. */
const ruledResults = { ongoing: "*", redWins: "1-0", blueWins: "0-1" };
export const results = ["1-0", "0-1", "1/2-1/2", "*"];

/** @param {import("./game.js").Game} game */
export function pgnOf({ root, from, tags }) {
  // A recorded result belongs to the recorded main line. Any other has the result of the rules.
  const end = root.end();
  const ruled = ruledResults[end.standing.outcome] ?? "1/2-1/2";
  const header = tags.map((tag) =>
    tag.name === "Result" && !end.result && results.includes(tag.value)
      ? { ...tag, value: ruled }
      : tag,
  );
  const moves = lineText(root.comments, root.children[0], pgnStyle);
  // Without a tag, an opening comment could be taken for a list in braces.
  const needsStart = from !== undefined || (tags.length === 0 && /^([\d.]+ )?\{/.test(moves));
  if (needsStart && !tags.some(({ name }) => name.toUpperCase() === "FEN")) {
    header.push({ name: "FEN", value: from ?? root.standing.fen });
  }
  const result = end.result ?? (tags.length > 0 ? ruled : "");
  const lines = [...header.map(tagText), ...(tags.length > 0 ? [""] : [])];
  return [...lines, `${moves} ${result}`.trim()].join("\n");
}
