// Mazes to start from.
import { status } from "../shell/api.js";
import { fieldsOf, puzzleIn } from "./link.js";
import { puzzleOf } from "./puzzle.js";

/** @type {(grid: string[], catJump: number, mouseJump: number, preset?: string) => import("./puzzle.js").Puzzle} */
export const example = (grid, catJump, mouseJump, preset = "classic") =>
  puzzleOf({ grid, catJump, mouseJump, rules: status.presets[preset] });

const sample = ["####F", "#C...", "M...."];
const pantry = [
  "....#.F..",
  ".##.#.##.",
  ".#.....#.",
  "M..*.*...",
  ".#.....#C",
  ".##.#.##.",
  "....#....",
];

export const examples = [
  { title: "The pantry", puzzle: example(pantry, 1, 2) },
  { title: "The sample", puzzle: example(sample, 1, 2) },
  { title: "The sample as a chase", puzzle: example(sample, 1, 1, "chase") },
  { title: "A leap over the cat", puzzle: example(["M.C...F"], 1, 4) },
  {
    title: "A long dance",
    puzzle: example(
      [
        "....#...",
        ".##.#.#.",
        ".#..#.#.",
        ".#.#..#.",
        ".#...#..",
        "..###F.#",
        ".#...##C",
        "...#...M",
      ],
      1,
      1,
    ),
  },
];

/**
 * The link's maze. A link with none is given the first example.
 * @param {import("../shell/router.js").Visit} visit
 */
export function openPuzzle(visit) {
  if (!visit.fields.grid) visit.replace(fieldsOf(examples[0].puzzle));
  return puzzleIn(visit.fields);
}
