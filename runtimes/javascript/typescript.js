// Compiles TypeScript. As on the command line, only errors of syntax count.
import { decode } from "@jridgewell/sourcemap-codec";
import ts from "typescript";
import { print, serve } from "../harness.js";

/** @param {import("../harness.js").Task} task */
async function build({ source }) {
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(source, {
    fileName: "solution.ts",
    reportDiagnostics: true,
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.CommonJS,
      esModuleInterop: true,
      sourceMap: true,
    },
  });
  for (const { file, start = 0, code, messageText } of diagnostics ?? []) {
    const line = (file?.getLineAndCharacterOfPosition(start).line ?? 0) + 1;
    const words = ts.flattenDiagnosticMessageText(messageText, " ");
    print(`solution.ts:${line}: error TS${code}: ${words}\n`);
  }
  if (diagnostics?.length) return "uncompiled";
  const mappings = decode(JSON.parse(sourceMapText ?? "").mappings);
  return { text: outputText, lines: mappings.map((segments) => (segments[0]?.[2] ?? 0) + 1) };
}

serve(() => ({ build }));
