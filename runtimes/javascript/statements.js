// A script or a module, as statements that can be the body of a function. No line moves.
import { parse } from "acorn";

/** @typedef {import("acorn").Program["body"][number]} Statement */

/** @type {(name: import("acorn").Identifier | import("acorn").Literal) => string} */
const quoted = (name) => JSON.stringify(name.type === "Identifier" ? name.name : name.value);

/** @param {import("acorn").ImportDeclaration} node */
function asRequire({ specifiers, source }) {
  const loaded = `require(${source.raw})`;
  const declarations = specifiers.map((each) => {
    const part = each.type === "ImportSpecifier" ? `[${quoted(each.imported)}]` : "";
    return `const ${each.local.name} = ${loaded}${part};`;
  });
  return declarations.join("");
}

/**
 * What is declared needs no export, since the harness can look up any name.
 * @type {(node: Statement, source: string) => [text: string, from: number]} New text, and where the
 *   old goes on.
 */
function withoutModuleSyntax(node, source) {
  if (node.type === "ImportDeclaration") return [asRequire(node), node.end];
  if (node.type === "ExportAllDeclaration") return ["", node.end];
  if (node.type === "ExportNamedDeclaration") {
    if (node.declaration) return ["", node.declaration.start];
    const exported = node.specifiers.map(
      ({ local, exported: name }) =>
        `Object.defineProperty(exports, ${quoted(name)}, { get: () => eval(${quoted(local)}) });`,
    );
    return [exported.join(""), node.end];
  }
  if (node.type !== "ExportDefaultDeclaration") return ["", node.start];
  const { declaration } = node;
  if (declaration.type.endsWith("Declaration") && "id" in declaration && declaration.id) {
    const getter = `Object.defineProperty(exports, "default", { get: () => ${declaration.id.name} });`;
    return [getter, declaration.start];
  }
  return ["exports.default =", source.indexOf("default", node.start) + "default".length];
}

/** @param {string} source */
function parsed(source) {
  const ecmaVersion = "latest";
  try {
    return parse(source, { ecmaVersion, allowReturnOutsideFunction: true });
  } catch (scriptError) {
    try {
      return parse(source, { ecmaVersion, sourceType: "module" });
    } catch (moduleError) {
      // The reading that got further is the one that was meant.
      const placeOf = (/** @type {any} */ error) => error.pos;
      throw placeOf(moduleError) > placeOf(scriptError) ? moduleError : scriptError;
    }
  }
}

/**
 * Throws a `SyntaxError` with a `loc`.
 * @param {string} given
 */
export function statementsOf(given) {
  const source = given.replace(/^#!/, "//");
  const { body, sourceType } = parsed(source);
  const isModule = sourceType === "module";
  const statements = body.map((node, i) => {
    const [text, from] = withoutModuleSyntax(node, source);
    const lineEnds = source.slice(body[i - 1]?.end ?? 0, from).replace(/[^\n]/g, "");
    const rest = source.slice(from, node.end);
    return `${lineEnds}${text}${isModule ? rest.replaceAll("import.meta", "({})") : rest};`;
  });
  const isStrict = isModule || body.some((n) => "directive" in n && n.directive === "use strict");
  return { statements, isModule, isStrict };
}
