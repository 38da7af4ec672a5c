// The changes that a person can make to a maze. One that cannot be made returns the same puzzle.
import { Problem } from "../shell/notices.js";
import { tokenAt, tokens, withLetter } from "./puzzle.js";

/**
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 * @typedef {import("./puzzle.js").Cell} Cell
 */

/** @type {(puzzle: Puzzle, cell: Cell, letter: string) => Puzzle} */
export function painted(puzzle, cell, letter) {
  const present = puzzle.terrain[cell[0]]?.[cell[1]];
  if (!present || present === letter || tokenAt(puzzle.places, cell)) return puzzle;
  return { ...puzzle, terrain: withLetter(puzzle.terrain, cell, letter) };
}

/** @type {(puzzle: Puzzle, token: import("./puzzle.js").Token, cell: Cell) => Puzzle} */
export function placed(puzzle, token, cell) {
  if (puzzle.terrain[cell[0]]?.[cell[1]] !== "." || tokenAt(puzzle.places, cell)) return puzzle;
  return { ...puzzle, places: { ...puzzle.places, [token]: cell } };
}

/** @type {(puzzle: Puzzle) => Puzzle} */
export const withoutFood = (puzzle) => ({
  ...puzzle,
  places: { ...puzzle.places, food: undefined },
});

/** @type {(puzzle: Puzzle) => Puzzle} */
export const cleared = (puzzle) => ({
  ...puzzle,
  terrain: puzzle.terrain.map((row) => ".".repeat(row.length)),
});

/**
 * Whoever is cut off takes the last cell that nobody holds.
 * @type {(puzzle: Puzzle, rows: number, columns: number) => Puzzle}
 */
export function resized(puzzle, rows, columns) {
  if (rows * columns < tokens.length) throw new Problem("A maze needs at least three cells.");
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
 * The cells on a straight stroke, so that a fast pointer leaves no gaps.
 * @type {(from: Cell, to: Cell) => Cell[]}
 */
export function cellsBetween([fromRow, fromColumn], [toRow, toColumn]) {
  const steps = Math.max(Math.abs(toRow - fromRow), Math.abs(toColumn - fromColumn), 1);
  return Array.from({ length: steps + 1 }, (_, i) => [
    Math.round(fromRow + ((toRow - fromRow) * i) / steps),
    Math.round(fromColumn + ((toColumn - fromColumn) * i) / steps),
  ]);
}
