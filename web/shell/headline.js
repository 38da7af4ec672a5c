// The box at the top of a view that says how things stand, and why.
import { assign, h, refill } from "./dom.js";
import { patienceMilliseconds } from "./tasks.js";

/**
 * @typedef {object} News
 * @property {Element | Element[]} picture
 * @property {string} title
 * @property {string} [detail]
 * @property {"plain" | "caution" | "refusal" | "final"} [tone]
 * @property {HTMLElement} [action]
 */

/** In characters. On a phone, longer news needs the portrait's room too. */
const mostBesidePortrait = 110;

/** Screen readers read it out whenever it changes. */
export function headline() {
  const element = h("div", { class: "headline", role: "status" });
  let shown = "";
  /** @type {News | undefined} */
  let notice;
  let timer = 0;

  /** @param {News} news */
  function draw({ picture, title, detail = "", tone = "plain", action }) {
    if (shown === title + detail) return;
    shown = title + detail;
    assign(element, { "data-tone": tone });
    element.classList.toggle("long", shown.length + (action ? 45 : 0) > mostBesidePortrait);
    const words = h("div", { class: "words" }, h("strong", {}, title), h("p", {}, detail));
    refill(element, h("div", { class: "portrait" }, picture), words, action);
  }

  return {
    element,
    /** @param {News} news */
    show(news) {
      clearTimeout(timer);
      timer = 0;
      draw(news);
    },
    /**
     * What is shown is out of date. Unless news comes in a moment, the notice takes its place.
     * @param {News} news
     * @param {() => void} [onShown]
     */
    wait(news, onShown) {
      notice = news;
      if (shown === "") draw(news);
      timer ||= setTimeout(() => {
        timer = 0;
        draw(notice ?? news);
        onShown?.();
      }, patienceMilliseconds);
    },
  };
}
