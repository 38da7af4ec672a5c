// Shows the view that the address names, and keeps the address in step with the view.
import { animal } from "./art.js";
import { assign, byId, fill, h } from "./dom.js";
import { linkTo, parseLink } from "./link.js";
import { messageOf, Problem } from "./notices.js";
import { latestOnly } from "./tasks.js";

/**
 * @typedef {import("./link.js").Fields} Fields
 *
 * @typedef {object} Visit What a view gets from the router.
 * @property {Fields} fields The address's state. All views of a game share it.
 * @property {AbortSignal} signal Aborted when the view is left.
 * @property {(changes: Fields) => void} push Saves a step that Back undoes.
 * @property {(changes: Fields) => void} replace Saves without making a step.
 * @property {(path: string, changes: Fields) => void} open Goes to a view, with the state changed.
 *
 * @typedef {{title: string, show: (visit: Visit) => Promise<HTMLElement>}} View
 * @typedef {{title: string, mascot: Parameters<typeof animal>, views: Record<string, View>}} Game
 */

export class Router {
  #nextVisit = latestOnly(new AbortController().signal);
  #gameLinks = new Map(/** @type {[Game, HTMLAnchorElement][]} */ ([]));
  #viewLinks = new Map(/** @type {[string, HTMLAnchorElement][]} */ ([]));
  /** @type {Game | undefined} */
  #game;

  /**
   * @param {View} home
   * @param {Game[]} games
   */
  constructor(home, games) {
    this.home = home;
    this.games = games;
    for (const game of games) {
      const href = linkTo(Object.keys(game.views)[0]);
      this.#gameLinks.set(game, h("a", { href }, animal(...game.mascot), game.title));
    }
    fill(byId("games"), [...this.#gameLinks.values()]);
    addEventListener("popstate", () => this.follow());
  }

  async follow() {
    const signal = this.#nextVisit();
    const main = byId("view");
    assign(main, { "aria-busy": "true" });
    const content = await this.#build(signal).catch(brokenLink);
    signal.throwIfAborted();
    const hadFocus = main.contains(document.activeElement);
    fill(main, content);
    assign(main, { "aria-busy": false, tabindex: -1 });
    if (hadFocus) main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {AbortSignal} signal */
  async #build(signal) {
    const { path, fields } = parseLink(location.hash);
    const game = this.games.find((each) => Object.hasOwn(each.views, path));
    if (!game && path !== "home") throw new Problem("It names a view that does not exist.");
    const view = game?.views[path] ?? this.home;
    this.#showTabs(game, path);
    this.#pointTabs(fields);
    document.title = [view.title, game?.title, "Pounce"].filter(Boolean).join(" · ");
    const content = await view.show(this.#visit(path, fields, signal));
    if (!content.querySelector("h1")) content.prepend(h("h1", { class: "unseen" }, document.title));
    return content;
  }

  /**
   * @param {string} path
   * @param {Fields} fields
   * @param {AbortSignal} signal
   * @returns {Visit}
   */
  #visit(path, fields, signal) {
    /** @type {(method: "pushState" | "replaceState", to: string, changes: Fields) => void} */
    const save = (method, to, changes) => {
      signal.throwIfAborted();
      for (const [name, text] of Object.entries(changes)) fields[name] = text || undefined;
      const link = linkTo(to, fields);
      if (link !== location.hash) history[method](null, "", link);
      this.#pointTabs(fields);
    };
    return {
      fields,
      signal,
      push: (changes) => save("pushState", path, changes),
      replace: (changes) => save("replaceState", path, changes),
      open: (to, changes) => {
        save("pushState", to, changes);
        this.follow();
      },
    };
  }

  /**
   * @param {Game | undefined} game
   * @param {string} current
   */
  #showTabs(game, current) {
    if (game !== this.#game) {
      const views = Object.entries(game?.views ?? {});
      this.#viewLinks = new Map(views.map(([path, view]) => [path, h("a", {}, view.title)]));
      fill(byId("views"), [...this.#viewLinks.values()]);
      this.#game = game;
    }
    for (const [each, link] of this.#gameLinks) {
      assign(link, { "aria-current": each === game && "true" });
    }
    for (const [path, link] of this.#viewLinks) {
      assign(link, { "aria-current": path === current && "page" });
    }
  }

  /**
   * Tabs carry the state along, and a game's own tab leads back to where it was left.
   * @param {Fields} fields
   */
  #pointTabs(fields) {
    for (const [path, link] of this.#viewLinks) link.href = linkTo(path, fields);
    const gameLink = this.#game && this.#gameLinks.get(this.#game);
    if (gameLink) gameLink.href = location.hash;
  }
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
