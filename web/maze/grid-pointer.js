// Pointers on a maze: a drag is the view's gesture or else pans, and a wheel or two fingers zoom.
import { tokenAt, tokens } from "./puzzle.js";

/**
 * @typedef {import("./puzzle.js").Cell} Cell
 * @typedef {import("./viewport.js").Point} Point
 * @typedef {{over: (cell: Cell) => void, end: () => void, cancel: () => void}} Gesture
 *
 * @typedef {object} Handlers
 * @property {(cell: Cell, token?: import("./puzzle.js").Token) => Gesture | undefined} [onGrab]
 * @property {(cell: Cell) => void} [onPick] A tap that began no gesture, or the Enter key.
 */

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class GridPointer {
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {Gesture | undefined} */
  #gesture;
  #travelled = 0;

  /**
   * @param {import("./grid-view.js").GridView} view
   * @param {Handlers} handlers
   */
  constructor(view, handlers) {
    this.view = view;
    this.handlers = handlers;
    const { element } = view;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", (event) => this.#up(event));
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // A mouse leaves the focus off the maze, so that the arrow keys still walk a game.
    element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {MouseEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top } = this.view.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /**
   * From afar an animal is drawn larger than its cell.
   * @param {Point} point
   */
  #tokenUnder(point) {
    const { viewport, scene } = this.view;
    const near = tokens.findLast((token) => {
      const cell = scene.places[token];
      return cell && distance(viewport.centreOf(cell), point) < 14;
    });
    return tokenAt(scene.places, viewport.cellAt(point)) ?? near;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button > 1) return;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const point = this.#pointOf(event);
    this.#pointers.set(event.pointerId, point);
    this.view.element.setPointerCapture(event.pointerId);
    this.#gesture?.cancel();
    const pans = this.#pointers.size > 1 || event.button === 1 || event.shiftKey;
    const cell = this.view.viewport.cellAt(point);
    this.#gesture = pans ? undefined : this.handlers.onGrab?.(cell, this.#tokenUnder(point));
    this.#travelled = pans ? Infinity : 0;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const point = this.#pointOf(event);
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const other = [...this.#pointers.values()].find((each) => each !== before);
    this.#pointers.set(event.pointerId, point);
    this.#travelled += distance(before, point);
    if (this.#gesture) {
      this.#gesture.over(this.view.viewport.cellAt(point));
      return;
    }
    const share = 1 / this.#pointers.size;
    this.view.move((viewport) => {
      viewport.panBy((point.x - before.x) * share, (point.y - before.y) * share);
      if (!other) return;
      const middle = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
      viewport.zoomBy(distance(point, other) / Math.max(distance(before, other), 1), middle);
    });
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    const gesture = this.#gesture;
    this.#gesture = undefined;
    if (event.type === "pointercancel") gesture?.cancel();
    else if (gesture) gesture.end();
    else if (this.#travelled < 8)
      this.handlers.onPick?.(this.view.viewport.cellAt(this.#pointOf(event)));
  }

  /**
   * Over a maze that is comfortable as it is, the wheel scrolls the page.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    if (!event.ctrlKey && !this.view.viewport.isZoomed && this.view.viewport.scale > 30) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.view.move((viewport) => viewport.zoomBy(Math.exp(-pixels / 300), this.#pointOf(event)));
  }
}
