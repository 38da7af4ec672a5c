// Which part of a grid is in sight, and how large.
import { clamp } from "../shell/text.js";

/** @typedef {{x: number, y: number}} Point In CSS pixels from the frame's corner. */

const largestScale = 120;
/** Below the first, a cell is too small to show a move and be tapped. The second is comfortable. */
const [smallestPlayable, playingScale] = [22, 40];

export class Viewport {
  /** Pixels to a cell. */
  scale = 1;
  /** Where the grid's top left corner is. */
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  rows = 0;
  columns = 0;

  /** @param {number} margin Left free around a grid that fits, for its numbers. */
  constructor(margin = 24) {
    this.margin = margin;
  }

  get fittingScale() {
    const [across, down] = [this.width, this.height].map((side) => side - 2 * this.margin);
    return clamp(Math.min(across / this.columns, down / this.rows), 0.01, largestScale);
  }

  get isZoomed() {
    return this.width > 0 && this.rows > 0 && this.scale > this.fittingScale;
  }

  /**
   * Takes a new size of the frame or of the grid. A zoom stays, with the same cell in the middle.
   * @param {{width: number, height: number} | {rows: number, columns: number}} size
   */
  resize(size) {
    const { isZoomed, width, height } = this;
    Object.assign(this, size);
    this.scale = isZoomed ? Math.max(this.scale, this.fittingScale) : this.fittingScale;
    this.panBy((this.width - width) / 2, (this.height - height) / 2);
  }

  fit() {
    this.scale = this.fittingScale;
    this.panBy(0, 0);
  }

  /**
   * A side that fits stays centred, and one that does not keeps the frame filled.
   * @type {(across: number, down: number) => void}
   */
  panBy(across, down) {
    /** @type {(wanted: number, cells: number, frame: number) => number} */
    const settle = (wanted, cells, frame) => {
      const slack = frame - cells * this.scale;
      return slack >= 2 * this.margin ? slack / 2 : clamp(wanted, slack - this.margin, this.margin);
    };
    this.x = settle(this.x + across, this.columns, this.width);
    this.y = settle(this.y + down, this.rows, this.height);
  }

  /**
   * @param {number} factor
   * @param {Point} fixed Stays where it is.
   */
  zoomBy(factor, fixed = { x: this.width / 2, y: this.height / 2 }) {
    const before = this.scale;
    this.scale = clamp(before * factor, this.fittingScale, largestScale);
    const growth = this.scale / before - 1;
    this.panBy((this.x - fixed.x) * growth, (this.y - fixed.y) * growth);
  }

  /** @param {import("./puzzle.js").Cell} cell */
  centre(cell) {
    const { x, y } = this.centreOf(cell);
    this.panBy(this.width / 2 - x, this.height / 2 - y);
  }

  /**
   * Brings a cell into sight, near enough to play there.
   * @param {import("./puzzle.js").Cell} cell
   */
  closeIn(cell) {
    if (this.scale >= smallestPlayable) return this.reveal(cell);
    this.zoomBy(playingScale / this.scale);
    return this.centre(cell);
  }

  /**
   * Pans just enough to bring a cell well into sight.
   * @param {import("./puzzle.js").Cell} cell
   */
  reveal(cell) {
    const { x, y } = this.centreOf(cell);
    /** @type {(at: number, frame: number) => number} */
    const shift = (at, frame) => clamp(at, 0.2 * frame, 0.8 * frame) - at;
    this.panBy(shift(x, this.width), shift(y, this.height));
  }

  /**
   * Keeps both cells in sight if they are near enough, and else the first.
   * @type {(first: import("./puzzle.js").Cell, second: import("./puzzle.js").Cell) => void}
   */
  follow(first, second) {
    const [down, across] = [0, 1].map((i) => Math.abs(first[i] - second[i]) * this.scale);
    if (across <= 0.6 * this.width && down <= 0.6 * this.height) this.reveal(second);
    this.reveal(first);
  }

  /** @param {import("./puzzle.js").Cell} cell */
  centreOf([row, column]) {
    return { x: this.x + (column + 0.5) * this.scale, y: this.y + (row + 0.5) * this.scale };
  }

  /**
   * It may be off the grid.
   * @param {Point} point
   * @returns {import("./puzzle.js").Cell}
   */
  cellAt({ x, y }) {
    return [Math.floor((y - this.y) / this.scale), Math.floor((x - this.x) / this.scale)];
  }
}
