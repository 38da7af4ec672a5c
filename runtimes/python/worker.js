// Python, by Pyodide. Starting it takes seconds, so one interpreter serves many runs.
import { loadPyodide } from "pyodide";
// @ts-expect-error: It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import harness from "../../src/judge/data/languages/python/harness.py";
import loader from "../../src/judge/data/languages/python/pounce_loader.py";
import { bytePrinter, mostMemory, serve, serveFilesToFetch } from "../harness.js";
import driver from "./driver.py";

/** Pyodide would grow to 4 GiB. When it may not, Python raises MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > mostMemory) throw new RangeError("no memory");
    return grow.call(this, pages);
  };
}

serve(async () => {
  serveFilesToFetch();
  limitMemory();
  // Pyodide takes a worker in which this works for one that cannot load it.
  Reflect.set(globalThis, "importScripts", () => {
    throw new TypeError("A solution has no network.");
  });
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "file:///pyodide/",
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
  });
  const print = bytePrinter();
  const output = { write: (/** @type {Uint8Array} */ bytes) => (print(bytes), bytes.length) };
  pyodide.setStdout(output);
  pyodide.setStderr(output);
  pyodide.setStdin({ stdin: () => null });
  pyodide.FS.mkdir("sortedcontainers");
  /** @type {Record<string, string>} */
  const modules = await (await fetch("sortedcontainers.json")).json();
  for (const [name, text] of Object.entries(modules)) {
    pyodide.FS.writeFile(`sortedcontainers/${name}`, text);
  }
  pyodide.FS.writeFile("harness.py", harness);
  pyodide.FS.writeFile("pounce_loader.py", loader);
  // The harness leaves frames with such a name out of its tracebacks.
  pyodide.runPython(driver, { filename: "<frozen pounce>" });
  const [start, answer] = ["start", "answer"].map((name) => pyodide.globals.get(name));
  return { start: ({ text }, name) => start(text, name), answer };
});
