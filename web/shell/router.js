// Shows the view that the address names, and keeps the address and the history in step with it.
// The browser's history has one entry for each view that is opened, and none for a step within it.
import { animal } from "./art.js";
import { button } from "./controls.js";
import { assign, byId, h, refill } from "./dom.js";
import { idsHere, setAddress } from "./address.js";
import { History } from "./history.js";
import { linkTo, parseLink } from "./link.js";
import { Masthead } from "./masthead.js";
import { announce, messageOf, Problem } from "./notices.js";
import { latestOnly } from "./tasks.js";

/**
 * @typedef {import("./history.js").Ids} Ids
 * @typedef {import("./link.js").Fields} Fields
 * @typedef {import("./link.js").Link} Link
 *
 * @typedef {object} Visit What a view gets from the router.
 * @property {Fields} fields The address's state. All views of a game share it.
 * @property {AbortSignal} signal Aborted when the view is left.
 * @property {(changes: Fields) => void} replace Saves without making a step.
 * @property {(changes: Fields) => void} push Saves an edit, as a step that Undo takes back.
 * @property {(changes: Fields) => void} begin The same for new work, which puts the old aside.
 * @property {(path: string, changes: Fields) => void} open Begins new work, and shows it in a view.
 *
 * @typedef {{title: string, show: (visit: Visit) => Promise<HTMLElement>}} View
 *
 * @typedef {object} Game
 * @property {string} title
 * @property {Parameters<typeof animal>} mascot
 * @property {History} history
 * @property {Record<string, View>} views
 */

export class Router {
  #nextVisit = latestOnly(new AbortController().signal);
  /** @type {History | undefined} The game's own, or that of an example on trial. */
  #history;

  /**
   * @param {View} home
   * @param {Game[]} games
   */
  constructor(home, games) {
    this.home = home;
    this.games = games;
    this.masthead = new Masthead(games, (way) => this.#travel(way));
    addEventListener("popstate", () => this.follow());
  }

  /** Shows what the browser has gone to, by a link, a reload, Back or Forward. */
  follow() {
    return this.#open(location.hash, idsHere());
  }

  /** @type {(address: string, ids?: Ids) => Promise<void>} */
  async #open(address, ids) {
    await this.#show(address, ids);
    scrollTo(0, 0);
  }

  /** @param {"undo" | "redo"} way */
  #travel(way) {
    const left = this.#history?.present;
    const link = this.#history?.travel(way);
    if (!link) return;
    const address = linkTo(link.path, link.fields);
    setAddress(
      link.path === left?.path ? "replaceState" : "pushState",
      address,
      this.#history?.ids,
    );
    announce(way === "undo" ? "Undone." : "Redone.");
    this.#show(address);
  }

  /** @type {(address: string, ids?: Ids) => Promise<void>} */
  async #show(address, ids) {
    const signal = this.#nextVisit();
    const main = byId("view");
    assign(main, { "aria-busy": "true" });
    const content = await this.#build(address, ids, signal).catch(brokenLink);
    signal.throwIfAborted();
    refill(main, content);
    assign(main, { "aria-busy": false });
  }

  /** @type {(address: string, ids: Ids | undefined, signal: AbortSignal) => Promise<HTMLElement[]>} */
  async #build(address, ids, signal) {
    const link = parseLink(address);
    const { path, fields } = link;
    const game = this.games.find((each) => Object.hasOwn(each.views, path));
    if (!game && path !== "home") throw new Problem("It names a view that does not exist.");
    const view = game?.views[path] ?? this.home;
    const trial = game && fields.trial ? this.#trialBeside(game.history) : undefined;
    const history = (this.#history = trial ?? game?.history);
    if (history && ids) Object.assign(fields, history.retraced(link, ids));
    else if (history && !trial) Object.assign(fields, history.missingFrom(link));
    const showTabs = () => this.masthead.show(game, path, history);
    showTabs();
    document.title = [view.title, game?.title, "Pounce"].filter(Boolean).join(" · ");
    const { visit, arrive } = this.#visit(link, ids, signal, showTabs);
    const content = await view.show(visit);
    arrive();
    if (!content.querySelector("h1")) content.prepend(h("h1", { class: "unseen" }, document.title));
    return trial ? [trialNotice(visit, path), content] : [content];
  }

  /** @param {History} own */
  #trialBeside(own) {
    const isUnderWay = this.#history !== own && this.#history?.work === own.work;
    return isUnderWay ? this.#history : new History(own.work, true);
  }

  /**
   * A link enters the history only once its view has accepted it, so a broken one displaces nothing.
   * @param {Link} link
   * @param {Ids | undefined} ids Those that it had, if it was shown before.
   * @param {AbortSignal} signal
   * @param {() => void} onSaved
   */
  #visit(link, ids, signal, onSaved) {
    const { path, fields } = link;
    const history = this.#history;
    let hasArrived = false;
    const arrive = () => {
      signal.throwIfAborted();
      if (!hasArrived && history) {
        history.arrive(link, ids);
        setAddress("replaceState", linkTo(path, fields), history.ids);
      }
      hasArrived = true;
      onSaved();
    };
    /** @type {(how: "replace" | "push" | "begin", to: string, changes: Fields) => string} */
    const save = (how, to, changes) => {
      signal.throwIfAborted();
      if (how !== "replace") arrive();
      for (const [name, text] of Object.entries(changes)) fields[name] = text || undefined;
      const next = { path: to, fields };
      if (how !== "replace") history?.step(next, how === "push");
      else if (hasArrived) history?.amend(next);
      arrive();
      const address = linkTo(to, fields);
      setAddress(to === path ? "replaceState" : "pushState", address, history?.ids);
      return address;
    };
    /** @type {Visit} */
    const visit = {
      fields,
      signal,
      replace: (changes) => save("replace", path, changes),
      push: (changes) => save("push", path, changes),
      begin: (changes) => save("begin", path, changes),
      open: (to, changes) => this.#open(save("begin", to, changes)),
    };
    return { visit, arrive };
  }
}

/** @type {(visit: Visit, path: string) => HTMLElement} */
function trialNotice({ fields }, path) {
  const adopt = () => (location.hash = linkTo(path, { ...fields, trial: "" }));
  const words = h("p", {}, "An example. The tabs lead back to your own work.");
  return h("div", { class: "trial" }, words, button("Work on this", adopt));
}

/** @param {unknown} error */
function brokenLink(error) {
  return h(
    "div",
    { class: "article broken" },
    animal("snail", "red"),
    h("h1", {}, "This link cannot be opened"),
    h("p", { role: "alert" }, messageOf(error)),
    h("a", { class: "button primary", href: linkTo("home") }, "Go to the first page"),
  );
}
