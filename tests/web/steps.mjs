// Steps that are the same in both games.
import { settled } from "./browser.mjs";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Follows a link or presses a button that shows a view anew, and waits for that view.
 * @type {(page: Page, action: () => Promise<unknown>) => Promise<void>}
 */
export async function untilNextView(page, action) {
  const shown = await page.locator("main > *").last().elementHandle();
  await action();
  await page.waitForFunction((view) => !view.isConnected, shown);
}

/** @type {(page: Page, name: string | RegExp) => Promise<void>} */
export const follow = (page, name) =>
  untilNextView(page, () => page.getByRole("link", { name, exact: true }).first().click());

/** @type {(page: Page, name: string) => Promise<void>} */
export const pressForView = (page, name) =>
  untilNextView(page, () => page.getByRole("button", { name, exact: true }).last().click());

/** @type {(page: Page) => Promise<void>} */
export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** @type {(page: Page, text: string) => Promise<void>} */
export async function importMaze(page, text) {
  await page.getByRole("button", { name: "Import" }).click();
  await page.getByRole("textbox", { name: "A grid" }).fill(text);
  await pressForView(page, "Import");
}

/**
 * A toast that has had its time is only hidden, so a slow machine does not miss it.
 * @type {(page: Page, hasText: string | RegExp) => Promise<void>}
 */
export const toastSays = (page, hasText) =>
  page.locator("#toast", { hasText }).waitFor({ state: "attached" });

/** @type {(page: Page) => Promise<void>} */
export const back = (page) => untilNextView(page, () => page.goBack());

/**
 * Where each row of Continue leads, the latest first. The first page must be shown.
 * @type {(page: Page) => Promise<string[]>}
 */
export async function continueLinks(page) {
  const more = page.getByRole("button", { name: "Show all" });
  if (await more.isVisible()) await more.click();
  return page.locator(".continue a").evaluateAll((all) => all.map((a) => a.getAttribute("href")));
}

/**
 * One field of each row of Continue, sorted. Another tab looks, so this one stays as it is.
 * @type {(page: Page, name: string) => Promise<string[]>}
 */
export async function inContinue(page, name) {
  const other = await page.context().newPage();
  await other.goto(page.url().replace(/#.*/, ""));
  await settled(other);
  const links = await continueLinks(other);
  await other.close();
  return links.flatMap((link) => new URLSearchParams(link.split("?")[1]).get(name) ?? []).sort();
}
