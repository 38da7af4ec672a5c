// The entries of Continue, kept in the browser. This is a stored format (docs/internals/page.md).
//
// A piece of work has an id, and one entry for each version of it that is kept. Every version has
// a key of its own, so a tab never writes over another's work.
import { lasting } from "./storage.js";

/** @typedef {{key: string, id: string, link: string, time: number}} Entry */

const prefix = "pounce.recent.v1.";

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** @type {(id: string, link: string, time?: number) => Entry} */
export function newEntry(id, link, time = Date.now()) {
  return { key: `${prefix}${id}.${newId()}`, id, link, time };
}

/** @type {(value: any) => boolean} */
export const hasLinkAndTime = (value) =>
  typeof value?.link === "string" && new Date(value.time).getTime() === value.time;

/**
 * Nothing for a damaged entry.
 * @param {string} key
 * @returns {Entry[]}
 */
function entryAt(key) {
  try {
    const value = JSON.parse(lasting.read(key) ?? "");
    const [id] = key.slice(prefix.length).split(".");
    return hasLinkAndTime(value) ? [{ key, id, link: value.link, time: value.time }] : [];
  } catch {
    return [];
  }
}

/**
 * The latest first.
 * @param {string} [id] Gives only the versions of this piece of work.
 */
export const recentEntries = (id) =>
  lasting
    .keys(prefix + (id ?? ""))
    .flatMap(entryAt)
    .filter((entry) => id === undefined || entry.id === id)
    .sort((a, b) => b.time - a.time);

/** @param {Entry} entry */
export const store = ({ key, link, time }) => lasting.write(key, JSON.stringify({ link, time }));

/** @param {Entry} entry */
export const forget = ({ key }) => lasting.remove(key);
