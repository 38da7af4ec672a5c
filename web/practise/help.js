// Hints one at a time, and then the editorial. Nothing is in the page until it is asked for.
import { button, card, row } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { teachings } from "./editorials.js";
import { languages } from "./languages.js";
import { retrogradeWalk } from "./retrograde.js";
import { prose } from "./statement.js";

/** @type {(game: string, models: Record<string, string>, signal: AbortSignal) => Promise<HTMLElement>} */
async function editorialOf(game, models, signal) {
  const sections = teachings[game].sections.flatMap(([title, text]) => [
    h("h3", {}, title),
    ...prose(text),
  ]);
  const listings = Object.entries(models).map(([key, text]) =>
    h(
      "details",
      {},
      h("summary", {}, `In ${languages[key].name}`),
      h("pre", { tabindex: 0 }, text),
    ),
  );
  const walk = game === "maze" && (await retrogradeWalk(signal));
  const ending = [h("h3", {}, "A model solution"), ...listings];
  return h("div", { class: "stack editorial", tabindex: -1 }, sections, walk, ending);
}

/** @type {(game: string, models: Record<string, string>, signal: AbortSignal) => HTMLElement} */
export function helpCard(game, models, signal) {
  const { hints } = teachings[game];
  const list = h("ol", { class: "hints", "aria-live": "polite" });
  const hint = button("Show a hint", showHint, { icon: "hint" });
  const editorial = button("Show the editorial", showEditorial);
  const element = card("Stuck?", list, row(hint, editorial));

  function showHint() {
    list.append(h("li", {}, hints[list.children.length]));
    if (list.children.length < hints.length) return;
    (editorial.isConnected ? editorial : element.querySelector("summary"))?.focus();
    hint.remove();
  }
  async function showEditorial() {
    editorial.remove();
    const text = await editorialOf(game, models, signal);
    element.append(text);
    text.focus({ preventScroll: true });
  }
  return element;
}
