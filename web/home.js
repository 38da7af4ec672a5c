// The first page: recent work, the two games, and ways into each.
import { backupCard } from "./backup.js";
import { continueList } from "./continue.js";
import { examples } from "./maze/examples.js";
import { mazePicture } from "./maze/grid-view.js";
import { fieldsOf } from "./maze/link.js";
import { mazeHistory } from "./maze/work.js";
import { h } from "./shell/dom.js";
import { linkTo } from "./shell/link.js";
import { diagram } from "./snails/board.js";
import { exampleLinks } from "./snails/examples.js";
import { Game } from "./snails/game.js";
import { todaysPuzzles } from "./snails/puzzles/today.js";
import { fieldsToPlay, snailsHistory } from "./snails/work.js";

/**
 * @param {HTMLElement} picture
 * @param {import("./shell/history.js").History} history
 * @param {{title: string, text: string, start: [label: string, href: string]}} words
 * @param {(import("./shell/link.js").Link & {title: string})[]} links Examples.
 */
function gameCard(picture, history, { title, text, start }, links) {
  const inHand = history.present?.fields;
  const [label, href] = start;
  const actions = h(
    "div",
    { class: "actions" },
    h("a", { class: "button primary", href }, label),
    h(
      "a",
      { class: "button", href: linkTo(`${history.work.name}/rules`, inHand) },
      "Learn the rules",
    ),
    h(
      "a",
      { class: "button", href: linkTo(`${history.work.name}/practise`, inHand) },
      "Practise coding it",
    ),
  );
  const trial = history.hasWork ? "1" : "";
  const items = links.map((link) =>
    h("li", {}, h("a", { href: linkTo(link.path, { ...link.fields, trial }) }, link.title)),
  );
  return h(
    "section",
    { class: "card door" },
    h("a", { href }, picture),
    h("div", { class: "stack" }, h("h2", {}, title), h("p", {}, text), actions, h("ul", {}, items)),
  );
}

/**
 * @param {import("./shell/router.js").Visit} visit
 * @param {import("./shell/router.js").Game[]} games
 */
export async function showHome({ signal }, games) {
  const { fen } = (await Game.open({}, signal)).root.standing;
  const snails = gameCard(
    diagram({ fen }, "Snails: the starting position"),
    snailsHistory,
    {
      title: "Cats, Rabbits and Snails",
      text: "A small cousin of chess. Cats run straight, rabbits hop aslant, and whoever traps the other side's snail wins. It is a proved draw: with best play neither side wins, so every win comes from a mistake.",
      start: ["Play Snails", linkTo("snails/play", fieldsToPlay())],
    },
    exampleLinks,
  );
  const maze = gameCard(
    mazePicture(examples[0].puzzle, "Maze: a cat between a mouse and the food", signal, 0),
    mazeHistory,
    {
      title: "Cat and Mouse",
      text: "Can the mouse reach the food? Draw a maze and see at once who wins it, and how.",
      start: ["Solve a maze", linkTo("maze/solve", mazeHistory.present?.fields)],
    },
    examples
      .slice(-3)
      .map(({ title, puzzle }) => ({ title, path: "maze/watch", fields: fieldsOf(puzzle) })),
  );
  const stored = continueList(games, signal);
  return h(
    "div",
    { class: "article" },
    h("h1", {}, "Two animal games, and the reason for every answer"),
    h("p", { class: "lead" }, "Learn them in a minute, play them, and ask why."),
    stored.element,
    h("div", { class: "doors" }, snails, maze),
    todaysPuzzles(snailsHistory.present?.fields),
    backupCard(stored.show),
  );
}
