// A maze that can be handled: by pointer, by keyboard, and with a screen reader.
import { iconButton } from "../shell/controls.js";
import { assign, h } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { clamp } from "../shell/text.js";
import { GridPointer } from "./grid-pointer.js";
import { GridView, putOn } from "./grid-view.js";
import { cellText, sameCell, tokens } from "./puzzle.js";
import { Viewport } from "./viewport.js";

/** @typedef {import("./puzzle.js").Cell} Cell */

/** @type {Record<string, Cell | undefined>} */
const arrowKeys = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, string | undefined>} */
const names = {
  ".": "floor",
  "#": "wall",
  "*": "block",
  m: "mouse wins",
  c: "cat wins",
  d: "draw",
};

/** @type {(scene: import("./grid-view.js").Scene, cell: Cell) => string} */
function describe({ terrain, places, winners, targets }, cell) {
  const [row, column] = cell;
  const target = targets?.find((each) => sameCell(each.cell, cell));
  const words = [
    cellText(cell),
    ...tokens.filter((token) => sameCell(places[token], cell)),
    names[terrain[row][column]],
    names[winners?.[row]?.[column] ?? ""],
    target && `legal target ${target.text ?? ""}`,
  ];
  return words.filter(Boolean).join(", ");
}

/** The zoom outlasts a view, so that Undo and the other tabs show the same part of a maze. */
let lastViewport = new Viewport();

/** @param {import("./grid-view.js").Scene} scene */
function viewportFor({ terrain }) {
  // A maze that shares one side may be the same one, resized.
  const isSame = lastViewport.rows === terrain.length || lastViewport.columns === terrain[0].length;
  return (lastViewport = Object.assign(new Viewport(), isSame ? lastViewport : {}));
}

export class Stage {
  /** @type {Cell} */
  #cursor = [0, 0];
  #cursorMark = h("div", { class: "cursor" });
  /** @type {() => Cell | undefined} */
  #subject = () => undefined;

  /**
   * @param {AbortSignal} signal
   * @param {import("./grid-view.js").Scene} scene
   * @param {import("./grid-pointer.js").Handlers} handlers
   */
  constructor(signal, scene, handlers = {}) {
    this.view = new GridView(signal, viewportFor(scene));
    this.view.show(scene);
    this.handlers = handlers;
    new GridPointer(this.view, handlers);
    this.view.layer.append(this.#cursorMark);
    assign(this.view.element, {
      tabindex: 0,
      role: "application",
      "aria-label": "Maze. The arrow keys go from cell to cell, and Enter acts on one.",
      onkeydown: (event) => this.#key(event),
      onfocus: () => this.#goTo(this.view.scene.places.mouse ?? this.#cursor),
    });
    /** The zoom buttons, for the bar under the maze. */
    this.zoom = h(
      "div",
      { class: "zoom" },
      iconButton("minus", "Zoom out", () => this.#zoomBy(1 / 1.6)),
      iconButton("plus", "Zoom in", () => this.#zoomBy(1.6)),
      iconButton("fit", "Fit the maze", () => this.view.move((port) => port.fit())),
    );
  }

  /**
   * @param {HTMLElement | HTMLElement[]} key Explains what the maze shows.
   * @param {HTMLElement} [toolbar]
   */
  frame(key, toolbar) {
    const foot = h("div", { class: "row spread" }, h("div", { class: "legend" }, key), this.zoom);
    return h("div", { class: "stage" }, toolbar, this.view.element, foot);
  }

  /**
   * Opens a large maze close to a cell, and makes the zoom buttons keep it in sight.
   * @param {() => Cell | undefined} subject
   */
  centreOn(subject) {
    this.#subject = subject;
    this.view.onFirstSize = () => this.view.viewport.closeIn(subject() ?? [0, 0]);
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    const cell = this.#subject();
    this.view.move((viewport) => {
      viewport.zoomBy(factor);
      if (cell) viewport.centre(cell);
    });
  }

  /** @param {Cell} cell */
  #goTo([row, column]) {
    const { rows, columns } = this.view.viewport;
    this.#cursor = [clamp(row, 0, rows - 1), clamp(column, 0, columns - 1)];
    putOn(this.#cursorMark, this.#cursor);
    this.view.move((viewport) => viewport.reveal(this.#cursor));
    announce(describe(this.view.scene, this.#cursor));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.altKey) return;
    const step = arrowKeys[event.key]?.map((unit) => unit * (event.shiftKey ? 10 : 1));
    if (step) {
      this.#goTo([this.#cursor[0] + step[0], this.#cursor[1] + step[1]]);
    } else if (event.key === "Enter" || event.key === " ") {
      this.handlers.onPick?.(this.#cursor);
      this.#goTo(this.#cursor);
    } else {
      return;
    }
    event.preventDefault();
  }
}

/** The key to the two trails. */
export const trailKey = () =>
  h(
    "div",
    { class: "row" },
    h("span", {}, h("i", { class: "trail mouse" }), "Mouse"),
    h("span", {}, h("i", { class: "trail cat" }), "Cat"),
  );
