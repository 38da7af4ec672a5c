// The libraries that LeetCode loads unasked. Each is loaded when it is first used.
"use strict";

const { createRequire } = require("node:module");
const path = require("node:path");
const process = require("node:process");

const namesByLibrary = {
  "@datastructures-js/binary-search-tree": ["BinarySearchTree", "AvlTree"],
  "@datastructures-js/deque": ["Deque"],
  "@datastructures-js/graph": ["Graph", "DirectedGraph"],
  "@datastructures-js/heap": ["Heap", "MinHeap", "MaxHeap"],
  "@datastructures-js/linked-list": ["LinkedList", "DoublyLinkedList"],
  "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  "@datastructures-js/queue": ["Queue"],
  "@datastructures-js/set": ["EnhancedSet"],
  "@datastructures-js/stack": ["Stack"],
  "@datastructures-js/trie": ["Trie"],
  lodash: ["_"],
};

class MissingLibrary extends Error {
  /** @param {string} library */
  constructor(library) {
    super(
      `it uses ${library}, which the site has and this machine does not. ` +
        `To install it: npm install --global ${library}`,
    );
  }
}

/**
 * @param {string} home The solution's own folder.
 * @returns {NodeJS.Require} A `require` that also finds what npm installed globally.
 */
function requireFrom(home) {
  const own = createRequire(path.join(home, "solution.js"));
  const paths = [home, path.resolve(process.execPath, "../../lib"), "/usr/local/lib"];
  const wider = (/** @type {string} */ name) => {
    if (!(name in namesByLibrary)) return own(name);
    let file;
    try {
      file = own.resolve(name, { paths });
    } catch {
      throw new MissingLibrary(name);
    }
    return own(file);
  };
  return Object.assign(wider, own);
}

/** @param {string} home */
function preloadLibraries(home) {
  for (const [library, names] of Object.entries(namesByLibrary)) {
    for (const name of names) {
      // A solution may take the name for a global of its own, as in `for (_ of items)`.
      /** @param {unknown} value */
      const set = (value) => {
        Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
      };
      const get = () => {
        const loaded = requireFrom(home)(library);
        set(name === "_" ? loaded : loaded[name]);
        return Reflect.get(globalThis, name);
      };
      Object.defineProperty(globalThis, name, { get, set, configurable: true });
    }
  }
}

module.exports = { MissingLibrary, preloadLibraries, requireFrom };
