// The page's whole state is its address: #/v1/snails/play?moves=a1a4.a7a5
//
// People keep links, so this is a stored format (docs/internals/page.md). A change of meaning
// needs a new version, and every older version must still open.
import { Problem } from "./notices.js";

/** @typedef {Record<string, string | undefined>} Fields */
/** @typedef {{path: string, fields: Fields}} Link */

const version = 1;

/**
 * @param {string} hash
 * @returns {Link}
 */
export function parseLink(hash) {
  if (hash.length <= 2) return { path: "home", fields: {} };
  const match = /^#\/v(\d+)\/([^?]*)\??(.*)$/.exec(hash);
  if (!match) throw new Problem("It is not a Pounce link.");
  if (Number(match[1]) > version) throw new Problem("It was made by a newer Pounce.");
  const given = [...new URLSearchParams(match[3])].filter(([, text]) => text !== "");
  return { path: match[2], fields: Object.fromEntries(given) };
}

/** @type {Map<string, {value: string, text: string}>} A large maze is slow to encode, and seldom new. */
const lastEncoded = new Map();

/** @type {(name: string, value: string) => string} */
function encoded(name, value) {
  const last = lastEncoded.get(name);
  if (last?.value === value) return last.text;
  const query = new URLSearchParams([[name, value]]).toString();
  const text = query.replace(/%(2F|2C|28|29)/g, decodeURIComponent);
  lastEncoded.set(name, { value, text });
  return text;
}

/**
 * @param {string} path
 * @param {Fields} fields Empty ones are left out.
 */
export function linkTo(path, fields = {}) {
  const query = Object.entries(fields)
    .flatMap(([name, value]) => (value ? [encoded(name, value)] : []))
    .join("&");
  return `#/v${version}/${path}${query && "?"}${query}`;
}

/**
 * @param {Fields} fields
 * @param {string} name
 */
export function wholeNumber(fields, name) {
  const text = fields[name];
  if (text === undefined) return undefined;
  if (!/^\d{1,15}$/.test(text)) throw new Problem(`Its "${name}" is not a whole number.`);
  return Number(text);
}

/**
 * @template {string} Choice
 * @param {Fields} fields
 * @param {string} name
 * @param {readonly Choice[]} choices
 */
export function oneOf(fields, name, choices) {
  const choice = choices.find((each) => each === fields[name]);
  if (choice || fields[name] === undefined) return choice;
  throw new Problem(`Its "${name}" is not one of ${choices.join(", ")}.`);
}
