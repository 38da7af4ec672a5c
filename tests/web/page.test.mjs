// What both games share: links, pasted markup and accessibility.
import axe from "axe-core";
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fieldOf, go, headlineSays, press, useBrowser } from "./browser.mjs";

/** Links as version 1 wrote them, and what each shows. People keep links: never edit these. */
const versionOneLinks = [
  ["v1/snails/play?moves=a1a4&opponent=hard&side=blue&flip=1", /Your move, Blue.*goes to a4/],
  [
    "v1/snails/analyse?moves=a1a4.a7a5(g7g5.g1g4).a4a5&at=5&engine=off",
    /Blue to move.*g1 .* to g4/,
  ],
  ["v1/snails/analyse?from=s6/2C4/7/3C3/7/7/6S+w&moves=d4d7", /Red wins by mate/],
  [
    "v1/snails/referee?list=%5B%220+0+3+0%22%5D%0A%5B%220+0+4+0%22%5D&case=2&step=1",
    /0 0 4 0 → INVALID/,
  ],
  ["v1/snails/editor?setup=7/7/7/7/7/7/3S3+b", /Not a legal position/],
  [
    "v1/maze/solve?grid=4xF/xC3-/M4-&catJump=1&mouseJump=1&rules=chase&map=cat",
    /cat wins in 3 turns/,
  ],
  [
    "v1/maze/solve?grid=MoC&first=cat&stay=no&stickyWalls=yes&turnLimit=none&atLimit=draw",
    /A draw/,
  ],
  ["v1/maze/watch?grid=M-C3-F&mouseJump=4&turn=1", /Turn 1The mouse goes to \(0,4\)/],
  ["v1/maze/watch?grid=MF-C&stay=no&seed=5&turn=1", /The mouse wins in 1 turn/],
  [
    "v1/maze/play?grid=4xF/xC3-/M4-&mouseJump=2&you=cat&moves=2,2.1,2.2,4&hints=off",
    /Turn 4: your move/,
  ],
];

/** @param {import("playwright-core").Page} page */
async function accessibilityFaults(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

describe("the page", () => {
  const onPage = useBrowser();

  it("opens the links of version 1", () =>
    onPage("v1/home", async (page) => {
      for (const [link, shown] of versionOneLinks) {
        await go(page, link);
        await headlineSays(page, shown);
      }
    }));

  it("says what is wrong with a link that it cannot open", () =>
    onPage("v2/snails/play", async (page) => {
      await page.getByText("made by a newer Pounce").waitFor();
      await go(page, "v1/snails/play?moves=a1a4.a7a1");
      await page.getByText("Move 2 is refused").waitFor();
      await go(page, "v1/maze/solve?grid=M-C/99999999-");
      await page.getByText("too wide").waitFor();
    }));

  it("keeps a game through reload and a visit to the other game", () =>
    onPage("v1/snails/play?opponent=friend&moves=a1a4", async (page) => {
      await page.getByLabel("Type a move").fill("g7g5");
      await page.keyboard.press("Enter");
      await headlineSays(page, "goes to g5");
      await page.reload();
      await headlineSays(page, "goes to g5");
      await page.getByRole("link", { name: "Maze" }).click();
      await headlineSays(page, "wins");
      await page.getByRole("link", { name: "Snails" }).click();
      await headlineSays(page, "goes to g5");
    }));

  it("says on the first page and in the rules that Snails is a proved draw", () =>
    onPage("v1/home", async (page) => {
      await page.getByText(/proved draw: with best play neither side wins/).waitFor();
      await go(page, "v1/snails/rules");
      await page.getByRole("heading", { name: "Snails is a proved draw" }).waitFor();
      await page.getByText(/^Proved to draw: [^.]*a1a3[^.]*g1g3/).waitFor();
    }));

  it("shows the value of each first move at the start of an analysis", () =>
    onPage("v1/snails/analyse?engine=off", async (page, server) => {
      const { moves } = await server.ask("snails/opening");
      const panel = page.getByLabel("First moves");
      await panel.getByRole("heading", { name: "Red's 23 first moves" }).waitFor();
      assert.equal(await panel.getByRole("button").count(), 23);
      assert.deepEqual(
        await panel.getByLabel("Proved to draw").getByRole("button").allInnerTexts(),
        moves.filter(({ result }) => result === "draw").map(({ move }) => move),
      );
      await panel.getByRole("button", { name: "a1a3" }).click();
      await panel.waitFor({ state: "hidden" });
      assert.equal(await fieldOf(page, "moves"), "a1a3");
    }));

  it("shows pasted markup as text", () =>
    onPage("v1/snails/play", async (page) => {
      await page.getByLabel("Type a move").fill("<u>a1</u>");
      await page.keyboard.press("Enter");
      await headlineSays(page, "<u>a1</u>");
      assert.equal(await page.locator("u").count(), 0);
    }));

  const views = [
    ["v1/snails/play", ".guide"],
    ["v1/snails/play?from=s6/2C4/7/3C3/7/7/6S+w&moves=d4d7", ".swing"],
    ["v1/snails/analyse?from=s6/2C4/7/3C3/7/7/6S+w&moves=g1g2(g1f1)", ".line"],
    ["v1/snails/analyse?engine=off&moves=", ".first-moves"],
    ["v1/snails/referee?list=a1a4+a7a1&step=2", ".request"],
    ["v1/snails/puzzles?puzzle=7/c6/7/7/7/2C4/3S1s1+w&tried=c2f2", ".headline button"],
    ["v1/snails/editor", ".palette"],
    ["v1/snails/rules", "figure"],
    ["v1/home", ".continue a"],
    ["v1/maze/watch?seed=1&grid=M-C3-F", ".chance"],
    ["v1/maze/play?trial=1", ".choices button"],
    ["v1/maze/rules", "table"],
    ["v1/maze/solve", ".question code"],
  ];
  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 320],
  ]) {
    it(`passes axe-core and fits the window, ${colorScheme} and ${width} pixels wide`, () =>
      onPage(
        "v1/home",
        async (page) => {
          for (const [link, content] of views) {
            await go(page, link);
            await page.locator(content).first().waitFor();
            assert.deepEqual(await accessibilityFaults(page), [], link);
            assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width, link);
          }
          await press(page, "Import");
          assert.deepEqual(await accessibilityFaults(page), []);
        },
        { colorScheme, viewport: { width, height: 800 } },
      ));
  }
});
