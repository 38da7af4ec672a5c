// What must be in place before Pyodide is loaded.
import { mostMemory } from "../harness.js";

// Pyodide would grow to 4 GiB. When it may not, Python raises MemoryError.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * 2 ** 16 > mostMemory) throw new RangeError("no memory");
  return grow.call(this, pages);
};

// Pyodide tries this to tell the kind of worker, and the browser would report the refusal.
Reflect.set(globalThis, "importScripts", () => {
  throw new TypeError("A solution has no network.");
});
