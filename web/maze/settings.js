// The jumps, the size, the preset and the five switches.
import { status } from "../shell/api.js";
import { card, field, segmented, toggle } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { capitalised, grouped } from "../shell/text.js";
import { resized } from "./edits.js";
import { animals, presetOf } from "./puzzle.js";

/**
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 * @typedef {(change: (puzzle: Puzzle) => Puzzle) => void} Edit
 * @typedef {{element: HTMLElement, show: (puzzle: Puzzle) => void}} Setting
 */

/**
 * @param {string} label
 * @param {{most: number, optional?: boolean}} range An optional number is 0 when left empty.
 * @param {(puzzle: Puzzle) => number | null} read
 * @param {(value: number) => void} write
 * @returns {Setting}
 */
function number(label, { most, optional }, read, write) {
  const input = h("input", { type: "number", min: 1, max: most, required: !optional });
  if (optional) input.placeholder = "None";
  input.addEventListener("change", () => {
    if (input.checkValidity()) return write(Number(input.value));
    input.value = input.defaultValue;
    return toast(`${label} must be a whole number from 1 to ${grouped(most)}.`);
  });
  const show = (/** @type {Puzzle} */ puzzle) => {
    input.value = input.defaultValue = `${read(puzzle) ?? ""}`;
  };
  return { element: field(label, input), show };
}

/**
 * @template {string} Value
 * @param {string} label
 * @param {readonly Value[]} values
 * @param {(puzzle: Puzzle) => Value | undefined} read
 * @param {(value: Value) => void} write
 * @returns {Setting}
 */
function choice(label, values, read, write) {
  const { element, set } = segmented(
    label,
    values.map((value) => [value, capitalised(value)]),
    undefined,
    write,
  );
  return { element, show: (puzzle) => set(read(puzzle)) };
}

/** @param {Edit} edit */
function measures(edit) {
  const [jump, side] = [{ most: status.limits.jump }, { most: status.limits.mazeSide }];
  return [
    number(
      "Mouse jump",
      jump,
      (p) => p.mouseJump,
      (mouseJump) => edit((p) => ({ ...p, mouseJump })),
    ),
    number(
      "Cat jump",
      jump,
      (p) => p.catJump,
      (catJump) => edit((p) => ({ ...p, catJump })),
    ),
    number(
      "Rows",
      side,
      (p) => p.terrain.length,
      (rows) => edit((p) => resized(p, rows, p.terrain[0].length)),
    ),
    number(
      "Columns",
      side,
      (p) => p.terrain[0].length,
      (columns) => edit((p) => resized(p, p.terrain.length, columns)),
    ),
  ];
}

/** @param {Edit} edit */
function switches(edit) {
  /** @param {Partial<import("./puzzle.js").Rules>} change */
  const amend = (change) =>
    edit((puzzle) => ({ ...puzzle, rules: { ...puzzle.rules, ...change } }));
  /** @type {(label: string, key: "stay" | "stickyWalls") => Setting} */
  const flag = (label, key) => {
    const { element, input } = toggle(label, false, (on) => amend({ [key]: on }));
    return { element, show: ({ rules }) => (input.checked = rules[key]) };
  };
  const limit = { most: status.limits.turnLimit, optional: true };
  return [
    choice(
      "Preset",
      Object.keys(status.presets),
      (p) => presetOf(p.rules),
      (name) => amend(status.presets[name]),
    ),
    choice(
      "First to move",
      animals,
      (p) => p.rules.first,
      (first) => amend({ first }),
    ),
    number(
      "Turn limit",
      limit,
      (p) => p.rules.turnLimit,
      (turns) => amend({ turnLimit: turns || null }),
    ),
    choice(
      "Result at the limit",
      ["cat", "draw"],
      (p) => p.rules.atLimit,
      (atLimit) => amend({ atLimit }),
    ),
    flag("May stay put", "stay"),
    flag("Sticky walls", "stickyWalls"),
  ];
}

/**
 * @param {Edit} edit
 * @returns {Setting}
 */
export function settings(edit) {
  const groups = [measures(edit), switches(edit)];
  const [first, second] = groups.map((group) => group.map(({ element }) => element));
  return {
    element: card(
      "",
      h("div", { class: "columns four" }, first),
      h("div", { class: "columns" }, second),
    ),
    show: (puzzle) => groups.flat().forEach((setting) => setting.show(puzzle)),
  };
}
