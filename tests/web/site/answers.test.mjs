// WebAssembly has 32-bit sizes, another C++ library and other vectors, and must still answer as the
// native program does.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { loadCases, projectFile, Server } from "../../server/server.mjs";
import { useBrowser } from "../browser.mjs";

/** A quarter of its cells are walls, and the animals start near opposite corners. */
function scatteredMaze(side, seed, more) {
  let state = seed;
  const isWall = () => (state = (state * 48271) % 2147483647) % 4 === 0;
  const cells = Array.from({ length: side }, () =>
    Array.from({ length: side }, () => (isWall() ? "#" : ".")),
  );
  [cells[2][2], cells[side - 3][side - 3], cells[side - 9][side >> 1]] = "MCF";
  return { grid: cells.map((row) => row.join("")), ...more };
}

/** Leaves out the clock's readings, and the digits of a chance that depend on the order of a sum. */
const comparable = (answer) =>
  JSON.parse(JSON.stringify(answer), (key, value) => {
    if (key === "timeMs") return undefined;
    return typeof value === "number" && value % 1 !== 0 ? value.toFixed(9) : value;
  });

describe("the site's answers", () => {
  const onPage = useBrowser();
  let server;
  before(async () => (server = await Server.start("--memory", "1G")));
  after(() => server.stop());

  const agree = (questions) =>
    onPage("v1/snails/rules", async (_, workers) => {
      for (const question of questions) {
        const native = server.ask(...question).catch(({ message }) => ({ problem: message }));
        const answers = await Promise.all([workers.ask(...question), native]);
        assert.deepEqual(...answers.map(comparable), JSON.stringify(question).slice(0, 300));
      }
    });

  it("read text alike", () => {
    const texts = ["pasted", "misread"].flatMap((folder) =>
      readdirSync(projectFile(`tests/cases/${folder}`)).map((name) =>
        readFileSync(projectFile(`tests/cases/${folder}/${name}`), "utf8"),
      ),
    );
    texts.push("M.CF\nturnLimit = 1e9", "“a1→a4” 🐌 é\0", "0 0 4294967296 0", "M.CF 4294967297 1");
    const routes = ["snails/referee", "snails/read", "maze/read"];
    return agree(texts.flatMap((text) => routes.map((route) => [route, { text }])));
  });

  it("search, probe and draw puzzles alike", () =>
    agree([
      ["snails/analyse", { depth: 14, time: 60000, lines: 2 }],
      ["snails/analyse", { moves: ["a1a4", "g7g3"], depth: 14, time: 60000 }],
      ["snails/analyse", { lines: 2 ** 32 + 1 }],
      ["snails/tables", { from: "7/4s2/5S1/7/7/5c1/C1C4 w" }],
      ["snails/reply", { from: "7/7/7/3s3/7/1c5/C2S2C b" }],
      ...["easy", "medium", "hard", "expert"].flatMap((grade) =>
        [1, 2, 2 ** 32 + 1].map((seed) => ["snails/puzzle", { grade, seed }]),
      ),
    ]));

  it("solve small mazes alike", () => {
    const routes = ["maze/line", "maze/starts", "maze/odds", "maze/game"];
    return agree(
      loadCases("maze.jsonl").map(({ grid, catJump, mouseJump, rules }, i) => [
        routes[i % routes.length],
        { puzzle: { grid, catJump, mouseJump, rules } },
      ]),
    );
  });

  it("solve large mazes alike, and refuse alike what is too large", () =>
    agree([
      ["maze/line", { puzzle: scatteredMaze(60, 1, { mouseJump: 2 }) }],
      ["maze/line", { puzzle: scatteredMaze(140, 2, { rules: "chase" }) }],
      ["maze/starts", { puzzle: scatteredMaze(140, 3, { catJump: 2, mouseJump: 2 }) }],
      ["maze/solve", { puzzle: scatteredMaze(900, 4, { mouseJump: 3 }) }],
      ["maze/simulate", { puzzle: scatteredMaze(20, 5), games: 2000, seed: 2 ** 40 }],
      ["maze/random", { puzzle: scatteredMaze(20, 6), seed: 2 ** 40 }],
      // Its table of chances would take over 2^32 bytes.
      ["maze/odds", { puzzle: scatteredMaze(180, 7, { catJump: 9, mouseJump: 9 }) }],
    ]));
});
