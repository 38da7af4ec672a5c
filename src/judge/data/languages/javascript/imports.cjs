// What a solution that is a module imports. Node tells a module from a script by a package.json, but
// a solution's helpers are told by their text, as the solution itself is.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { isModuleNamespaceObject } = require("node:util").types;
const vm = require("node:vm");
const { requireFrom } = require("./libraries.cjs");

/** @param {string} text */
function isScript(text) {
  try {
    vm.compileFunction(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * A script or a library, loaded by Node itself.
 * @param {string} specifier
 * @param {string} home
 * @returns {Promise<vm.Module>}
 */
async function loadedByNode(specifier, home) {
  const ownRequire = requireFrom(home);
  let loaded;
  try {
    loaded = ownRequire(specifier);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "ERR_REQUIRE_ESM") throw error;
    loaded = await import(pathToFileURL(ownRequire.resolve(specifier)).href);
  }
  const values = isModuleNamespaceObject(loaded) ? loaded : { ...loaded, default: loaded };
  const imported = new vm.SyntheticModule(Object.keys(values), () => {
    for (const [name, value] of Object.entries(values)) imported.setExport(name, value);
  });
  await imported.link(() => imported);
  await imported.evaluate();
  return imported;
}

/** The modules of one run of a solution, each of which is evaluated once. */
class Imports {
  /** @type {Map<string, vm.Module>} */
  #byFile = new Map();

  /**
   * @param {string} text
   * @param {string} file
   * @param {number} lineOffset
   */
  compile(text, file, lineOffset) {
    const dirname = path.dirname(file);
    const meta = { url: pathToFileURL(file).href, filename: file, dirname, main: false };
    const compiled = new vm.SourceTextModule(text, {
      identifier: file,
      lineOffset,
      initializeImportMeta: (given) => Object.assign(given, meta),
      importModuleDynamically: async (specifier) => {
        const imported = await this.link(specifier, { identifier: file });
        if (imported.status === "unlinked") await imported.link(this.link);
        if (imported.status === "linked") await imported.evaluate();
        return imported;
      },
    });
    this.#byFile.set(file, compiled);
    return compiled;
  }

  /** @type {(specifier: string, importer: {identifier: string}) => Promise<vm.Module>} */
  link = async (specifier, { identifier }) => {
    const home = path.dirname(identifier);
    if (!specifier.startsWith(".")) return loadedByNode(specifier, home);
    const file = requireFrom(home).resolve(specifier);
    const known = this.#byFile.get(file);
    if (known) return known;
    const text = fs.readFileSync(file, "utf8");
    const isModule = file.endsWith(".mjs") || (file.endsWith(".js") && !isScript(text));
    return isModule ? this.compile(text, file, 0) : loadedByNode(file, home);
  };
}

module.exports = { Imports };
