// Drives the page in the Chromium on PATH, against a server or a static host of its own.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { Server } from "../server/server.mjs";
import { StaticHost, workersOf } from "./site/host.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** The tests run against the folder that POUNCE_SITE names, or else against `pounce serve`. */
export const hasServer = !process.env.POUNCE_SITE;

/** @param {string[]} names */
export function programOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(path, `These tests need ${names[0]} on PATH.`);
  return path;
}

export function launchChromium() {
  const executablePath = programOnPath("chromium", "chromium-browser");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Call it in a suite: its tests then share a browser and a server. */
export function useBrowser() {
  /** @type {{server: Server, browser: import("playwright-core").Browser}} */
  const shared = {};
  before(async () => {
    shared.server = await (hasServer ? Server.start() : StaticHost.start());
    shared.browser = await launchChromium();
  });
  after(() => Promise.all([shared.server?.stop(), shared.browser?.close()]));

  /**
   * Runs a test on a new page, which must raise no script error and break no security policy.
   * @param {string} link The part after "#/".
   * @param {(page: Page, server: Server) => Promise<void>} steps
   * @param {import("playwright-core").BrowserContextOptions & {server?: Server}} options
   */
  return async (link, steps, { server = shared.server, ...options } = {}) => {
    const usual = { reducedMotion: "reduce", serviceWorkers: "block" };
    const context = await shared.browser.newContext({ ...usual, ...options });
    const page = await context.newPage();
    const faults = [];
    // Playwright's own script for blocking service workers fails in the frame of Practise.
    const isPlaywrights = ({ message }) => /'serviceWorker' property.*sandboxed/.test(message);
    page.on("pageerror", (error) => isPlaywrights(error) || faults.push(error.stack));
    page.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
    try {
      await page.goto(`${server.url}#/${link}`);
      await settled(page);
      await steps(page, hasServer ? server : workersOf(page));
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  };
}

/** @param {Page} page */
export const settled = (page) =>
  page.locator("main:not([aria-busy]) h1").waitFor({ state: "attached" });

/**
 * Goes to another link without loading the page again.
 * @type {(page: Page, link: string) => Promise<void>}
 */
export async function go(page, link) {
  await page.evaluate((hash) => (location.hash = hash), `#/${link}`);
  await settled(page);
}

/** @type {(page: Page, hasText: string | RegExp) => Promise<void>} */
export const headlineSays = (page, hasText) => page.locator(".headline", { hasText }).waitFor();

/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/**
 * Asks the page itself, since `page.url()` lags behind it.
 * @type {(page: Page, name: string) => Promise<string | null>}
 */
export const fieldOf = (page, name) =>
  page.evaluate((key) => new URLSearchParams(location.hash.split("?")[1]).get(key), name);

/** @type {(page: Page, from: {x: number, y: number}, to: {x: number, y: number}) => Promise<void>} */
export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}
