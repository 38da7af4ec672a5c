// The bytes of the proof that a game of 40 moves against `perfect` fetches, each on a first visit.
// Run ./run and `scripts/build-site --proof DIR` first.
//
//     node bench/site/fetched.mjs [GAMES [SITE]]
import assert from "node:assert/strict";
import { projectFile, Server } from "../../tests/server/server.mjs";
import { launchChromium } from "../../tests/web/browser.mjs";
import { StaticHost, workersOf } from "../../tests/web/site/host.mjs";

const [games = 3, site = projectFile("build/site")] = process.argv.slice(2);
const plies = 80;
/** In hundredths of a rabbit. The larger slips tempt `perfect` to prove new lines. */
const slips = [30, 80, 150];

const [host, server] = [await StaticHost.start(site), await Server.start()];
const browser = await launchChromium();

/**
 * A costly opponent lasts all 40 moves and seldom repeats itself. This one chooses at random among
 * the moves that are within `slip` of the best.
 */
async function wander(moves, slip, seed) {
  const { lines } = await server.ask("snails/analyse", { moves, depth: 8, lines: 8 });
  const fair = lines.filter(({ score }) => score >= lines[0].score - slip);
  return fair[((seed * 7919 + moves.length * 104_729) % 1009) % fair.length].moves[0];
}

async function play(page, side, slip, seed) {
  const moves = [];
  for (;;) {
    const { outcome, toMove } = (await server.ask("snails/game", { moves })).positions.at(-1);
    if (outcome !== "ongoing" || moves.length === plies) return { moves, outcome };
    if (toMove === side) {
      const answer = await workersOf(page).ask("snails/move", { moves, level: "perfect", seed });
      assert.ok(answer.bestMove, `${answer.problem} after ${moves.join(" ")}`);
      moves.push(answer.bestMove);
    } else {
      moves.push(await wander(moves, slip, seed));
    }
  }
}

try {
  let worst = 0;
  for (let game = 0; game < Number(games); game += 1) {
    const page = await browser.newPage();
    await page.goto(`${host.url}`);
    host.piecesSent = [];
    const [side, slip] = [game % 2 === 0 ? "blue" : "red", slips[game % slips.length]];
    const { moves, outcome } = await play(page, side, slip, game + 1);
    const megabytes = host.piecesSent.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
    worst = Math.max(worst, megabytes);
    console.log(
      `perfect as ${side}, against slips of ${slip}: ${moves.length} plies, ${outcome}, ` +
        `${host.piecesSent.length} files, ${megabytes.toFixed(1)} MB`,
    );
    await page.close();
  }
  console.log(`the worst game: ${worst.toFixed(1)} MB`);
} finally {
  await Promise.all([browser.close(), server.stop(), host.stop()]);
}
