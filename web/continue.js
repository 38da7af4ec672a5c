// The first page's list of stored work.
import { animal } from "./shell/art.js";
import { button, iconButton } from "./shell/controls.js";
import { fill, h, refill } from "./shell/dom.js";
import { parseLink } from "./shell/link.js";
import { messageOf } from "./shell/notices.js";
import { forget, recentEntries, store } from "./shell/recent.js";
import { counted } from "./shell/text.js";

/**
 * @typedef {import("./shell/recent.js").Entry} Entry
 * @typedef {import("./shell/router.js").Game} Game
 * @typedef {NonNullable<ReturnType<typeof itemOf>>} Item
 */

const shownAtFirst = 4;

/** @param {number} time */
function ago(time) {
  const minutes = Math.floor((Date.now() - time) / 60000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${counted(minutes, "minute")} ago`;
  if (minutes < 24 * 60) return `${counted(Math.floor(minutes / 60), "hour")} ago`;
  return new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });
}

/**
 * Nothing for an entry that is damaged, or that a newer Pounce made.
 * @param {Entry} entry
 * @param {Game[]} games
 */
function itemOf(entry, games) {
  try {
    const link = parseLink(entry.link);
    const game = games.find(({ history }) => history.kindAt(link));
    const kind = game?.history.kindAt(link);
    const description = kind?.describe(link);
    return game && kind && description && { entry, ...link, ...description, kind, game };
  } catch (error) {
    return void messageOf(error);
  }
}

/**
 * A long list would be slow if every row drew its picture at once.
 * @type {(row: HTMLElement, action: () => void) => void}
 */
function whenInSight(row, action) {
  const observer = new IntersectionObserver((changes) => {
    if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    action();
  });
  observer.observe(row);
}

/** @type {(item: Item, signal: AbortSignal) => HTMLElement} */
function rowOf({ entry, fields, title, players, detail, kind, game }, signal) {
  const row = h("li");
  /** @param {HTMLElement[]} content The last is a button, which takes the focus. */
  const swap = (...content) => {
    fill(row, content);
    content.at(-1)?.focus();
  };
  const thumbnail = h("div", { class: "thumbnail", "aria-hidden": "true" }, animal(...game.mascot));
  const standing = h("small", {}, players);
  const when = h("small", {}, `${ago(entry.time)} · ${detail}`);
  const words = h("span", {}, h("b", {}, title), standing, when);
  const link = h("a", { href: entry.link }, thumbnail, words);
  const restore = button("Bring it back", () => store(entry) && swap(link, remove));
  const remove = iconButton("close", `Forget: ${title}`, () => {
    forget(entry);
    swap(h("p", { class: "aside" }, "Forgotten."), restore);
  });
  fill(row, link, remove);
  // Work that cannot be drawn keeps the mascot, and says what is wrong when it is opened.
  whenInSight(row, () =>
    kind.preview?.(fields, signal).then(({ picture, result }) => {
      fill(thumbnail, picture);
      fill(standing, [result, players].filter(Boolean).join(" · "));
    }, messageOf),
  );
  return row;
}

/**
 * The latest few. A second version of one piece of work gives way to any other work.
 * @param {Item[]} items
 */
function shortList(items) {
  const latest = new Set(new Map(items.toReversed().map((item) => [item.entry.id, item])).values());
  const ranked = items.toSorted((a, b) => Number(latest.has(b)) - Number(latest.has(a)));
  const chosen = ranked.slice(0, shownAtFirst);
  return items.filter((item) => chosen.includes(item));
}

/**
 * @param {Game[]} games
 * @param {AbortSignal} signal
 */
export function continueList(games, signal) {
  const element = h("section", { class: "continue", "aria-label": "Continue" });
  let showsAll = false;
  function show() {
    const items = recentEntries().flatMap((entry) => itemOf(entry, games) ?? []);
    const rows = (showsAll ? items : shortList(items)).map((item) => rowOf(item, signal));
    const more = button(`Show all ${items.length}`, () => {
      showsAll = true;
      show();
    });
    const head = h("div", { class: "row spread" }, h("h2", {}, "Continue"));
    if (items.length > rows.length) head.append(more);
    element.hidden = rows.length === 0;
    refill(element, head, h("ul", {}, rows));
  }
  // Another tab has been at work.
  addEventListener("storage", show, { signal });
  show();
  return { element, show };
}
