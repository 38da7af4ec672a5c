// The board. It is told what to show, its legal moves included, and only draws.
import { assign, fill, h, svg } from "../shell/dom.js";
import { drawArrow } from "./board-arrows.js";
import { PieceLayer } from "./board-pieces.js";
import { cellOf, endsOf, indices, pieceName, piecesOf, size, squareAt } from "./notation.js";

/**
 * @typedef {{x: number, y: number}} Point In cells from the top left corner of the screen's board.
 *
 * @typedef {object} Scene
 * @property {string} fen
 * @property {boolean} [flipped] Blue at the bottom.
 * @property {string[]} [legalMoves]
 * @property {string} [lastMove]
 * @property {string} [threatened] The square of a threatened snail.
 * @property {string[]} [culprits] Squares that explain a refusal.
 * @property {Record<string, {text: string, result: string}>} [verdicts] By move.
 * @property {Record<string, {text: string, result: string}>} [proved] The same, where no table has.
 * @property {import("./board-arrows.js").Arrow[]} [arrows]
 */

export class Board {
  /** @type {Scene} */
  scene = { fen: "" };
  /** @type {import("./notation.js").Pieces} */
  pieces = new Map();
  /** @type {string | undefined} */
  selected;
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();
  grid = h("div", { class: "cells", role: "grid", "aria-label": "Board" });
  figures = new PieceLayer((square) => this.pointOf(square));
  #arrows = svg("svg", { class: "arrows", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" });
  element = h("div", { class: "board" }, this.grid, this.figures.element, this.#arrows);

  /** @param {"squares" | "numbers"} labels Numbers are rows and columns from 0. */
  constructor(labels = "squares") {
    this.labels = labels;
    for (const square of indices.flatMap((r) => indices.map((c) => squareAt(r, c)))) {
      const { row, column } = cellOf(square);
      const shade = (row + column) % 2 === 0 ? "dark" : "light";
      const attributes = { role: "gridcell", class: `cell ${shade}`, "data-square": square };
      this.cells.set(square, h("div", attributes));
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    const turned = scene.flipped !== this.scene.flipped || !this.grid.hasChildNodes();
    const held = this.pieces.get(this.selected ?? "");
    this.scene = scene;
    this.pieces = piecesOf(scene.fen);
    // A piece that was picked up stays in hand through the opponent's move, unless that takes it.
    if (this.pieces.get(this.selected ?? "") !== held) this.selected = undefined;
    if (turned) this.#layOut();
    this.figures.show(this.pieces);
    this.select(this.selected);
    const arrows = scene.arrows ?? [];
    fill(this.#arrows, arrows.map((arrow) => drawArrow(arrow, (c) => this.#pointAt(c))).reverse());
  }

  /** @param {string | undefined} square */
  select(square) {
    this.selected = square;
    for (const [each, cell] of this.cells) this.#mark(each, cell);
  }

  /** @param {string} square */
  pointOf(square) {
    return this.#pointAt(cellOf(square));
  }

  /**
   * Nothing for a point off the board.
   * @param {Point} point
   */
  squareUnder({ x, y }) {
    const [across, down] = [Math.floor(x), Math.floor(y)];
    if (!indices.includes(across) || !indices.includes(down)) return undefined;
    return this.scene.flipped
      ? squareAt(down, size - 1 - across)
      : squareAt(size - 1 - down, across);
  }

  /** @param {{row: number, column: number}} cell */
  #pointAt({ row, column }) {
    return this.scene.flipped ? { x: size - 1 - column, y: row } : { x: column, y: size - 1 - row };
  }

  #layOut() {
    this.element.classList.toggle("flipped", this.scene.flipped === true);
    const focused = [...this.cells.values()].find((cell) => cell === document.activeElement);
    const rows = indices.map(() => h("div", { role: "row" }));
    const squares = [...this.cells.keys()].sort((a, b) => this.pointOf(a).x - this.pointOf(b).x);
    for (const square of squares) {
      const { x, y } = this.pointOf(square);
      const { row, column } = cellOf(square);
      const [file, rank] = this.labels === "numbers" ? [column, row] : square;
      const cell = /** @type {HTMLElement} */ (this.cells.get(square));
      assign(cell, {
        "data-file": y === size - 1 && file,
        "data-rank": x === 0 && rank,
      });
      rows[y].append(cell);
    }
    fill(this.grid, rows);
    focused?.focus({ preventScroll: true });
  }

  /**
   * @param {string} square
   * @param {HTMLElement} cell
   */
  #mark(square, cell) {
    const { legalMoves = [], lastMove = "", threatened, culprits = [], verdicts } = this.scene;
    const letter = this.pieces.get(square);
    const marks = {
      occupied: letter !== undefined,
      target: legalMoves.includes(`${this.selected}${square}`),
      last: endsOf(lastMove).includes(square),
      threatened: square === threatened,
      culprit: culprits.includes(square),
    };
    for (const [name, on] of Object.entries(marks)) cell.classList.toggle(name, on);
    const verdict = (verdicts ?? this.scene.proved)?.[`${this.selected}${square}`];
    fill(cell, verdict && h("span", { class: `verdict ${verdict.result}` }, verdict.text));
    const words = [
      square,
      letter ? pieceName(letter) : "empty",
      marks.threatened && "threatened",
      marks.target && "legal target",
      marks.last && "last move",
      verdict?.text,
    ];
    const label = words.filter(Boolean).join(", ");
    assign(cell, { "aria-label": label, "aria-selected": `${square === this.selected}` });
  }
}

/**
 * A board that is only a picture.
 * @param {Scene} scene
 * @param {string} description
 * @param {string} [selected]
 */
export function diagram(scene, description, selected) {
  const board = new Board();
  board.show(scene);
  board.select(selected);
  assign(board.element, { role: "img", "aria-label": description });
  assign(board.grid, { "aria-hidden": "true" });
  return board.element;
}
