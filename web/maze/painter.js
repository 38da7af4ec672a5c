// Paints the part of a grid that is in sight: tile by tile from near, a pixel a cell from afar.
import { animals } from "./puzzle.js";
import { palette, tile } from "./tiles.js";

/**
 * @typedef {import("./viewport.js").Viewport} Viewport
 * @typedef {import("./grid-view.js").Scene} Scene
 */

const smallestTile = 9;
const smallestNumbered = 18;

/** @type {(scene: Scene, row: number, column: number) => string} */
function letterAt({ terrain, winners }, row, column) {
  const [ground, winner] = [terrain[row][column], winners?.[row]?.[column] ?? "-"];
  return ground === "." && winner !== "-" ? winner : ground;
}

/** @param {Scene} scene */
function overviewOf(scene) {
  const [width, height] = [scene.terrain[0].length, scene.terrain.length];
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  const colours = Object.entries(palette());
  const rgba = new Map(colours.map(([key, hex]) => [key, parseInt(`${hex.slice(1)}ff`, 16)]));
  for (let row = 0; row < height; row += 1) {
    for (let column = 0; column < width; column += 1) {
      pixels.setUint32(4 * (row * width + column), rgba.get(letterAt(scene, row, column)) ?? 0);
    }
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * The indices of the cells in sight along one side.
 * @type {(offset: number, frame: number, cells: number, scale: number) => number[]}
 */
function inSight(offset, frame, cells, scale) {
  const first = Math.max(0, Math.floor(-offset / scale));
  const end = Math.min(cells, Math.ceil((frame - offset) / scale));
  return Array.from({ length: end - first }, (_, i) => first + i);
}

export class Painter {
  canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  /** The overview, and what it was made from. */
  #overview = { from: /** @type {unknown[]} */ ([]), canvas: this.canvas };

  /** @type {(scene: Scene, view: Viewport) => void} */
  paint(scene, view) {
    this.canvas.width = Math.round(view.width * devicePixelRatio);
    this.canvas.height = Math.round(view.height * devicePixelRatio);
    if (view.scale >= smallestTile) this.#paintTiles(scene, view);
    this.#pen.scale(devicePixelRatio, devicePixelRatio);
    if (view.scale < smallestTile) this.#paintOverview(scene, view);
    if (view.scale >= smallestNumbered && view.margin > 0) this.#paintNumbers(view);
    for (const animal of animals) this.#paintTrail(animal, scene.trails?.[animal] ?? [], view);
  }

  /**
   * In whole device pixels, so that no seams show.
   * @type {(scene: Scene, view: Viewport) => void}
   */
  #paintTiles(scene, { x, y, width, height, rows, columns, scale }) {
    const side = Math.ceil(scale * devicePixelRatio);
    const tiles = Object.fromEntries([...".#*mcd"].map((letter) => [letter, tile(letter, side)]));
    for (const row of inSight(y, height, rows, scale)) {
      const top = Math.round((y + row * scale) * devicePixelRatio);
      for (const column of inSight(x, width, columns, scale)) {
        const left = Math.round((x + column * scale) * devicePixelRatio);
        this.#pen.drawImage(tiles[letterAt(scene, row, column)], left, top);
      }
    }
  }

  /** @type {(scene: Scene, view: Viewport) => void} */
  #paintOverview(scene, { x, y, rows, columns, scale }) {
    const from = [scene.terrain, scene.winners, palette()];
    if (from.some((source, i) => source !== this.#overview.from[i])) {
      this.#overview = { from, canvas: overviewOf(scene) };
    }
    this.#pen.imageSmoothingEnabled = scale * devicePixelRatio < 1.5;
    this.#pen.drawImage(this.#overview.canvas, x, y, columns * scale, rows * scale);
  }

  /** @param {Viewport} view */
  #paintNumbers({ x, y, width, height, rows, columns, scale }) {
    const style = {
      font: "11px system-ui, sans-serif",
      textAlign: "center",
      textBaseline: "middle",
    };
    Object.assign(this.#pen, style, { fillStyle: palette().label });
    for (const row of inSight(y, height, rows, scale)) {
      this.#pen.fillText(`${row}`, x - 11, y + (row + 0.5) * scale);
    }
    for (const column of inSight(x, width, columns, scale)) {
      this.#pen.fillText(`${column}`, x + (column + 0.5) * scale, y - 10);
    }
  }

  /**
   * The cat's is dashed, and the two run side by side where they share cells.
   * @type {(animal: string, cells: import("./puzzle.js").Cell[], view: Viewport) => void}
   */
  #paintTrail(animal, cells, view) {
    const pen = this.#pen;
    const lineWidth = Math.max(2, view.scale * 0.06);
    const offset = animal === "cat" ? lineWidth : -lineWidth;
    Object.assign(pen, { strokeStyle: palette()[animal], lineWidth, lineJoin: "round" });
    pen.setLineDash(animal === "cat" ? [2 * lineWidth, 1.5 * lineWidth] : []);
    pen.beginPath();
    for (const cell of cells) {
      const { x, y } = view.centreOf(cell);
      pen.lineTo(x + offset, y + offset);
    }
    pen.stroke();
  }
}
