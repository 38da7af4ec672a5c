// Starts `pounce serve` on a free port, and talks to it as any client would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

/** @param {string} relative */
export const projectFile = (relative) =>
  fileURLToPath(new URL(`../../${relative}`, import.meta.url));

export const program = process.env.POUNCE ?? projectFile("build/pounce");

/**
 * @param {string} text
 * @returns {any[]}
 */
export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** @param {string} name A file under tests/cases. */
export const loadCases = (name) =>
  jsonLines(readFileSync(projectFile(`tests/cases/${name}`), "utf8"));

/** A maze whose map of starts takes many seconds, though no test waits for it. */
export function longWork() {
  const side = 800;
  const grid = Array.from({ length: side }, (_, row) => (row % 2 ? ".#" : "..").repeat(side / 2));
  grid[0] = `M${".".repeat(side - 1)}`;
  grid[side - 2] = `C${".".repeat(side - 2)}F`;
  return { grid, catJump: 1, mouseJump: 2 };
}

export class Server {
  /** @param {string[]} options More options for `pounce serve`. */
  static async start(...options) {
    const tables = mkdtempSync(join(tmpdir(), "pounce-tables-"));
    const port = options.includes("--port") ? [] : ["--port", "0"];
    const words = ["serve", "--no-open", "--dir", tables, ...port, ...options];
    const child = spawn(program, words, { stdio: ["ignore", "pipe", "ignore"] });
    child.on("exit", () => rmSync(tables, { recursive: true, force: true }));
    const [line] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
    return new Server(child, new URL(String(line).trim()));
  }

  /**
   * @param {import("node:child_process").ChildProcess} child
   * @param {URL} url
   */
  constructor(child, url) {
    this.child = child;
    this.url = url;
  }

  async stop() {
    if (this.child.kill()) await once(this.child, "exit");
  }

  /**
   * Returns once the response has begun. A body given as a list is sent in chunks.
   * @param {string} path
   * @param {{method?: string, headers?: object, body?: string | Buffer | string[]}} options
   * @returns {Promise<import("node:http").IncomingMessage>}
   */
  async open(path, { body, method = body === undefined ? "GET" : "POST", headers } = {}) {
    const outgoing = request(this.url, { path, method, headers, agent: false });
    if (Array.isArray(body)) body.forEach((chunk) => outgoing.write(chunk));
    outgoing.end(Array.isArray(body) ? undefined : body);
    return (await once(outgoing, "response"))[0];
  }

  /** @param {Parameters<Server["open"]>} what */
  async send(...what) {
    const response = await this.open(...what);
    let text = "";
    for await (const chunk of response.setEncoding("utf8")) text += chunk;
    return { status: response.statusCode, headers: response.headers, text };
  }

  /**
   * Sends bytes that need not be HTTP, keeps the connection open, and returns the error's JSON.
   * @param {string} bytes
   */
  async errorFor(bytes) {
    const socket = connect(Number(this.url.port), this.url.hostname);
    socket.write(bytes);
    let text = "";
    for await (const chunk of socket.setEncoding("utf8")) text += chunk;
    const { error } = JSON.parse(text.slice(text.indexOf("\r\n\r\n")));
    if (!text.startsWith(`HTTP/1.1 ${error.status} `)) throw new Error(text);
    return error;
  }

  /**
   * Every line of a route's answer.
   * @param {string} route
   * @param {object} [question]
   */
  async events(route, question) {
    return jsonLines(
      (await this.send(`/api/v1/${route}`, { body: JSON.stringify(question) })).text,
    );
  }

  /**
   * A route's result. An error is thrown, with its `status` and `message`.
   * @param {string} route
   * @param {object} [question]
   */
  async ask(route, question) {
    const last = (await this.events(route, question)).at(-1);
    if (last.error) throw Object.assign(new Error(), last.error);
    return Object.keys(last).join() === "result" ? last.result : last;
  }

  /** @param {number} count Waits until the server has just so many jobs in hand. */
  async untilJobs(count) {
    for (let tries = 0; (await this.ask("status")).jobs !== count; tries += 1) {
      if (tries === 1000) throw new Error(`the server never came to ${count} jobs`);
      await sleep(20);
    }
  }

  residentKilobytes() {
    return Number(
      /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${this.child.pid}/status`, "utf8"))?.[1],
    );
  }
}
