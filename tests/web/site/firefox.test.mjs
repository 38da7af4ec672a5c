// The main paths in the Firefox on PATH, against both back ends. Playwright drives only its own
// build of Firefox, so these use Puppeteer, over WebDriver BiDi.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import puppeteer from "puppeteer-core";
import { longWork, Server } from "../../server/server.mjs";
import { programOnPath } from "../browser.mjs";
import { StaticHost } from "./host.mjs";
import { sourceAt } from "./practise.mjs";

const shows = (page, selector, text) =>
  page.waitForFunction(
    (where, what) => [...document.querySelectorAll(where)].some((e) => e.innerText.includes(what)),
    { polling: 50, timeout: 170_000 },
    selector,
    text,
  );

async function move(page, text) {
  for (const square of [text.slice(0, 2), text.slice(2)]) {
    await page.click(`[data-square=${square}]`);
  }
}

describe("Firefox", () => {
  let browser;
  before(async () => {
    const executablePath = programOnPath("firefox-esr", "firefox");
    const defaultViewport = { width: 1280, height: 800 };
    browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport });
  });
  after(() => browser?.close());

  for (const Host of [Server, StaticHost]) {
    describe(Host === Server ? "with the server" : "with plain files", () => {
      let host, page;
      const faults = [];
      const go = (link) => page.evaluate((hash) => (location.hash = hash), `#/v1/${link}`);
      before(async () => {
        host = await Host.start();
        page = await browser.newPage();
        // Firefox reports abandoned work even though the page has marked it as handled.
        page.on("pageerror", ({ message }) => /^AbortError/.test(message) || faults.push(message));
        await page.goto(`${host.url}`);
        await shows(page, "h1", "Two animal games");
      });
      after(async () => {
        await Promise.all([page?.close(), host?.stop()]);
        assert.deepEqual(faults, []);
      });

      it("plays against the engine", async () => {
        await go("snails/play?opponent=beginner");
        await shows(page, ".headline", "Your move");
        await move(page, "a1a4");
        await page.waitForFunction(() => document.querySelectorAll(".move").length === 2);
      });

      it("analyses with the engine and a table", async () => {
        await go("snails/analyse?from=7/7/3s3/7/7/7/CS2C2+w");
        await shows(page, ".line", "#5");
        await shows(page, ".table-moves", "e1e3");
      });

      it("solves a puzzle", async () => {
        await go("snails/puzzles?grade=hard&draw=2");
        await shows(page, ".headline", "Blue to move and win");
        await move(page, "a6a4");
        await shows(page, ".headline", "Solved");
      });

      it("solves a maze", async () => {
        await go("maze/solve?grid=4xF/xC3-/M4-&rules=chase");
        await shows(page, ".headline", "cat wins in 3 turns");
      });

      it("reports a long job's progress, and cancels it", async () => {
        const outcome = await page.evaluate(async (puzzle) => {
          const { ask } = await import(new URL("shell/api.js", location.href).href);
          const controller = new AbortController();
          const onProgress = ({ done }) => done > 0 && controller.abort();
          const listeners = { signal: controller.signal, onProgress };
          const long = ask("maze/simulate", { puzzle, games: 10_000_000 }, listeners);
          const ending = await long.catch((error) => error.name);
          return [ending, (await ask("maze/solve", { puzzle: { grid: ["MF.C"] } })).winner];
        }, longWork());
        assert.deepEqual(outcome, ["AbortError", "mouse"]);
      });

      const submit = async (language, source, button) => {
        await go("home");
        await shows(page, "h1", "Two animal games");
        const store = (key, text) => localStorage.setItem(key, text);
        await page.evaluate(store, `pounce.code.v1.snails.${language}`, source);
        await go(`snails/practise?language=${language}`);
        await shows(page, ".go", button);
        await page.$eval(button === "Run" ? ".go .button" : ".go .primary", (each) => each.click());
      };

      it("judges Python, and shrinks its failure", async () => {
        await submit("python", sourceAt("examples/snails.py"), "Submit");
        await shows(page, ".diagnosis", "own snail threatened");
      });

      if (Host === StaticHost) {
        it("runs TypeScript and C++, and outlives an endless loop", async () => {
          await submit("typescript", "function playAnimalGame(): never { for (;;); }", "Run");
          await shows(page, ".judged", "Time limit exceeded");
          await submit("cpp", sourceAt("examples/models/snails.cpp"), "Run");
          await shows(page, ".judged", "Passed");
        });

        it("works offline", async () => {
          await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
          await host.stop();
          await page.goto("about:blank");
          await page.goto(`${host.url}#/v1/maze/solve?grid=M-C3-F&mouseJump=4`);
          await shows(page, ".headline", "The mouse wins");
          await submit("javascript", sourceAt("tests/judge/solutions/snails.js"), "Run");
          await shows(page, ".judged", "Passed");
        });
      }
    });
  }
});
