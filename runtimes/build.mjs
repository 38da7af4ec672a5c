// Writes the files that Practise fetches, with their index. See docs/internals/page.md.
//
//     node runtimes/build.mjs JUDGE_FOLDER SORTEDCONTAINERS_FOLDER OUT_FOLDER
import { createHash } from "node:crypto";
import fs from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [judgeFolder, sortedFolder, out] = process.argv.slice(2).map((folder) => resolve(folder));
const home = fileURLToPath(new URL(".", import.meta.url));
const inPackage = (path) => join(home, "node_modules", path);

/** @type {(entry: string, format?: "iife" | "esm") => Buffer} */
function bundle(entry, format = "iife") {
  const { outputFiles } = buildSync({
    absWorkingDir: home,
    entryPoints: [entry],
    format,
    ...{ bundle: true, minify: true, write: false, target: "es2023", logLevel: "error" },
    // The names of the libraries' classes are printed.
    keepNames: entry === "javascript/worker.js",
    loader: { ".py": "text", ".cpp": "text", ".hpp": "text", ".h": "text" },
    alias: { "pounce-judge": join(judgeFolder, "judge.js") },
    // The libraries load these only under Node.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///runtimes/"' },
  });
  return Buffer.from(outputFiles[0].contents);
}

const named = (...paths) =>
  Object.fromEntries(paths.map((path) => [basename(path), fs.readFileSync(path)]));

const clang = ["core.wasm", "core2.wasm", "core3.wasm", "core4.wasm"].map((end) => `llvm.${end}`);
const sortedModules = fs
  .readdirSync(sortedFolder)
  .filter((name) => name.endsWith(".py"))
  .map((name) => [name, fs.readFileSync(join(sortedFolder, name), "utf8")]);
const parts = {
  editor: { "editor.js": bundle("editor.js", "esm") },
  judge: { "worker.js": bundle("judge.js"), ...named(join(judgeFolder, "judge.wasm")) },
  python: {
    "worker.js": bundle("python/worker.js"),
    "sortedcontainers.json": Buffer.from(JSON.stringify(Object.fromEntries(sortedModules))),
    ...named(inPackage("pyodide/pyodide.asm.wasm"), inPackage("pyodide/python_stdlib.zip")),
  },
  javascript: { "worker.js": bundle("javascript/worker.js") },
  typescript: { "compiler.js": bundle("javascript/typescript.js") },
  cpp: {
    "worker.js": bundle("cpp/worker.js"),
    "compiler.js": bundle("cpp/compiler.js"),
    ...named(...[...clang, "llvm-resources.tar"].map((n) => inPackage(`@yowasp/clang/gen/${n}`))),
  },
};

/**
 * A file's name holds its hash, so it can be kept for ever. It is compressed, since many hosts do
 * not compress WebAssembly, or take no file as large as the compiler.
 */
function write(part, name, bytes) {
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 12);
  // The editor is imported by its address.
  const isPlain = part === "editor";
  const file = `${part}.${hash}.${name}${isPlain ? "" : ".gz"}`;
  const path = join(out, file);
  if (!fs.existsSync(path)) {
    fs.writeFileSync(`${path}.part`, isPlain ? bytes : gzipSync(bytes));
    fs.renameSync(`${path}.part`, path);
  }
  return { name, file, bytes: fs.statSync(path).size };
}

function licences() {
  const { packages } = JSON.parse(fs.readFileSync(join(home, "package-lock.json"), "utf8"));
  const shipped = Object.entries(packages).filter(([path]) => path && !path.includes("esbuild"));
  const notices = shipped.map(([path, { version, license }]) => {
    const files = fs.readdirSync(join(home, path)).filter((name) => /^licen[sc]e/i.test(name));
    const texts = files.map((name) => fs.readFileSync(join(home, path, name), "utf8"));
    const name = path.replace("node_modules/", "");
    return [`==== ${name} ${version}, from npm (${license}) ====`, ...texts].join("\n\n");
  });
  return `${notices.join("\n\n")}\n`;
}

fs.mkdirSync(out, { recursive: true });
const index = Object.fromEntries(
  Object.entries(parts).map(([part, files]) => [
    part,
    Object.entries(files).map(([name, bytes]) => write(part, name, bytes)),
  ]),
);
const wanted = Object.values(index).flatMap((files) => files.map(({ file }) => file));
for (const file of fs.readdirSync(out)) if (!wanted.includes(file)) fs.rmSync(join(out, file));
fs.writeFileSync(join(out, "index.json"), `${JSON.stringify({ version: 1, parts: index })}\n`);
fs.writeFileSync(join(out, "licences.txt"), licences());
