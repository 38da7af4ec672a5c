// The box at the top of a view that says how things stand, and why.
import { assign, fill, h } from "./dom.js";

/**
 * @typedef {object} News
 * @property {Element | Element[]} picture
 * @property {string} title
 * @property {string} [detail]
 * @property {"plain" | "refusal" | "final"} [tone]
 */

/** Screen readers read it out whenever it changes. */
export function headline() {
  const element = h("div", { class: "headline", role: "status" });
  let shown = "";
  return {
    element,
    /** @param {News} news */
    show({ picture, title, detail = "", tone = "plain" }) {
      if (shown === title + detail) return;
      shown = title + detail;
      assign(element, { "data-tone": tone });
      const words = h("div", {}, h("strong", {}, title), h("p", {}, detail));
      fill(element, h("div", { class: "portrait" }, picture), words);
    },
  };
}
