// Python, by Pyodide. Starting it takes seconds, so one interpreter serves many runs.
import "./surroundings.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error: It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import harness from "../../src/judge/data/languages/python/harness.py";
import loader from "../../src/judge/data/languages/python/pounce_loader.py";
import { bytePrinter, serve, serveFilesToFetch } from "../harness.js";
import driver from "./driver.py";

serve(async () => {
  serveFilesToFetch();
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
