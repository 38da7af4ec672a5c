// The bytes of the proof that a game of 40 moves against `perfect` fetches, each on a first visit.
// Run `scripts/build-site --proof DIR` first.
//
//     node bench/site/fetched.mjs [GAMES [SITE]]
import { projectFile } from "../../tests/server/server.mjs";
import { launchChromium } from "../../tests/web/browser.mjs";
import { StaticHost, workersOf } from "../../tests/web/site/host.mjs";

const [games = 6, site = projectFile("build/site")] = process.argv.slice(2);
const plies = 80;
const opponents = ["quiet", "medium", "expert"];

/** @type {(ask: Function, route: string, question: object) => Promise<any>} */
async function answer(ask, route, question) {
  const result = await ask(route, question);
  if (result.problem) throw new Error(`${result.problem} (${JSON.stringify(question)})`);
  return result;
}

const positionAfter = async (ask, moves) =>
  (await answer(ask, "snails/game", { moves })).positions.at(-1);

/**
 * The pieces of full armies are the largest and the least often read twice. So the costliest
 * opponent is a quiet one, which plays at random but offers no capture and makes none.
 */
async function quietMove(ask, moves, seed) {
  const piecesIn = ({ fen }) => fen.split(" ")[0].replace(/[\d/]/g, "").length;
  const after = (...more) => positionAfter(ask, [...moves, ...more]);
  const present = await after();
  const first = (seed * 7919 + moves.length * 104_729) % present.legalMoves.length;
  const tried = [...present.legalMoves.slice(first), ...present.legalMoves.slice(0, first)];
  for (const move of tried) {
    const next = await after(move);
    if (next.outcome !== "ongoing" || piecesIn(next) < piecesIn(present)) continue;
    const replies = await Promise.all(next.legalMoves.map((reply) => after(move, reply)));
    if (replies.every((each) => piecesIn(each) === piecesIn(next))) return move;
  }
  return tried[0];
}

async function play(ask, levels, seed) {
  const moves = [];
  for (;;) {
    const { outcome } = await positionAfter(ask, moves);
    if (outcome !== "ongoing" || moves.length === plies) return { moves, outcome };
    const level = levels[moves.length % 2];
    moves.push(
      level === "quiet"
        ? await quietMove(ask, moves, seed)
        : (await answer(ask, "snails/move", { moves, level, seed })).bestMove,
    );
  }
}

const host = await StaticHost.start(site);
const browser = await launchChromium();
try {
  let worst = 0;
  for (let game = 0; game < Number(games); game += 1) {
    const page = await browser.newPage();
    await page.goto(`${host.url}`);
    host.piecesSent = [];
    const levels = [opponents[game % opponents.length], "perfect"];
    if (game % 2 === 1) levels.reverse();
    const { moves, outcome } = await play(workersOf(page).ask, levels, game + 1);
    const megabytes = host.piecesSent.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
    worst = Math.max(worst, megabytes);
    console.log(
      `${levels.join(" against ")}: ${moves.length} plies, ${outcome}, ` +
        `${host.piecesSent.length} files, ${megabytes.toFixed(1)} MB`,
    );
    await page.close();
  }
  console.log(`the worst game: ${worst.toFixed(1)} MB`);
} finally {
  await Promise.all([browser.close(), host.stop()]);
}
