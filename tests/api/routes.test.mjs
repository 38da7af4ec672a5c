// Each route's answers, against the recorded cases and against the command line.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { loadCases, program, projectFile, Server } from "../server/server.mjs";

const sample = { grid: ["####F", "#C...", "M...."], catJump: 1, mouseJump: 2 };
const mateInOne = "s6/2C4/7/3C3/7/7/6S w";

/** @type {(words: string[], input: string) => any} */
const commandLine = (words, input) =>
  JSON.parse(execFileSync(program, [...words, "--json"], { input, encoding: "utf8" }));

describe("the API", () => {
  /** @type {Server} */
  let server;
  before(async () => (server = await Server.start()));
  after(() => server.stop());

  it("reads a move however it is typed", async () => {
    const from = "3s3/7/c6/C6/7/7/3S3 w";
    const forms = ["a4×a5", "a4a5+", "a4 a5", " A4-A5 ", "Ca4xa5!?", "a4→a5", "1. a4a5", "a4, a5"];
    for (const typed of [...forms, "3 0 4 0", "+3\t0 4 0\n", "(3,0) (4,0)", "[3, 0, 4, 0]"]) {
      const { positions } = await server.ask("snails/game", { from, moves: [typed] });
      assert.equal(positions[1].ruling.move, "a4a5", typed);
    }
    for (const typed of ["-1 0 4 0", "3 0 99999999999 0", "h9 a1"]) {
      const { refused } = await server.ask("snails/game", { from, moves: [typed] });
      assert.equal(refused.refusal, "offBoard", typed);
    }
    for (const typed of ["", "a4", "a4a5 d7d6", "a4a5\nd7d6", "3 0 4", "a4a5 (a4a3)", from]) {
      await assert.rejects(server.ask("snails/game", { from, moves: [typed] }), {
        status: 400,
        message: /is not a move; write two squares/,
      });
    }
  });

  it("reads a set-up, legal or not", async () => {
    const setup = (fen) => server.ask("snails/setup", { fen });
    const spaced = await setup(" 3s3/7/7/7/7/7/C11S3 \u00a0b\t");
    assert.deepEqual(
      [spaced.fen, spaced.toMove, spaced.legal, spaced.outcome, spaced.warning],
      ["3s3/7/7/7/7/7/C2S3 b - - 0 1", "blue", true, "ongoing", undefined],
    );
    const { warning, ...snailless } = await setup("7/7/7/7/7/7/R2S3 w - - 7 9");
    assert.match(warning, /no game can bring a rabbit to a1/);
    assert.deepEqual(snailless, {
      fen: "7/7/7/7/7/7/R2S3 w - - 7 1",
      toMove: "red",
      legal: false,
      reason: "Blue has 0 snails, and each side needs exactly one",
    });
    await assert.rejects(setup("7/7/7 w"), { status: 400, message: /has 3 ranks/ });
  });

  it("names no command-line flag, whatever goes wrong", async () => {
    const pasted = readdirSync(projectFile("tests/cases/pasted")).map((name) =>
      readFileSync(projectFile(`tests/cases/pasted/${name}`), "utf8"),
    );
    const map = "type octile\nheight 1\nwidth 3\nmap\n.M.";
    const questions = [
      ...[...pasted, map, mateInOne, "C.F", "M.F"].flatMap((text) =>
        ["maze/read", "snails/read"].map((route) => [route, { text }]),
      ),
      ...["C.F", "M.F", "M.C"].map((row) => ["maze/solve", { puzzle: { grid: [row] } }]),
      ["snails/tables", { from: "c2s2c/7/7/7/7/7/C2S2C w" }],
      ["snails/move", { level: "perfect" }],
    ];
    for (const [route, question] of questions) {
      const answer = JSON.stringify(await server.events(route, question));
      assert.doesNotMatch(answer, /--[a-z]|use \\"pounce/);
    }
  });

  it("counts the plies that are left before the draw", async () => {
    const question = { from: "7/7/7/3s3/7/7/C2S2C w - - 199 1", moves: ["a1a2", "d4d5"] };
    const { positions } = await server.ask("snails/game", question);
    assert.deepEqual(
      positions.map(({ pliesToDraw }) => pliesToDraw),
      [1, 0, 0],
    );
  });

  it("gives a bare grid the defaults, and no other case", async () => {
    const rules = (await server.ask("status")).presets.chase;
    const defaults = { catJump: 2, mouseJump: 3, rules };
    for (const text of ["M.C", "type octile\nheight 1\nwidth 3\nmap\n..."]) {
      const { cases, notes } = await server.ask("maze/read", { text, defaults });
      assert.deepEqual(cases, [{ grid: cases[0].grid, ...defaults }]);
      assert.match(notes.join(), /^the text holds only a grid/);
    }
    const text = '["M.CF"] 1 1';
    assert.deepEqual(
      await server.ask("maze/read", { text, defaults }),
      await server.ask("maze/read", { text }),
    );
    await assert.rejects(server.ask("maze/read", { text, defaults: { catJump: 0 } }), {
      status: 400,
    });
  });

  it("referees the recorded games", async () => {
    const cases = loadCases("referee.jsonl").slice(0, 20);
    const text = cases.map(({ moves }) => JSON.stringify({ moves })).join("\n");
    const answer = await server.ask("snails/referee", { text });
    assert.deepEqual(
      answer.cases.map((each) => each.results),
      cases.map((each) => each.expected),
    );
  });

  it("plays a game up to its first refused move", async () => {
    const moves = ["a1a4", "6 0 4 0", "3 0 6 0", "g7g3", "g7g6"];
    const { positions, refused } = await server.ask("snails/game", { moves });
    assert.deepEqual(
      positions.map((each) => each.ruling?.move),
      [undefined, "a1a4", "a7a5", "a4a5"],
    );
    assert.equal(positions[0].legalMoves.length, commandLine(["snails", "perft", "1"], "").nodes);
    assert.equal(refused.refusal, "tooFar");
  });

  it("ends a played game by repetition", async () => {
    const shuffle = ["a1a2", "a7a6", "a2a1", "a6a7"];
    const { positions } = await server.ask("snails/game", { moves: [...shuffle, ...shuffle] });
    assert.deepEqual(
      positions.slice(-2).map((each) => each.outcome),
      ["ongoing", "repetition"],
    );
  });

  it("sends an update for each depth of an analysis", async () => {
    const events = await server.events("snails/analyse", { depth: 4, lines: 3, time: 60000 });
    assert.deepEqual(
      events.flatMap(({ update }) => update?.depth ?? []),
      [1, 2, 3, 4],
    );
    assert.equal(events.at(-1).result.lines.length, 3);
  });

  it("mates at the top level, and moves legally at the lowest", async () => {
    const { bestMove } = await server.ask("snails/move", { from: mateInOne, level: "master" });
    assert.equal(bestMove, "d4d7");
    const weak = await server.ask("snails/move", { level: "beginner", seed: 1 });
    assert.ok(
      (await server.ask("snails/game", {})).positions[0].legalMoves.includes(weak.bestMove),
    );
  });

  it("marks a lost cat as a blunder, and its capture as sound", async () => {
    const { moves } = await server.ask("snails/review", { moves: ["a1a4", "a7a5", "a4a5"] });
    assert.deepEqual(
      moves.slice(1).map((each) => each.judgement),
      ["blunder", null],
    );
  });

  it("takes a game in every form, and tells what it passes over", async () => {
    const review = await server.ask("snails/review", { moves: ["a1a4", "a7a5"] });
    const saved = { format: 1, moves: ["a1a4", "a7a5"], side: "red", level: "easy" };
    const text = "1. a1a4 {bold} (1. g1g4 g7g5) 1... a7a5";
    assert.deepEqual(await server.ask("snails/review", saved), review);
    assert.deepEqual(await server.ask("snails/review", { text }), review);
    const [read] = (await server.ask("snails/read", { text })).cases;
    assert.deepEqual(read.moves, ["a1a4", "a7a5"]);
    assert.deepEqual(read.variations, [{ parent: 0, ply: 0, moves: ["0 6 3 6", "6 6 4 6"] }]);
    assert.deepEqual(read.comments, [{ line: 0, ply: 1, text: "bold" }]);
    const puzzle = { grid: ["M.C...F"], catJump: 1, mouseSpeed: 4 };
    assert.deepEqual((await server.ask("maze/solve", { puzzle })).notes, [
      'the key "mouseSpeed" is not read, and changes nothing',
      "mouseJump is not given, and is taken as 1",
    ]);
  });

  it("reviews a game as the command line does", async () => {
    const game = { moves: ["a1a4", "c6a4"] };
    const words = ["snails", "review", "--dir", projectFile("tests/api")]; // It holds no tables.
    const review = await server.ask("snails/review", game);
    assert.deepEqual(review, commandLine(words, JSON.stringify(game)));
    assert.equal(review.moves[0].oversight, "lostPiece");
  });

  it("gives every move's verdict where a table covers the position", async () => {
    const covered = await server.ask("snails/tables", { from: mateInOne });
    assert.deepEqual(covered.moves[0], { move: "d4d7", result: "win", plies: 1 });
    assert.deepEqual((await server.ask("snails/tables", {})).moves, []);
  });

  it("solves the recorded mazes, and plays their lines out", async () => {
    for (const { expected, ...puzzle } of loadCases("maze.jsonl").slice(0, 40)) {
      assert.equal((await server.ask("maze/solve", { puzzle })).winner, expected.winner);
      const { turns, line } = await server.ask("maze/line", { puzzle });
      assert.equal(turns, expected.turns);
      const played = await server.ask("maze/game", { puzzle, moves: line });
      assert.deepEqual([played.winner, played.turnsPlayed], [expected.winner, line.length]);
    }
  });

  it("renders a maze's results as the command line does", async () => {
    const pairs = [
      ["maze/solve", {}, ["solve"]],
      ["maze/line", {}, ["solve", "--line"]],
      ["maze/odds", {}, ["odds"]],
      ["maze/random", { seed: 7 }, ["simulate", "--seed", "7"]],
      ["maze/simulate", { seed: 7, games: 50 }, ["simulate", "--seed", "7", "--games", "50"]],
    ];
    for (const [route, more, words] of pairs) {
      const expected = commandLine(["maze", ...words], JSON.stringify(sample));
      assert.deepEqual(await server.ask(route, { puzzle: sample, ...more }), expected);
    }
  });

  it("maps the winner of each start", async () => {
    const puzzle = { grid: ["M..F..C"] };
    assert.deepEqual((await server.ask("maze/starts", { puzzle })).winners, ["mmm-mm-"]);
    assert.deepEqual((await server.ask("maze/starts", { puzzle, animal: "cat" })).winners, [
      "-cc-ccm",
    ]);
  });

  it("says what a limit that was not given decides", async () => {
    const puzzle = { grid: [`C*M${".".repeat(40)}F`], rules: "chase" };
    assert.deepEqual((await server.ask("maze/solve", { puzzle })).defaultLimit, {
      turns: 70,
      winnerWithout: "mouse",
    });
    const { decided, inDoubt } = (await server.ask("maze/starts", { puzzle })).defaultLimit;
    assert.deepEqual([decided, inDoubt], [6, 0]);
    for (const route of ["maze/solve", "maze/starts"]) {
      const answer = await server.ask(route, { puzzle: { ...puzzle, turnLimit: 70 } });
      assert.equal(answer.defaultLimit, undefined);
    }
  });

  it("judges each move of a maze game, and refuses a bad one", async () => {
    const start = await server.ask("maze/game", { puzzle: sample, moves: [[0, 0]] });
    assert.equal(start.turnsPlayed, 0);
    assert.match(start.refused, /wall/);
    const best = start.legalMoves.find(({ cell }) => `${cell}` === `${start.bestMove}`);
    assert.deepEqual([best.winner, best.turns], ["mouse", 5]);
  });

  it("plays no maze move after the end", async () => {
    const game = await server.ask("maze/game", {
      puzzle: { grid: ["MF.C"] },
      moves: [
        [0, 1],
        [0, 2],
      ],
    });
    assert.deepEqual([game.ending, game.turnsPlayed], ["mouseEats", 1]);
    assert.match(game.refused, /over/);
  });

  it("reads a pasted maze, and puts the animals on a map's largest region", async () => {
    const text = readFileSync(projectFile("tests/cases/pasted/maze-drawing.txt"), "utf8");
    assert.deepEqual((await server.ask("maze/read", { text })).cases[0].grid, [
      "####",
      "#MF#",
      "#.#C",
    ]);
    const map = "type octile\nheight 1\nwidth 6\nmap\n..@...\n";
    assert.deepEqual((await server.ask("maze/read", { text: map })).cases[0].grid, ["..#MFC"]);
  });

  it("names the cause of bad input", async () => {
    const faults = [
      ["snails/game", { move: [] }, /unknown key "move"/],
      ["snails/game", { moves: "a1a4" }, /"moves" must be a list/],
      ["snails/game", { from: "7/7 w" }, /rank/],
      ["snails/analyse", { moves: ["a1a7"] }, /move 1 is refused/],
      ["snails/analyse", { time: 0.5 }, /"time" must be a whole number/],
      ["snails/move", { level: "wizard" }, /beginner/],
      ["maze/solve", {}, /"puzzle" must be an object/],
      ["maze/solve", { puzzle: { grid: ["M.F"] } }, /cat/],
      ["maze/solve", { puzzle: { grid: ["M.C"] } }, /^the grid has no food[^-]*$/],
      ["maze/read", { text: "M.F" }, /^case 1, line 1, column 1: the grid has no cat; add a C$/],
      ["maze/game", { puzzle: sample, moves: [[1]] }, /list of cells/],
    ];
    for (const [route, question, message] of faults) {
      await assert.rejects(server.ask(route, question), { status: 400, message });
    }
  });
});
