// The languages that the page can run, by the judge's keys.

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {string[]} extensions The first is for downloads.
 * @property {string[]} parts Of the runtimes. They hold a worker.js, and perhaps a compiler.js.
 * @property {boolean} [reusesWorker] A worker can forget a run, so the next needs no new one.
 */

/** @type {Record<string, Language>} */
export const languages = {
  python: { name: "Python", extensions: ["py", "py3"], parts: ["python"], reusesWorker: true },
  javascript: { name: "JavaScript", extensions: ["js", "cjs", "mjs"], parts: ["javascript"] },
  typescript: {
    name: "TypeScript",
    extensions: ["ts", "mts", "cts"],
    parts: ["javascript", "typescript"],
  },
  cpp: { name: "C++", extensions: ["cpp", "cc", "cxx"], parts: ["cpp"], reusesWorker: true },
};
