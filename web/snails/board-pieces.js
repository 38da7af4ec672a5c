// The animals on the board. Each keeps its element as it moves, so the style sheet can glide it.
import { h, withVariables } from "../shell/dom.js";
import { pieceArt } from "./notation.js";

/** @typedef {import("./board.js").Point} Point */

export class PieceLayer {
  element = h("div", { class: "pieces", "aria-hidden": "true" });
  /** @type {Map<string, HTMLElement>} */
  #figures = new Map();
  /** @type {HTMLElement | undefined} */
  #held;

  /** @param {(square: string) => Point} pointOf */
  constructor(pointOf) {
    this.pointOf = pointOf;
  }

  /** @param {import("./notation.js").Pieces} pieces */
  show(pieces) {
    const spare = [];
    for (const [square, figure] of this.#figures) {
      if (pieces.get(square) === figure.dataset.letter) continue;
      this.#figures.delete(square);
      spare.push(figure);
    }
    for (const [square, letter] of pieces) {
      if (!this.#figures.has(square)) {
        const index = spare.findIndex((figure) => figure.dataset.letter === letter);
        this.#figures.set(square, index < 0 ? this.#create(letter) : spare.splice(index, 1)[0]);
      }
    }
    for (const figure of spare) figure.remove();
    for (const [square, figure] of this.#figures) {
      if (figure !== this.#held) withVariables(figure, this.pointOf(square));
    }
  }

  /**
   * Keeps a piece under the pointer, whatever `show` is told meanwhile.
   * @param {string} square
   * @param {Point} centre
   */
  hold(square, { x, y }) {
    this.#held = this.#figures.get(square);
    if (this.#held) withVariables(this.#held, { x: x - 0.5, y: y - 0.5 }).classList.add("held");
  }

  /** The piece stays where it was dropped until the next `show`. */
  release() {
    this.#held?.classList.remove("held");
    this.#held = undefined;
  }

  /** @param {string} letter */
  #create(letter) {
    const figure = h("div", { class: "piece", "data-letter": letter }, pieceArt(letter));
    return this.element.appendChild(figure);
  }
}
