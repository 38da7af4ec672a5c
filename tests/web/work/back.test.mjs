// Back and Undo look at an earlier state, and never destroy a later one.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { marked, play, square } from "../board.mjs";
import { fieldOf, go, headlineSays, press, useBrowser } from "../browser.mjs";
import { click, sample } from "../grid.mjs";
import { back, follow, inContinue, pressForView, reload, untilNextView } from "../steps.mjs";

const six = ["a1a3", "a7a5", "g1g3", "g7g5", "c2b3", "c6b5"];

describe("going back", () => {
  const onPage = useBrowser();

  it("leaves the view at once, and takes back no move", () =>
    onPage("v1/home", async (page) => {
      await follow(page, "Play Snails");
      await page.getByLabel("Opponent").selectOption("friend");
      await play(page, ...six.slice(0, 2));
      await follow(page, "Analyse");
      await play(page, ...six.slice(2));
      await back(page);
      await page.getByLabel("Opponent").waitFor();
      assert.equal(await fieldOf(page, "moves"), six.join("."));
      await back(page);
      assert.match(await page.locator(".continue ul").innerText(), /^Game, 3 moves/);
      assert.deepEqual(await inContinue(page, "moves"), [six.join(".")]);
    }));

  it("returns to a game as it was left, after another has taken its place", () =>
    onPage("v1/snails/play?opponent=friend&engine=off&moves=a1a3", async (page) => {
      await follow(page, "Analyse");
      await play(page, "a7a5");
      await pressForView(page, "Undo");
      await pressForView(page, "Redo");
      await untilNextView(page, () => go(page, "v1/snails/play?opponent=friend&moves=g1g3"));
      await untilNextView(page, () => page.evaluate("history.go(-2)"));
      assert.equal(await fieldOf(page, "moves"), "a1a3.a7a5");
      await untilNextView(page, () => page.evaluate("history.go(2)"));
      assert.equal(await fieldOf(page, "moves"), "g1g3");
      assert.deepEqual(await inContinue(page, "moves"), ["a1a3.a7a5", "g1g3"]);
    }));

  it("keeps the furthest state through Undo, Take back and a different move", () =>
    onPage("v1/snails/play?opponent=friend", async (page) => {
      await play(page, ...six);
      await press(page, "Take back");
      for (let step = 0; step < 6; step += 1) await pressForView(page, "Undo");
      await reload(page);
      assert.equal(await fieldOf(page, "moves"), "a1a3");
      assert.deepEqual(await inContinue(page, "moves"), [six.join(".")]);
      await play(page, "g7g6", "g1g2");
      assert.deepEqual(await inContinue(page, "moves"), [six.join("."), "a1a3.g7g6.g1g2"]);
    }));

  it("keeps both a maze's furthest state and the one that is shown", () =>
    onPage("v1/maze/solve?grid=M3-C/4-F", async (page) => {
      for (const column of [0, 1, 2]) await click(page, 1, column);
      for (let step = 0; step < 3; step += 1) await pressForView(page, "Undo");
      assert.deepEqual(await inContinue(page, "grid"), ["M3-C/3x-F", "M3-C/4-F"]);
      for (let step = 0; step < 3; step += 1) await pressForView(page, "Redo");
      await click(page, 0, 1);
      assert.deepEqual(await inContinue(page, "grid"), ["Mx2-C/3x-F"]);
    }));

  it("keeps a game in a maze through Take back", () =>
    onPage(`v1/maze/play?${sample}&moves=2,2.1,2.2,4.1,3`, async (page) => {
      await headlineSays(page, "Turn 5: your move");
      await press(page, "Take back");
      await headlineSays(page, "Turn 3: your move");
      assert.deepEqual(await inContinue(page, "moves"), ["2,2.1,2.2,4.1,3"]);
    }));

  it("shows the set-up or the list again that was sent to Analyse", () =>
    onPage("v1/snails/editor?setup=3s3/7/7/7/7/7/3S3+w&engine=off", async (page) => {
      await page.getByRole("radio", { name: "Red cat" }).check();
      await square(page, "a1").click();
      await headlineSays(page, "A legal position");
      await pressForView(page, "Analyse");
      await play(page, "a1a2");
      await back(page);
      await headlineSays(page, "A legal position");
      assert.deepEqual(await marked(page, ".occupied"), ["a1", "d1", "d7"]);
      await untilNextView(page, () => page.goForward());
      assert.deepEqual(await marked(page, ".occupied"), ["a2", "d1", "d7"]);

      await untilNextView(page, () => go(page, "v1/snails/referee?list=a1a4+a7a1&step=2"));
      await pressForView(page, "Analyse");
      await back(page);
      await headlineSays(page, "INVALID");
    }));

  it("goes through a tab's history as version 1 stored it", () =>
    onPage("v1/home", async (page) => {
      const link = "#/v1/snails/play?opponent=friend&moves=a1a3";
      const history = { present: `${link}.a7a5`, past: [{ link, isEdit: true }], future: [] };
      await page.evaluate(
        (json) => sessionStorage.setItem("pounce.history.v1.snails", json),
        JSON.stringify(history),
      );
      await reload(page);
      await follow(page, "Play Snails");
      await pressForView(page, "Undo");
      assert.equal(await fieldOf(page, "moves"), "a1a3");
      assert.ok((await inContinue(page, "moves")).includes("a1a3.a7a5"));
    }));
});
