#include "judge/run/outline.hpp"

#include <algorithm>
#include <map>

#include "judge/run/tokens.hpp"

namespace pounce::judge {
namespace {

/// The index after the parenthesis that closes the one at `open`. If none does, the file has a
/// syntax error, and the index of the next opening brace is returned.
std::size_t afterParentheses(const Tokens& tokens, std::size_t open) {
  std::size_t at = open + 1;
  while (at < tokens.size() && tokens[at].parentheses > tokens[open].parentheses) ++at;
  if (at < tokens.size()) return at + 1;
  for (at = open; at < tokens.size() && !tokens[at].is("{");) ++at;
  return at;
}

/// Whether the word at `at` has parameters and a body, as opposed to being called or only declared.
bool hasBody(const Tokens& tokens, std::size_t at) {
  if (!tokens[at + 1].is("(") || tokens[at - 1].is(". new return")) return false;
  at = afterParentheses(tokens, at + 1);
  // A result's type, or words such as "const" and "throws", may stand between.
  const bool between = tokens[at].is(": - const noexcept override final throws where");
  while (between && (tokens[at].isWord() || tokens[at].is(": :: - > < , . & [ ] |"))) ++at;
  return tokens[at].is("{ =>");
}

/// Whether a function is assigned to the name at `at`, in JavaScript or TypeScript.
bool isGivenFunction(const Tokens& tokens, std::size_t at) {
  std::size_t sign = at + 1;
  // A variable's type may stand before the sign.
  if (tokens[at - 1].is("const let var")) {
    while (!tokens[sign].startsLine && !tokens[sign].is("= ;")) ++sign;
  }
  if (!tokens[sign].is("= :")) return false;
  if (tokens[sign].is(":")) return tokens[sign + 1].is("function");
  // A test file may assign the imported function to a variable of the same name. That is not a
  // definition.
  for (std::size_t i = sign + 1; !tokens[i].startsLine && !tokens[i].is("; { =>"); ++i) {
    if (tokens[i].is("require import =") || tokens[i].text == tokens[at].text) return false;
  }
  return true;
}

bool isDefinition(const Tokens& tokens, std::size_t at, std::string_view language) {
  if (language == "python") {
    return tokens[at - 1].is("def") || (tokens[at].atMargin && tokens[at + 1].is("=") &&
                                        !tokens[at + 3].is(".") && !tokens[at + 5].is("."));
  }
  if (tokens[at - 1].is("func fn fun function")) return true;
  if (language == "go") return tokens[at - 1].is("var") && tokens[at].braces == 0;
  if (language == "javascript" || language == "typescript") {
    return hasBody(tokens, at) || isGivenFunction(tokens, at) || tokens[at - 1].is("as");
  }
  return language != "rust" && language != "kotlin" && hasBody(tokens, at);
}

/// Reads "a.b.c" as "a/b/c", and leaves `at` after it.
std::string dottedPath(const Tokens& tokens, std::size_t& at) {
  std::string path;
  while (tokens[at].isWord()) {
    path.append(path.empty() ? "" : "/").append(tokens[at++].text);
    if (!tokens[at].is(".")) break;
    ++at;
  }
  return path;
}

/// A module needs each package above it too.
void addWithParents(const std::string& path, Outline& outline) {
  for (std::size_t end = path.find('/'); end != path.npos; end = path.find('/', end + 1)) {
    outline.references.push_back(path.substr(0, end));
  }
  outline.references.push_back(path);
}

void outlinePython(const Tokens& tokens, Outline& outline) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    std::string package;
    if (tokens[at].is("from")) {
      while (tokens[++at].is(".")) package += package.empty() ? "./" : "../";
      if (!tokens[at].is("import")) package += dottedPath(tokens, at) + '/';
    }
    if (!tokens[at].is("import")) continue;
    if (tokens[at + 1].is("(")) ++at;
    do {
      addWithParents(package + dottedPath(tokens, ++at), outline);
      if (tokens[at].is("as")) at += 2;
    } while (tokens[at].is(","));
    --at;
  }
}

void outlineScript(const Tokens& tokens, Outline& outline) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool imported = tokens[at - 1].is("from import") ||
                          (tokens[at - 1].is("(") && tokens[at - 2].is("require import"));
    const std::string_view path = tokens[at].text;
    if (!imported || !tokens[at].isLiteral() || !path.starts_with('.')) continue;
    outline.references.emplace_back(path);
    // In TypeScript, an import of "x.js" may mean the file "x.ts".
    if (path.ends_with(".js")) outline.references.emplace_back(path.substr(0, path.size() - 3));
  }
}

void outlineC(const Tokens& tokens, Outline& outline) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.isLiteral() && tokens[at - 1].is("include")) {
      outline.references.emplace_back(token.text);
    }
    if (token.is("<") && tokens[at - 1].is("include")) {
      std::string& path = outline.references.emplace_back();
      for (++at; !tokens[at].startsLine && !tokens[at].is(">"); ++at) path += tokens[at].text;
    }
    if (!token.isWord() || token.braces > 0 || !tokens[at + 1].is("(")) continue;
    (hasBody(tokens, at) ? outline.declares : outline.uses).emplace(token.text);
  }
}

void outlineRust(const Tokens& tokens, Outline& outline) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const bool isModule = tokens[at - 1].is("mod") && tokens[at + 1].is(";");
    if (isModule || (token.isLiteral() && token.text.ends_with(".rs"))) {
      outline.references.emplace_back(token.text);
      outline.declares.emplace(token.text);
    }
    // Within braces, "super" is the file itself.
    const bool leaves = token.is("crate") || (token.is("super") && token.braces == 0);
    if (!leaves || !tokens[at + 1].is("::")) continue;
    const bool isList = tokens[at + 2].is("{");
    std::size_t next = at + (isList ? 3 : 2);
    do {
      const Token& name = tokens[next];
      if (!name.isWord() || name.is("Solution") || (isList && tokens[next - 1].is("::"))) continue;
      outline.references.emplace_back(name.text);
      outline.uses.emplace(name.text);
    } while (isList && tokens[++next].braces > token.braces);
  }
}

