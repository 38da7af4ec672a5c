// All stored work as one file, to keep or to take to another browser. This is a stored format
// (docs/internals/page.md).
import { filedPractice, importPractice, isSoundPractice } from "../practise/saved.js";
import { Problem } from "./notices.js";
import { hasLinkAndTime, newEntry, recentEntries, store } from "./recent.js";
import { askToPersist } from "./storage.js";

/** @typedef {{id: string, link: string, time: number}} FiledEntry */

const format = "pounce-work";
const version = 1;

export function workFileText() {
  const entries = recentEntries().map(({ id, link, time }) => ({ id, link, time }));
  const practice = Object.entries(filedPractice()).filter(([, list]) => list.length > 0);
  return `${JSON.stringify({ format, version, entries, ...Object.fromEntries(practice) }, undefined, 2)}\n`;
}

/** @type {(text: string) => {entries: FiledEntry[]} & Parameters<typeof importPractice>[0]} */
function workIn(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Problem("That is not a file of Pounce's work, or it is cut short.");
  }
  if (file?.format === format && file.version > version) {
    throw new Problem("That file was made by a newer Pounce.");
  }
  if (file?.format !== format || file.version !== version || !Array.isArray(file.entries)) {
    throw new Problem("That is not a file of Pounce's work.");
  }
  /** @param {any} entry */
  const isDamaged = (entry) =>
    !hasLinkAndTime(entry) || typeof entry.id !== "string" || !/^\w+$/.test(entry.id);
  const damaged = file.entries.findIndex(isDamaged);
  if (damaged >= 0) throw new Problem(`Entry ${damaged + 1} is damaged, so nothing was imported.`);
  if (!isSoundPractice(file))
    throw new Problem("Its code or cases are damaged, so nothing was imported.");
  return file;
}

/**
 * Adds a file's entries to those that are stored, and removes none.
 * @param {string} text
 */
export function importWorkFile(text) {
  const work = workIn(text);
  const { entries } = work;
  const stored = new Set(recentEntries().map(({ link }) => link));
  const fresh = entries.filter(({ link }) => !stored.has(link));
  const added = fresh.filter(({ id, link, time }) => store(newEntry(id, link, time))).length;
  askToPersist();
  const counts = { added, known: entries.length - fresh.length, unstored: fresh.length - added };
  return { ...counts, ...importPractice(work) };
}
