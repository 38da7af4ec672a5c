// Steps in Practise, and the command line's judge to compare it with.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program, projectFile } from "../../server/server.mjs";

/** @typedef {import("playwright-core").Page} Page */

const patience = { timeout: 600_000 };

/** @param {string} path From the top of the checkout. */
export const sourceAt = (path) => readFileSync(projectFile(path), "utf8");

/** @param {Page} page */
export const editorOf = (page) => page.getByRole("textbox", { name: "Solution" });

/** @param {Page} page Its text must fit the editor, which draws no more. */
export const codeIn = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

/** @type {(page: Page, source: string) => Promise<void>} */
export async function enter(page, source) {
  await editorOf(page).focus();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(source);
}

/** @param {Page} page */
export async function verdictOn(page) {
  await page.locator(".go:has(> .button[hidden]) + .result:not(:empty)").waitFor(patience);
  return page.locator(".result > :first-child").innerText();
}

/**
 * Gives the first line of the verdict.
 * @type {(page: Page, source: string, action?: "Run" | "Submit") => Promise<string>}
 */
export async function judged(page, source, action = "Submit") {
  await enter(page, source);
  await page.getByRole("button", { name: action }).click();
  return verdictOn(page);
}

/** @type {(game: string, name: string, source: string, ...options: string[]) => Promise<string>} */
export async function judgedByProgram(game, name, source, ...options) {
  const folder = mkdtempSync(join(tmpdir(), "pounce-practise-"));
  const file = join(folder, name);
  writeFileSync(file, source);
  const env = { ...process.env, NODE_PATH: projectFile("runtimes/node_modules") };
  env.PATH = `${projectFile("node_modules/.bin")}:${env.PATH}`;
  const text = await new Promise((resolve) => {
    execFile(program, ["judge", game, file, ...options], { env }, (_, out, errors) =>
      resolve(out || errors),
    );
  });
  rmSync(folder, { recursive: true });
  return text;
}
