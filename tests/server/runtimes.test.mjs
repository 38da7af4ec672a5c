// How `pounce serve` offers the runtimes of Practise.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { useBrowser } from "../web/browser.mjs";
import { Server } from "./server.mjs";

describe("the runtimes", () => {
  const folder = mkdtempSync(join(tmpdir(), "pounce-runtimes-"));
  process.env.POUNCE_RUNTIMES = folder;
  const onPage = useBrowser();
  let server;
  before(async () => (server = await Server.start()));
  after(() => (rmSync(folder, { recursive: true }), server.stop()));
  const get = (name) => fetch(`${server.url}runtimes/${name}`);

  it("are asked for by a command's name, if they are not there", () =>
    onPage("v1/maze/practise", (page) => page.getByText("scripts/build-site").waitFor()));

  it("are served only if the index lists them, and their part is whole", async () => {
    const python = [{ file: "python.gz" }];
    const parts = { python, cpp: [{ file: "cpp.gz" }, { file: "absent.gz" }] };
    writeFileSync(join(folder, "index.json"), JSON.stringify({ version: 1, parts }));
    for (const name of ["python.gz", "cpp.gz", "other.gz"]) writeFileSync(join(folder, name), name);
    assert.deepEqual(await (await get("index.json")).json(), { version: 1, parts: { python } });
    assert.equal(await (await get("python.gz")).text(), "python.gz");
    for (const name of ["cpp.gz", "other.gz", ""]) assert.equal((await get(name)).status, 404);

    writeFileSync(join(folder, "index.json"), '{"parts": [');
    assert.deepEqual(await (await get("index.json")).json(), { parts: {} });
  });
});
