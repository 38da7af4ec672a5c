// The page and the command line must say the same of each of the judge's test solutions.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, extname } from "node:path";
import { describe, it } from "node:test";
import { projectFile } from "../../server/server.mjs";
import { useBrowser } from "../browser.mjs";
import { judged, judgedByProgram, sourceAt } from "./practise.mjs";

const languages = { ".py": "python", ".js": "javascript", ".ts": "typescript", ".cpp": "cpp" };

/** @param {string} folder */
const solutionsIn = (folder) =>
  readdirSync(projectFile(folder), { recursive: true })
    .filter((name) => extname(name) in languages)
    .map((name) => ({ name: `${folder}/${name}`, source: sourceAt(`${folder}/${name}`) }));

/** The table of edits in faulty_test.cpp, whose rows begin with a name, a text and its stand-in. */
function faultySolutions() {
  const table = sourceAt("tests/judge/faulty_test.cpp");
  const textOf = (word) => {
    if (word.startsWith('R"')) return word.slice(3, -2);
    return JSON.parse(word.startsWith('"') ? word : new RegExp(`${word} = (".*");`).exec(table)[1]);
  };
  const word = String.raw`(R"\([^]*?\)"|"(?:[^"\\]|\\.)*"|\w+)`;
  const rows = table.matchAll(new RegExp(String.raw`\{"(\w+)",\s+${word},\s+${word},`, "g"));
  return [...rows].map(({ 1: name, 2: right, 3: wrong, index }) => {
    const game = index < table.indexOf("mazeFaults") ? "snails" : "maze";
    const source = sourceAt(`tests/judge/solutions/${game}.js`);
    assert.ok(source.includes(textOf(right)), name);
    return { name: `${name}.js`, source: source.replace(textOf(right), () => textOf(wrong)) };
  });
}

/** They are all alike to the page, so by default a few stand for the rest. */
const faults = faultySolutions().filter((_, i) => process.env.POUNCE_EVERY_FAULT || i % 7 === 0);
const solutions = [...solutionsIn("tests/judge/solutions"), ...faults];

/** The verdict and its counts. What follows them tells of times, signals and the like. */
const gistOf = (text) => /^[^.]*?(cases?|(?=\.))/.exec(text)?.[0];

describe("the page's judge", () => {
  const onPage = useBrowser();

  for (const [extension, language] of Object.entries(languages)) {
    for (const [game, function_] of [
      ["snails", "playAnimalGame"],
      ["maze", "canMouseWin"],
    ]) {
      const own = solutions.filter(
        ({ name, source }) => name.endsWith(extension) && source.includes(function_),
      );
      if (own.length === 0) continue;
      it(`agrees with the command line on ${game} in ${language}`, (test) =>
        onPage(`v1/${game}/practise?language=${language}`, async (page) => {
          for (const { name, source } of own) {
            await test.test(name, async () => {
              const [shown, printed] = await Promise.all([
                judged(page, source),
                judgedByProgram(game, basename(name), source),
              ]);
              const whole = `${await page.locator(".result").innerText()}\n\n${printed}`;
              assert.equal(gistOf(shown), gistOf(printed), whole);
              const diagnosis = await page.locator(".diagnosis").allInnerTexts();
              assert.deepEqual(diagnosis, printed.match(/^Diagnosis: .*/gm) ?? [], whole);
            });
          }
        }));
    }
  }
});

describe("the editorials' model solutions", { concurrency: 2 }, () => {
  for (const { name, source } of solutionsIn("examples/models")) {
    it(`pass: ${name}`, async () => {
      const file = basename(name);
      assert.match(await judgedByProgram(file.split(".")[0], file, source), /^Passed/);
    });
  }
});
