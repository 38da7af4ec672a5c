// Seeded random walks through the page, after which Continue must hold every game that was reached.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { marked, square } from "../board.mjs";
import { fieldOf, go, press, settled, useBrowser } from "../browser.mjs";
import { continueLinks, follow, pressForView, reload, untilNextView } from "../steps.mjs";

/** WALK_SEEDS=100 searches further. */
const seeds = Number(process.env.WALK_SEEDS ?? 3);
const stepsInWalk = 60;

/** Returns a function that picks from a list, by the Lehmer generator. */
function picker(seed) {
  let state = seed * 7919;
  return (list) => list[(state = (state * 48271) % 2147483647) % list.length];
}

/** Every sequence of moves from the start that a link's text holds, such as "a1a2.a7a6". */
function gamesIn(text) {
  const [games, suspended] = [[], []];
  let line = [];
  for (const word of text?.match(/[()]|\w{4}/g) ?? []) {
    if (word === "(") suspended.push(line);
    if (word === ")") line = suspended.pop();
    else line = word === "(" ? line.slice(0, -1) : [...line, word];
    if (word.length === 4) games.push(line.join("."));
  }
  return games;
}

const gameLink = (moves = "") => `v1/snails/play?opponent=friend&engine=off&moves=${moves}`;

const isUsable = (page, name) =>
  page.getByRole("button", { name, exact: true, disabled: false }).isVisible();

class Walk {
  reached = new Set();
  log = [];

  constructor(page, seed) {
    this.page = page;
    this.home = page.url().replace(/#.*/, "");
    this.context = page.context();
    this.pick = picker(seed);
  }

  /** There are few choices, so that different games often pass through the same positions. */
  async move() {
    const { page } = this;
    // Otherwise a walk would idle on the first page, and have little to lose.
    if (await page.locator(".doors").isVisible()) await follow(page, "Play Snails");
    const side = /(Red|Blue) to move/.exec(await page.locator(".headline").innerText())?.[1];
    const cat = page.locator(`.cell[aria-label*="${side} cat"]`).first();
    if (!(await cat.isVisible())) return;
    await cat.click();
    const target = this.pick((await marked(page, ".target")).slice(0, 2));
    if (!target) return;
    const from = await cat.getAttribute("data-square");
    await square(page, target).click();
    await page.locator(`[data-square=${from}]:not(.occupied)`).waitFor();
  }

  async button(name, action = pressForView) {
    if (await isUsable(this.page, name)) await action(this.page, name);
  }

  async travel(way) {
    const { page } = this;
    if (await page.evaluate(`navigation.canGo${way}`)) {
      await untilNextView(page, () => page[`go${way}`]());
    }
  }

  async link() {
    const link = gameLink(this.pick(["", ...this.reached]));
    if (!(await this.page.evaluate("location.hash")).endsWith(link)) {
      await untilNextView(this.page, () => go(this.page, link));
    }
  }

  async tab(name) {
    const link = this.page.getByRole("link", { name, exact: true });
    if (await link.and(this.page.locator(":not([aria-current])")).isVisible()) {
      await follow(this.page, name);
    }
  }

  async resume() {
    if (!(await this.page.locator(".doors").isVisible())) await follow(this.page, "Pounce");
    const row = this.pick(await this.page.locator(".continue a").all());
    if (row) await untilNextView(this.page, () => row.click());
  }

  async openTab(address) {
    this.page = await this.context.newPage();
    await this.page.goto(address);
    await settled(this.page);
  }

  /** Goes to another tab, or opens this one's address in a second, and may close this one. */
  async changeTab() {
    const left = this.page;
    this.page = this.context.pages().find((each) => each !== left);
    if (this.page) await this.page.bringToFront();
    else await this.openTab(await left.evaluate("location.href"));
    if (this.pick([true, false, false])) await left.close();
  }

  async step() {
    const [name, ...rest] = this.pick([
      ...Array(12).fill(["move"]),
      ...["Undo", "Undo", "Undo", "Undo", "Undo", "Redo", "New game"].map((label) => [
        "button",
        label,
      ]),
      ...["Take back", "Previous", "Delete from here"].map((label) => ["button", label, press]),
      ...["Back", "Back", "Forward"].map((way) => ["travel", way]),
      ...["Play", "Play", "Analyse"].map((view) => ["tab", view]),
      ...["link", "resume", "reload", "changeTab"].map((action) => [action]),
    ]);
    await (name === "reload" ? reload(this.page) : this[name](...rest));
    const moves = await fieldOf(this.page, "moves");
    this.log.push(`${name} ${rest[0] ?? ""}: ${moves}`);
    for (const game of gamesIn(moves)) this.reached.add(game);
  }

  /** Closes every tab, and opens each row of Continue in a new one. */
  async gamesInContinue() {
    for (const page of this.context.pages()) await page.close();
    await this.openTab(this.home);
    const games = new Set();
    for (const href of await continueLinks(this.page)) {
      await untilNextView(this.page, () => go(this.page, href.slice(2)));
      const opened = gamesIn(await fieldOf(this.page, "moves"));
      assert.equal(await this.page.locator(".move").count(), opened.length, href);
      for (const game of opened) games.add(game);
    }
    return games;
  }
}

describe("a random walk", () => {
  const onPage = useBrowser();

  for (let seed = 1; seed <= seeds; seed += 1) {
    it(`leaves every game that it reached in Continue, with seed ${seed}`, () =>
      onPage(gameLink(), async (page) => {
        const walk = new Walk(page, seed);
        for (let i = 0; i < stepsInWalk; i += 1) await walk.step();
        const kept = await walk.gamesInContinue();
        const lost = [...walk.reached].filter((game) => !kept.has(game));
        assert.deepEqual(lost, [], `Lost: ${lost.join(", ")}\n${walk.log.join("\n")}`);
        assert.ok(walk.reached.size >= 5, walk.log.join("\n"));
      }));
  }
});
