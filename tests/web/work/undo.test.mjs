// Undo and Redo, and the ways out of a game that must not lose it.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { play, square, type, untilMoves } from "../board.mjs";
import { fieldOf, go, headlineSays, press, useBrowser } from "../browser.mjs";
import { click, sample } from "../grid.mjs";
import { follow, pressForView, reload, toastSays, untilNextView } from "../steps.mjs";

const moves = "a1a3.a7a5.g1g3.g7g5";
const midGame = `v1/snails/play?opponent=friend&engine=off&moves=${moves}`;

describe("work in hand", () => {
  const onPage = useBrowser();

  it("comes back after New game, even through a reload", () =>
    onPage(midGame, async (page) => {
      await pressForView(page, "New game");
      await toastSays(page, "Your game is put aside");
      await reload(page);
      await pressForView(page, "Undo");
      assert.equal(await fieldOf(page, "moves"), moves);
      await pressForView(page, "Redo");
      assert.equal(await fieldOf(page, "moves"), null);
    }));

  it("is undone and redone by keys, which a text field keeps for itself", () =>
    onPage(midGame, async (page) => {
      await play(page, "a3b3");
      await page.keyboard.type("g5");
      await page.keyboard.press("Control+z");
      assert.notEqual(await page.getByLabel("Type a move").inputValue(), "g5");
      assert.equal(await fieldOf(page, "moves"), `${moves}.a3b3`);
      await square(page, "d4").focus();
      await page.keyboard.press("f");
      for (const redo of ["Control+Shift+z", "Control+y"]) {
        await untilNextView(page, () => page.keyboard.press("Control+z"));
        assert.equal(await fieldOf(page, "moves"), moves);
        await untilNextView(page, () => page.keyboard.press(redo));
        assert.equal(await fieldOf(page, "moves"), `${moves}.a3b3`);
      }
      assert.equal(await fieldOf(page, "flip"), "1");
      assert.equal(await page.locator(":focus").getAttribute("data-square"), "d4");
    }));

  it("loses only its last move to Undo while an earlier one is shown", () =>
    onPage(midGame, async (page) => {
      await play(page, "a3b3");
      await press(page, "Start");
      await press(page, "Next");
      await pressForView(page, "Undo");
      assert.equal(await fieldOf(page, "moves"), moves);
    }));

  it("goes back at every Take back, and loses no move beyond the position shown", () =>
    onPage(midGame, async (page) => {
      await press(page, "Take back");
      assert.equal(await fieldOf(page, "moves"), "a1a3.a7a5.g1g3");
      await pressForView(page, "Undo");
      await press(page, "Previous");
      await press(page, "Previous");
      await play(page, "g1g2");
      for (const at of ["2", "1", "0"]) {
        await press(page, "Take back");
        assert.deepEqual([await fieldOf(page, "moves"), await fieldOf(page, "at")], [moves, at]);
      }
    }));

  it("stays when a link opens other work, and is put aside with a notice by one with a game", () =>
    onPage("v1/snails/referee?list=g1g3", async (page) => {
      const open = (link) => untilNextView(page, () => go(page, `v1/snails/${link}`));
      const stays = async () => {
        await follow(page, "Play");
        assert.equal(await fieldOf(page, "moves"), "a1a3");
        assert.equal(await fieldOf(page, "opponent"), "friend");
      };
      await open("play?opponent=friend");
      await play(page, "a1a3");
      // But for its view, this link is the state before the move.
      await open("rules?opponent=friend&list=g1g3");
      await stays();
      await open("puzzles?grade=easy&draw=3");
      await reload(page);
      await stays();
      await follow(page, "Pounce");
      await follow(page, /^List of requests/);
      await stays();
      assert.equal(await page.locator("#toast").textContent(), "");
      await open("rules?moves=g1g2");
      await toastSays(page, "Your game is put aside");
      await untilNextView(page, () => page.goBack());
      assert.equal(await fieldOf(page, "moves"), "a1a3");
    }));

  it("outlasts the rules' examples, the first page, a broken link and the other game", () =>
    onPage(midGame, async (page) => {
      await follow(page, "Rules");
      await follow(page, "Try it: The cat");
      await play(page, "b3b5");
      await follow(page, "Play");
      assert.equal(await fieldOf(page, "moves"), moves);
      await follow(page, "Pounce");
      await follow(page, "A whole game");
      await follow(page, "Pounce");
      await follow(page, "Play Snails");
      assert.equal(await fieldOf(page, "moves"), moves);
      await untilNextView(page, () => go(page, "v1/snails/play?moves=a1a7"));

      await follow(page, "Maze");
      await click(page, 0, 0);
      const grid = await fieldOf(page, "grid");
      await reload(page);
      await follow(page, "Snails");
      assert.equal(await fieldOf(page, "moves"), moves);
      await reload(page);
      await follow(page, "Maze");
      await follow(page, "Rules");
      await follow(page, "Try it: The cat");
      await follow(page, "Solve");
      assert.equal(await fieldOf(page, "grid"), grid);
      assert.match(grid, /^x3-/);
    }));

  it("reaches the address once a browser that refused it allows it again", () =>
    onPage(midGame, async (page) => {
      await page.evaluate(() => {
        history.pushState = history.replaceState = () => {
          throw new DOMException("Too many calls", "SecurityError");
        };
      });
      await play(page, "a3b3");
      await page.evaluate(() => delete history.pushState && delete history.replaceState);
      await page.waitForFunction(() => location.hash.endsWith("g7g5.a3b3"));
    }));

  it("takes an example as its own when asked to", () =>
    onPage(midGame, async (page) => {
      await follow(page, "Rules");
      await follow(page, "Try it: The snail");
      await pressForView(page, "Work on this");
      await follow(page, "Play");
      assert.equal(await fieldOf(page, "from"), "6s/7/7/3S3/7/7/7 w");
      await pressForView(page, "Undo");
      assert.equal(await fieldOf(page, "moves"), moves);
    }));

  it("is not played on by the engine when the side or the opponent changes", () =>
    onPage(midGame, async (page) => {
      await page.getByRole("radio", { name: "Blue" }).check();
      await page.getByLabel("Opponent").selectOption("beginner");
      await headlineSays(page, "The engine waits");
      await page.getByRole("radio", { name: "Red" }).check();
      await headlineSays(page, "Your move, Red");
      await press(page, "Previous");
      await page.getByRole("radio", { name: "Blue" }).check();
      await press(page, "End");
      await reload(page);
      await headlineSays(page, "The engine waits");
      assert.equal(await fieldOf(page, "moves"), moves);
      await press(page, "Let it move");
      await headlineSays(page, "Your move, Blue");
      await untilMoves(page, 5);
    }));

  it("is answered by the engine when a move is made again", () =>
    onPage(`v1/snails/play?opponent=beginner&moves=${moves}`, async (page) => {
      await press(page, "Previous");
      await headlineSays(page, "Looking back: Blue to move");
      await press(page, "Previous");
      await type(page, "g1g3");
      await headlineSays(page, "Your move, Red");
      assert.equal(await fieldOf(page, "moves"), moves);
    }));

  it("keeps a game in a maze through a change of animal and an edit", () =>
    onPage(`v1/maze/play?${sample}&moves=2,2.1,2`, async (page) => {
      await page.getByRole("radio", { name: "Cat" }).check();
      await pressForView(page, "Undo");
      await headlineSays(page, "Turn 3: your move");
      await follow(page, "Solve");
      await press(page, "Clear");
      await pressForView(page, "Undo");
      await follow(page, "Play");
      assert.equal(await fieldOf(page, "moves"), "2,2.1,2");
    }));
});
