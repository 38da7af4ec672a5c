// What needs a real server: outages, answers that are held back or changed, and the proof.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { describe, it } from "node:test";
import { Server } from "../server/server.mjs";
import { centre, play, square, type, untilMoves } from "./board.mjs";
import { fieldOf, go, headlineSays, hasServer, press, useBrowser } from "./browser.mjs";
import { click, enter, sample } from "./grid.mjs";
import { reload, toastSays } from "./steps.mjs";

/** Holds back a route's answers, until the function that it returns is called. */
async function holdBack(page, route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/v1/${route}`, (request) => released.then(() => request.continue()));
  return release;
}

describe("the page with a server", { skip: !hasServer }, () => {
  const onPage = useBrowser();

  it("says when the server has gone, and makes every move when it is back", async (test) => {
    let server = await Server.start();
    test.after(() => server.stop());
    const steps = async (page) => {
      const replies = ["g7g6", "g6g5"];
      await page.route("**/snails/move", (asked) =>
        asked.fulfill({ json: { bestMove: replies.shift() } }),
      );
      await server.stop();
      await type(page, "g1g2");
      await page.getByText("The server has gone.").waitFor();
      await type(page, "a2a7");
      await type(page, "g2g3");
      await headlineSays(page, "Still to be played: g1g2, a2a7, g2g3.");
      server = await Server.start("--port", server.url.port);
      await headlineSays(page, "goes to g5");
      assert.equal(await fieldOf(page, "moves"), "a1a2.a7a6.g1g2.g7g6.g2g3.g6g5");
      await toastSays(page, /a2a7 is not played.*5 cells/);
    };
    await onPage("v1/snails/play?opponent=easy&moves=a1a2.a7a6", steps, { server });
  });

  it("keeps an unanswered move through a change of view, in both games", () =>
    onPage("v1/snails/play?opponent=friend&engine=off", async (page) => {
      const release = await holdBack(page, "snails/game");
      await type(page, "a1a3");
      await page.getByRole("link", { name: "Analyse" }).click();
      release();
      await untilMoves(page, 1);

      await go(page, `v1/maze/play?${sample}`);
      await headlineSays(page, "Turn 1: your move");
      const answer = await holdBack(page, "maze/game");
      await click(page, 2, 2);
      await click(page, 2, 1);
      await reload(page);
      answer();
      await headlineSays(page, "Turn 3: your move");
      assert.match(await fieldOf(page, "moves"), /^2,2\./);
    }));

  it("makes a move in a puzzle after the reply that it was typed ahead of", () =>
    onPage("v1/snails/puzzles?puzzle=7/5c1/7/7/7/1S5/4CRs+w", async (page) => {
      await headlineSays(page, "Red to move and win");
      const release = await holdBack(page, "snails/reply");
      await play(page, "e1e3");
      await type(page, "b2b3");
      await headlineSays(page, "Still to be played: b2b3.");
      release();
      await untilMoves(page, 3);
      assert.match(await fieldOf(page, "tried"), /^e1e3\.\w+\.b2b3/);
    }));

  it("takes away a verdict that is out of date", () =>
    onPage(`v1/maze/solve?${sample}`, async (page) => {
      await headlineSays(page, "The mouse wins");
      const release = await holdBack(page, "maze/line");
      await enter(page, "Mouse jump", "1");
      await headlineSays(page, "Solving…");
      assert.equal(await page.locator(".question").first().textContent(), "");
      release();
      await headlineSays(page, "The cat wins");

      await go(page, "v1/snails/analyse?from=s6/2C4/7/3C3/7/7/6S+w&engine=off");
      await page.getByText("Red mates in 1 move").waitFor();
      await holdBack(page, "snails/analyse");
      await play(page, "g1f1");
      await page.getByText("Red mates in 1 move").waitFor({ state: "detached" });
    }));

  it("says why the engine has not moved, and lets it try again", () =>
    onPage("v1/snails/play?opponent=beginner", async (page) => {
      const json = { error: { status: 503, message: "too many jobs" } };
      await page.route("**/snails/move", (asked) => asked.fulfill({ status: 503, json }), {
        times: 1,
      });
      await type(page, "a1a3");
      await headlineSays(page, /The engine waits.*Too many jobs/);
      await press(page, "Let it move");
      await untilMoves(page, 2);
    }));

  it("names the command that brings the same server back", async (test) => {
    const server = await Server.start("--proof", "Ann's proof", "--memory", "1G");
    test.after(() => server.stop());
    const steps = async (page) => {
      await server.stop();
      await type(page, "g1g2");
      const command = await page.locator("#outage code").textContent();
      assert.match(command, /^pounce serve --dir \S*pounce-tables-/);
      const options = `--proof '${process.cwd()}/Ann'\\''s proof' --memory 1G`;
      assert.ok(command.endsWith(`${options} --port ${server.url.port}`), command);
    };
    await onPage("v1/snails/play", steps, { server });
  });

  it("leaves a piece in hand while the engine replies, unless the reply takes it", () =>
    onPage("v1/snails/play?opponent=beginner", async (page) => {
      const replies = new EventEmitter();
      await page.route("**/snails/move", async (asked) => {
        const reply = once(replies, "move");
        replies.emit("asked");
        await asked.fulfill({ json: { bestMove: (await reply)[0] } });
      });
      const thinking = (action) => Promise.all([once(replies, "asked"), action()]);
      await thinking(() => type(page, "a1a4"));
      await square(page, "g1").click();
      replies.emit("move", "g7g6");
      await untilMoves(page, 2);
      await thinking(() => square(page, "g2").click());
      const [from, to] = [await centre(page, "a4"), await centre(page, "b4")];
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      replies.emit("move", "a7a4");
      await untilMoves(page, 4);
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
      assert.equal(await fieldOf(page, "sent"), null);
      await headlineSays(page, "Your move");
      assert.equal(await fieldOf(page, "moves"), "a1a4.g7g6.g1g2.a7a4");
    }));
});
