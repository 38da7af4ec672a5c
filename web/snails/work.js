// What counts as work in Snails: a game, a set-up and a list for the referee.
import { History } from "../shell/history.js";
import { capitalised, counted } from "../shell/text.js";
import { agree } from "../shell/work.js";
import { diagram } from "./board.js";
import { lists, positions } from "./examples.js";
import { freshGame, Game } from "./game.js";
import { readList, readSetup } from "./handover.js";
import { moverOf } from "./notation.js";
import { holdsMoves, mainLineOf } from "./outline.js";
import { playersIn } from "./pgn.js";

/**
 * @typedef {import("../shell/link.js").Fields} Fields
 * @typedef {import("../shell/work.js").Kind} Kind
 */

const gameFields = ["from", "moves", "tags", "result"];

/** @param {string} fen */
const pictureOf = (fen) => diagram({ fen }, "");

/** @param {import("../shell/link.js").Link} link */
function playersOf({ path, fields: { tags = "", opponent, side = "red" } }) {
  const named = playersIn(tags);
  if (named || (!opponent && path === "snails/analyse")) return named ?? "Analysis";
  if (opponent === "friend") return "Against a friend";
  return `${capitalised(side)} against the engine${opponent ? ` (${opponent})` : ""}`;
}

/** @type {Kind} */
const game = {
  noun: "game",
  views: ["snails/play", "snails/analyse"],
  fields: gameFields,
  extras: ["at", "opponent", "side", "flip", "engine", "paused", "sent"],
  describe(link) {
    const { from, moves, opponent, side = "red" } = link.fields;
    const isExample = positions.some(({ fields }) => agree(gameFields, fields, link.fields));
    if (!moves || isExample) return undefined;
    const line = mainLineOf(moves);
    const engineOpened =
      link.path !== "snails/analyse" && opponent !== "friend" && moverOf(from ?? "") !== side;
    if (engineOpened && moves === line[0]) return undefined;
    const length = counted(Math.ceil(line.length / 2), "move");
    return {
      title: `${from ? "Game from a position" : "Game"}, ${length}`,
      players: playersOf(link),
      detail: `${line.length > 4 ? "… " : ""}${line.slice(-4).join(" ")}`,
    };
  },
  async preview({ from, moves = "", result }, signal) {
    const mainLine = { from, moves: mainLineOf(moves).join(".") };
    const { standing, isOver } = (await Game.open(mainLine, signal)).cursor;
    const open = result && result !== "*" ? result : `${capitalised(standing.toMove)} to move`;
    const words = isOver ? standing.summary.replace(/\.$/, "") : open;
    return { picture: pictureOf(standing.fen), result: words };
  },
  holds: (whole, part) =>
    agree(["from", "tags"], whole, part) &&
    (!part.result || part.result === whole.result) &&
    holdsMoves(whole.moves ?? "", part.moves ?? ""),
};

/** @type {Kind} */
const setup = {
  noun: "set-up",
  views: ["snails/editor"],
  fields: ["setup"],
  extras: ["flip"],
  describe: ({ fields }) =>
    fields.setup ? { title: "Set-up", detail: fields.setup.slice(0, 80) } : undefined,
  preview: async (fields, signal) => ({
    picture: pictureOf((await readSetup(fields.setup ?? "", signal)).fen),
  }),
};

/** @type {Kind} */
const list = {
  noun: "list",
  views: ["snails/referee"],
  fields: ["list"],
  extras: ["case", "step"],
  describe: ({ fields }) =>
    fields.list && !lists.some((example) => example.list === fields.list)
      ? { title: "List of requests", detail: fields.list.slice(0, 80) }
      : undefined,
  async preview(fields, signal) {
    const { from, requests } = (await readList({ fields, signal })).refereed;
    const picture = pictureOf(requests.at(-1)?.fen ?? from);
    return { picture, result: counted(requests.length, "request") };
  },
};

/** @type {Kind} It stays in hand as the others do, but is not kept for Continue. */
const puzzle = {
  noun: "puzzle",
  views: ["snails/puzzles"],
  fields: ["puzzle", "tried", "draw"],
  extras: ["seen", "grade"],
  describe: () => undefined,
};

export const snailsHistory = new History({
  name: "snails",
  kinds: [game, setup, list, puzzle],
  passing: [
    "language",
    "stage",
    "at",
    "case",
    "step",
    "flip",
    "engine",
    "paused",
    "sent",
    "latest",
    "seen",
    "grade",
  ],
  viewsOwn: ["latest"],
  carried: (then, now) => ({
    engine: now.fields.engine,
    // Choosing a side turns the board, so the two are undone together.
    flip: (then.fields.side === now.fields.side ? now : then).fields.flip,
    // The engine must not answer a move that was only analysed.
    paused: then.path === "snails/analyse" ? "1" : then.fields.paused,
  }),
});

/**
 * The fields for "Play Snails": the person's own game, or else a new one. An example that was only
 * looked at is not the person's own.
 * @returns {Fields}
 */
export function fieldsToPlay() {
  const { present } = snailsHistory;
  return {
    ...present?.fields,
    ...(present && game.describe(present) ? {} : freshGame()),
    latest: "",
  };
}
