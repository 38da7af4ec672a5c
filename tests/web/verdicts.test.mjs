// What Analyse says of a position or a game is true, and it explains its silence.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { program, Server } from "../server/server.mjs";
import { type, untilMoves } from "./board.mjs";
import { fieldOf, go, hasServer, headlineSays, press, useBrowser } from "./browser.mjs";
import { untilNextView } from "./steps.mjs";

const analysing = (fen, engine = "off") =>
  `v1/snails/analyse?engine=${engine}&from=${fen.replaceAll(" ", "+")}`;
const tablePanel = (page, hasText) => page.getByLabel("Endgame table").filter({ hasText });
const opinionSays = (page, hasText) => page.locator(".opinion", { hasText }).waitFor();
const markOf = (page, move) =>
  page.locator(".table-moves button", { hasText: move }).locator(".verdict").innerText();

/** Waits for the engine's panel and the table's to give this verdict. */
async function bothSay(page, verdict) {
  await opinionSays(page, verdict);
  await tablePanel(page, `Endgame table: ${verdict}`).waitFor();
}

/** Reviews the game, and returns the counts that are not 0. */
async function faultsIn(page) {
  await press(page, "Find mistakes");
  await page.locator(".slips").first().waitFor();
  return page.locator(".slips button").allInnerTexts();
}

