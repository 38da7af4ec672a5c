// The first page: the two games, and ways into each.
import { examples } from "./maze/examples.js";
import { mazePicture } from "./maze/grid-view.js";
import { fieldsOf } from "./maze/link.js";
import { h } from "./shell/dom.js";
import { linkTo } from "./shell/link.js";
import { diagram } from "./snails/board.js";
import { exampleLinks } from "./snails/examples.js";
import { Game } from "./snails/game.js";

/**
 * @param {HTMLElement} picture
 * @param {{game: string, title: string, text: string, start: [string, string]}} words
 * @param {{title: string, href: string}[]} links
 */
function gameCard(picture, { game, title, text, start }, links) {
  const href = linkTo(start[1]);
  const actions = h(
    "div",
    { class: "actions" },
    h("a", { class: "button primary", href }, start[0]),
    h("a", { class: "button", href: linkTo(`${game}/rules`) }, "Learn the rules"),
  );
  const items = links.map((link) => h("li", {}, h("a", { href: link.href }, link.title)));
  return h(
    "section",
    { class: "card door" },
    h("a", { href }, picture),
    h("div", { class: "stack" }, h("h2", {}, title), h("p", {}, text), actions, h("ul", {}, items)),
  );
}

/** @param {import("./shell/router.js").Visit} visit */
export async function showHome({ signal }) {
  const { fen } = (await Game.open({}, signal)).root.standing;
  const snails = gameCard(
    diagram({ fen }, "Snails: the starting position"),
    {
      game: "snails",
      title: "Cats, Rabbits and Snails",
      text: "A small cousin of chess. Cats run straight, rabbits hop aslant, and whoever traps the other side's snail wins.",
      start: ["Play Snails", "snails/play"],
    },
    exampleLinks,
  );
  const maze = gameCard(
    mazePicture(examples[0].puzzle, "Maze: a cat between a mouse and the food", signal),
    {
      game: "maze",
      title: "Cat and Mouse",
      text: "Can the mouse reach the food? Draw a maze and see at once who wins it, and how.",
      start: ["Solve a maze", "maze/solve"],
    },
    examples
      .slice(-3)
      .map(({ title, puzzle }) => ({ title, href: linkTo("maze/watch", fieldsOf(puzzle)) })),
  );
  return h(
    "div",
    { class: "article" },
    h("h1", {}, "Two animal games, and the reason for every answer"),
    h("p", { class: "lead" }, "Learn them in a minute, play them, and ask why."),
    h("div", { class: "doors" }, snails, maze),
  );
}
