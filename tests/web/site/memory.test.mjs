// A solution that fills the browser's heap ends the process of its frame. Playwright takes that for
// the end of the whole page, so this uses Puppeteer.
import assert from "node:assert/strict";
import { it } from "node:test";
import puppeteer from "puppeteer-core";
import { programOnPath } from "../browser.mjs";
import { StaticHost } from "./host.mjs";

it("Practise outlives JavaScript that fills the heap", async (test) => {
  const host = await StaticHost.start();
  const browser = await puppeteer.launch({
    executablePath: programOnPath("chromium", "chromium-browser"),
    args: ["--no-sandbox", "--disable-gpu", "--js-flags=--max-old-space-size=200"],
    // Puppeteer's own options keep such a frame in the page's process.
    ignoreDefaultArgs: puppeteer.defaultArgs().filter((word) => word.includes("disable-features")),
  });
  test.after(() => Promise.all([browser.close(), host.stop()]));
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(`${host.url}#/v1/snails/practise?language=javascript&stage=1`);
  const verdictFor = async (body) => {
    await page.locator(".code >>> .cm-content").click();
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.keyboard.sendCharacter(`function playAnimalGame() { ${body} }`);
    await page.$eval(".go .button", (run) => run.click());
    await page.waitForSelector(".go:has(> .button[hidden]) + .result .judged");
    return page.$eval(".judged", (verdict) => verdict.textContent);
  };
  const hoard = "const all = []; for (;;) all.push(new Array(1e6).fill(0.5));";
  // On a loaded machine its time may run out first.
  const verdict = await verdictFor(hoard);
  test.diagnostic(verdict);
  assert.match(verdict, /^(Memory|Time) limit exceeded/);
  assert.match(await verdictFor('return ["OK", "INVALID", "OK", "INVALID"];'), /^Passed/);
});
