// What counts as work in Maze: a maze, and a game played in one.
import { status } from "../shell/api.js";
import { History } from "../shell/history.js";
import { counted } from "../shell/text.js";
import { examples } from "./examples.js";
import { mazePicture } from "./grid-view.js";
import { fieldsOf, movesIn, puzzleIn, sizeIn } from "./link.js";
import { sceneAfter } from "./outcome.js";

/** @typedef {import("../shell/work.js").Kind} Kind */

const switches = ["first", "stay", "stickyWalls", "turnLimit", "atLimit"];
const mazeFields = ["grid", "uncut", "catJump", "mouseJump", "rules", ...switches];
const exampleFields = examples.map(({ puzzle }) => fieldsOf(puzzle));

/** @type {Kind} */
const maze = {
  noun: "maze",
  views: ["maze/solve", "maze/watch"],
  fields: mazeFields,
  extras: ["map", "seed", "turn"],
  describe({ fields }) {
    const { grid, mouseJump = "1", catJump = "1", rules = "classic" } = fields;
    const isExample = exampleFields.some((example) =>
      mazeFields.every((name) => (example[name] || undefined) === fields[name]),
    );
    if (!grid || isExample) return undefined;
    const detail = `${rules}, mouse ${mouseJump}, cat ${catJump}`;
    return { title: `Maze, ${sizeIn(grid)}`, detail };
  },
  preview: async (fields, signal) => ({ picture: mazePicture(puzzleIn(fields), "", signal, 0) }),
};

/** @type {Kind} */
const game = {
  noun: "game",
  views: ["maze/play"],
  fields: [...mazeFields, "you", "moves"],
  extras: ["hints", "winner"],
  describe({ fields }) {
    const { grid, moves, you = "mouse", rules = "classic" } = fields;
    const turns = moves?.split(".").length ?? 0;
    const opener = fields.first ?? status.presets[rules]?.first;
    if (!grid || turns < (opener === you ? 1 : 2)) return undefined;
    return {
      title: `Game as the ${you}, ${counted(turns, "turn")}`,
      players: `Against a perfect ${you === "mouse" ? "cat" : "mouse"}`,
      detail: `in a maze of ${sizeIn(grid)}`,
    };
  },
  async preview(fields, signal) {
    const { winner, you = "mouse" } = fields;
    const scene = sceneAfter(puzzleIn(fields), movesIn(fields));
    const result = winner && (winner === "draw" ? "Drawn" : winner === you ? "Won" : "Lost");
    return { picture: mazePicture(scene, "", signal, 0), result };
  },
  holds: (whole, part) =>
    [...mazeFields, "you"].every((name) => whole[name] === part[name]) &&
    `${whole.moves}.`.startsWith(`${part.moves}.`),
};

export const mazeHistory = new History({
  name: "maze",
  kinds: [maze, game],
  passing: ["language", "map", "seed", "turn", "hints", "winner"],
  viewsOwn: [],
  carried: (_, { fields }) => ({ map: fields.map, hints: fields.hints }),
});
