// How long Practise takes to judge Python beside the command line. Run ./run and scripts/build-site
// first. Each figure is the best of a few rounds, which other work spoils least.
import assert from "node:assert/strict";
import { projectFile } from "../../tests/server/server.mjs";
import { launchChromium } from "../../tests/web/browser.mjs";
import { StaticHost } from "../../tests/web/site/host.mjs";
import { enter, judgedByProgram, sourceAt, verdictOn } from "../../tests/web/site/practise.mjs";

const rounds = 3;
const trials = [
  { title: "first failure", file: "examples/snails.py", verdict: /^Wrong/, options: ["--quick"] },
  { title: "full pass", file: "examples/models/snails.py", verdict: /^Passed/, options: [] },
];

/** @param {() => Promise<unknown>} work */
async function secondsFor(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const host = await StaticHost.start(projectFile("build/site"));
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  const open = async () => {
    await page.goto("about:blank");
    await page.goto(`${host.url}#/v1/snails/practise?language=python`);
    await page.locator(".go .field[hidden]:has(span:not(:empty))").waitFor({ state: "attached" });
  };
  await open();
  for (const { title, file, verdict, options } of trials) {
    const source = sourceAt(file);
    const times = { native: [], opening: [], page: [] };
    const inProgram = async () =>
      assert.match(await judgedByProgram("snails", "a.py", source, ...options), verdict);
    const inPage = async () => {
      await page.getByRole("button", { name: "Submit" }).click();
      assert.match(await page.locator(".judged").innerText(), verdict);
    };
    for (let round = 0; round < rounds; round += 1) {
      times.native.push(await secondsFor(inProgram));
      times.opening.push(await secondsFor(open));
      await enter(page, source);
      times.page.push(await secondsFor(inPage));
      await verdictOn(page);
    }
    const [native, opening, shown] = Object.values(times).map((all) => Math.min(...all));
    console.log(
      `${title}: ${shown.toFixed(2)} s against ${native.toFixed(2)} s, ` +
        `ratio ${(shown / native).toFixed(2)}; the view was ready ${opening.toFixed(2)} s after its link`,
    );
  }
} finally {
  await Promise.all([browser.close(), host.stop()]);
}
