// Code and cases, as the browser keeps them. This is a stored format (docs/internals/page.md).
//
// Code is never replaced without being put among its earlier versions first, unless by typing.
import { askToPersist, lasting } from "../shell/storage.js";

/**
 * @typedef {import("./messages.js").Case} Case
 * @typedef {{key: string, time: number, text: string}} Version
 * @typedef {{game: string, language: string, text: string, time?: number}} FiledCode With a time,
 *   it is an earlier version.
 */

const codePrefix = "pounce.code.v1.";
const casesPrefix = "pounce.cases.v1.";
const games = ["snails", "maze"];

/** @type {Map<string, string>} What the browser would not store. It lasts as long as the page. */
const unstored = new Map();
addEventListener("beforeunload", (event) => unstored.size > 0 && event.preventDefault());

/** @param {string} key */
const read = (key) => unstored.get(key) ?? lasting.read(key);
/** @param {string} prefix */
const keys = (prefix) => [
  ...new Set([
    ...lasting.keys(prefix),
    ...[...unstored.keys()].filter((k) => k.startsWith(prefix)),
  ]),
];

/** @type {(key: string, text: string) => boolean} */
function write(key, text) {
  askToPersist();
  const isStored = lasting.write(key, text);
  if (isStored) unstored.delete(key);
  else unstored.set(key, text);
  return isStored;
}

export const isAllStored = () => unstored.size === 0;

/** The code for one problem in one language. */
export class SavedCode {
  #key;
  /** As this tab last read or wrote it. */
  text;

  /**
   * @param {string} game
   * @param {string} language
   */
  constructor(game, language) {
    this.#key = `${codePrefix}${game}.${language}`;
    this.text = read(this.#key);
  }

  /** @param {string} text */
  save(text) {
    const stored = read(this.#key);
    // Another tab has written since.
    if (stored !== undefined && stored !== this.text) this.putAside(stored);
    this.text = text;
    return write(this.#key, text);
  }

  /**
   * Tells whether it was new.
   * @param {string} text
   */
  putAside(text, time = Date.now()) {
    if (!text.trim() || this.versions().some((each) => each.text === text)) return false;
    let free = time;
    while (read(`${this.#key}.${free}`) !== undefined) free += 1;
    write(`${this.#key}.${free}`, text);
    return true;
  }

  /** @returns {Version[]} The latest first. */
  versions() {
    return keys(`${this.#key}.`)
      .map((key) => ({ key, time: Number(key.split(".").at(-1)), text: read(key) ?? "" }))
      .sort((a, b) => b.time - a.time);
  }

  /** @param {Version} version */
  forget({ key }) {
    unstored.delete(key);
    lasting.remove(key);
  }
}

/**
 * Why a case is outside the problem's bounds. Nothing if it is within them.
 * @type {(game: string, given: any) => string | undefined}
 */
export function faultOf(game, given) {
  /** @type {(list: any, most: number, pattern: RegExp) => boolean} */
  const isList = (list, most, pattern) =>
    Array.isArray(list) &&
    list.length >= 1 &&
    list.length <= most &&
    list.every((item) => typeof item === "string" && pattern.test(item));
  if (game === "snails") {
    if (isList(given?.moves, 200, /^[0-6]( [0-6]){3}$/)) return undefined;
    return "A case has 1 to 200 requests, and every number in them is from 0 to 6.";
  }
  const { grid, catJump, mouseJump } = given ?? {};
  if (
    !isList(grid, 8, /^[.#MCF]{1,8}$/) ||
    grid.some((/** @type {string} */ row) => row.length !== grid[0].length)
  ) {
    return "A grid has 1 to 8 rows of one length, from 1 to 8, of the letters . # M C and F.";
  }
  if ([...grid.join("").replace(/[.#]/g, "")].sort().join("") !== "CFM") {
    return "A grid has one M, one C and one F.";
  }
  const fits = (/** @type {any} */ jump) => Number.isInteger(jump) && jump >= 1 && jump <= 8;
  return fits(catJump) && fits(mouseJump) ? undefined : "Each jump is from 1 to 8.";
}

/** @param {Case} given */
export const caseText = ({ moves, grid, catJump, mouseJump }) =>
  JSON.stringify({ moves, grid, catJump, mouseJump });

/** @type {(game: string) => Case[]} */
export function casesOf(game) {
  try {
    return JSON.parse(read(casesPrefix + game) ?? "[]").filter(
      (/** @type {unknown} */ each) => !faultOf(game, each),
    );
  } catch {
    return [];
  }
}

/**
 * Tells how many were new.
 * @type {(game: string, more: Case[]) => number}
 */
export function addCases(game, more) {
  const known = casesOf(game);
  const texts = new Set([...known, ...more].map(caseText));
  if (texts.size > known.length) write(casesPrefix + game, `[${[...texts]}]`);
  return texts.size - known.length;
}

/** @type {(game: string, unwanted: Case) => void} */
export function removeCase(game, unwanted) {
  const texts = casesOf(game).map(caseText);
  write(casesPrefix + game, `[${texts.filter((text) => text !== caseText(unwanted))}]`);
}

/** All of it, for the file of all work. */
export function filedPractice() {
  /** @type {FiledCode[]} */
  const code = keys(codePrefix)
    .sort()
    .map((key) => {
      const [game, language, time] = key.slice(codePrefix.length).split(".");
      return { game, language, text: read(key) ?? "", time: time ? Number(time) : undefined };
    });
  const cases = games.flatMap((game) => casesOf(game).map((each) => ({ game, ...each })));
  return { code, cases };
}

/** @param {{code?: any, cases?: any}} file */
export function isSoundPractice({ code = [], cases = [] }) {
  /** @param {any} each */
  const isCode = (each) =>
    games.includes(each?.game) &&
    typeof each.language === "string" &&
    /^[a-z]+$/.test(each.language) &&
    typeof each.text === "string" &&
    (each.time === undefined ||
      (Number.isInteger(each.time) && each.time >= 0 && each.time < 8e15));
  /** @param {any} each */
  const isCase = (each) => games.includes(each?.game) && !faultOf(each.game, each);
  return Array.isArray(code) && code.every(isCode) && Array.isArray(cases) && cases.every(isCase);
}

/**
 * Code that differs from what is in hand becomes an earlier version. Tells how much was new.
 * @param {{code?: FiledCode[], cases?: (Case & {game: string})[]}} file
 */
export function importPractice({ code = [], cases = [] }) {
  const added = code.filter(({ game, language, text, time }) => {
    const saved = new SavedCode(game, language);
    if (saved.text === undefined && time === undefined) return saved.save(text) || true;
    return (saved.text !== text || time !== undefined) && saved.putAside(text, time);
  });
  const counts = games.map((game) =>
    addCases(
      game,
      cases.filter((each) => each.game === game),
    ),
  );
  return { solutions: added.length, cases: counts[0] + counts[1] };
}
