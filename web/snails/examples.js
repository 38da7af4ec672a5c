// Places to start from.
import { linkTo } from "../shell/link.js";
import { freshGame } from "./game.js";

/** @type {{title: string, fields: import("../shell/link.js").Fields}[]} */
export const positions = [
  {
    title: "A whole game",
    fields: {
      ...freshGame(
        undefined,
        "c2d3.a7a6.g1f1.g7g6.f1f2.a6a5.a1a4.e6g4.d3f5.g4e6.a4d4.d7e6.f2f5.c6b5.f5f6.e6e7.f6c6.g6f6.d4d7",
      ),
      at: "0",
    },
  },
  { title: "Mate in one", fields: freshGame("s6/2C4/7/3C3/7/7/6S w") },
  { title: "Two cats hunt a snail", fields: freshGame("7/7/7/3s3/7/7/C2S2C w") },
  { title: "A win in 109 plies", fields: freshGame("C6/7/C6/7/5s1/1c2S2/7 w") },
];

export const lists = [
  { title: "The first example", list: '["0 0 3 0", "6 0 4 0", "3 0 6 0", "6 6 5 6"]' },
  { title: "The second example", list: '["1 2 2 3", "5 4 6 5", "2 3 4 5", "5 2 3 0", "6 3 5 3"]' },
  {
    title: "Many ways to be refused",
    list: "0 0 4 0\n0 0 1 1\n0 0 0 3\n3 3 4 4\n6 0 5 0\n0 0 -1 0\n0 0 3 0",
  },
];

export const exampleLinks = [
  { title: positions[0].title, href: linkTo("snails/analyse", positions[0].fields) },
  { title: positions[2].title, href: linkTo("snails/analyse", positions[2].fields) },
  { title: "Referee a list of requests", href: linkTo("snails/referee", { list: lists[1].list }) },
];