describe("verdicts in Snails", () => {
  const onPage = useBrowser();

  it("says why there is no table, in words that fit a page", () =>
    onPage("v1/home", async (page) => {
      for (const [fen, reason] of [
        ["3s3/1r5/7/7/7/7/C2S2C w", /rabbit to b6/],
        ["3s3/7/7/7/7/C6/C2S2C w", /Red has 3 cats/],
        ["c2s2c/7/7/7/7/7/C2S2C w", hasServer ? /6 pieces[^;]*; "pounce/ : /installed program/],
      ]) {
        await go(page, analysing(fen));
        await page.getByText(reason).waitFor();
        assert.doesNotMatch(await tablePanel(page).innerText(), /--\w/);
      }
      await untilNextView(page, () => go(page, "v1/snails/analyse?engine=off&moves=a1a3"));
      await page.getByText("No endgame table").click();
      await page.getByText("10 pieces are too many for a table.").waitFor();
    }));

  it("gives one verdict where the table is still to be built", () =>
    onPage(analysing("3s3/7/7/7/7/2R4/C2S3 w", ""), async (page) => {
      await page.locator(".engine .line").first().waitFor();
      assert.equal(await page.locator(".opinion b").innerText(), "Red mates in 10 moves");
      await bothSay(page, "Red mates in 10 moves");
      await untilNextView(page, () => go(page, analysing("C6/7/C6/7/5s1/1c2S2/7 w", "")));
      await page.locator(".engine .line").first().waitFor();
      assert.equal(await page.locator(".score").innerText(), "#55");
      await bothSay(page, "Red mates in 55 moves");
    }));

  it("counts the 200-ply rule in both panels", () =>
    onPage(analysing("7/7/7/3s3/7/7/C2S2C w - - 195 1", ""), async (page) => {
      await bothSay(page, "a draw with perfect play");
      await tablePanel(page, /after 5 more plies/).waitFor();
      await untilNextView(page, () => go(page, analysing("7/7/7/3s3/7/7/C2S2C w - - 189 1", "")));
      await bothSay(page, "Red mates in 6 moves");
      const verdicts = await page.locator(".table-moves .verdict").allInnerTexts();
      assert.deepEqual([...new Set(verdicts)], ["Win 6", "Draw"]);
    }));

  it("shows legibly that a mate which may come too late is safe", () =>
    onPage(analysing("C6/7/C6/7/5s1/1c2S2/7 w - - 150 1"), async (page) => {
      await tablePanel(page, "Red does not lose").waitFor();
      const colourOf = (hasText) =>
        page
          .locator(".table-moves .verdict", { hasText })
          .first()
          .evaluate((mark) => getComputedStyle(mark).color);
      assert.equal(await colourOf("Safe"), await colourOf("Draw"));
    }));

  it("shows a draw for a move that repeats a position for the third time", () =>
    onPage(
      `${analysing("7/7/7/3s3/7/7/C2S2C w", "")}&moves=a1a2.d4d5.a2a1.d5d4.a1a2.d4d5.a2a1`,
      async (page) => {
        await bothSay(page, "a draw with perfect play");
        assert.equal(await markOf(page, "d5d4"), "Draw");
        assert.match(await markOf(page, "d5d6"), /^Loss \d$/);
      },
    ));

  it("faults no move that the table rates equal to the best", () =>
    onPage(`${analysing("C6/7/C6/7/5s1/1c5/3S3 b")}&moves=b2b1.d1d2.b1b2.d2d3`, async (page) => {
      assert.deepEqual(await faultsIn(page), []);
      const slowWin = `${analysing("3s3/7/7/7/7/2R4/C2S3 w")}&moves=d1e1.d7d6.a1a2`;
      await untilNextView(page, () => go(page, slowWin));
      assert.deepEqual(await faultsIn(page), []);
    }));

  it("marks lost pieces, allowed mates and missed mates in a game long decided", () =>
    onPage(`${analysing("s6/2C4/7/3C3/7/7/6S w")}&moves=g1f1.a7b7.d4d7`, async (page) => {
      await press(page, "1 missed mate");
      await headlineSays(page, /Misses a mate\. d4\w\w was quicker/);
      const behind = `${analysing("c2s2c/2r1r2/7/7/7/7/C2S2C w")}&moves=a1a4.a7a4.g1g4.g7g4`;
      await untilNextView(page, () => go(page, behind));
      await press(page, "Find mistakes");
      await press(page, "1 lost piece");
      await headlineSays(page, /goes to a4.*loses a piece/);
      await press(page, "1 allowed mate");
      await headlineSays(page, /goes to g4.*allows a mate/);
    }));

  it("reads a typed move in the forms that it shows", () =>
    onPage("v1/snails/play?opponent=friend&moves=a1a4.a7a5", async (page) => {
      for (const move of ["a4×a5", "a4a5+", "a4 a5"]) {
        await type(page, move);
        await headlineSays(page, "Blue to move");
        assert.equal(await fieldOf(page, "moves"), "a1a4.a7a5.a4a5");
        await press(page, "Take back");
        await headlineSays(page, "Red to move");
      }
      await type(page, "a4 to nowhere");
      await headlineSays(page, /Not allowed.*a1a4/);
      assert.equal(await page.getByLabel("Type a move").inputValue(), "a4 to nowhere");
    }));

  it("lets no other level stand in for perfect", () =>
    onPage("v1/snails/play?opponent=perfect&moves=a1a3", async (page) => {
      await headlineSays(page, /The engine waits.*needs the proof/);
      assert.equal(await page.getByLabel("Opponent").inputValue(), "perfect");
      assert.equal(await fieldOf(page, "moves"), "a1a3");
    }));
});

describe("verdicts from stored files", { skip: !hasServer }, () => {
  const onPage = useBrowser();
  // Six pieces, so that no table is built on the spot.
  const start = "c2s3/2r4/7/7/7/2R4/C2S3 w";
  const options = {};
  let folder;
  before(async () => {
    folder = mkdtempSync(join(tmpdir(), "pounce-verdicts-"));
    const [proof, tables] = ["proof", "tables"].map((name) => join(folder, name));
    const build = (...words) => execFileSync(program, ["snails", ...words], { stdio: "ignore" });
    build("proof", "build", "--from", start, "--placements", "all", "--dir", proof);
    build("tables", "build", "SCRvS", "--results-only", "--dir", tables);
    // That is too little memory to build the distances of SCRvS.
    options.server = await Server.start("--proof", proof, "--dir", tables, "--memory", "1K");
  });
  after(async () => {
    await options.server?.stop();
    rmSync(folder, { recursive: true });
  });
  const onLink = (link, steps) => onPage(link, steps, options);

  it("shows a result table's win as a win", () =>
    onLink(analysing("7/7/7/3s3/7/7/SR4C w"), async (page) => {
      await tablePanel(page, /Red wins.*without distances/).waitFor();
      assert.equal(await markOf(page, "a1a2"), "Win");
      await page.getByLabel("Engine", { exact: true }).last().click();
      await opinionSays(page, /Red (wins|mates)/);
    }));

  it("shows a proved draw in every panel, and marks the safe moves", () =>
    onLink(analysing(start, ""), async (page) => {
      const { safeMoves } = await options.server.ask("snails/analyse", { from: start, depth: 1 });
      await opinionSays(page, "A draw with perfect play");
      await page.getByText("Proved: a draw").waitFor();
      assert.deepEqual(await page.locator(".safe-moves button").allInnerTexts(), safeMoves);
      assert.deepEqual(await page.locator(".line .pill").allInnerTexts(), ["Draw", "Draw", "Draw"]);
    }));

  it("faults no move that keeps a proved draw", () =>
    onLink(`${analysing("3r3/4s2/c6/7/7/R1S4/2C4 b")}&moves=e6f5`, async (page) => {
      await page.getByText("Proved: a draw").waitFor();
      assert.deepEqual(await faultsIn(page), []);
      await page.locator(".move .safe").waitFor();
    }));

  it("lets perfect play what the proof covers, and nothing else", () =>
    onLink(`v1/snails/play?opponent=perfect&from=${start.replace(" ", "+")}`, async (page) => {
      await type(page, "a1a2");
      await untilMoves(page, 2);
      await untilNextView(page, () => go(page, "v1/snails/play?opponent=perfect&moves=a1a3"));
      await headlineSays(page, /The engine waits.*of another start.*does not cover it/);
    }));
});
