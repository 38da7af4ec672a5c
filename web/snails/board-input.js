// Turns clicks, drags, touches and keys on a board into requests. It refuses nothing itself: a
// bad request goes to the referee, who says why.
import { announce } from "../shell/notices.js";
import { endsOf, pieceName, sideOf, size } from "./notation.js";

/**
 * @typedef {object} Handlers
 * @property {(from: string, to: string) => unknown} onMove
 * @property {() => ((square: string) => void) | undefined} [tool] What a click does now, if it
 *   does not move pieces. A drag always does.
 * @property {(square: string) => void} [onRemove] A piece was dragged off, or Delete pressed.
 */

/** @type {Record<string, [number, number] | undefined>} */
const arrowKeys = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class BoardInput {
  /** @type {{square: string, x: number, y: number, wasSelected: boolean, moved: boolean} | undefined} */
  #drag;
  /** @type {string | undefined} It counts only if the pointer is lifted there, and has not scrolled. */
  #pressed;
  #lastPointerTime = -Infinity;

  /**
   * @param {import("./board.js").Board} board
   * @param {Handlers} handlers
   */
  constructor(board, handlers) {
    /** @type {import("./board.js").Board} */
    this.board = board;
    this.handlers = handlers;
    const { grid, element } = board;
    element.classList.add("live");
    this.#makeTabStop("d4");
    grid.addEventListener("pointerdown", (event) => this.#grab(event));
    grid.addEventListener("pointermove", (event) => this.#carry(event));
    grid.addEventListener("pointerup", (event) => this.#drop(event));
    grid.addEventListener("pointercancel", () => this.#putBack());
    grid.addEventListener("focusin", ({ target }) => {
      this.#makeTabStop(/** @type {HTMLElement} */ (target).dataset.square ?? "d4");
    });
    grid.addEventListener("keydown", (event) => this.#key(event));
    // A mouse leaves the focus off the board, so that the arrow keys still walk the moves.
    grid.addEventListener("mousedown", (event) => event.preventDefault());
    // Screen readers click without a pointer.
    grid.addEventListener("click", (event) => {
      const { square } = /** @type {HTMLElement} */ (event.target).dataset;
      if (square && event.timeStamp - this.#lastPointerTime > 500) this.#toggle(square);
    });
  }

  /**
   * Whether a press would pick up the piece there, and not move the selected one to it.
   * @param {string} square
   */
  #picksUp(square) {
    const { selected, pieces, scene } = this.board;
    const [held, there] = [pieces.get(selected ?? ""), pieces.get(square)];
    if (!there || !held || this.handlers.tool?.()) return there !== undefined;
    return sideOf(there) === sideOf(held) || !!scene.legalMoves?.some((m) => m.startsWith(square));
  }

  /** @param {string} square */
  #toggle(square) {
    const { selected } = this.board;
    const tool = this.handlers.tool?.();
    if (tool || square === selected) {
      this.board.select(undefined);
      tool?.(square);
    } else if (this.#picksUp(square)) {
      this.board.select(square);
      announce(this.#describeChoice(square));
    } else if (selected) this.#request(selected, square);
  }

  /** @param {string} square */
  #describeChoice(square) {
    const moves = (this.board.scene.legalMoves ?? []).map(endsOf);
    const targets = moves.filter(([from]) => from === square).map(([, to]) => to);
    const name = pieceName(this.board.pieces.get(square) ?? "");
    return `${name} selected.${targets.length > 0 ? ` It can go to ${targets.join(", ")}.` : ""}`;
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  async #request(from, to) {
    this.board.select(undefined);
    try {
      await this.handlers.onMove(from, to);
    } finally {
      this.board.figures.show(this.board.pieces);
    }
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top, width } = this.board.grid.getBoundingClientRect();
    return { x: ((clientX - left) / width) * size, y: ((clientY - top) / width) * size };
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    const point = this.#pointOf(event);
    const square = this.board.squareUnder(point);
    if (!square || event.button !== 0 || !event.isPrimary) return;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const wasSelected = square === this.board.selected;
    this.#pressed = this.#picksUp(square) ? undefined : square;
    if (this.#pressed) return;
    this.board.select(square);
    this.#drag = { square, ...point, wasSelected, moved: false };
    this.board.grid.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #carry(event) {
    this.#dropIfTaken();
    const drag = this.#drag;
    if (!drag || !event.isPrimary) return;
    const point = this.#pointOf(event);
    drag.moved ||= Math.hypot(point.x - drag.x, point.y - drag.y) > 0.15;
    if (drag.moved) this.board.figures.hold(drag.square, point);
  }

  /** @param {PointerEvent} event */
  #drop(event) {
    this.#lastPointerTime = event.timeStamp;
    this.#dropIfTaken();
    const drag = this.#drag;
    if (!event.isPrimary) return;
    const square = this.board.squareUnder(this.#pointOf(event));
    if (square && square === this.#pressed) this.#toggle(square);
    this.#pressed = undefined;
    if (!drag) return;
    if (square && square !== drag.square) {
      this.#drag = undefined;
      this.board.figures.release();
      this.#request(drag.square, square);
      return;
    }
    if (!square) this.handlers.onRemove?.(drag.square);
    const tool = this.handlers.tool?.();
    if (!square || drag.wasSelected || tool) this.board.select(undefined);
    if (square && !drag.moved) tool?.(square);
    this.#putBack();
  }

  /** The opponent may capture a piece while it is being dragged. */
  #dropIfTaken() {
    if (this.#drag && this.board.selected !== this.#drag.square) this.#putBack();
  }

  #putBack() {
    this.#drag = this.#pressed = undefined;
    this.board.figures.release();
    this.board.figures.show(this.board.pieces);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { square } = /** @type {HTMLElement} */ (event.target).dataset;
    if (!square || event.altKey) return;
    const step = arrowKeys[event.key];
    if (step) {
      const { x, y } = this.board.pointOf(square);
      const next = this.board.squareUnder({ x: x + step[0], y: y + step[1] }) ?? square;
      this.board.cells.get(next)?.focus();
    } else if (event.key === "Enter" || event.key === " ") this.#toggle(square);
    else if (event.key === "Escape") this.board.select(undefined);
    else if (event.key === "Delete" || event.key === "Backspace") this.handlers.onRemove?.(square);
    else return;
    event.preventDefault();
  }

  /** @param {string} square */
  #makeTabStop(square) {
    for (const [each, cell] of this.board.cells) cell.tabIndex = each === square ? 0 : -1;
  }
}
