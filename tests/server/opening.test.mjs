// `pounce serve` and the desktop's opener, for which a script stands in.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { program } from "./server.mjs";

/**
 * Starts a server that has only this folder on its PATH, and returns what it first says.
 * @param {import("node:test").TestContext} test
 * @param {{hasOpener: boolean, display?: string}} desktop
 */
async function serveOn(test, { hasOpener, display }) {
  const folder = mkdtempSync(join(tmpdir(), "pounce-opener-"));
  const log = join(folder, "opened");
  if (hasOpener) {
    writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\necho "$1" >"$LOG"\n`, { mode: 0o755 });
  }
  const env = { PATH: folder, LOG: log, DISPLAY: display };
  const child = spawn(program, ["serve", "--port", "0", "--dir", folder], { env });
  test.after(() => {
    child.kill();
    rmSync(folder, { recursive: true });
  });
  const [[address], [note]] = await Promise.all([
    once(child.stdout, "data"),
    once(child.stderr, "data"),
  ]);
  return { address: String(address), note: String(note), log };
}

describe("opening the page", { timeout: 60000 }, () => {
  it("gives the address to the desktop's opener", async (test) => {
    const { address, log } = await serveOn(test, { hasOpener: true, display: ":0" });
    const opened = () => (existsSync(log) ? readFileSync(log, "utf8") : "");
    while (opened() === "") await sleep(10, null, { signal: test.signal });
    assert.equal(opened(), address);
  });

  it("leaves it to the user where there is no desktop or no opener", async (test) => {
    for (const desktop of [{ hasOpener: true }, { hasOpener: false, display: ":0" }]) {
      assert.match((await serveOn(test, desktop)).note, /Open that address/);
    }
  });
});
