// A maze in a frame: a canvas for the ground, and elements above it for whatever moves.
import { animal } from "../shell/art.js";
import { fill, h, withVariables } from "../shell/dom.js";
import { Painter } from "./painter.js";
import { tokenAt, tokens } from "./puzzle.js";
import { Viewport } from "./viewport.js";

/**
 * @typedef {import("./puzzle.js").Cell} Cell
 *
 * @typedef {object} Scene
 * @property {string[]} terrain
 * @property {import("./puzzle.js").Places} places
 * @property {string[]} [winners] Rows of "m", "c", "d" and "-".
 * @property {{mouse: Cell[], cat: Cell[]}} [trails]
 * @property {{cell: Cell, text?: string, result?: string}[]} [targets]
 */

/** @type {(element: HTMLElement, cell: Cell) => HTMLElement} */
export const putOn = (element, [y, x]) => withVariables(element, { x, y });

export class GridView {
  /** @type {Scene} */
  scene = { terrain: ["."], places: {} };
  #painter = new Painter();
  #figures = tokens.map((token) => h("div", { class: `token ${token}` }, animal(token)));
  #targets = h("div");
  layer = h("div", { class: "layer", "aria-hidden": "true" }, this.#figures, this.#targets);
  element = h("div", { class: "maze" }, this.#painter.canvas, this.layer);
  #frame = 0;
  /** @type {(() => void) | undefined} Called when the frame is first laid out. */
  onFirstSize;

  /**
   * @param {AbortSignal} signal
   * @param {Viewport} viewport
   */
  constructor(signal, viewport) {
    this.viewport = viewport;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      viewport.resize({ width: contentRect.width, height: contentRect.height });
      this.onFirstSize?.();
      this.onFirstSize = undefined;
      this.#paint();
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
    addEventListener("themechange", () => this.repaint(), { signal });
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    const [rows, columns] = [scene.terrain.length, scene.terrain[0].length];
    this.viewport.resize({ rows, columns });
    withVariables(this.element, { rows, columns });
    for (const [i, token] of tokens.entries()) {
      const cell = scene.places[token];
      putOn(this.#figures[i], cell ?? [0, 0]).hidden = !cell;
    }
    const targets = (scene.targets ?? []).map(({ cell, text, result }) => {
      const sign = h("span", { class: result ? `verdict ${result}` : "dot" }, text);
      return putOn(
        h("div", { class: tokenAt(scene.places, cell) ? "goal taken" : "goal" }, sign),
        cell,
      );
    });
    fill(this.#targets, targets);
    this.repaint();
  }

  /** @param {(viewport: Viewport) => void} change */
  move(change) {
    change(this.viewport);
    this.repaint();
  }

  repaint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#paint());
  }

  #paint() {
    const { x, y, scale, width } = this.viewport;
    if (width === 0) return;
    withVariables(this.layer, { left: x, top: y, scale }).classList.toggle("far", scale < 22);
    this.#painter.paint(this.scene, this.viewport);
  }
}

/**
 * A maze that is only a picture.
 * @param {Scene} scene
 * @param {string} description
 * @param {AbortSignal} signal
 * @param {number} [margin] With none, the rows and columns have no numbers.
 */
export function mazePicture(scene, description, signal, margin) {
  const view = new GridView(signal, new Viewport(margin));
  view.show(scene);
  return h("div", { class: "maze-picture", role: "img", "aria-label": description }, view.element);
}
