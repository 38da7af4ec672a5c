// The proof on a static host: what is fetched and kept, and what happens when a piece fails.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { program, projectFile, Server } from "../../server/server.mjs";
import { type, untilMoves } from "../board.mjs";
import { fieldOf, go, headlineSays, press, settled, useBrowser } from "../browser.mjs";
import { StaticHost } from "./host.mjs";

// Six pieces, so that no table is built on the spot.
const start = "c2s3/2r4/7/7/7/2R4/C2S3 w";
const playing = `v1/snails/play?opponent=perfect&from=${start.replace(" ", "+")}`;
const analysing = `v1/snails/analyse?engine=off&from=${start.replace(" ", "+")}`;
// With time to spare, it reads the same pieces on any machine.
const lookUp = ["snails/analyse", { from: start, depth: 1, time: 60_000 }];

const run = (script, ...words) =>
  spawnSync(projectFile(`scripts/${script}`), words, { encoding: "utf8" });
const hangUp = (_, response) => void response.destroy();
const flipped = (bytes) => bytes.map((byte, i) => (i === bytes.length >> 1 ? byte ^ 1 : byte));
const unchanged = (bytes) => bytes;

/** Runs in the page. It gives the kept pieces' paths, and first spoils their bytes if asked. */
async function keptPaths(spoil) {
  const result = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const [{ name }] = await indexedDB.databases();
  const database = await result(indexedDB.open(name));
  const store = database.transaction("pieces", "readwrite").objectStore("pieces");
  const all = await result(store.getAll());
  for (const kept of spoil ? all : []) {
    store.put({ ...kept, file: new Blob([new Uint8Array(kept.file.size)]) });
  }
  await new Promise((done) => (store.transaction.oncomplete = done));
  return all.map(({ path }) => `proof/${path}`).sort();
}

