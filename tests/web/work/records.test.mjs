// What goes into the page as a game's record comes out again.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { marked, play, square, type } from "../board.mjs";
import { fieldOf, headlineSays, press, useBrowser } from "../browser.mjs";
import { follow, pressForView, reload } from "../steps.mjs";

const analysis = "v1/snails/analyse?engine=off";

async function importGame(page, text) {
  await press(page, "Import, export");
  await page.getByRole("textbox", { name: "Import" }).fill(text);
  await pressForView(page, "Import");
}

/** After a reload, so that the game has been through its link. */
async function exportedGame(page) {
  await reload(page);
  await press(page, "Import, export");
  const text = await page.getByRole("textbox", { name: "Game with variations" }).inputValue();
  await press(page, "Close");
  return text;
}

describe("a game's record", () => {
  const onPage = useBrowser();

  it("keeps its tags, result, marks, numbers and comments", () =>
    onPage(analysis, async (page) => {
      for (const text of [
        '[Event "Club {1}"]\n[White "Zoë \\"Z\\" O’Neil"]\n[Black "<b>Bob</b>"]\n[Result "0-1"]\n\n' +
          "1. a1a4!? { bold } 1... a7a5 $2 (1... g7g5?! $14 2. g1g4 +-) 2. a4a5!! g7g6 0-1",
        '[SetUp "1"]\n[FEN "3s3/7/c6/7/7/7/1C1S3 b - - 0 12"]\n\n' +
          "{ start } 12... { then } a5a4? (12... a5a6) 13. b1b2 $1 a4a3 14. { now } b2b3 *",
        "7. a1a3 a7a5 8. g1g3 1/2-1/2",
        '[White "Ann"]\n[Result "1-0"]\n\n{ by default } 1-0',
      ]) {
        await importGame(page, text);
        assert.equal(await exportedGame(page), text);
      }
    }));

  it("shows the players, the marks and the result, which belongs to the recorded moves", () =>
    onPage(analysis, async (page) => {
      const tags = '[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]\n\n';
      await importGame(page, `${tags}30. a1a3!? a7a5 1-0`);
      assert.match(await page.locator(".moves").textContent(), /^Ann – Bob30a1a3!\?a7a51-0$/);
      await play(page, "g1g3");
      assert.equal(
        await exportedGame(page),
        `${tags.replace("1-0", "*")}30. a1a3!? a7a5 31. g1g3 *`,
      );
      await follow(page, "Pounce");
      await page.getByText("1-0 · Ann – Bob").waitFor();
    }));

  it("keeps a variation's opening comment with its move when the lines are reordered", () =>
    onPage(analysis, async (page) => {
      const text = "1. a1a4 { first } 1... a7a5 ({ or } 1... g7g5) 2. g1g2";
      const promote = async (name) => {
        await page.getByRole("button", { name }).click();
        await press(page, "Make main line");
      };
      await importGame(page, text);
      await promote("g7g5");
      assert.equal(
        await exportedGame(page),
        "1. a1a4 { first } 1... { or } g7g5 (1... a7a5 2. g1g2)",
      );
      await promote("a7a5");
      assert.equal(await exportedGame(page), text);
      await importGame(page, "1. a1a4 ({ or } 1. g1g3)");
      await promote("g1g3");
      await importGame(page, await exportedGame(page));
      assert.equal(await fieldOf(page, "moves"), ".{or}g1g3(a1a4)");
    }));

  it("ends at a threefold repetition, though the later moves are kept", () =>
    onPage(analysis, async (page) => {
      const moves = `${"a1a2.a7a6.a2a1.a6a7.".repeat(2)}g1g3`;
      await importGame(page, moves.replaceAll(".", " "));
      for (const view of ["Play", "Analyse"]) {
        await follow(page, view);
        await headlineSays(page, /Draw.*The game ended with 4… a6a7/);
        await square(page, "g7").click();
        assert.deepEqual(await marked(page, ".target"), []);
        await type(page, "g7g6");
        await headlineSays(page, "The game is over.");
        assert.equal(await fieldOf(page, "moves"), moves);
      }
    }));

  it("says that a set-up which is already mate is over", () =>
    onPage("v1/snails/editor?setup=s2C3/2C4/7/7/7/7/6S+b", async (page) => {
      await pressForView(page, "Play from here");
      await headlineSays(page, /^Red wins by mate\.The game is over in this position/);
    }));
});
