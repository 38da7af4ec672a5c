// JavaScript, and what TypeScript was compiled to. Each run gets a worker of its own.
import { findEntry, messageOf } from "../../src/judge/data/languages/javascript/answers.cjs";
import { isOverflow, print, serve } from "../harness.js";
import { statementsOf } from "./statements.js";
import { furnishGlobals, Lacking, requireLibrary } from "./surroundings.js";

/** The sandbox's policy allows this, and the page's does not. */
const evaluate = globalThis.eval;
/** @type {import("../harness.js").Program} */
let program;
/** @type {(...values: unknown[]) => unknown} */
let call;
/** @type {unknown[]} What the statements that are left out threw. */
const loadingErrors = [];
let leftOut = "";

/** @param {number} line */
const placeOf = (line) =>
  program.lines ? `solution.ts:${program.lines[line - 1]}` : `solution.js:${line}`;

/** @param {any} error */
function traceOf(error) {
  const frames = [...String(error?.stack).matchAll(/solution\.js:(\d+):\d+/g)].slice(0, 5);
  return [String(error), ...frames.map(([, line]) => `    at ${placeOf(Number(line))}`)].join("\n");
}

/** @type {(message: string, error?: unknown) => string} */
function stop(message, error) {
  for (const thrown of loadingErrors.slice(0, 2)) {
    print(`While the file was loaded: ${traceOf(thrown)}\n`);
  }
  if (error !== undefined) print(`${traceOf(error)}\n`);
  return message;
}

/** @param {string} name */
const isLeftOut = (name) => leftOut.split(/[^\p{ID_Continue}$]+/u).includes(name);

/** @param {unknown} error */
function messageOfError(error) {
  if (error instanceof Lacking) return `lacks ${error.message}`;
  if (isOverflow(error)) return stop("overflowed", error);
  if (/^out of memory|allocation (failed|size overflow)/.test(String(error))) return "exhausted";
  const absentName = /^ReferenceError: (\S+) is not defined$/.exec(String(error))?.[1];
  return stop(absentName && isLeftOut(absentName) ? "unloaded" : "crashed", error);
}

/**
 * A leftover main finds no input and throws, so the file is run again without each statement that
 * does.
 * @param {ReturnType<typeof statementsOf>} file
 */
async function load({ statements, isModule, isStrict }) {
  const opening =
    `(${isModule ? "async " : ""}function (require, module, exports, pounceRun) {` +
    `${isStrict ? '"use strict";' : ""}pounceRun.lookUp = (pounceName) => eval(pounceName);`;
  for (;;) {
    const run = { statement: 0, lookUp: () => undefined, module: { exports: {} } };
    const body = statements.map((text, i) => `pounceRun.statement = ${i};${text}`).join("");
    const script = evaluate(`${opening}${body}\n})\n//# sourceURL=solution.js`);
    try {
      await script.call(globalThis, requireLibrary, run.module, run.module.exports, run);
      return run;
    } catch (error) {
      loadingErrors.push(error);
      leftOut += `${statements[run.statement]}\n`;
      statements[run.statement] = statements[run.statement].replace(/.+/g, "");
    }
  }
}

/** @type {(given: typeof program, name: string) => Promise<string>} */
async function start(given, name) {
  program = given;
  let run;
  try {
    run = await load(statementsOf(program.text));
  } catch (error) {
    const line = /** @type {any} */ (error).loc?.line;
    print(`${line ? `${placeOf(line)}: ` : ""}${String(error).replace(/ \(\d+:\d+\)$/, "")}\n`);
    return "rejected";
  }
  try {
    const entry = findEntry(name, run.lookUp, run.module.exports);
    if (!entry) return stop(isLeftOut(name) ? "unloaded" : "missing");
    call = entry.call;
    return entry.isMethod ? "ready method" : "ready";
  } catch (error) {
    return messageOfError(error);
  }
}

/** @param {string} line */
function answer(line) {
  const [numbers, ...strings] = line.split("\t");
  try {
    const given = call(strings, ...numbers.split(" ").filter(Boolean).map(Number));
    return given instanceof Promise ? given.then(messageOf, messageOfError) : messageOf(given);
  } catch (error) {
    return messageOfError(error);
  }
}

furnishGlobals();
serve(() => ({ start, answer }));
