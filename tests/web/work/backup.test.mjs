// Work outlasts the browser's storage: as a file, in persistent storage, and in an installed page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { play } from "../board.mjs";
import { headlineSays, press, useBrowser } from "../browser.mjs";
import { continueLinks, follow, reload } from "../steps.mjs";

/** A file as version 1 wrote it. People keep such files: never edit that one. */
const versionOne = readFileSync(new URL("work-v1.json", import.meta.url), "utf8");

async function importFile(page, text, answer) {
  const file = { name: "work.json", mimeType: "", buffer: Buffer.from(text) };
  await page.locator("[type=file]").setInputFiles(file);
  await page.getByText(answer).waitFor();
}

async function exported(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Export all work"),
  ]);
  return readFileSync(await download.path(), "utf8");
}

describe("all work as one file", () => {
  const onPage = useBrowser();

  it("opens a file of version 1, and writes the same again", () =>
    onPage("v1/home", async (page) => {
      await importFile(page, `\ufeff${versionOne}`, "3 entries added");
      await importFile(page, versionOne, "3 were there already");
      assert.deepEqual(JSON.parse(await exported(page)), JSON.parse(versionOne));
      await page.locator(".continue").scrollIntoViewIfNeeded();
      await page.getByText("Won · Against a perfect cat").waitFor();
      await follow(page, /1-0 · Ann – Bob/);
      await headlineSays(page, "goes to a5");
    }));

  it("brings work back after the storage was cleared, beside what is there now", () =>
    onPage("v1/snails/play?opponent=friend&moves=a1a3", async (page) => {
      await follow(page, "Pounce");
      const [links, file] = [await continueLinks(page), await exported(page)];
      await page.evaluate("localStorage.clear()");
      await reload(page);
      await importFile(page, versionOne, "3 entries added");
      await importFile(page, file, "1 entry added");
      const now = await continueLinks(page);
      assert.deepEqual([now.length, now[0]], [4, ...links]);
    }));

  it("says what is wrong with a file, and takes nothing from it", () =>
    onPage("v1/home", async (page) => {
      for (const [text, answer] of [
        [versionOne.slice(0, 200), "cut short"],
        [versionOne.replace('"version": 1', '"version": 2'), "a newer Pounce"],
        ['{"format": 1, "moves": []}', "not a file of Pounce's work."],
        [versionOne.replace("1780000002000", '"noon"'), "Entry 2 is damaged"],
      ]) {
        await importFile(page, text, answer);
      }
      assert.equal(await page.evaluate("localStorage.length"), 0);
    }));

  it("asks for persistent storage at the first move", () =>
    onPage("v1/snails/play?opponent=friend", async (page) => {
      await page.evaluate(() => {
        window.requests = 0;
        navigator.storage.persist = async () => (window.requests += 1);
      });
      await play(page, "a1a3", "a7a5");
      assert.equal(await page.evaluate("requests"), 1);
    }));

  it("has a manifest, with icons that load, so that the page can be installed", () =>
    onPage("v1/home", async (page) => {
      const session = await page.context().newCDPSession(page);
      const { errors, manifest } = await session.send("Page.getAppManifest");
      assert.deepEqual(errors, []);
      assert.equal(manifest.startUrl, page.url().replace(/#.*/, ""));
      assert.match(manifest.display, /standalone/i);
      const load = (src) => Object.assign(new Image(), { src }).decode();
      assert.equal(manifest.icons.length, 2);
      for (const { url } of manifest.icons) await page.evaluate(load, url);
    }));
});
