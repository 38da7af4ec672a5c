// The least that a static host does: files from a subfolder, with few media types and no other
// headers.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const mediaTypes = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const subfolder = "/some%20one/pounce/";

export class StaticHost {
  /** @type {{file: string, bytes: number}[]} What it has sent of the proof. */
  piecesSent = [];
  /** A test may change a piece on its way, return nothing for a 404, or break the connection. */
  alterPiece = (bytes) => bytes;

  static async start(folder = process.env.POUNCE_SITE) {
    const host = new StaticHost();
    host.folder = folder;
    host.server = createServer((request, response) => host.#answer(request, response));
    await once(host.server.listen(0, "127.0.0.1"), "listening");
    host.url = new URL(`http://127.0.0.1:${host.server.address().port}${subfolder}`);
    return host;
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const file =
      pathname.startsWith(subfolder) && (pathname.slice(subfolder.length) || "index.html");
    let bytes = file && (await readFile(join(this.folder, file)).catch(() => undefined));
    if (bytes && file.startsWith("proof/")) {
      bytes = await this.alterPiece(bytes, response);
      if (bytes) this.piecesSent.push({ file, bytes: bytes.length });
    }
    if (!bytes) return void response.writeHead(404).end();
    const type = mediaTypes[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type }).end(bytes);
  }

  async stop() {
    if (!this.server.listening) return;
    this.server.close();
    this.server.closeAllConnections();
    await once(this.server, "close");
  }
}

/** Runs in the page, and gives a route's result or `{problem}`. */
export async function askInPage([route, question]) {
  const { ask } = await import("./shell/api.js");
  return ask(route, question).catch((error) => ({ problem: error.message }));
}

/**
 * What the tests ask of a `Server`, answered by a page's own workers.
 * @param {import("playwright-core").Page} page
 */
export const workersOf = (page) => ({
  ask: (route, question) => page.evaluate(askInPage, [route, question]),
  async untilJobs(count) {
    if (count !== 0) throw new Error("the workers' jobs cannot be counted");
    // A worker comes to its timers only between jobs, and one that has been ended has none.
    const idle = (worker) => worker.evaluate("new Promise((done) => setTimeout(done))");
    await Promise.allSettled(page.workers().map(idle));
  },
});
