// What a solution finds round it on a practice site: its libraries, a console and a little of Node.
import * as searchTree from "@datastructures-js/binary-search-tree";
import * as deque from "@datastructures-js/deque";
import * as graph from "@datastructures-js/graph";
import * as heap from "@datastructures-js/heap";
import * as linkedList from "@datastructures-js/linked-list";
import * as priorityQueue from "@datastructures-js/priority-queue";
import * as queue from "@datastructures-js/queue";
import * as set from "@datastructures-js/set";
import * as stack from "@datastructures-js/stack";
import * as trie from "@datastructures-js/trie";
// @ts-expect-error: It has no types.
import lodash from "lodash";
import { print } from "../harness.js";

/** The solution may be right, but the page cannot tell. */
export class Lacking extends Error {}

const structures = {
  "binary-search-tree": searchTree,
  "linked-list": linkedList,
  "priority-queue": priorityQueue,
  ...{ deque, graph, heap, queue, set, stack, trie },
};

/**
 * A leftover main may require anything, so only its use counts.
 * @param {string} name
 * @returns {any}
 */
function absent(name) {
  const refuse = () => {
    throw new Lacking(`it uses ${name}, which the page does not have`);
  };
  return new Proxy(function () {}, { get: () => absent(name), apply: refuse, construct: refuse });
}

/** @param {string} name */
export function requireLibrary(name) {
  if (name === "lodash") return lodash;
  return Reflect.get(structures, name.replace("@datastructures-js/", "")) ?? absent(name);
}

/** @type {(value: any, depth?: number) => string} */
function shown(value, depth = 0) {
  if (typeof value === "string") return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === "function") return `[Function ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 3) return "…";
  const inner = (/** @type {unknown} */ item) => shown(item, depth + 1);
  const kind = [Array, Object, undefined].includes(value.constructor) ? "" : value.constructor.name;
  if (Symbol.iterator in value && !("next" in value)) {
    return `${kind}[${Array.from(value, inner).join(", ")}]`;
  }
  const members = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  return `${kind}{${members.join(", ")}}`;
}

export function furnishGlobals() {
  const log = (/** @type {unknown[]} */ ...values) =>
    print(`${values.map((value) => shown(value)).join(" ")}\n`);
  Object.assign(console, {
    log,
    info: log,
    debug: log,
    warn: log,
    error: log,
    dir: log,
    table: log,
  });
  const stream = { write: (/** @type {unknown} */ text) => print(String(text)) };
  const process = {
    ...{ stdout: stream, stderr: stream, stdin: absent("standard input"), argv: [], env: {} },
    exit(code = "") {
      throw new Error(`process.exit(${code}) was called`);
    },
  };
  const classes = Object.values(structures).flatMap((library) => Object.entries(library));
  Object.assign(globalThis, Object.fromEntries(classes.filter(([name]) => name !== "default")), {
    ...{ _: lodash, global: globalThis, process, Buffer: absent("Node's Buffer") },
  });
}
