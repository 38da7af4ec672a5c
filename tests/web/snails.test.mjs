import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { projectFile } from "../server/server.mjs";
import { centre, marked, square, type, untilMoves } from "./board.mjs";
import { drag, fieldOf, headlineSays, press, useBrowser } from "./browser.mjs";
import { toastSays } from "./steps.mjs";

const wholeGame =
  "c2d3 a7a6 g1f1 g7g6 f1f2 a6a5 a1a4 e6g4 d3f5 g4e6 a4d4 d7e6 f2f5 c6b5 f5f6 e6e7 f6c6 g6f6 d4d7";

describe("Snails in the browser", () => {
  const onPage = useBrowser();

  it("plays a game to mate by click, drag, keys and typing, and marks its mistakes", () =>
    onPage("v1/snails/play?opponent=friend", async (page) => {
      await square(page, "c2").click();
      assert.deepEqual(await marked(page, ".target"), ["a4", "b1", "b3", "d3", "e4"]);
      await square(page, "d3").click();
      await untilMoves(page, 1);
      await drag(page, await centre(page, "a7"), await centre(page, "a6"));
      await untilMoves(page, 2);
      await square(page, "g1").focus();
      for (const key of ["Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
      await untilMoves(page, 3);
      for (const [i, move] of wholeGame.split(" ").slice(3).entries()) {
        await type(page, move);
        await untilMoves(page, i + 4);
      }
      await headlineSays(page, "Red wins by mate.");
      assert.deepEqual(await marked(page, ".threatened"), ["e7"]);
      assert.deepEqual(await marked(page, ".last"), ["d4", "d7"]);
      await page.locator(".move .blunder").first().waitFor();
      await type(page, "f6f5");
      await headlineSays(page, "The game is over.");
    }));

  it("says why a move is refused, and takes the next by touch", () =>
    onPage(
      "v1/snails/play?opponent=friend",
      async (page) => {
        await square(page, "a1").tap();
        await square(page, "a5").tap();
        await headlineSays(page, "is asked to go 4 cells");
        await square(page, "a1").tap();
        await square(page, "a4").tap();
        await headlineSays(page, "Blue to move");
        assert.equal(await fieldOf(page, "moves"), "a1a4");
      },
      { hasTouch: true, viewport: { width: 360, height: 740 } },
    ));

  it("lets the engine play either side, and undoes a move with its reply", () =>
    onPage("v1/snails/play?opponent=beginner", async (page) => {
      await type(page, "0 0 1 0");
      await untilMoves(page, 2);
      await press(page, "Undo");
      await page.locator(".guide").waitFor();
      assert.equal(await fieldOf(page, "moves"), null);
      await page.getByRole("radio", { name: "Blue" }).check();
      await headlineSays(page, "Your move, Blue");
      assert.ok((await centre(page, "a7")).y > (await centre(page, "a1")).y);
    }));

  it("analyses, keeps variations, and walks them with the arrow keys", () =>
    onPage("v1/snails/analyse?moves=a1a4.a7a5", async (page) => {
      await page.locator(".line", { hasText: "a4a5" }).first().waitFor();
      await page.getByRole("img", { name: /Evaluation: Red/ }).waitFor();
      assert.equal(await page.locator(".arrows path").count(), 3);
      await page.keyboard.press("ArrowLeft");
      await drag(page, await centre(page, "g7"), await centre(page, "g5"));
      await untilMoves(page, 3);
      assert.equal(await fieldOf(page, "moves"), "a1a4.a7a5(g7g5)");
      await page.keyboard.press("ArrowUp");
      assert.deepEqual(await marked(page, ".last"), ["a5", "a7"]);
      await page.keyboard.press("ArrowDown");
      await press(page, "Make main line");
      assert.equal(await fieldOf(page, "moves"), "a1a4.g7g5(a7a5)");
    }));

  it("shows a table's verdict on every move", () =>
    onPage("v1/snails/analyse?from=s6/2C4/7/3C3/7/7/6S+w&engine=off", async (page) => {
      await page.getByText("Red mates in 1 move").waitFor();
      assert.equal(await page.locator(".table-moves .verdict").count(), 24);
      await square(page, "d4").click();
      assert.equal(await square(page, "d7").innerText(), "Win 1");
    }));

  it("imports what it exports", () =>
    onPage("v1/snails/analyse?moves=a1a4.a7a5(g7g5.g1g4(g1g3)).a4a5&engine=off", async (page) => {
      await press(page, "Import, export");
      const [fen, game, saved] = await page
        .locator(".export textarea")
        .evaluateAll((areas) => areas.map((area) => area.value));
      assert.equal(game, "1. a1a4 a7a5 (1... g7g5 2. g1g4 (2. g1g3)) 2. a4a5");
      const expected = [
        [fen, null],
        [game, "a1a4.a7a5(g7g5.g1g4(g1g3)).a4a5"],
        [saved, "a1a4.a7a5.a4a5"],
      ];
      for (const [text, moves] of expected) {
        await page.getByRole("textbox", { name: "Import" }).fill(text);
        await press(page, "Import");
        await page.getByRole("dialog").waitFor({ state: "detached" });
        assert.equal(await fieldOf(page, "moves"), moves);
        await press(page, "Import, export");
      }
    }));

  it("keeps comments through import, reload and export", () =>
    onPage("v1/snails/analyse?engine=off", async (page) => {
      const moves = '{ "1": go } 1. a1a4 { <b>bold</b> (a.b) } 1... a7a5 ({ or } 1... g7g5 { no })';
      await press(page, "Import, export");
      await page
        .getByRole("textbox", { name: "Import" })
        .fill(`[Event "Club"]\n\n${moves.replace("a7a5", "a7-a5?!")} 1/2-1/2`);
      await press(page, "Import");
      await page.getByRole("dialog").waitFor({ state: "detached" });
      await page.reload();
      await page.getByText("<b>bold</b> (a.b)").waitFor();
      await press(page, "Import, export");
      const exported = await page.locator(".export textarea").nth(1).inputValue();
      assert.equal(exported, `[Event "Club"]\n\n${moves.replace("a7a5", "a7a5?!")} 1/2-1/2`);
    }));

  it("says what an import leaves out, and refuses a damaged record", () =>
    onPage("v1/snails/analyse?engine=off", async (page) => {
      await press(page, "Import, export");
      const box = page.getByRole("textbox", { name: "Import" });
      await box.fill('{"format": 1, "moves": ["a1a4", "a7a1"]}');
      await press(page, "Import");
      await page.getByText("move 2 is refused (a7a1)").waitFor();
      await box.fill('{"moves": ["a1a4", "a7a1", "g7g5"], "variant": "giveaway"}');
      await press(page, "Import");
      await toastSays(page, /"variant".*a7a1/);
      assert.equal(await fieldOf(page, "moves"), "a1a4.g7g5");
    }));

  it("replays a pasted list with each answer and its reason", () =>
    onPage("v1/snails/referee", async (page) => {
      const pasted = "moves = [“1 2 2 3”, “5 4 6 5”, “2 3 4 5”, “5 2 3 0”, “6 3 5 3”]";
      await page.getByRole("textbox", { name: "Requests" }).fill(pasted);
      await press(page, "Referee");
      await headlineSays(page, "5 requests");
      assert.deepEqual(await page.locator(".answer").allInnerTexts(), [
        "OK",
        "OK",
        "OK",
        "INVALID",
        "OK",
      ]);
      for (let step = 0; step < 4; step += 1) await page.keyboard.press("ArrowRight");
      await headlineSays(page, /5 2 3 0 → INVALID.*threatened by Red's rabbit on f5/);
      assert.deepEqual(await marked(page, ".culprit"), ["f5"]);
      await page
        .locator("[type=file]")
        .setInputFiles(projectFile("tests/cases/pasted/snails-utf16.txt"));
      await headlineSays(page, /\d requests/);
    }));

  it("edits a position, and plays only a legal one", () =>
    onPage("v1/snails/editor", async (page) => {
      await press(page, "Snails only");
      await page.getByRole("radio", { name: "Red cat" }).check();
      await square(page, "d5").click();
      await headlineSays(page, "Not a legal position");
      await page.getByRole("radio", { name: "Move" }).check();
      await drag(page, await centre(page, "d5"), await centre(page, "c5"));
      await headlineSays(page, "A legal position");
      await press(page, "Play from here");
      await headlineSays(page, "Your move");
      assert.equal(await fieldOf(page, "from"), "3s3/7/2C4/7/7/7/3S3 w");
    }));
});
