// Play and Analyse take up the set-up or the list, if that is what was worked on last.
import { ask } from "../shell/api.js";
import { wholeNumber } from "../shell/link.js";
import { messageOf, Problem, toast } from "../shell/notices.js";
import { clamp } from "../shell/text.js";
import { freshGame, Game, ownStart } from "./game.js";

/**
 * @typedef {import("../shell/link.js").Fields} Fields
 * @typedef {import("../shell/router.js").Visit} Visit
 * @typedef {{from: string, results: string[], requests: import("./notation.js").Ruling[]}} RefereedCase
 *
 * @typedef {object} Setup A typed position, as the server reads it.
 * @property {string} fen
 * @property {string} [reason] Why it is not legal.
 * @property {string} [warning] Why no game can reach it.
 * @property {string} [outcome]
 * @property {string} [summary]
 */

/**
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<Setup>}
 */
export async function readSetup(text, signal) {
  const setup = await ask("snails/setup", { fen: text }, { signal });
  return { ...setup, fen: setup.fen.replace(/ - - 0 1$/, "") };
}

/** @param {Pick<Visit, "fields" | "signal">} visit */
export async function readList({ fields, signal }) {
  /** @type {{cases: RefereedCase[], notes?: string[]}} */
  const { cases, notes } = await ask("snails/referee", { text: fields.list ?? "[]" }, { signal });
  const number = clamp(wholeNumber(fields, "case") ?? 1, 1, cases.length);
  return { refereed: cases[number - 1], number, count: cases.length, notes };
}

/**
 * Where there is no game to push aside, a set-up or list needs no edit to be taken up.
 * @param {Visit} visit
 * @param {"setup" | "list"} name
 */
export function offerIfNoGame({ fields, replace }, name) {
  if (fields[name] && !fields.from && !fields.moves) replace({ latest: name });
}

/** @type {(visit: Visit) => Promise<Fields>} */
async function gameOfSetup({ fields, signal }) {
  const { fen, reason } = await readSetup(fields.setup ?? "", signal);
  if (reason) throw new Problem(reason);
  return { ...freshGame(await ownStart(fen, signal)), setup: "" };
}

/** @type {(visit: Visit) => Promise<Fields>} */
async function gameOfList(visit) {
  const { from, requests } = (await readList(visit)).refereed;
  const moves = requests.flatMap(({ move }) => move ?? []).join(".");
  return freshGame(await ownStart(from, visit.signal), moves);
}

/** @param {Visit} visit */
export async function openGame(visit) {
  const { fields, signal } = visit;
  const isSetup = fields.latest === "setup";
  if (fields.latest && fields[fields.latest]) {
    try {
      const changes = await (isSetup ? gameOfSetup(visit) : gameOfList(visit));
      const game = await Game.open(changes, signal);
      visit.replace({ latest: "" });
      // The person has yet to choose a side, so the engine waits.
      visit.begin({ ...changes, paused: "1" });
      return game;
    } catch (error) {
      const [work, view] = isSetup ? ["set-up", "Editor"] : ["list", "Referee"];
      toast(`The ${work} cannot be played, and stays in the ${view}: ${messageOf(error)}`);
    }
  }
  const game = await Game.open(fields, signal);
  visit.replace({ ...game.fields(), latest: "" });
  return game;
}