describe("the proof on a static host", () => {
  const onPage = useBrowser();
  let folder, proof, site;
  before(() => {
    folder = fs.mkdtempSync(join(tmpdir(), "pounce-pieces-"));
    [proof, site] = ["Ann's proof", "the site"].map((name) => join(folder, name));
    const words = ["build", "--from", start, "--placements", "all", "--dir", proof];
    execFileSync(program, ["snails", "proof", ...words], { stdio: "ignore" });
    const { status, stderr } = run("assemble-site", site, proof);
    assert.equal(status, 0, stderr);
  });
  after(() => fs.rmSync(folder, { recursive: true }));

  /** The steps also get the host. */
  async function onSite(link, steps, options) {
    const server = await StaticHost.start(site);
    const withHost = (page, workers) => steps(page, workers, server);
    await onPage(link, withHost, { server, ...options }).finally(() => server.stop());
  }
  const sentBy = (host) => host.piecesSent.map(({ file }) => file).sort();
  const reload = (page) => page.reload().then(() => settled(page));

  it("is refused if it is missing or damaged, and the earlier site stays", () => {
    assert.match(run("build-site", "--proof", folder).stderr, /there is no proof in/);
    const copy = join(folder, "damaged");
    const phase = join(copy, "SRvS.ppf");
    fs.cpSync(projectFile("tests/snails/proof/version1"), copy, { recursive: true });
    const bytes = fs.readFileSync(phase);
    const earlier = fs.readFileSync(join(site, "site/proof-contents.js"), "utf8");
    for (const [spoil, message] of [
      [() => fs.writeFileSync(phase, flipped(bytes)), /SRvS.ppf is damaged: chunk \d+ fails/],
      [() => fs.truncateSync(phase, 5000), /SRvS.ppf is damaged: it is cut short/],
      [() => fs.rmSync(phase), /SRvS.ppf is missing/],
    ]) {
      spoil();
      const { status, stderr } = run("assemble-site", site, copy);
      assert.match(stderr, message);
      assert.equal(status, 3);
    }
    assert.equal(fs.readFileSync(join(site, "site/proof-contents.js"), "utf8"), earlier);
    assert.ok(!fs.existsSync(`${site}.partial`));
  });

  it("gives the safe moves that the installed program gives", async (test) => {
    const native = await Server.start("--proof", proof);
    test.after(() => native.stop());
    await onSite("v1/home", async (_, workers) => {
      const moves = [];
      for (let ply = 0; ply < 6; ply += 1) {
        const question = ["snails/analyse", { from: start, moves, depth: 1 }];
        const { safeMoves, notLost } = await native.ask(...question);
        const answer = await workers.ask(...question);
        assert.deepEqual([answer.safeMoves, answer.notLost], [safeMoves, notLost]);
        moves.push(safeMoves.at(-1));
      }
    });
  });

  it("fetches a piece only when it is needed, once, and plays from it offline", () =>
    onSite(
      playing,
      async (page, workers, host) => {
        await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
        assert.deepEqual(sentBy(host), []);
        await type(page, "a1a2");
        await untilMoves(page, 2);
        const question = { from: start, moves: ["a1a2"], depth: 1 };
        const { safeMoves } = await workers.ask("snails/analyse", question);
        assert.deepEqual(await page.evaluate(keptPaths), sentBy(host));
        const pieces = fs.readdirSync(join(site, "proof"), { recursive: true });
        assert.ok(sentBy(host).length < pieces.length / 8);

        await host.stop();
        await page.goto("about:blank");
        await page.goto(`${host.url}#/${playing}&moves=a1a2`);
        await untilMoves(page, 2);
        assert.ok(safeMoves.includes((await fieldOf(page, "moves")).slice(5)));
      },
      { serviceWorkers: "allow" },
    ));

  it("pauses the game while a piece fails, and goes on by itself", () =>
    onSite(playing, async (page, _, host) => {
      host.alterPiece = hangUp;
      await type(page, "a1a2");
      await headlineSays(page, /The game is paused.*connection is lost/);
      for (const [alter, words] of [
        [() => undefined, /paused.*lacks a piece/],
        [flipped, /paused.*damaged/],
      ]) {
        host.alterPiece = alter;
        await press(page, "Try again");
        await headlineSays(page, words);
      }
      assert.equal(await fieldOf(page, "moves"), "a1a2");
      assert.deepEqual(await page.evaluate(keptPaths), []);
      host.alterPiece = unchanged;
      await page.evaluate("dispatchEvent(new Event('online'))");
      await untilMoves(page, 2);
      await headlineSays(page, "Your move");
    }));

  it("lets a paused game be taken back", () =>
    onSite(playing, async (page, _, host) => {
      host.alterPiece = hangUp;
      await type(page, "a1a2");
      await headlineSays(page, "The game is paused");
      await press(page, "Take back");
      await headlineSays(page, "Your move");
      host.alterPiece = unchanged;
      await type(page, "a1a2");
      await untilMoves(page, 2);
    }));

  it("fetches again what was damaged in storage, and takes no thinking time for it", () =>
    onSite("v1/home", async (page, workers, host) => {
      const { safeMoves } = await workers.ask(...lookUp);
      const kept = await page.evaluate(keptPaths, true);
      await reload(page);
      host.piecesSent = [];
      host.alterPiece = (bytes) => sleep(100, bytes);
      const began = performance.now();
      const answer = await workers.ask(...lookUp);
      assert.ok(performance.now() - began - answer.timeMs >= 90 * kept.length);
      assert.deepEqual([answer.safeMoves, sentBy(host)], [safeMoves, kept]);
    }));

  it("keeps the latest 100 MB, and can do without storage", () =>
    onSite("v1/home", async (page, workers) => {
      const held = await page.evaluate(async () => {
        delete window.indexedDB;
        const { KeptPieces } = await import("./site/kept-pieces.js");
        const kept = new KeptPieces("here", "a proof");
        await kept.loaded;
        for (const path of "abacd") kept.add(path, { size: 30 * 2 ** 20 });
        return ["indexedDB" in window, ...kept.files.keys()];
      });
      assert.deepEqual(held, [false, "a", "c", "d"]);
      assert.notDeepEqual((await workers.ask(...lookUp)).safeMoves, []);
    }));

  it("analyses and reviews without the pieces that it lacks, and says so", () =>
    onSite("v1/home", async (page, _, host) => {
      host.alterPiece = hangUp;
      await go(page, `${analysing}&moves=a1a2`);
      await page.getByLabel("Proof").getByText("could not be fetched").waitFor();
      await press(page, "Find mistakes");
      await page.getByLabel("Review").getByText("could not be fetched").waitFor();
      host.alterPiece = unchanged;
      await press(page, "Fetch more of the proof");
      await page.locator(".move .safe").waitFor();
      await page.keyboard.press("Home");
      await page.getByText("Proved: a draw").waitFor();
    }));

  it("reads pieces of version 1, and drops those of the proof that they replace", async (test) => {
    const sample = projectFile("tests/web/site/pieces-v1");
    const other = join(folder, "another site");
    fs.cpSync(site, other, { recursive: true, filter: (path) => !/(proof|\.gz)$/.test(path) });
    fs.cpSync(sample, other, { recursive: true });
    const native = await Server.start("--proof", projectFile("tests/snails/proof/version1"));
    test.after(() => native.stop());
    await onSite("v1/home", async (page, workers, host) => {
      assert.notDeepEqual((await workers.ask(...lookUp)).safeMoves, []);
      Object.assign(host, { folder: other, piecesSent: [] });
      await reload(page);
      assert.deepEqual((await workers.ask(...lookUp)).safeMoves, []);
      const question = ["snails/analyse", { from: "3s3/7/7/7/7/7/1R1S3 w", depth: 1 }];
      const { safeMoves } = await workers.ask(...question);
      assert.notDeepEqual(safeMoves, []);
      assert.deepEqual(safeMoves, (await native.ask(...question)).safeMoves);
      assert.deepEqual(await page.evaluate(keptPaths), sentBy(host));
    });
  });
});
