// The rules in words and pictures. The dots in each picture are the server's legal moves.
import { animal } from "../shell/art.js";
import { figure, lesson, notes } from "../shell/lesson.js";
import { h } from "../shell/dom.js";
import { capitalised } from "../shell/text.js";
import { diagram } from "./board.js";
import { Game } from "./game.js";
import { snailToMove } from "./notation.js";
import { askFirstMoves, firstMovesText } from "./opening.js";

const ways = /** @type {const} */ ({
  cat: "Goes 1 to 3 cells along a row or column.",
  rabbit: "Goes 1 or 2 cells along a diagonal.",
  snail: "Goes 1 cell any way, but never captures.",
});

const pictures = [
  {
    title: "The start",
    text: "Two cats, two rabbits and a snail a side. Red moves first.",
    fen: undefined,
    piece: undefined,
  },
  { title: "The cat", text: ways.cat, fen: "6s/7/7/7/1C5/7/6S w", piece: "b3" },
  { title: "The rabbit", text: ways.rabbit, fen: "6s/7/7/2R4/7/7/6S w", piece: "c4" },
  { title: "The snail", text: ways.snail, fen: "6s/7/7/3S3/7/7/7 w", piece: "d4" },
  {
    title: "Capturing",
    text: "Nobody jumps. A friend bars the way; an enemy is captured, and the mover stops there.",
    fen: "6s/7/1R5/7/1C1r3/7/6S w",
    piece: "b3",
  },
  {
    title: "A threat",
    text: "A snail that an enemy could capture is threatened. You may never leave your own so.",
    fen: "6s/7/3c3/7/7/3S3/7 w",
    piece: "d2",
  },
  {
    title: "Stalemate",
    text: "With no move to make and no threat to the snail, the game is drawn.",
    fen: "s6/2C4/7/1C5/7/7/6S b",
    piece: undefined,
  },
  {
    title: "Mate",
    text: "Threaten the other snail so that no move can save it, and you have won.",
    fen: "s2C3/2C4/7/7/7/7/6S b",
    piece: undefined,
  },
];

/** @param {import("./opening.js").FirstMove[]} firstMoves */
const finePrint = (firstMoves) => [
  [
    "Snails is a proved draw",
    "With best play neither side wins, so a game is lost only by a mistake. Blue can hold the draw after every first move.",
  ],
  [`Red's ${firstMoves.length} first moves`, firstMovesText(firstMoves)],
  [
    "Draws",
    "A game is drawn when the player to move has no move and is not threatened, when a position occurs for the third time, or after 200 plies with no capture. A ply is one side's move.",
  ],
  [
    "Writing moves",
    "a1a4 goes from a1 to a4. As a request it is “0 0 3 0”: the row and column of the start, then of the target, counted from 0. A request may overshoot a capture, but not the piece's range.",
  ],
  [
    "The referee",
    "It answers each request with OK, INVALID, RED_WINS or BLUE_WINS, and with GAME_OVER after a win. It knows no draws.",
  ],
];

/** The short form, for a game that has not begun. */
export function pieceGuide() {
  const kinds = /** @type {(keyof ways)[]} */ (Object.keys(ways));
  const entries = kinds.map((kind) =>
    h("li", {}, animal(kind, "red"), h("p", {}, h("b", {}, capitalised(kind)), ways[kind])),
  );
  const advice = h("p", { class: "aside" }, "Click or drag a piece to see where it can go.");
  return h("div", { class: "empty" }, h("ul", { class: "guide" }, entries), advice);
}

/** @param {import("../shell/router.js").Visit} visit */
export async function showRules({ signal }) {
  const figures = pictures.map(async ({ title, text, fen: from, piece }) => {
    const { fen, legalMoves, threatenedBy } = (await Game.open({ from }, signal)).root.standing;
    const threatened = threatenedBy.length > 0 ? snailToMove(fen) : undefined;
    const picture = diagram({ fen, legalMoves, threatened }, `${title}. ${text}`, piece);
    return figure(picture, title, text, { path: "snails/analyse", fields: { from } });
  });
  return lesson(
    "Cats, Rabbits and Snails",
    "Two sides, five animals each, on seven squares by seven. Guard your snail and trap the other. With best play it is a draw.",
    await Promise.all(figures),
    notes(finePrint(await askFirstMoves(signal))),
  );
}
