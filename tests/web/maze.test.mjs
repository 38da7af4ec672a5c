import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { longWork } from "../server/server.mjs";
import { drag, fieldOf, headlineSays, press, useBrowser } from "./browser.mjs";
import { centre, click, enter, fingers, firstCell, sample } from "./grid.mjs";
import { importMaze, toastSays } from "./steps.mjs";

describe("Maze in the browser", () => {
  const onPage = useBrowser();

  it("follows each edit with the verdict", () =>
    onPage(`v1/maze/solve?${sample}`, async (page) => {
      await headlineSays(page, "The mouse wins in 5 turns");
      await click(page, 2, 1);
      await headlineSays(page, "The cat wins");
      await drag(page, await centre(page, 2, 0), await centre(page, 1, 4));
      await headlineSays(page, "The mouse wins in 1 turn");
      await page.getByRole("radio", { name: "Block" }).check();
      await drag(page, await centre(page, 2, 2), await centre(page, 2, 4));
      assert.equal(await fieldOf(page, "grid"), "4xF/xC2-M/-x3o");
      await page.getByLabel("Sticky walls").check();
      await enter(page, "Columns", "6");
      assert.equal(await fieldOf(page, "grid"), "4xF-/xC2-M-/-x3o-");
      assert.equal(await fieldOf(page, "stickyWalls"), "yes");
    }));

  it("follows the jumps and the preset", () =>
    onPage(`v1/maze/solve?${sample}`, async (page) => {
      await enter(page, "Mouse jump", "1");
      await page.getByText("Can the mouse win? false").waitFor();
      await page.getByRole("radio", { name: "Chase" }).check();
      await headlineSays(page, "The cat wins in 3 turns");
      assert.equal(await page.getByLabel("Turn limit").inputValue(), "70");
      await press(page, "Watch it");
      await page.getByText("91.429%").waitFor();
      await press(page, "Play");
      await headlineSays(page, "The cat wins in 3 turns");
      await page.getByRole("radio", { name: "At random" }).check();
      assert.equal(await page.getByLabel("Seed").inputValue(), await fieldOf(page, "seed"));
    }));

  it("says how much of the map the default limit decides", () =>
    onPage("v1/maze/solve?grid=CoM40-F&rules=chase", async (page) => {
      const note = page.getByText("The default limit of 70 turns decides 6 starts");
      await note.waitFor();
      await enter(page, "Turn limit", "72");
      await note.waitFor({ state: "hidden" });
    }));

  it("asks about capture where there is no food", () =>
    onPage("v1/maze/solve?grid=M2-C&atLimit=draw", async (page) => {
      await page.getByText("Can the cat catch the mouse? true").waitFor();
    }));

  it("estimates odds that are too large to compute", () => {
    const rows = ["M98-C", ...Array(98).fill("100-"), "99-F"];
    return onPage(`v1/maze/watch?grid=${rows.join("/")}`, async (page) => {
      await page.getByText("20,000 simulated games").waitFor();
      await page.getByText("0.00% ± 0.02").first().waitFor();
    });
  });

  it("is edited by keyboard, and reads out the map of winning cells", () =>
    onPage("v1/maze/solve?grid=M2-F2-C&map=cat", async (page) => {
      await headlineSays(page, "The mouse wins");
      await page.waitForLoadState("networkidle");
      await page.getByRole("application").focus();
      await page.keyboard.press("ArrowRight");
      await page
        .getByRole("log")
        .getByText("(0,1), floor, cat wins")
        .waitFor({ state: "attached" });
      await page.keyboard.press("Enter");
      assert.equal(await fieldOf(page, "grid"), "Mx-F2-C");
      await headlineSays(page, "The cat wins");
    }));

  it("plays either animal against perfect play, with hints", () =>
    onPage(`v1/maze/play?${sample}`, async (page) => {
      await headlineSays(page, "Turn 1: your move");
      await click(page, 1, 2);
      await headlineSays(page, "A move goes straight");
      for (const turns of [5, 3, 1]) {
        await page
          .getByRole("button", { name: `Win ${turns}` })
          .first()
          .click();
      }
      await headlineSays(page, "You win");
      await page.getByRole("radio", { name: "Cat" }).check();
      await headlineSays(page, "Turn 2: your move");
      await drag(page, await centre(page, 1, 1), await centre(page, 1, 2));
      await headlineSays(page, "Turn 4: your move");
    }));

  it("takes a pasted grid", () =>
    onPage("v1/maze/solve", async (page) => {
      await press(page, "Import");
      await page
        .getByRole("textbox", { name: "A grid" })
        .fill('grid = ["M.C...F"], catJump = 1, mouseJump = 4');
      await press(page, "Import");
      await headlineSays(page, "The mouse wins in 3 turns");
    }));

  it("reads a pasted case with no food under the Chase rules that are set", () =>
    onPage(`v1/maze/solve?${sample}&rules=chase`, async (page) => {
      await importMaze(page, 'grid = ["M..C"], catJump = 2, mouseJump = 1');
      await page.getByText("Can the cat catch the mouse?").waitFor();
      assert.equal(await fieldOf(page, "rules"), "chase");
      assert.equal(await fieldOf(page, "catJump"), "2");
    }));

  it("says what an import passes over and assumes", () =>
    onPage("v1/maze/solve", async (page) => {
      await press(page, "Import");
      await page
        .getByRole("textbox", { name: "A grid" })
        .fill('{"grid": ["M.C...F"], "catJump": 1, "mouseSpeed": 4}');
      await press(page, "Import");
      await toastSays(page, /"mouseSpeed".*mouseJump is not given/);
    }));

  it("zooms with two fingers, which draw nothing", () =>
    onPage(
      `v1/maze/solve?${sample}`,
      async (page) => {
        const before = await firstCell(page);
        const { x, y } = await centre(page, 1, 3);
        const touch = await fingers(page);
        await touch("touchStart", { x: x - 20, y }, { x: x + 20, y });
        await touch("touchMove", { x: x - 30, y }, { x: x + 30, y });
        await touch("touchEnd");
        assert.equal(((await firstCell(page)).width / before.width).toFixed(1), "1.5");
        assert.equal(await fieldOf(page, "grid"), "4xF/xC3-/M4-");
      },
      { hasTouch: true, viewport: { width: 390, height: 800 } },
    ));

  it("opens a map, pans and zooms it, and cancels its solving", () =>
    onPage("v1/maze/solve", async (page, server) => {
      const rows = longWork().grid.map((row) => row.replace(/[MCF]/g, ".").replaceAll("#", "@"));
      const map = `type octile\nheight ${rows.length}\nwidth ${rows.length}\nmap\n${rows.join("\n")}\n`;
      await press(page, "Import");
      await page
        .locator("[type=file]")
        .setInputFiles({ name: "a.map", mimeType: "", buffer: Buffer.from(map) });
      await page.getByRole("dialog").waitFor({ state: "detached" });
      await enter(page, "Mouse jump", "2");
      await page.getByRole("progressbar").waitFor();
      const place = () => page.getByRole("button", { name: "Clear" }).boundingBox();
      const whileWorking = await place();
      const cancel = await page.getByRole("button", { name: "Cancel" }).boundingBox();
      await press(page, "Cancel");
      const retry = await page.getByRole("button", { name: "Try again" }).boundingBox();
      assert.ok(retry.x + retry.width <= cancel.x);
      assert.deepEqual(await place(), whileWorking);
      await server.untilJobs(0);

      const fitted = await firstCell(page);
      await press(page, "Zoom in");
      await press(page, "Zoom in");
      const zoomed = await firstCell(page);
      assert.ok(zoomed.width > 2 * fitted.width);
      await drag(page, { x: 300, y: 300 }, { x: 340, y: 300 });
      assert.equal(Math.round((await firstCell(page)).x - zoomed.x), 40);

      await press(page, "Try again");
      await page.getByRole("progressbar").waitFor();
      await importMaze(page, "M.F.C");
      await headlineSays(page, "The mouse wins");
      assert.ok((await place()).y >= whileWorking.y);
      await server.untilJobs(0);
    }));
});
