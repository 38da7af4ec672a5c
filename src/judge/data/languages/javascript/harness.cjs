// Calls a JavaScript or TypeScript solution for the judge; run/harnessed.cpp describes the exchange.
"use strict";

const { Console } = require("node:console");
const fs = require("node:fs");
const { SourceMap } = require("node:module");
const path = require("node:path");
const process = require("node:process");
const { Buffer } = require("node:buffer");
const { findEntry, messageOf } = require("./answers.cjs");
const { preloadLibraries, MissingLibrary } = require("./libraries.cjs");
const { Loader } = require("./loader.cjs");

const [callsFile, skipped, name, entryFile] = process.argv.splice(2);
const sourceFile = entryFile.replace(/\.ts$/, ".js");
const exit = process.exit.bind(process);

/**
 * Node's own streams queue in memory while a solution keeps the event loop busy.
 * @param {number} descriptor
 * @param {string | Uint8Array} text
 */
function write(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) {
    try {
      done += fs.writeSync(descriptor, bytes, done);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
}

/** @param {string} message */
function send(message) {
  write(1, `\n@pounce ${message}\n`);
}

function redirectPrinting() {
  /** @type {any} */
  const stream = { write: (/** @type {string} */ text) => write(2, text) };
  Object.defineProperties(process, { stdout: { value: stream }, stderr: { value: stream } });
  globalThis.console = new Console({ stdout: stream, ignoreErrors: false });
}

/** @type {Loader | undefined} */
let loader;

async function loadEntry() {
  const run = await loader?.load();
  const entry = run && findEntry(name, run.lookUp, run.module.exports);
  return entry ?? stop(!run || loader?.hasLeftOut(name) ? "unloaded" : "missing");
}

async function serve() {
  try {
    loader = new Loader(fs.readFileSync(sourceFile, "utf8"), sourceFile);
  } catch (error) {
    stop("rejected", error);
  }
  const calls = fs.readFileSync(callsFile, "utf8").split("\n").slice(Number(skipped), -1);
  preloadLibraries(path.dirname(sourceFile));
  const entry = await loadEntry();
  send(entry.isMethod ? "ready method" : "ready");
  for (const line of calls) {
    const [numbers, ...strings] = line.split("\t");
    let answer = entry.call(strings, ...numbers.split(" ").filter(Boolean).map(Number));
    // Waiting only when need be keeps a leftover main's callbacks from ever running.
    if (answer instanceof Promise) answer = await answer;
    send(messageOf(answer));
  }
  exit(0);
}

/**
 * @param {any} error
 * @returns {string} The solution's own part of the trace, in TypeScript's lines if it was that.
 */
function traceOf(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const own = lines.filter((line) => !/^ +at /.test(line) || line.includes("/pounce-files/"));
  return own.join("\n").replace(/(\/[^\n(]*)\.js:(\d+):(\d+)/g, (place, stem, line, column) => {
    if (!fs.existsSync(`${stem}.js.map`) || !fs.existsSync(`${stem}.ts`)) return place;
    const map = new SourceMap(JSON.parse(fs.readFileSync(`${stem}.js.map`, "utf8")));
    const found = map.findEntry(line - 1, column - 1);
    return "originalLine" in found ? `${stem}.ts:${found.originalLine + 1}` : place;
  });
}

/**
 * What a leftover main threw is shown only here, once the solution has failed.
 * @param {string} [message]
 * @param {unknown} [error]
 * @returns {never}
 */
function stop(message, error) {
  if (message) send(message);
  for (const thrown of loader?.errors.slice(0, 2) ?? []) {
    write(2, `While the file was loaded: ${traceOf(thrown)}\n`);
  }
  if (error) write(2, `${traceOf(error)}\n`);
  return exit(1);
}

/** @param {unknown} error */
function giveUp(error) {
  if (error instanceof MissingLibrary) stop(`lacks ${error.message}`);
  const absentName = /^ReferenceError: (\S+) is not defined$/.exec(String(error))?.[1];
  stop(absentName && loader?.hasLeftOut(absentName) ? "unloaded" : undefined, error);
}

redirectPrinting();
process.exit = (code) => {
  throw new Error(`process.exit(${code ?? ""}) was called`);
};
// A leftover main's callbacks may throw while a module or an answer is awaited.
process.on("uncaughtException", (error) => write(2, `${traceOf(error)}\n`));
serve().catch(giveUp);
