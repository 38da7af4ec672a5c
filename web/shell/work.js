// Kinds of work, and which states of a piece of work are kept for Continue.
//
// An entry goes only when the person forgets it, or once a later version of the same piece of work
// is safely stored. So going back removes nothing, and no piece of work displaces another.
import { linkTo, parseLink } from "./link.js";
import { messageOf, toast } from "./notices.js";
import { forget, newEntry, recentEntries, store } from "./recent.js";

/**
 * @typedef {import("./link.js").Fields} Fields
 * @typedef {import("./link.js").Link} Link
 * @typedef {import("./recent.js").Entry} Entry
 * @typedef {{title: string, players?: string, detail: string}} Description
 * @typedef {{picture: Element, result?: string}} Preview
 *
 * @typedef {object} Kind A kind of work that a view is for.
 * @property {string} noun
 * @property {string[]} views Where it is worked on.
 * @property {string[]} fields They hold the work.
 * @property {string[]} extras Fields that are stored along with it.
 * @property {(link: Link) => Description | undefined} describe Nothing if there is no work to keep.
 * @property {(fields: Fields, signal: AbortSignal) => Promise<Preview>} [preview]
 * @property {(whole: Fields, part: Fields) => boolean} [holds] For a game: whether all of `part` can
 *   be reached by stepping through `whole`. Other work has no such order.
 */

/** @type {(fields: Fields, names: string[]) => Fields} */
export const only = (fields, names) =>
  Object.fromEntries(names.map((name) => [name, fields[name]]));

/** @type {(names: string[], a: Fields, b: Fields) => boolean} */
export const agree = (names, a, b) => names.every((name) => a[name] === b[name]);

/** @param {Kind} kind */
export const storedFieldsOf = ({ fields, extras }) => [...fields, ...extras];

/**
 * The entries of a kind, with their links' fields.
 * @param {Kind} kind
 * @param {string} [id] Gives only the versions of this piece of work.
 */
export function entriesOf(kind, id) {
  return recentEntries(id).flatMap((entry) => {
    try {
      const { path, fields } = parseLink(entry.link);
      return kind.views.includes(path) ? [{ ...entry, fields }] : [];
    } catch (error) {
      messageOf(error);
      return [];
    }
  });
}

/** @type {string | undefined} The work that the person has been told is not stored. */
let unstoredId;

/** @type {(entry: Entry, outgrown: Entry[]) => void} */
function replace(entry, outgrown) {
  // Where there is no room for both, the new version is written over the old one.
  const homes = [entry, ...outgrown];
  const home = homes.find(({ key }) => store({ ...entry, key }));
  if (home) outgrown.filter((each) => each !== home).forEach(forget);
  else if (unstoredId !== entry.id) {
    toast(
      "The browser cannot store this work: its storage is full or switched off. " +
        "Copy the link, or make room by forgetting other work on the first page.",
    );
  }
  unstoredId = home ? undefined : entry.id;
}

/**
 * Makes sure that Continue leads to this state of a piece of work.
 * @param {Kind} kind
 * @param {string} id
 * @param {Link} link
 * @param {Fields} [earlier] The state that it replaces, for a kind that has no `holds`.
 */
export function keep(kind, id, { path, fields }, earlier) {
  const link = linkTo(path, only(fields, storedFieldsOf(kind)));
  const versions = entriesOf(kind, id);
  const twin = versions.find((each) => agree(kind.fields, each.fields, fields));
  const others = versions.filter((each) => each !== twin);
  const outgrown = others.filter(
    (each) =>
      kind.holds?.(fields, each.fields) ?? (earlier && agree(kind.fields, each.fields, earlier)),
  );
  const isNews = twin !== undefined || outgrown.length > 0;
  if (!isNews && others.some((each) => kind.holds?.(each.fields, fields))) return;
  replace(twin ? { ...twin, link, time: Date.now() } : newEntry(id, link), outgrown);
}
