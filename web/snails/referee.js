// Steps through a pasted list of requests, with each answer and its reason.
import { ask } from "../shell/api.js";
import { animal } from "../shell/art.js";
import { button, card, field, pasteForm, row, select } from "../shell/controls.js";
import { h, revealCurrent } from "../shell/dom.js";
import { headline } from "../shell/headline.js";
import { wholeNumber } from "../shell/link.js";
import { copy, notesText } from "../shell/notices.js";
import { stepper } from "../shell/stepper.js";
import { capitalised, clamp, counted } from "../shell/text.js";
import { Board } from "./board.js";
import { lists } from "./examples.js";
import { offerIfNoGame, readList } from "./handover.js";
import { culpritsOf, moverOf, snailToMove } from "./notation.js";

/**
 * @typedef {import("./notation.js").Ruling} Ruling
 * @typedef {import("../shell/router.js").Visit} Visit
 * @typedef {import("./handover.js").RefereedCase} RefereedCase
 */

/**
 * The request as it was written, which may overshoot a capture or leave the board.
 * @param {Ruling} ruling
 * @returns {import("./board-arrows.js").Arrow}
 */
function requestArrow({ request, move }) {
  const [a, b, c, d] = request.split(" ").map((number) => clamp(Number(number), -20, 20));
  return {
    from: { row: a, column: b },
    to: { row: c, column: d },
    kind: move ? "played" : "refused",
  };
}

/**
 * @param {RefereedCase} refereed
 * @param {number} step
 * @returns {import("./board.js").Scene}
 */
export function sceneAt({ from, requests }, step) {
  if (step === 0) return { fen: from };
  const ruling = requests[step - 1];
  const played = requests.slice(0, step).findLast(({ move }) => move);
  return {
    fen: ruling.fen,
    lastMove: played?.move,
    threatened: played?.threatenedBy && snailToMove(ruling.fen),
    culprits: ruling.move ? [] : culpritsOf(ruling),
    arrows: [requestArrow(ruling)],
  };
}

/**
 * @param {RefereedCase} refereed
 * @param {number} step
 * @returns {import("../shell/headline.js").News}
 */
function newsAt({ from, requests }, step) {
  if (step > 0) {
    const { request, result, reason, side, move } = requests[step - 1];
    const tone = !move ? "refusal" : result === "OK" ? "plain" : "final";
    return {
      picture: animal("snail", side),
      title: `${request} → ${result}`,
      detail: reason,
      tone,
    };
  }
  const picture = animal("snail", moverOf(from));
  if (requests.length === 0) {
    const detail = "Each is “fromRow fromColumn toRow toColumn”. The referee answers and says why.";
    return { picture, title: "Paste a list of requests", detail };
  }
  const detail = "Step through them with the arrow keys, or pick one.";
  return { picture, title: counted(requests.length, "request"), detail };
}

/**
 * @param {Visit} visit
 * @param {RefereedCase} refereed
 */
function walkThrough(visit, refereed) {
  const { requests } = refereed;
  const board = new Board("numbers");
  const news = headline();
  const bar = stepper((steps) => goTo(step + steps), visit.signal);
  const rows = requests.map(({ request, result, side }, i) =>
    h(
      "button",
      { type: "button", class: "request", tabindex: -1, onclick: () => goTo(i + 1) },
      [
        h("span", { class: "numeral" }, `${i + 1}`),
        h("span", { class: `pill ${side}` }, capitalised(side)),
      ],
      [h("code", {}, request), h("span", { class: "answer", "data-result": result }, result)],
    ),
  );
  const list = h(
    "div",
    { class: "moves", role: "group", "aria-label": "Requests", tabindex: 0 },
    rows,
  );
  let step = 0;

  /** @param {number} wanted */
  function goTo(wanted) {
    rows[step - 1]?.removeAttribute("aria-current");
    step = clamp(wanted, 0, requests.length);
    rows[step - 1]?.setAttribute("aria-current", "step");
    visit.replace({ step: step > 0 ? `${step}` : "" });
    board.show(sceneAt(refereed, step));
    news.show(newsAt(refereed, step));
    bar.show(step > 0, step < requests.length);
    requestAnimationFrame(() => revealCurrent(list));
  }

  goTo(wholeNumber(visit.fields, "step") ?? 0);
  const record = h("div", { class: "card record" }, list, bar.element);
  return { board: board.element, news: news.element, record };
}

/** @param {Visit} visit */
function listForm(visit) {
  /** @param {string} list */
  const open = (list) => visit.open("snails/referee", { list, case: "", step: "", latest: "list" });
  const words = {
    label: "Requests",
    placeholder: '["0 0 3 0", "6 0 4 0"], one a line, or a1a4 a7a5',
    action: "Referee",
    text: visit.fields.list,
  };
  const form = pasteForm(words, async (text) => {
    await ask("snails/referee", { text }, { signal: visit.signal });
    open(text);
  });
  const examples = row(lists.map(({ title, list }) => button(title, () => open(list))));
  return [card("", form), !visit.fields.list && card("Examples", examples)];
}

/**
 * @param {Visit} visit
 * @param {RefereedCase} refereed
 */
function caseActions(visit, { results }) {
  return h(
    "div",
    { class: "actions" },
    button("Copy answers", () => copy(JSON.stringify(results), "Answers"), { icon: "copy" }),
    button("Analyse", () => visit.open("snails/analyse", { latest: "list" }), {
      icon: "search",
    }),
  );
}

/** @param {Visit} visit */
export async function showReferee(visit) {
  const { refereed, number, count, notes } = await readList(visit);
  offerIfNoGame(visit, "list");
  const { board, news, record } = walkThrough(visit, refereed);
  const chooser = select(
    Array.from({ length: count }, (_, i) => [`${i + 1}`, `List ${i + 1} of ${count}`]),
    `${number}`,
    (chosen) => visit.open("snails/referee", { case: chosen, step: "", latest: "list" }),
  );
  const results = refereed.requests.length > 0 ? [record, caseActions(visit, refereed)] : [];
  const key = h(
    "p",
    { class: "aside" },
    "Rows are numbered up the side and columns along the foot.",
  );
  return h(
    "div",
    { class: "workbench" },
    h("div", { class: "stage" }, board, key),
    h(
      "div",
      { class: "panel" },
      news,
      notes && h("p", { class: "aside" }, notesText(notes)),
      count > 1 && field("Case", chooser),
      results,
      listForm(visit),
    ),
  );
}
