// Changes a maze's size. What is cut off stays with the maze, and comes back when it grows again.
import { Problem } from "../shell/notices.js";
import { painted, placed } from "./edits.js";
import { gridOf, sameCell, tokenAt, tokens, withLetter } from "./puzzle.js";

/**
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 * @typedef {import("./puzzle.js").Cell} Cell
 */

/** @type {(puzzle: Puzzle) => [rows: number, columns: number]} */
const sizeOf = ({ terrain }) => [terrain.length, terrain[0].length];

/**
 * Whoever is cut off takes the last cell that nobody holds.
 * @type {(puzzle: Puzzle, rows: number, columns: number) => Puzzle}
 */
function cropped(puzzle, rows, columns) {
  const terrain = Array.from({ length: rows }, (_, row) =>
    (puzzle.terrain[row] ?? "").slice(0, columns).padEnd(columns, "."),
  );
  let result = { ...puzzle, terrain };
  for (const token of tokens) {
    const [row, column] = puzzle.places[token] ?? [0, 0];
    if (row < rows && column < columns) continue;
    /** @type {Cell[]} */
    const lastCells = [1, 2, 3].map((back) => {
      const index = rows * columns - back;
      return [Math.floor(index / columns), index % columns];
    });
    const cell = lastCells.find((each) => !tokenAt(result.places, each)) ?? lastCells[0];
    result = placed(painted(result, cell, "."), token, cell);
  }
  return result;
}

/**
 * The maze before it was cut, with the edits that its remaining part has had since.
 * @type {(puzzle: Puzzle) => Puzzle}
 */
function wholeOf(puzzle) {
  const whole = { ...puzzle, ...puzzle.uncut, uncut: undefined };
  if (!puzzle.uncut) return whole;
  const part = cropped(whole, ...sizeOf(puzzle));
  // A wall that made room for a cut-off animal is floor in both, and so comes back.
  let terrain = grown(whole, ...sizeOf(puzzle)).terrain.map((cells, row) =>
    Array.from(cells, (cell, column) => {
      const now = puzzle.terrain[row]?.[column];
      return now === part.terrain[row]?.[column] ? cell : now;
    }).join(""),
  );
  const places = { ...puzzle.places };
  for (const token of tokens) {
    if (sameCell(places[token], part.places[token])) places[token] = whole.places[token];
    const cell = places[token];
    if (cell) terrain = withLetter(terrain, cell, ".");
  }
  return { ...whole, terrain, places };
}

/**
 * Adds floor until the maze has at least this size.
 * @type {(puzzle: Puzzle, rows: number, columns: number) => Puzzle}
 */
function grown(puzzle, rows, columns) {
  const [ownRows, ownColumns] = sizeOf(puzzle);
  return cropped(puzzle, Math.max(rows, ownRows), Math.max(columns, ownColumns));
}

/** @type {(puzzle: Puzzle, rows: number, columns: number) => Puzzle} */
export function resized(puzzle, rows, columns) {
  if (rows * columns < tokens.length) throw new Problem("A maze needs at least three cells.");
  const whole = grown(wholeOf(puzzle), rows, columns);
  const part = cropped(whole, rows, columns);
  const cutsOnlyFloor = `${gridOf(grown(part, ...sizeOf(whole)))}` === `${gridOf(whole)}`;
  if (cutsOnlyFloor) return part;
  return { ...part, uncut: { terrain: whole.terrain, places: whole.places } };
}
