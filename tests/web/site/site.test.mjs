// What only the plain files have to do: load, work offline, update, and share out their workers.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, it } from "node:test";
import { gzipSync } from "node:zlib";
import { longWork } from "../../server/server.mjs";
import { go, headlineSays, settled, useBrowser } from "../browser.mjs";
import { StaticHost } from "./host.mjs";

const site = process.env.POUNCE_SITE;
const ending = "7/7/3s3/7/7/7/CS2C2 w";
const offlineAllowed = { serviceWorkers: "allow" };

/** A host with a copy of the site that a test may change. */
async function ownHost(test) {
  const folder = mkdtempSync(join(tmpdir(), "pounce-site-"));
  cpSync(site, folder, { recursive: true });
  const host = await StaticHost.start(folder);
  test.after(() => host.stop().then(() => rmSync(folder, { recursive: true })));
  return host;
}

const untilKept = (page) => page.evaluate("navigator.serviceWorker.ready.then(() => {})");

/** Starts a job, and returns once it has reported. `stopJob()` then cancels it. */
const startJob = (page, question) =>
  page.evaluate(async ([route, body]) => {
    const { ask } = await import("./shell/api.js");
    const controller = new AbortController();
    await new Promise((begun) => {
      const onProgress = ({ stage }) => stage !== "Working" && begun();
      const job = ask(route, body, { signal: controller.signal, onProgress });
      const outcome = job.then(
        () => "finished",
        (error) => error.name,
      );
      window.stopJob = () => (controller.abort(), outcome);
    });
  }, question);

describe("the site", () => {
  const onPage = useBrowser();

  it("comes to at most 1.5 MB compressed, without the runtimes that Practise fetches", () => {
    const sizes = readdirSync(site, { recursive: true })
      .filter((name) => name.includes(".") && !/^runtimes\/(?!index)/.test(name))
      .map((name) => gzipSync(readFileSync(join(site, name))).length);
    const total = sizes.reduce((sum, size) => sum + size);
    assert.ok(total <= 1_500_000, `${total} bytes`);
  });

  it("works offline after one visit", async (test) => {
    const server = await ownHost(test);
    const steps = async (page, workers) => {
      await untilKept(page);
      await server.stop();
      await page.goto("about:blank");
      await page.goto(`${server.url}?from=mail#/v1/maze/solve?grid=M-C3-F&mouseJump=4`);
      await headlineSays(page, "The mouse wins");
      assert.equal((await workers.ask("snails/tables", { from: ending })).plies, 9);
    };
    await onPage("v1/home", steps, { server, ...offlineAllowed });
  });

  it("takes a new release once all of it is there", async (test) => {
    const server = await ownHost(test);
    const edit = (file, change) => {
      const path = join(server.folder, file);
      writeFileSync(path, change(readFileSync(path, "utf8")));
    };
    const oldText = readFileSync(join(site, "main.js"), "utf8");
    const newText = `window.isNew = true;\n${oldText}`;
    const hashOf = (text) => createHash("sha256").update(text).digest("base64");
    const update = async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => (worker.onstatechange = changed));
      }
    };
    const isNewOnReload = async (page) => {
      await page.reload();
      await settled(page);
      return page.evaluate("'isNew' in window");
    };
    const steps = async (page) => {
      await untilKept(page);
      edit("service-worker.js", (text) =>
        text.replace(hashOf(oldText), hashOf(newText)).replace('release = "', "$&next "),
      );
      await page.evaluate(update);
      assert.equal(await isNewOnReload(page), false);
      edit("main.js", () => newText);
      const told = page.getByText("A new release of Pounce is ready").waitFor();
      // An attempt that began before the upload ended may still be under way.
      await page.evaluate(update);
      await page.evaluate(update);
      await told;
      await server.stop();
      assert.equal(await isNewOnReload(page), true);
      assert.equal((await page.evaluate("caches.keys()")).length, 1);
    };
    await onPage("v1/home", steps, { server, ...offlineAllowed });
  });

  it("says so if it cannot start", async (test) => {
    const server = await ownHost(test);
    const steps = async (page) => {
      rmSync(join(server.folder, "site/pounce.wasm"));
      const second = await page.context().newPage();
      await second.goto(`${server.url}`);
      await second.getByRole("alert").getByText("Pounce could not start").waitFor();
    };
    await onPage("v1/home", steps, { server });
  });

  it("plays Snails beside a long maze job, and cancels that", () =>
    onPage("v1/home", async (page, workers) => {
      await startJob(page, ["maze/simulate", { puzzle: longWork(), games: 10_000_000 }]);
      await go(page, "v1/snails/play?moves=a1a4&opponent=beginner");
      await headlineSays(page, "Your move");
      assert.equal(await page.evaluate("stopJob()"), "AbortError");
      await workers.untilJobs(0);
    }));

  it("answers beside a search, and keeps its tables when searches are cancelled", () =>
    onPage("v1/home", async (page, workers) => {
      await workers.ask("snails/tables", { from: ending });
      for (let round = 0; round < 5; round += 1) {
        await startJob(page, ["snails/analyse", { time: 60000 }]);
        assert.ok((await workers.ask("snails/analyse", { from: ending })).tableHits > 0);
        assert.equal(await page.evaluate("stopJob()"), "AbortError");
      }
      await workers.untilJobs(0);
    }));

  it("says what needs the installed program", () =>
    onPage("v1/home", async (_, workers) => {
      const { reason } = await workers.ask("snails/tables", { from: "c2s2c/7/7/7/7/7/C2S2C w" });
      const { problem } = await workers.ask("snails/move", { level: "perfect" });
      for (const words of [reason, problem]) assert.match(words, /needs.* the installed program/);
    }));
});
