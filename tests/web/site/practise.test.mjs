// Practise as a person uses it. parity.test.mjs holds its verdicts to the command line's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import axe from "axe-core";
import { Server } from "../../server/server.mjs";
import { go, press, settled, useBrowser } from "../browser.mjs";
import { StaticHost } from "./host.mjs";
import {
  codeIn,
  editorOf,
  enter,
  judged,
  judgedByProgram,
  sourceAt,
  verdictOn,
} from "./practise.mjs";

const resultOf = (page) => page.locator(".result").innerText();
const inPython = (body) => `def canMouseWin(grid, catJump, mouseJump):\n    ${body}\n`;
const inScript = (body) => `function canMouseWin(grid, catJump, mouseJump) {\n  ${body}\n}\n`;
const inCpp = (body) => `bool canMouseWin(vector<string>& grid, int, int jump) {\n  ${body}\n}\n`;
const inSnails = (body) => `function playAnimalGame(moves) {\n  ${body}\n}\n`;

async function choose(page, language, starter) {
  await page.getByLabel("Language").selectOption(language);
  await editorOf(page).filter({ hasText: starter }).waitFor();
}

async function fileFrom(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

const offer = (page, name, text) =>
  page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Each is a source, the start of its verdict, and what else the result must say. */
async function expectVerdicts(page, trials) {
  for (const [source, verdict, more = /./] of trials) {
    const shown = await judged(page, source, "Run");
    const whole = `${source}\n${await resultOf(page)}`;
    assert.ok(shown.startsWith(verdict), whole);
    assert.match(await resultOf(page), more, whole);
  }
}

describe("Practise", () => {
  const onPage = useBrowser();

  it("leads from the first page through the stages to the smallest failing case", () =>
    onPage("v1/home", async (page) => {
      await page.getByRole("link", { name: "Practise" }).first().click();
      await page.getByLabel("Stage").selectOption("2");
      const source = sourceAt("examples/snails.py");
      assert.match(await judged(page, source), /^Passed all/);
      await page.getByLabel("Stage").selectOption("0");
      assert.match(await judged(page, source), /^Wrong answer on/);
      assert.match(await resultOf(page), /Diagnosis: .*threat/);
      assert.match(await page.locator(".result [aria-current]").innerText(), /INVALID\s+OK/);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => [id, nodes[0].html]),
        [],
      );

      await press(page, "Add to my cases");
      await judged(page, source, "Run");
      assert.match(await resultOf(page), /My case 1: not right/);
      const { name, text } = await fileFrom(page, "Download");
      assert.match(
        await judgedByProgram("snails", name, text, "--stage", "2", "--quick"),
        /^Passed/,
      );
    }));

  it("takes cases within the problem's bounds, and shows what is printed for each", () =>
    onPage("v1/maze/practise?language=javascript", async (page) => {
      const add = async (text) => {
        await page.getByLabel("New case").fill(text);
        await press(page, "Add");
      };
      await add('grid = ["M.......C.F"], catJump = 1, mouseJump = 4');
      await page.getByRole("alert").filter({ hasText: "1 to 8" }).waitFor();
      await add('grid = ["MF","C."], catJump = 2, mouseJump = 7');
      await page.getByRole("button", { name: "Remove case 1" }).waitFor();
      const source = inScript('console.log("<b>", new Set(grid)); return mouseJump !== 3;');
      assert.match(await judged(page, source, "Run"), /^Passed 4 cases/);
      assert.match(await resultOf(page), /<b> Set\["MF", "C."\]/);
    }));

  it("never loses code, and runs none that came from a file", () =>
    onPage("v1/maze/practise?language=javascript", async (page) => {
      await enter(page, "// mine");
      await choose(page, "typescript", "grid: string[]");
      await enter(page, "// typed");
      await page.reload();
      await settled(page);
      assert.equal(await codeIn(page), "// typed");
      await choose(page, "javascript", "// mine");
      await press(page, "Reset");
      await offer(page, "other.ts", "// opened\r\n");
      await editorOf(page).filter({ hasText: "// opened" }).waitFor();
      assert.equal(await resultOf(page), "");
      // As another tab would.
      await page.evaluate(() => localStorage.setItem("pounce.code.v1.maze.typescript", "// there"));
      await enter(page, "// here");

      await go(page, "v1/home");
      const { text } = await fileFrom(page, "Export all work");
      await page.evaluate(() => localStorage.clear());
      await offer(page, "pounce-work.json", text);
      await page.getByText("added to Practise").waitFor();
      await go(page, "v1/maze/practise?language=typescript");
      assert.equal(await codeIn(page), "// here");
      await press(page, "Earlier code");
      assert.deepEqual(await page.locator("dialog pre").allInnerTexts(), ["// there", "// typed"]);
      await press(page, "Close");
      await choose(page, "javascript", "canMouseWin");
      await press(page, "Earlier code");
      await press(page, "Bring back");
      assert.equal(await codeIn(page), "// mine");
    }));

  it("opens the first version of the stored format, and says when it cannot store", () =>
    onPage("v1/home", async (page) => {
      await offer(page, "work.json", sourceAt("tests/web/site/practice-v1.json"));
      await page.getByText("2 solutions and 2 cases added").waitFor();
      await go(page, "v1/snails/practise?language=javascript");
      assert.equal(await codeIn(page), "// now");
      await page.evaluate(() => {
        Storage.prototype.setItem = () => JSON.parse("full");
      });
      await enter(page, "// later");
      await page.getByRole("alert").filter({ hasText: "Download your code" }).waitFor();
      await choose(page, "typescript", "moves: string[]");
      await choose(page, "javascript", "// later");
    }));

  it("turns Python's troubles into verdicts, and recurses deeply under a cache", () =>
    onPage("v1/maze/practise?language=python", async (page) => {
      const deep = "@cache\ndef down(n):\n    return n == 0 or any(down(k) for k in [n - 1])\n";
      await expectVerdicts(page, [
        [deep + inPython("return down(5000) and mouseJump != 3"), "Passed"],
        [deep.replace("any", "max") + inPython("return down(5000) and mouseJump != 3"), "Passed"],
        [inPython("return grid["), "Compile error", /Go to line 2/],
        [inPython("print('so far')\n    return grid[9]"), "Crash", /so far[^]*Go to line 3/],
        [inPython("return [bytearray(10 ** 8) for _ in range(99)]"), "Memory limit exceeded"],
        [inPython("return canMouseWin(grid, 1, 1)"), "Crash", /recursion never ends/],
        [inPython("import numpy"), "Not judged", /numpy/],
        ["x = 1", "Compile error", /no function canMouseWin/],
        [inPython("return mouseJump != 3"), "Passed"],
      ]);
      await enter(page, inPython("while True: pass"));
      await press(page, "Submit");
      await press(page, "Stop");
      assert.equal(await verdictOn(page), "Stopped.");
      await expectVerdicts(page, [[inPython("return 1 // 0"), "Crash"]]);
      await press(page, "Go to line 2");
      assert.equal(await page.locator(".cm-fault").innerText(), "    return 1 // 0");
    }));

  it("turns the troubles of JavaScript and TypeScript into verdicts", () =>
    onPage("v1/snails/practise?language=javascript&stage=1", async (page) => {
      const right = 'return ["OK", "INVALID", "OK", "INVALID"];';
      await expectVerdicts(page, [
        [`import fs from "fs";\nfs.readFileSync(0);\nexport default ${inSnails(right)}`, "Passed"],
        [inSnails(`new MinPriorityQueue(); _.range(2); ${right}`), "Passed"],
        [inSnails("return ["), "Compile error", /Go to line 3/],
        [inSnails("return moves[9].length;"), "Crash", /Go to line 2/],
        [inSnails("return 7;"), "Unreadable output"],
        [inSnails('console.log("begun"); for (;;);'), "Time limit exceeded", /begun/],
        [inSnails('for (;;) console.log("x".repeat(1e4));'), "Output limit exceeded"],
        [inSnails("return playAnimalGame(moves) + 1;"), "Crash", /recursion/],
      ]);
      await expectVerdicts(page, [[inSnails(right), "Passed"]]);
      await choose(page, "typescript", "moves: string[]");
      await expectVerdicts(page, [
        [`type A = {\n  a: 1 };\n${inSnails("throw new Error();")}`, "Crash", /Go to line 4/],
        [inSnails("let a: = 1;"), "Compile error", /Go to line 2/],
      ]);
    }));

  it("turns C++'s troubles into verdicts", () =>
    onPage("v1/maze/practise?language=cpp", (page) =>
      expectVerdicts(page, [
        [inCpp("return nothing;"), "Compile error", /Go to line 2/],
        [
          inCpp('cout << "so far"; return grid[jump + 9].empty();'),
          "Crash",
          /so far[^]*out of bounds/,
        ],
        [inCpp("for (static char* volatile kept;;) kept = new char[1 << 24];"), "Memory limit"],
      ]),
    ));

  it("gives a solution no way to its host or to the stored work", async (test) => {
    const server = await StaticHost.start();
    test.after(() => server.stop());
    const asked = [];
    server.server.on("request", ({ url }) => url.includes("leak") && asked.push(url));
    const ways = [
      `fetch("${server.url}leak")`,
      `importScripts("${server.url}leak")`,
      `import("${server.url}leak")`,
      `{ const r = new XMLHttpRequest(); r.open("GET", "${server.url}leak", false); r.send(); }`,
      'indexedDB.open("a")',
      "caches.keys()",
      "localStorage.length",
    ];
    const source = `async function canMouseWin() {
      const ways = [${ways.map((way) => `async () => ${way}`)}];
      const outcomes = await Promise.allSettled(ways.map((way) => way()));
      console.log(origin, outcomes.filter(({ status }) => status === "rejected").length);
    }`;
    const steps = async (page) => {
      // The browser reports each refusal, which is a fault in every other test.
      page.removeAllListeners("console");
      await expectVerdicts(page, [
        [source, "Unreadable output", new RegExp(`null ${ways.length}`)],
      ]);
    };
    await onPage("v1/maze/practise?language=javascript", steps, { server });
    assert.deepEqual(asked, []);
  });

  it("fetches only the chosen language, and then works offline", async (test) => {
    const server = await StaticHost.start();
    test.after(() => server.stop());
    const parts = new Set();
    server.server.on("request", ({ url }) =>
      parts.add(/runtimes\/(\w+)/.exec(url)?.[1] ?? "index"),
    );
    const source = inScript("return mouseJump !== 3;");
    const steps = async (page) => {
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      assert.deepEqual([...parts], ["index"]);
      await go(page, "v1/maze/practise?language=javascript");
      await expectVerdicts(page, [[source, "Passed"]]);
      assert.deepEqual([...parts].sort(), ["editor", "index", "javascript", "judge"]);
      await server.stop();
      await page.reload();
      await expectVerdicts(page, [[source, "Passed"]]);
      await choose(page, "python", "def canMouseWin");
      assert.match(await verdictOn(page), /needs the network once/);
    };
    await onPage("v1/home", steps, { server, serviceWorkers: "allow" });
  });

  it("can be used by the keyboard alone, with hints only on request, from `pounce serve`", async (test) => {
    const server = await Server.start();
    test.after(() => server.stop());
    const steps = async (page) => {
      const tabTo = async (name) => {
        const hasFocus = (element) => element.matches(":focus");
        const target = name.evaluate ? name : page.getByRole("button", { name });
        for (let presses = 0; !(await target.evaluate(hasFocus)); presses += 1) {
          assert.ok(presses < 80, `Tab never reaches ${name}`);
          await page.keyboard.press("Tab");
        }
      };
      assert.equal(await page.locator(".hints li, .editorial").count(), 0);
      for (const name of ["Show a hint", "Show the editorial"]) {
        await tabTo(name);
        await page.keyboard.press("Enter");
      }
      await page.locator(".editorial").getByText("Round 1").waitFor();
      assert.equal(await page.locator(".states .maze").count(), 3);
      assert.equal(await page.locator(".hints li").count(), 1);
      await tabTo(editorOf(page));
      await page.keyboard.press("ControlOrMeta+Enter");
      assert.match(await verdictOn(page), /^Wrong answer on 2 of 3/);
      await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
      await tabTo("Submit");
      await page.keyboard.press("Enter");
      await page.getByText("Smallest failing case").waitFor({ timeout: 300_000 });
    };
    await onPage("v1/maze/practise?language=javascript", steps, { server });
  });
});
