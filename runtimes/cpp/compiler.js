// Compiles C++ to WebAssembly, inside the command line's own wrapping.
import harnessHeader from "../../src/judge/data/languages/c/harness.h";
import adapter from "../../src/judge/data/languages/cpp/adapter.hpp";
import main from "../../src/judge/data/languages/cpp/main.cpp";
import site from "../../src/judge/data/languages/cpp/site.hpp";
import { mostMemory, print, serve, serveFilesToFetch } from "../harness.js";
import harness from "./harness.cpp";

/** g++ has <bits/stdc++.h>, and this library does not. */
const everyHeader = site.match(/^#include <\w+>\n/gm)?.join("") ?? "";

/** harness.cpp reports each of these. */
const checks = "array-bounds,integer-divide-by-zero,return,signed-integer-overflow";
const options = [
  ...["-std=gnu++23", "-O1", "-w", "-Wno-narrowing", "-I.", "-fno-color-diagnostics"],
  ...["-Xclang", `-fsanitize=${checks}`, "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"],
  // With these a failed check says what it was.
  ...[
    "-D_LIBCPP_ENABLE_EXPERIMENTAL",
    "-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE",
  ],
];
const layout = `-Wl,--stack-first,-z,stack-size=${64 * 2 ** 20},--max-memory=${mostMemory}`;
const onlyInGnu = /error: .*(pb_ds|__gnu_|__gcd|__lg\b|_Find_|'thread'|'mutex'|pthread)/;

/**
 * The namespace that holds the solution, as the command line's namespace.awk finds it.
 * @param {import("../harness.js").Task} task
 */
function namespaceOf({ source, name }) {
  const code = source.replace(/\/\/.*|\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'/g, " ");
  const marks = `namespace\\s+([\\w:]+)\\s*\\{|[{}]|\\b(?:class|struct)\\s+Solution\\b|\\b${name}\\s*\\(`;
  /** @type {string[]} */
  const scopes = [];
  const homes = [];
  for (const [mark, named] of code.matchAll(new RegExp(marks, "g"))) {
    if (mark.endsWith("{")) scopes.push(named ?? "?");
    else if (mark === "}") scopes.pop();
    else if (!scopes.includes("?")) homes.push(scopes.join("::"));
  }
  return homes.includes("") ? undefined : homes.at(-1);
}

/**
 * Gives the file that Clang made, or else its messages.
 * @type {(words: string[], files: import("@yowasp/clang").Tree) => Promise<Uint8Array<ArrayBuffer> | string>}
 */
async function clang(words, files) {
  const { commands } = await import("@yowasp/clang");
  const decoder = new TextDecoder();
  let messages = "";
  const stderr = (/** @type {Uint8Array | null} */ bytes) => {
    if (bytes) messages += decoder.decode(bytes, { stream: true });
  };
  try {
    const made = await commands["clang++"](
      [...options, ...words, "-o", "made"],
      { ...files, bits: { "stdc++.h": everyHeader } },
      { stderr },
    );
    return /** @type {Uint8Array<ArrayBuffer>} */ (made?.made);
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    return messages
      .replace(/^In file included from .*\n/gm, "")
      .replaceAll("./solution", "solution");
  }
}

/** @type {(task: import("../harness.js").Task, ...more: string[]) => ReturnType<typeof clang>} */
function compile(task, ...more) {
  const files = {
    ...{ "main.cpp": main, "adapter.hpp": adapter, "site.hpp": site, "harness.h": harnessHeader },
    ...{ "harness.cpp": harness, "entry.h": '#include "solution.cpp"\n' },
    ...{ "solution.cpp": task.source },
  };
  const home = namespaceOf(task);
  const words = [
    ...[`-DPOUNCE_GAME_${task.game}`, `-DPOUNCE_FUNCTION=${task.name}`],
    ...(home ? [`-DPOUNCE_NAMESPACE=${home}`] : []),
    ...more,
  ];
  return clang([...words, layout, "main.cpp", "harness.cpp"], files);
}

serve(async () => {
  serveFilesToFetch();
  // It takes hold of `fetch` as it loads, so it is not imported sooner.
  const { runLLVM } = await import("@yowasp/clang");
  await runLLVM(undefined, {}, { fetchProgress() {} });
  return {
    async build(task) {
      const first = await compile(task);
      // A source with its own includes may use names that all of namespace std clashes with.
      const mayClash =
        typeof first === "string" &&
        task.source.includes("#include") &&
        /ambiguous|redecl|redefin|conflict/.test(first);
      const code = mayClash ? await compile(task, "-DPOUNCE_PLAIN") : first;
      if (typeof code !== "string") return { text: task.source, code };
      const lacking = onlyInGnu.exec(code)?.[1];
      if (lacking) return `lacks it uses ${lacking}, which the page's C++ library does not have`;
      print(String(first).slice(0, 8000));
      return "uncompiled";
    },
  };
});
