// A maze in a link. Its rows are run-length coded, with "-" for floor, "x" for wall and "o" for
// block, since "#" and "*" do not travel well: ["####F","#C...","M...."] is 4xF/xC3-/M4-
import { status } from "../shell/api.js";
import { oneOf, wholeNumber } from "../shell/link.js";
import { Problem } from "../shell/notices.js";
import { animals, changesOf, drawingOf, gridOf, puzzleOf } from "./puzzle.js";

/** @typedef {import("../shell/link.js").Fields} Fields */

const [inGrid, inLink] = [".#*MCF", "-xoMCF"];
const yesNo = /** @type {const} */ (["yes", "no"]);

/** @param {string[]} grid */
function encodeGrid(grid) {
  return grid.join("/").replace(/([^/])\1*/g, (run, letter) => {
    return `${run.length > 1 ? run.length : ""}${inLink[inGrid.indexOf(letter)]}`;
  });
}

/** @param {string} text */
function decodeRow(text) {
  let length = 0;
  return text.replace(/(\d*)(.)/g, (_, count, code) => {
    length += Number(count || 1);
    if (!inLink.includes(code)) throw new Problem("Its grid cannot be read.");
    if (length > status.limits.mazeSide) throw new Problem("Its grid is too wide.");
    return inGrid[inLink.indexOf(code)].repeat(Number(count || 1));
  });
}

/** @param {string} text */
function decodeGrid(text) {
  const rows = text.split("/");
  if (rows.length > status.limits.mazeSide) throw new Problem("Its grid is too tall.");
  const grid = rows.map(decodeRow);
  if (grid.some((row) => row === "" || row.length !== grid[0].length)) {
    throw new Problem("Its grid is not a rectangle. Was the link cut short?");
  }
  return grid;
}

/**
 * "3 × 5", without the cost of reading every row.
 * @param {string} text
 */
export function sizeIn(text) {
  const rows = text.split("/");
  const runs = [...rows[0].matchAll(/(\d*)\D/g)];
  return `${rows.length} × ${runs.reduce((sum, [, count]) => sum + Number(count || 1), 0)}`;
}

/** @param {Fields} fields */
const presetIn = (fields) => oneOf(fields, "rules", Object.keys(status.presets)) ?? "classic";

/**
 * @param {Fields} fields
 * @returns {import("./puzzle.js").Rules}
 */
function rulesIn(fields) {
  const preset = status.presets[presetIn(fields)];
  /** @param {"stay" | "stickyWalls"} name */
  const flag = (name) => (fields[name] ? oneOf(fields, name, yesNo) === "yes" : preset[name]);
  return {
    first: oneOf(fields, "first", animals) ?? preset.first,
    stay: flag("stay"),
    stickyWalls: flag("stickyWalls"),
    turnLimit:
      fields.turnLimit === "none" ? null : (wholeNumber(fields, "turnLimit") ?? preset.turnLimit),
    atLimit: oneOf(fields, "atLimit", ["cat", "draw"]) ?? preset.atLimit,
  };
}

/**
 * @param {Fields} fields They must have a grid.
 * @returns {import("./puzzle.js").Puzzle}
 */
export function puzzleIn(fields) {
  const given = {
    grid: decodeGrid(fields.grid ?? ""),
    catJump: wholeNumber(fields, "catJump") ?? 1,
    mouseJump: wholeNumber(fields, "mouseJump") ?? 1,
    rules: rulesIn(fields),
  };
  const uncut = fields.uncut ? drawingOf(decodeGrid(fields.uncut)) : undefined;
  return { ...puzzleOf(given, presetIn(fields)), uncut };
}

/**
 * The fields for a maze that replaces the present one, and so ends any game, played or random, in it.
 * @param {import("./puzzle.js").Puzzle} puzzle
 * @returns {Fields}
 */
export function fieldsOf(puzzle) {
  const { first, stay, stickyWalls, turnLimit, atLimit } = puzzle.rules;
  const changes = changesOf(puzzle.rules, puzzle.preset);
  const switches = {
    first,
    stay: stay ? "yes" : "no",
    stickyWalls: stickyWalls ? "yes" : "no",
    turnLimit: `${turnLimit ?? "none"}`,
    atLimit,
  };
  return {
    grid: encodeGrid(gridOf(puzzle)),
    uncut: puzzle.uncut ? encodeGrid(gridOf(puzzle.uncut)) : "",
    catJump: `${puzzle.catJump}`,
    mouseJump: `${puzzle.mouseJump}`,
    rules: puzzle.preset,
    ...Object.fromEntries(
      Object.entries(switches).map(([key, text]) => [key, key in changes ? text : ""]),
    ),
    moves: "",
    winner: "",
    seed: "",
    turn: "",
  };
}

/** @param {import("./puzzle.js").Cell[]} cells */
export const movesText = (cells) => cells.join(".");

/**
 * @param {Fields} fields
 * @returns {import("./puzzle.js").Cell[]}
 */
export function movesIn(fields) {
  return (fields.moves ? fields.moves.split(".") : []).map((text) => {
    const match = /^(\d+),(\d+)$/.exec(text);
    if (!match) throw new Problem("Its moves cannot be read.");
    return [Number(match[1]), Number(match[2])];
  });
}
