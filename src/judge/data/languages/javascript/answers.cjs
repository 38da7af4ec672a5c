// How a solution's function is found, and how its answer is told. The page uses these too.
"use strict";

/**
 * @typedef {{isMethod: boolean, call: (...values: unknown[]) => unknown}} Entry
 * @param {string} name
 * @param {(name: string) => any} lookUp
 * @param {any} exported
 * @returns {Entry | undefined}
 */
function findEntry(name, lookUp, exported) {
  /** @param {string} wanted */
  const find = (wanted) => {
    try {
      return lookUp(wanted);
    } catch {
      return exported?.[wanted] ?? exported?.default?.[wanted];
    }
  };
  const isFunction = (/** @type {unknown} */ value) => typeof value === "function";
  const Solution = find("Solution");
  if (isFunction(Solution?.[name])) {
    return { isMethod: false, call: (...values) => Solution[name](...values) };
  }
  const free = find(name);
  if (isFunction(Solution?.prototype?.[name]) || (isFunction(Solution) && !isFunction(free))) {
    if (!isFunction(new Solution()[name])) return undefined;
    return { isMethod: true, call: (...values) => new Solution()[name](...values) };
  }
  const call = [free, exported, exported?.default].find(isFunction);
  return call && { isMethod: false, call: call.bind(globalThis) };
}

/** @param {unknown} answer */
function messageOf(answer) {
  if (typeof answer === "boolean" || answer === 0 || answer === 1) return String(Boolean(answer));
  if (!Array.isArray(answer) || ![...answer].every((item) => typeof item === "string")) {
    return `other ${JSON.stringify(answer)}`;
  }
  return ["list", ...answer.map((item) => item.replace(/\p{Cc}/gu, "?"))].join("\t");
}

module.exports = { findEntry, messageOf };
