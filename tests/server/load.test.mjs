// Fifty clients at once, for a fixed number of rounds.
import assert from "node:assert/strict";
import { it } from "node:test";
import { Server } from "./server.mjs";

const clients = 50;
const warmUpRounds = 4;
const measuredRounds = 8;
/** The allocator's own swings. A leak of 3 KiB a request would exceed it. */
const allowedKilobytes = 6 * 1024;

/**
 * What a page asks for; one client in ten also runs the engine.
 * Each client has its own maze, so that a mix-up shows.
 * @param {Server} server
 * @param {number} client
 */
async function visit(server, client) {
  const puzzle = { grid: [`M${".".repeat(client)}F${".".repeat(60)}C`] };
  const turns = 2 * client + 1;
  assert.equal((await server.send("/main.js")).status, 200);
  assert.equal((await server.ask("snails/game", { moves: ["a1a4"] })).positions.length, 2);
  assert.equal(
    (await server.ask("snails/referee", { text: "0 0 9 0" })).cases[0].results[0],
    "INVALID",
  );
  assert.equal((await server.ask("maze/line", { puzzle })).turns, turns);
  assert.equal((await server.ask("maze/game", { puzzle })).turns, turns);
  if (client % 10 > 0) return;
  assert.equal((await server.ask("snails/analyse", { depth: 2, time: 60000 })).depth, 2);
}

it("serves 50 clients with no error and no growth in memory", { timeout: 120000 }, async (test) => {
  const server = await Server.start();
  test.after(() => server.stop());
  /** @param {number} rounds */
  const kilobytesAfter = async (rounds) => {
    for (let round = 0; round < rounds; round += 1) {
      await Promise.all(Array.from({ length: clients }, (_, client) => visit(server, client)));
    }
    await server.untilJobs(0);
    return server.residentKilobytes();
  };
  const warm = await kilobytesAfter(warmUpRounds);
  const loaded = await kilobytesAfter(measuredRounds);
  test.diagnostic(
    `${warm} KiB when warm, ${loaded} KiB after ${measuredRounds * clients} more visits`,
  );
  assert.ok(loaded - warm < allowedKilobytes);
});
