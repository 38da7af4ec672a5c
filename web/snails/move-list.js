// The moves in two columns, with variations set in between.
import { h, refill, revealCurrent } from "../shell/dom.js";
import { endsOf, pieceArt, pieceName, piecesOf } from "./notation.js";
import { playersIn, tagText } from "./pgn.js";
import { safeMark } from "./proof-panel.js";

/** @typedef {import("./tree.js").GameNode} GameNode */

/** @type {Record<string, string>} */
export const judgementSigns = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @type {Record<string, {deed: string, noun: string}>} */
export const oversights = {
  lostPiece: { deed: "loses a piece", noun: "lost piece" },
  allowedMate: { deed: "allows a mate", noun: "allowed mate" },
  missedMate: { deed: "misses a mate", noun: "missed mate" },
};

/**
 * "blunder: loses a piece", or nothing for a sound move.
 * @param {GameNode} node
 */
export const faultOf = ({ review }) =>
  [review?.judgement, oversights[review?.oversight ?? ""]?.deed].filter(Boolean).join(": ");

/**
 * @param {GameNode} node
 * @param {(node: GameNode) => void} goTo
 */
function moveButton(node, goTo) {
  const { fen, ruling, threatenedBy, outcome } = node.standing;
  const [from, to] = endsOf(node.move);
  const letter = piecesOf(fen).get(to) ?? "";
  const threat = outcome.endsWith("Wins") ? "#" : threatenedBy.length > 0 ? "+" : "";
  const text = `${from}${ruling?.captured ? "×" : ""}${to}${threat}`;
  const judgement = node.review?.judgement ?? "";
  const isSafe = node.review?.provedSafe;
  const words = [
    node.number,
    pieceName(letter),
    text,
    ...node.glyphs,
    faultOf(node),
    isSafe && "proved safe",
  ];
  const label = words.filter(Boolean).join(" ");
  return h(
    "button",
    { type: "button", class: "move", tabindex: -1, "aria-label": label, onclick: () => goTo(node) },
    pieceArt(letter),
    text,
    node.glyphs.length > 0 && h("i", {}, node.glyphs.join(" ")),
    judgement && h("b", { class: judgement, title: faultOf(node) }, judgementSigns[judgement]),
    isSafe && safeMark(),
  );
}

/** @param {string[]} comments */
const remarks = (comments) => comments.map((text) => h("span", { class: "comment" }, text));

/** @param {string} text */
const numeral = (text) => h("span", { class: "numeral", "aria-hidden": "true" }, text);

/**
 * @param {GameNode} first
 * @param {(node: GameNode) => HTMLElement} draw
 * @returns {HTMLElement}
 */
function variation(first, draw) {
  const element = h("div", { class: "variation" });
  for (let node = first; node; node = node.children[0]) {
    element.append(...remarks(node.commentsBefore));
    if (node === first || node.ply % 2 === 1) element.append(numeral(node.number));
    element.append(draw(node), ...remarks(node.comments));
    element.append(...node.variations.map((other) => variation(other, draw)));
  }
  return element;
}

/**
 * @param {GameNode} root
 * @param {(node: GameNode) => HTMLElement} draw
 */
function mainLine(root, draw) {
  /** @type {HTMLElement[]} */
  const rows = remarks(root.comments);
  let startsRow = true;
  for (const node of root.end().path()) {
    const isRed = node.ply % 2 === 1;
    rows.push(...remarks(node.commentsBefore));
    if (isRed || startsRow || node.commentsBefore.length > 0) {
      const number = numeral(node.number.slice(0, -1));
      rows.push(h("div", { class: "pair" }, number, !isRed && h("span")));
    }
    rows[rows.length - 1].append(draw(node));
    rows.push(...remarks(node.comments), ...node.variations.map((other) => variation(other, draw)));
    startsRow = node.variations.length + node.comments.length > 0;
  }
  return rows;
}

/**
 * @param {(node: GameNode) => void} goTo
 * @param {HTMLElement} whenEmpty
 */
export function moveList(goTo, whenEmpty) {
  const element = h("div", { class: "moves", role: "group", "aria-label": "Moves", tabindex: 0 });
  return {
    element,
    /** @param {import("./game.js").Game} game */
    show({ root, cursor, tags }) {
      /** @param {GameNode} node */
      const draw = (node) => {
        const button = moveButton(node, goTo);
        if (node === cursor) button.setAttribute("aria-current", "step");
        return button;
      };
      const [players, result] = [playersIn(tags.map(tagText).join("")), root.end().result].map(
        (text) => text && text !== "*" && h("p", { class: "billing" }, text),
      );
      const isEmpty = root.children.length + root.comments.length === 0;
      refill(element, isEmpty ? whenEmpty : [players, ...mainLine(root, draw), result]);
      requestAnimationFrame(() => revealCurrent(element));
    },
  };
}
