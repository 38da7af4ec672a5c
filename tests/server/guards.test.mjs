// What the server refuses, and what it bounds.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { after, before, describe, it } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { longWork, program, projectFile, Server } from "./server.mjs";

describe("the server", () => {
  /** @type {Server} */
  let server;
  /** @type {Promise<{status: number}>[]} They wait for their error while the other tests run. */
  let unfinished;
  const post = "POST /api/v1/snails/game HTTP/1.1\r\nHost: localhost\r\n";
  before(async () => {
    server = await Server.start();
    unfinished = [post, `${post}Content-Length: 9\r\n\r\n{`].map((text) => server.errorFor(text));
  });
  after(() => server.stop());

  /** @param {Parameters<Server["send"]>} what */
  const statusOf = async (...what) => (await server.send(...what)).status;

  it("listens on loopback alone", () => {
    const port = Number(server.url.port).toString(16).toUpperCase().padStart(4, "0");
    const listeners = new RegExp(`(\\w+):${port} 0+:0000 0A`, "g");
    const found = [...readFileSync("/proc/net/tcp", "utf8").matchAll(listeners)];
    assert.deepEqual(
      found.map((match) => match[1]),
      ["0100007F"],
    );
  });

  it("says so when its port is taken", () => {
    const words = ["serve", "--no-open", "--port", server.url.port];
    const second = spawnSync(program, words, { encoding: "utf8", timeout: 20000 });
    assert.equal(second.status, 3);
    assert.match(second.stderr, new RegExp(`port ${server.url.port}.*taken`));
  });

  it("refuses a foreign Host or Origin", async () => {
    for (const Host of ["pounce.test", "localhost.pounce.test", "127.0.0.1.pounce.test:80"]) {
      assert.equal(await statusOf("/", { headers: { Host } }), 403, Host);
    }
    for (const Origin of ["http://pounce.test", "null", "http://127.0.0.1:1"]) {
      assert.equal(await statusOf("/api/v1/status", { headers: { Origin } }), 403, Origin);
    }
    assert.equal(await statusOf("/", { headers: { Origin: server.url.origin } }), 200);
    assert.equal(await statusOf("/", { headers: { Host: "localhost:8000" } }), 200);
  });

  it("closes the connection after a refusal, so that the body is never read as a request", async () => {
    const headers = { Origin: "http://pounce.test", Connection: "keep-alive" };
    assert.equal((await server.send("/", { headers })).headers.connection, "close");
  });

  it("sends its policy with pages and errors alike", async () => {
    for (const path of ["/", "/missing"]) {
      const { headers } = await server.send(path);
      assert.match(
        headers["content-security-policy"],
        /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
      );
    }
  });

  it("serves its built-in files, whole, and no others", async () => {
    const { text } = await server.send("/main.js", { headers: { Range: "bytes=999999-" } });
    assert.equal(text, readFileSync(projectFile("web/main.js"), "utf8"));
    for (const path of [
      "/../CMakeLists.txt",
      "/%2e%2e/README.md",
      "/tsconfig.json",
      "/api/v1/judge",
    ]) {
      assert.equal(await statusOf(path), 404, path);
    }
    assert.equal(await statusOf("/api/v1/snails/game"), 405);
    assert.equal(await statusOf("/", { method: "PUT" }), 405);
  });

  it("bounds a body, however it is sent", async () => {
    const megabyte = " ".repeat(2 ** 20);
    const path = "/api/v1/snails/game";
    assert.equal(await statusOf(path, { body: `${megabyte.repeat(3)}{}` }), 200);
    assert.equal(await statusOf(path, { body: megabyte.repeat(5) }), 413);
    assert.equal(await statusOf(path, { body: Array(5).fill(megabyte) }), 413);
    const headers = { "Content-Encoding": "gzip" };
    assert.equal(await statusOf(path, { body: gzipSync(megabyte.repeat(5)), headers }), 413);
    assert.equal(await statusOf(path, { body: "[".repeat(1000) }), 422);
    assert.equal(await statusOf(path, { body: "{" }), 400);
  });

  it("takes a body that is chunked, compressed or announced", async () => {
    const body = '{"moves":["a1a4"]}';
    for (const options of [
      { body: [...body] },
      { body: gzipSync(body), headers: { "Content-Encoding": "gzip" } },
      { body: deflateSync(body), headers: { "Content-Encoding": "deflate" } },
    ]) {
      const { text } = await server.send("/api/v1/snails/game?ignored", options);
      assert.equal(JSON.parse(text).positions.length, 2);
    }
    const headers = { Expect: "100-continue" };
    const announced = request(`${server.url}api/v1/snails/game`, { method: "POST", headers });
    await once(announced, "continue");
    const [response] = await once(announced.end(body), "response");
    assert.equal(response.resume().statusCode, 200);
  });

  it("refuses a body that it cannot decompress", async () => {
    const body = gzipSync("{}").subarray(0, -1);
    for (const encoding of ["gzip", "br"]) {
      const headers = { "Content-Encoding": encoding };
      assert.equal(await statusOf("/api/v1/snails/game", { body, headers }), 400);
    }
  });

  it("answers HEAD with the length of what GET sends", async () => {
    const { headers, text } = await server.send("/main.js", { method: "HEAD" });
    const { length } = readFileSync(projectFile("web/main.js"));
    assert.deepEqual([Number(headers["content-length"]), text], [length, ""]);
  });

  it("bounds the address and the headers", async () => {
    assert.equal(await statusOf("/", { headers: { Cookie: "c".repeat(8000) } }), 200);
    const endless = ["GET /", `${post}X: `].map((start) => start + "x".repeat(2 ** 20));
    for (const text of [...endless, post + "X: y\r\n".repeat(20000)]) {
      const { status, message } = await server.errorFor(text);
      assert.deepEqual([status, /64(\.0)? KiB/.test(message)], [431, true], message);
    }
    assert.equal(await statusOf(`/${"x".repeat(9000)}`), 431);
    assert.match((await server.errorFor("hello\r\n\r\n")).message, /not an HTTP request/);
  });

  it("bounds the framing of a chunked body", async () => {
    const endless = `${post}Transfer-Encoding: chunked\r\n\r\n${"0".repeat(65 * 2 ** 20)}`;
    assert.equal((await server.errorFor(endless)).status, 413);
  });

  it("bounds thinking time and the length of a game", async () => {
    await assert.rejects(server.ask("snails/analyse", { time: 60001 }), {
      status: 422,
      message: /60000/,
    });
    const moves = Array(2001).fill("a1a2");
    await assert.rejects(server.ask("snails/game", { moves }), { status: 422, message: /2,000/ });
  });

  it("bounds memory", async (test) => {
    const small = await Server.start("--memory", "1M");
    test.after(() => small.stop());
    const tooLarge = small.ask("maze/game", { puzzle: longWork() });
    await assert.rejects(tooLarge, { status: 422, message: /1(\.0)? MiB/ });
  });

  it("answers others during long work, and stops the work when its client goes", async () => {
    const long = [
      await server.open("/api/v1/snails/analyse", { body: '{"time":60000}' }),
      await server.open("/api/v1/maze/starts", { body: JSON.stringify({ puzzle: longWork() }) }),
    ];
    assert.equal((await server.ask("maze/solve", { puzzle: { grid: ["MF.C"] } })).winner, "mouse");
    assert.equal((await server.ask("status")).jobs >= 2, true);
    for (const response of long) response.destroy();
    await server.untilJobs(0);
  });

  it("turns work away when it has too much in hand", async () => {
    const ask = () => server.open("/api/v1/snails/analyse", { body: '{"time":60000}' });
    const responses = await Promise.all(Array.from({ length: 57 }, ask));
    const refused = responses.filter(({ statusCode }) => statusCode === 503);
    for (const response of responses) response.destroy();
    assert.equal(refused.length, 1);
    await server.untilJobs(0);
  });

  it("gives up on a request that never ends", async () => {
    for (const { status } of await Promise.all(unfinished)) assert.equal(status, 408);
  });
});