/// Whether the word at `at` is one of a list such as "a, b :=".
bool isShortDeclaration(const Tokens& tokens, std::size_t at) {
  while (tokens[at + 1].is(",") && tokens[at + 2].isWord()) at += 2;
  return tokens[at + 1].is(":=");
}

void outlineGo(const Tokens& tokens, Outline& outline) {
  Names locals;
  std::string_view clause;  // The keyword that began the declaration at the top level.
  bool inInit = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const Token& before = tokens[at - 1];
    const bool atTop = token.braces == 0 && token.parentheses == 0;
    if (atTop && token.startsLine && token.is("package import func var const type")) {
      clause = token.text;
      inInit = tokens[at + 1].is("init");
      if (token.is("package")) outline.package = tokens[at + 1].text;
      if (token.is("func") && tokens[at + 1].is("(")) {
        outline.extends.emplace(tokens[afterParentheses(tokens, at + 1) - 2].text);
      }
    }
    if (token.isLiteral() && clause == "import") outline.references.emplace_back(token.text);
    if (!token.isWord() || before.is(".") || token.is("_ main init")) continue;
    const bool inGroup = token.braces == 0 && token.parentheses == 1 && token.startsLine &&
                         clause != "func" && clause != "import" && !tokens[at + 1].is("( .");
    if (inGroup || (atTop && before.is("var const type ,")) || (atTop && before.is("func"))) {
      outline.declares.emplace(token.text);
    } else if (before.is("var const type") || isShortDeclaration(tokens, at)) {
      locals.emplace(token.text);
    } else {
      outline.uses.emplace(token.text);
      if (inInit && token.startsLine) outline.extends.emplace(token.text);
    }
  }
  for (const std::string& name : locals) outline.uses.erase(name);
}

/// The name in "fun <T> List<T>.name(" or "val Board.name:", whose keyword is at `at`.
std::string_view kotlinMemberName(const Tokens& tokens, std::size_t at) {
  while (!tokens[at + 1].startsLine && !tokens[at + 1].is("( = : by {")) ++at;
  return tokens[at].text;
}

/// Java, Kotlin and C#.
void outlineClasses(const Tokens& tokens, Outline& outline) {
  Names inner;
  int outermost = 0;  // C# may put its types inside the braces of a namespace.
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const Token& before = tokens[at - 1];
    if (!token.isWord()) continue;
    outline.uses.emplace(token.text);
    outermost = std::min(outermost, token.braces);
    const bool atTop = token.braces == outermost && token.parentheses == 0;
    std::size_t next = at + (tokens[at + 1].is("static") ? 2 : 1);
    if (atTop && token.is("package import using namespace")) {
      const std::string path = dottedPath(tokens, next);
      if (token.is("package")) outline.package = path;
      if (token.is("namespace") && tokens[next].is("{")) ++outermost;
      if (before.is("global")) outline.extends.emplace("class");
      outline.references.push_back(path);
    }
    if (atTop && token.is("fun val var") && !before.is("private")) {
      outline.declares.emplace(kotlinMemberName(tokens, at));
    }
    // A C# extension method is used without naming its class, so its own name is recorded.
    if (tokens[at + 1].is("(") && tokens[at + 2].is("this") && tokens[at + 3].isWord()) {
      outline.declares.emplace(token.text);
    }
    const bool namesType = before.is("class interface enum record struct object typealias") &&
                           !token.is("class struct") && !tokens[at - 2].is(". ::") &&
                           !tokens[at + 1].is(", ) ;");
    if (!namesType) continue;
    if (tokens[at - 2].is("partial")) {
      outline.extends.emplace(token.text);
    } else {
      (atTop ? outline.declares : inner).emplace(token.text);
    }
  }
  for (const std::string& name : inner) outline.uses.erase(name);
}

}  // namespace

Outline outlineOf(std::string_view source, const Language& language, const Problem& problem) {
  static const std::map<std::string_view, void (*)(const Tokens&, Outline&)> readers{
      {"c", outlineC},
      {"cpp", outlineC},
      {"csharp", outlineClasses},
      {"go", outlineGo},
      {"java", outlineClasses},
      {"javascript", outlineScript},
      {"kotlin", outlineClasses},
      {"python", outlinePython},
      {"rust", outlineRust},
      {"typescript", outlineScript}};
  const auto reader = readers.at(language.key);
  const Tokens tokens(source, language.key);
  Outline outline;
  reader(tokens, outline);
  outline.declares.erase("main");

  bool isFree = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    outline.hasSolutionClass |=
        token.is("Solution") && (tokens[at - 1].is("class struct impl object function") ||
                                 tokens[at + 2].text == language.functionFor(problem));
    // The harness of C# takes either spelling.
    if (!token.isWord() || (token.text != language.functionFor(problem) &&
                            (language.key != "csharp" || token.text != problem.function))) {
      continue;
    }
    outline.mentionsFunction = true;
    if (!isDefinition(tokens, at, language.key)) continue;
    outline.definesFunction = true;
    isFree |= reader == outlinePython ? token.atMargin || tokens[at - 1].atMargin
                                      : token.braces == 0 && !tokens[at - 1].is("::");
  }
  outline.isSolution =
      outline.definesFunction && (isFree || outline.hasSolutionClass || reader == outlineClasses);
  return outline;
}

}  // namespace pounce::judge
