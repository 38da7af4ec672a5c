// Runs a solution's file, as a script or else as a module. A leftover main finds no input and
// throws, so the file is run again without each statement that does.
"use strict";

const { spawnSync } = require("node:child_process");
const path = require("node:path");
const process = require("node:process");
const vm = require("node:vm");
const { Imports } = require("./imports.cjs");
const { requireFrom, MissingLibrary } = require("./libraries.cjs");

/** The first line of every run. It hands out a way to look up names that are not exported. */
const opening = "pounceRun.lookUp = (pounceName) => eval(pounceName);\n";

/**
 * @typedef {object} Run
 * @property {(name: string) => any} lookUp
 * @property {{exports: any}} module
 * @property {number} [statement] The last one that began.
 *
 * @typedef {(text: string, file: string) => (run: Run) => unknown} Compiler
 */

/** @type {Compiler} */
function compileScript(text, file) {
  const script = vm.compileFunction(text, ["require", "module", "exports"], {
    filename: file,
    lineOffset: -1,
  });
  return ({ module }) => {
    script.call(globalThis, requireFrom(path.dirname(file)), module, module.exports);
  };
}

/**
 * Node would end in silence if the work awaited input that never comes.
 * @param {Promise<void>} work
 */
function unlessStuck(work) {
  return new Promise((resolve, reject) => {
    // Node gives this notice again only if its event loop has had work since.
    process.once("beforeExit", () => {
      setImmediate(() => reject(new Error("it awaits something that never comes")));
    });
    work.then(resolve, reject);
  }).finally(() => process.removeAllListeners("beforeExit"));
}

/** @type {Compiler} */
function compileModule(text, file) {
  const home = path.dirname(file);
  const imports = new Imports();
  const compiled = imports.compile(text, file, -1);
  return async ({ module }) => {
    // Solutions mix the two kinds of file.
    Object.assign(globalThis, { require: requireFrom(home), module, exports: module.exports });
    await compiled.link(imports.link);
    await unlessStuck(compiled.evaluate());
    module.exports = { default: module.exports, ...compiled.namespace };
  };
}

/**
 * A module's syntax error does not say where it is, but node's own check does.
 * @param {string} source
 * @param {string} file
 */
function syntaxErrorOfModule(source, file) {
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "--check"], {
    input: source,
    encoding: "utf8",
  });
  return stderr.replace("[stdin]", () => file).replace(/^Node\.js .*/m, "");
}

class Loader {
  /** @type {unknown[]} What the statements that are left out threw. */
  errors = [];
  #leftOut = "";
  /** @type {string[] | undefined} */
  #statements;
  #source;
  #file;
  #compile = compileScript;

  /**
   * Throws if the source has a syntax error.
   * @param {string} source
   * @param {string} file
   */
  constructor(source, file) {
    this.#source = source.replace(/^#!/, "//");
    this.#file = file;
    const scriptError = this.#syntaxErrorIn(this.#source);
    if (!scriptError) return;
    this.#compile = compileModule;
    if (!this.#syntaxErrorIn(this.#source)) return;
    throw /import|export|await/.test(scriptError.message)
      ? syntaxErrorOfModule(this.#source, file)
      : scriptError;
  }

  /** @returns {Promise<Run | undefined>} Nothing if it cannot even begin. */
  async load() {
    for (;;) {
      /** @type {Run} */
      const run = { lookUp: () => undefined, module: { exports: {} } };
      Object.assign(globalThis, { pounceRun: run });
      const marked = this.#statements?.map((text, i) => `;pounceRun.statement = ${i};${text}`);
      try {
        await this.#compile(opening + (marked?.join("") ?? this.#source), this.#file)(run);
        return run;
      } catch (error) {
        if (error instanceof MissingLibrary) throw error;
        if (!this.#statements) {
          this.#statements = this.#splitSource();
          continue;
        }
        this.errors.push(error);
        if (run.statement === undefined) return undefined;
        const failed = this.#statements[run.statement];
        this.#leftOut += `${failed}\n`;
        this.#statements[run.statement] = failed.replace(/.+/g, "");
      }
    }
  }

  /** @param {string} name */
  hasLeftOut(name) {
    return this.#leftOut.split(/[^\p{ID_Continue}$]+/u).includes(name);
  }

  /** @param {string} text */
  #syntaxErrorIn(text) {
    try {
      this.#compile(opening + text, this.#file);
      return undefined;
    } catch (error) {
      return /** @type {Error} */ (error);
    }
  }

  /** The top-level statements. Node has no parser to call, so its compiler is asked of each cut. */
  #splitSource() {
    // Only a statement's place takes a declaration, and a comment cannot hide one of two lines.
    const probe = "const pounceProbe = `\n`;";
    const source = this.#source;
    const statements = [];
    let start = 0;
    // A line that begins with a bracket or an operator may go on from the line before.
    for (const { index } of source.matchAll(/[;}]|\n(?=\s*[\w$])/g)) {
      const cut = index + 1;
      const error = this.#syntaxErrorIn(source.slice(start, cut) + probe);
      // An export may name what another statement defines.
      if (error && !/^Export .* is not defined/.test(error.message)) continue;
      if (this.#syntaxErrorIn(source.slice(0, cut) + probe + source.slice(cut))) continue;
      statements.push(source.slice(start, cut));
      start = cut;
    }
    return [...statements, source.slice(start)];
  }
}

module.exports = { Loader };
