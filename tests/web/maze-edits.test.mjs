// Editing a maze loses nothing, and what is said of it stays true.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { drag, fieldOf, go, headlineSays, press, useBrowser } from "./browser.mjs";
import { centre, click, enter, fingers, firstCell, openField, sample } from "./grid.mjs";
import { follow, importMaze, pressForView, reload, toastSays, untilNextView } from "./steps.mjs";

const phone = { hasTouch: true, isMobile: true, viewport: { width: 375, height: 553 } };

describe("editing a maze", () => {
  const onPage = useBrowser();

  it("scrolls at a swipe, and draws at a tap or after a hold", () =>
    onPage(
      `v1/maze/solve?${openField(6)}`,
      async (page) => {
        const untouched = await fieldOf(page, "grid");
        const cells = [];
        for (let row = 0; row < 5; row += 1) cells.push(await centre(page, row, 2));
        const touch = await fingers(page);
        // How long a finger rests is then for the test to say.
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(1e6);
        await touch("touchStart", cells[0]);
        await touch("touchEnd");
        assert.match(await fieldOf(page, "grid"), /^M-x2-C\/6-\//);
        await touch("touchStart", cells[1]);
        await page.clock.runFor(400);
        await touch("touchMove", cells[2]);
        await touch("touchEnd");
        const drawn = await fieldOf(page, "grid");
        assert.equal(drawn, untouched.replace("M4-C/6-/6-", "M-x2-C/2-x3-/2-x3-"));

        await touch("touchStart", cells[4]);
        for (const row of [3, 2, 1]) await touch("touchMove", cells[row]);
        await touch("touchEnd");
        await page.clock.resume();
        await page.waitForFunction(() => scrollY > 0);
        assert.equal(await fieldOf(page, "grid"), drawn);
      },
      phone,
    ));

  it("brings back the rows and animals that a smaller size cut off", () =>
    onPage("v1/maze/solve?grid=M2-F/-x2-/2ox-/x2-C", async (page) => {
      await enter(page, "Rows", "2");
      await enter(page, "Columns", "3");
      await click(page, 1, 0);
      await enter(page, "Rows", "4");
      await enter(page, "Columns", "4");
      assert.equal(await fieldOf(page, "grid"), "M2-F/2x2-/2ox-/x2-C");
      assert.equal(await fieldOf(page, "uncut"), null);
    }));

  it("brings back a wall that made room for a cut-off animal, once that has been moved", () =>
    onPage("v1/maze/solve?grid=M-F/2-x/C2-", async (page) => {
      await enter(page, "Rows", "2");
      await drag(page, await centre(page, 1, 2), await centre(page, 1, 1));
      await enter(page, "Rows", "3");
      assert.equal(await fieldOf(page, "grid"), "M-F/-Cx/3-");
    }));

  it("keeps what was cut off with its own maze, through Undo, a reload and Continue", async () => {
    const tall = "4xF/x4-/M4-/x-x-x/2x2-C";
    await onPage(`v1/maze/solve?grid=${tall}`, async (page) => {
      const growsTo = async (grid) => {
        await enter(page, "Rows", "5");
        assert.equal(await fieldOf(page, "grid"), grid);
      };
      const openOther = () =>
        untilNextView(page, () => go(page, "v1/maze/solve?grid=M4-/2-C2-/4-F"));
      await enter(page, "Rows", "3");
      await openOther();
      await growsTo("M4-/2-C2-/4-F/5-/5-");
      await follow(page, "Pounce");
      await follow(page, /^Maze, 3 × 5/);
      await growsTo(tall);

      await enter(page, "Rows", "3");
      await enter(page, "Rows", "2");
      await pressForView(page, "Undo");
      await growsTo(tall);

      await enter(page, "Rows", "2");
      await reload(page);
      await pressForView(page, "The pantry");
      assert.equal(await fieldOf(page, "uncut"), null);
      await pressForView(page, "Undo");
      await growsTo(tall);
    });
  });

  it("keeps the jumps and rules for a bare grid, and drops the seed", () =>
    onPage(`v1/maze/solve?${sample}&rules=chase&stay=yes&seed=5`, async (page) => {
      await importMaze(page, "M..C\n...F");
      await toastSays(page, "jumps and rules stay as they were");
      await page.getByText("Is the game won by either animal? true").waitFor();
      await follow(page, "Watch");
      assert.ok(await page.getByRole("radio", { name: "Perfectly" }).isChecked());
      for (const view of ["Watch", "Play"]) {
        if (view === "Play") await follow(page, view);
        await page.getByText("Chase rules, changed. Mouse jump 2, cat jump 1.").click();
        await page.getByText(/The cat moves first\. An animal may stay put\./).waitFor();
      }
      await follow(page, "Solve");
      await importMaze(page, "M..C\n....");
      await importMaze(page, 'grid = ["M.C...F"], catJump = 1, mouseJump = 4');
      assert.equal(await fieldOf(page, "rules"), "classic");
    }));

  it("still answers the preset's question when a switch is changed", () =>
    onPage(`v1/maze/solve?${sample}`, async (page) => {
      await enter(page, "Turn limit", "2");
      await page.getByText("Can the mouse win? false").waitFor();
      await page.getByRole("radio", { name: "Chase" }).check();
      await enter(page, "Turn limit", "1");
      await page.getByText("Is the game won by either animal? false").waitFor();
    }));

  it("plays the random game of a typed seed", () =>
    onPage("v1/maze/watch?grid=MF-C&stay=no&seed=1", async (page) => {
      await enter(page, "Seed", "5");
      await page.locator("main:not([aria-busy]) [type=number][value='5']").waitFor();
      await page.getByText("Turn 0 of 1").waitFor();
      await press(page, "End");
      await headlineSays(page, "The mouse wins in 1 turn, by chance");
    }));

  it("starts a wall beside an animal on a large maze, and keeps the zoom", () =>
    onPage(`v1/maze/solve?${openField(60)}&map=none`, async (page) => {
      await page.getByRole("radio", { name: "Wall" }).check();
      await drag(page, await centre(page, 0, 1), await centre(page, 0, 2));
      assert.match(await fieldOf(page, "grid"), /^M2x56-C/);
      await press(page, "Zoom in");
      const { width } = await firstCell(page);
      await page.setViewportSize({ width: 1100, height: 650 });
      await enter(page, "Rows", "61");
      await pressForView(page, "Undo");
      assert.equal((await firstCell(page)).width, width);
    }));

  it("follows the animals when zoomed in", () =>
    onPage("v1/maze/watch?grid=M38-F/40x/C39-&turn=0", async (page) => {
      await page.getByText("Turn 0 of 77").waitFor();
      for (let i = 0; i < 3; i += 1) await press(page, "Zoom in");
      for (const end of ["End", "Start"]) {
        await press(page, end);
        await firstCell(page);
        const frame = await page.locator(".maze").boundingBox();
        const { x } = await page.locator(".token.mouse").boundingBox();
        assert.ok(frame.x <= x && x < frame.x + frame.width, end);
      }
    }));
});
