// Text that was typed into a box and not yet taken from it. This is a stored format
// (docs/internals/page.md).
import { perTab } from "./storage.js";

const key = "pounce.drafts.v1";
/** More would crowd the tab's history out of its storage. */
const mostCharacters = 1e6;

/** @returns {Map<string, string>} */
function stored() {
  try {
    return new Map(JSON.parse(perTab.read(key) ?? "[]"));
  } catch {
    return new Map();
  }
}

const drafts = stored();

function store() {
  const json = JSON.stringify([...drafts]);
  if (json.length > mostCharacters || !perTab.write(key, json)) perTab.remove(key);
}

/** @param {string} box */
export const draftOf = (box) => drafts.get(box);

/** @type {(box: string, text: string) => void} */
export function keepDraft(box, text) {
  drafts.set(box, text);
  store();
}

/** @param {string} box */
export function dropDraft(box) {
  drafts.delete(box);
  store();
}
