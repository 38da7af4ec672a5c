// Recent work in the browser's storage, and "Continue" on the first page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { marked, play } from "../board.mjs";
import { fieldOf, go, headlineSays, press, settled, useBrowser } from "../browser.mjs";
import { sample } from "../grid.mjs";
import {
  continueLinks,
  follow,
  pressForView,
  reload,
  toastSays,
  untilNextView,
} from "../steps.mjs";

/** The storage as version 1 wrote it. People's browsers keep it: never edit that file. */
const versionOne = JSON.parse(readFileSync(new URL("recent-v1.json", import.meta.url), "utf8"));

const game = "v1/snails/play?opponent=friend&moves=a1a3.a7a5";

const putInStorage = (page, entries) =>
  page.evaluate((given) => Object.assign(localStorage, given) && 0, entries);

/** The moves of each stored game. */
const storedGames = (page) =>
  page.evaluate(() =>
    Object.values(localStorage)
      .flatMap((text) => /moves=([^&"]*)/.exec(text)?.[1] ?? [])
      .sort(),
  );

describe("recent work", () => {
  const onPage = useBrowser();

  it("opens what version 1 stored, and passes over what is damaged or newer", () =>
    onPage("v1/home", async (page) => {
      const strange = {
        "pounce.recent.v1.cut": '{"link":"#/v1/sn',
        "pounce.recent.v1.null": "null",
        "pounce.recent.v1.time": '{"link":"#/v1/snails/play?moves=a1a2","time":1e99}',
        "pounce.recent.v1.away": '{"link":"elsewhere.html","time":1}',
        "pounce.recent.v1.newer": '{"link":"#/v2/snails/play?moves=a1a2","time":1}',
        "pounce.recent.v2.a": "of a later release",
      };
      await putInStorage(page, { ...versionOne, ...strange });
      await page.evaluate(() => {
        sessionStorage["pounce.history.v1.snails"] = '{"present":"#/v1/home","past":[7]}';
      });
      await reload(page);
      for (const [title, shown] of [
        [/^Game as the mouse, 2 turns/, "Turn 3: your move"],
        [/^Maze, 3 × 5/, "The cat wins"],
        [/^List of requests/, "INVALID"],
        [/^Set-up/, "A legal position"],
        [/^Game, 2 moves.*a1a3 a7a5 g1g3$/, "goes to g3"],
      ]) {
        await page.getByRole("button", { name: "Show all" }).click();
        await follow(page, title);
        await headlineSays(page, shown);
        await follow(page, "Pounce");
      }
      assert.equal(await page.evaluate("localStorage['pounce.recent.v2.a']"), "of a later release");
    }));

  it("keeps one entry for each game, and both games when two tabs go on from one", () =>
    onPage(game, async (page) => {
      await play(page, "g1g3");
      const other = await page.context().newPage();
      await other.goto(page.url().replace(/#.*/, ""));
      await settled(other);
      await follow(other, /^Game, 2 moves/);
      await play(other, "g7g5");
      await page.bringToFront();
      await play(page, "g7g6", "g3f3");
      await pressForView(page, "New game");
      await play(page, "c2b3");
      await other.bringToFront();
      await follow(other, "Pounce");
      await other.locator(".continue li", { hasText: "c2b3" }).waitFor();
      const games = ["a1a3.a7a5.g1g3.g7g5", "a1a3.a7a5.g1g3.g7g6.g3f3", "c2b3"];
      assert.deepEqual(await storedGames(other), games);

      await press(other, "Forget: Game, 1 move");
      assert.deepEqual(await storedGames(other), games.slice(0, 2));
      await press(other, "Bring it back");
      assert.deepEqual(await storedGames(other), games);
    }));

  it("drops nothing however much is stored, and lists other work before a second version", () =>
    onPage(game, async (page) => {
      const old = Array.from({ length: 100 }, (_, time) => [
        `pounce.recent.v1.${time}`,
        JSON.stringify({ link: `#/v1/snails/referee?list=${"a1a2+".repeat(6000)}${time}`, time }),
      ]);
      await putInStorage(page, Object.fromEntries(old));
      await play(page, "g1g3");
      await pressForView(page, "Undo");
      await play(page, "g1g2");
      assert.deepEqual(await storedGames(page), ["a1a3.a7a5.g1g2", "a1a3.a7a5.g1g3"]);
      await follow(page, "Pounce");
      assert.equal(await page.locator(".continue li", { hasText: "Game," }).count(), 1);
      assert.equal((await continueLinks(page)).length, 102);
    }));

  it("keeps an old game when a new one passes through its last position", () =>
    onPage(game, async (page) => {
      await pressForView(page, "New game");
      await play(page, "a1a3", "a7a5", "g1g3");
      assert.deepEqual(await storedGames(page), ["a1a3.a7a5", "a1a3.a7a5.g1g3"]);
    }));

  it("goes on with a game that version 1 stored in the same row", () =>
    onPage("v1/home", async (page) => {
      await putInStorage(page, versionOne);
      await reload(page);
      await follow(page, /^Game, 2 moves/);
      await play(page, "g7g6");
      assert.deepEqual(await storedGames(page), ["2,2.1,2", "a1a3.a7a5(g7g5).g1g3.g7g6"]);
    }));

  it("stores no game in which the person never moved, and opens no example as a new game", () =>
    onPage("v1/snails/play?opponent=beginner&side=blue", async (page) => {
      await headlineSays(page, "Your move, Blue");
      await untilNextView(page, () => go(page, `v1/maze/play?${sample}&you=cat`));
      await headlineSays(page, "Turn 2: your move");
      await untilNextView(page, () => go(page, "v1/snails/play?opponent=friend"));
      for (const example of ["A whole game", "Two cats hunt a snail", /^Referee a list/]) {
        await follow(page, "Pounce");
        await follow(page, example);
        await follow(page, "Pounce");
        await follow(page, "Play Snails");
        assert.deepEqual([await fieldOf(page, "from"), await fieldOf(page, "moves")], [null, null]);
      }
      assert.equal(await page.evaluate("localStorage.length"), 0);
    }));

  it("shows each row's picture, opponent and result", () =>
    onPage("v1/snails/play?from=s6/2C4/7/3C3/7/7/6S+w", async (page) => {
      await play(page, "d4d7");
      await untilNextView(page, () => go(page, "v1/maze/play?grid=MF-C"));
      await press(page, /Win 1$/);
      await headlineSays(page, "You win");
      await follow(page, "Pounce");
      const [maze, snails] = await page.locator(".continue li").all();
      await snails.getByText(/^Red wins by mate · Red against the engine \(\w+\)$/).waitFor();
      assert.deepEqual(await marked(page, ".thumbnail .occupied"), ["a7", "c6", "d7", "g1"]);
      await maze.getByText("Won · Against a perfect cat").waitFor();
      assert.ok(await maze.locator(".thumbnail canvas").isVisible());
    }));

  it("says so when the storage is full, and spoils nothing in it", () =>
    onPage(game, async (page) => {
      await page.evaluate(() => {
        for (let size = 2 ** 23, i = 0; size >= 1; i += 1) {
          try {
            localStorage[i] = "x".repeat(size);
          } catch {
            size /= 2;
          }
        }
      });
      await play(page, "g1g3");
      await toastSays(page, "its storage is full");
      assert.deepEqual(await storedGames(page), ["a1a3.a7a5"]);
      // There is now room for the game to grow, but not for a second copy of it.
      await page.evaluate(() => {
        const key = Object.keys(localStorage).find((each) => localStorage[each].length > 1000);
        localStorage[key] = localStorage[key].slice(20);
      });
      await play(page, "g7g5");
      assert.deepEqual(await storedGames(page), ["a1a3.a7a5.g1g3.g7g5"]);
    }));

  it("has Undo where storage is forbidden", () =>
    onPage("v1/home", async (page) => {
      await page.addInitScript(() => {
        const get = () => {
          throw new DOMException("Access is denied", "SecurityError");
        };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
      });
      await reload(page);
      await untilNextView(page, () => go(page, game));
      await toastSays(page, "cannot store this work");
      await pressForView(page, "New game");
      await pressForView(page, "Undo");
      assert.equal(await fieldOf(page, "moves"), "a1a3.a7a5");
    }));
});
