// What must be in sight on small screens, and where the focus stays.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { marked, square } from "./board.mjs";
import { go, headlineSays, press, useBrowser } from "./browser.mjs";
import { firstCell, openField } from "./grid.mjs";
import { untilNextView } from "./steps.mjs";

/** Those that are not wholly on the screen, or have something over them. */
const hiddenAmong = (page, selectors) =>
  page.evaluate(
    (all) =>
      all.filter((selector) => {
        const element = document.querySelector(selector);
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const edges = [left + 2, y, right - 2, y, x, top + 2, x, bottom - 2];
        return [0, 2, 4, 6].some(
          (i) => !element.contains(document.elementFromPoint(edges[i], edges[i + 1])),
        );
      }),
    selectors,
  );

describe("the first screen", () => {
  const onPage = useBrowser();

  for (const [width, height] of [
    [375, 553],
    [844, 390],
    [1280, 640],
  ]) {
    it(`holds the board, the opponent and a refusal's reason at ${width} by ${height}`, () =>
      onPage(
        "v1/snails/play",
        async (page) => {
          const always = [".headline p", "#steps", "#views", "#tools"];
          assert.deepEqual(await hiddenAmong(page, [...always, ".board", ".players"]), []);
          for (const view of ["play", "analyse"]) {
            const link = `v1/snails/${view}?opponent=friend&engine=off&moves=c2b3.e6f7.b3d5.c6a4`;
            await untilNextView(page, () => go(page, link));
            await square(page, "d1").tap();
            await square(page, "c2").tap();
            await headlineSays(page, "Not allowed");
            assert.deepEqual(await hiddenAmong(page, [...always, ".board", ".stepper"]), [], view);
          }
          for (const view of ["solve", "watch", "play"]) {
            await untilNextView(page, () => go(page, `v1/maze/${view}`));
            await page.locator(".headline p", { hasText: /./ }).waitFor();
            assert.deepEqual(await hiddenAmong(page, [...always, ".maze"]), [], view);
          }
          assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
        },
        { hasTouch: true, viewport: { width, height } },
      ));
  }

  const phone = (width) => ({ hasTouch: true, isMobile: true, viewport: { width, height: 553 } });

  it("shows the whole board and the whole reason for a mate on a phone", () =>
    onPage(
      "v1/snails/play?opponent=friend&moves=c2d3.a7a6.g1f1.g7g6.f1f2.a6a5.a1a4.e6g4.d3f5.g4e6." +
        "a4d4.d7e6.f2f5.c6b5.f5f6.e6e7.f6c6.g6f6.d4d7",
      async (page) => {
        await headlineSays(page, "Red wins by mate");
        for (const width of [375, 320]) {
          await page.setViewportSize(phone(width).viewport);
          assert.deepEqual(await hiddenAmong(page, [".board", ".headline", ".stepper"]), []);
          const clipped = (words) => words.scrollHeight - words.clientHeight;
          assert.equal(await page.locator(".words").evaluate(clipped), 0);
        }
      },
      phone(375),
    ));

  it("does not move at a tap on a maze's list of moves", () =>
    onPage(
      "v1/maze/play",
      async (page) => {
        await headlineSays(page, "Turn 1: your move");
        await page.evaluate("scrollTo(0, 1e4)");
        const place = () => page.getByRole("heading", { name: "Your moves" }).boundingBox();
        const before = await place();
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(1e6);
        await page.locator(".choices button").first().tap();
        await headlineSays(page, "Turn 2");
        assert.deepEqual(await place(), before);
        await page.clock.resume();
        await headlineSays(page, "Turn 3: your move");
        assert.deepEqual(await place(), before);
      },
      phone(375),
    ));

  it("does not scroll sideways in Solve at 320 pixels", () =>
    onPage(
      "v1/maze/solve",
      async (page) => {
        await page.locator(".question code").waitFor();
        assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320);
      },
      phone(320),
    ));

  it("opens Play on a large map at the player's animal, and zooms there", () =>
    onPage(
      `v1/maze/play?${openField(60)}&you=cat&first=cat&turnLimit=4`,
      async (page) => {
        await headlineSays(page, "Turn 1: your move");
        assert.ok((await firstCell(page)).width >= 30);
        for (const name of ["Zoom out", "Fit the maze", ...Array(5).fill("Zoom in")]) {
          await firstCell(page);
          const frame = await page.locator(".maze").boundingBox();
          const { x, y } = await page.locator(".token.cat").boundingBox();
          assert.ok(x > frame.x && x < frame.x + frame.width, name);
          assert.ok(y > frame.y && y < frame.y + frame.height, name);
          await press(page, name);
        }
      },
      phone(375),
    ));

  it("keeps the focus on its square when the board is flipped", () =>
    onPage("v1/snails/play", async (page) => {
      await square(page, "c2").focus();
      for (const key of ["f", "ArrowUp"]) await page.keyboard.press(key);
      assert.deepEqual(await marked(page, ":focus"), ["c1"]);
    }));

  it("shows the start among the rules' pictures, and coordinates on each", () =>
    onPage("v1/snails/rules", async (page) => {
      const figures = page.locator("figure");
      assert.equal(await figures.first().locator(".piece").count(), 10);
      assert.equal(
        await page.locator("[data-file], [data-rank]").count(),
        13 * (await figures.count()),
      );
    }));
});
