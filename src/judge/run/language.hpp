// A language is a folder under judge/data/languages: its language.json, and its harness. Commands
// run in a workspace; see workspace.hpp.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "judge/problem.hpp"

namespace pounce::judge {

using Texts = std::map<std::string, std::string, std::less<>>;

/// The keys of language.json are the names of these members.
struct Language {
  struct Tool {
    Strings programs;  ///< Any one will do.
    std::string install;
  };

  /// What a line of the tools' messages means. The file lists `lines` for each, as shell patterns.
  struct Hint {
    std::string line;
    /// Set if the line shows a fault of the solution.
    std::string diagnosis;
    /// Set if the line shows that this machine lacks something.
    std::string lacks;
    /// Set if the line complains of a feature that came with this later version.
    std::string since;
  };

  struct Versions {
    std::string of;  ///< The toolchain's name, if it is not the language's.
    /// The oldest version that the harness works with.
    std::string least;
    /// The practice site's version. With an older toolchain, a compile error may be no fault of the
    /// solution.
    std::string site;
    /// Patterns for the errors that every version reports. These always count against the solution.
    Strings lastingErrors;
    std::string upgrade;  ///< How to install a current one.
  };

  std::string key;  ///< The folder's name, as it is typed: "cpp".
  std::string name;
  Strings extensions;
  int casePercent = 100;  ///< Its share of the generated cases.
  Texts functions;        ///< The function's name by game, if it differs from `Problem`'s.

  Strings helperExtensions;  ///< The extensions that a helper file may have.
  Strings importEndings;     ///< What an import may leave out of a file's name.
  /// Whether a file can use another's declarations without importing it, as in Java or Go.
  bool sharesNames = false;

  std::vector<Tool> tools;
  Strings locate;  ///< Under languages/; see installation.hpp.
  Versions versions;
  std::string libraryFolder;  ///< The folder of a project's libraries, such as node_modules.
  Strings files;              ///< Under languages/, to be copied into the workspace.
  /// The build command, or empty if nothing is built. Its arguments are the entry and its helpers.
  /// It gets the installation's variables, and also POUNCE_GAME and POUNCE_FUNCTION.
  Strings build;
  /// `run` and `environment` may use the placeholders ${tool} (the installation's runner),
  /// ${folder} (the workspace), ${heap} (in MiB) and ${symbolize}.
  Strings run;
  Texts environment;

  /// Shell patterns for lines that come from the judge's own code, and are hidden from the user.
  /// The files listed under "moreMessages" add to these and to the hints.
  Strings hiddenLines;
  std::vector<Hint> hints;
  Texts test;  ///< The pieces of `testText`.
  std::string comment;
  Texts starters;  ///< By game.

  std::string_view functionFor(const Problem& problem) const;
};

/// From the text of its language.json.
Language readLanguage(std::string_view text);

/// Reads no language.json, because every command lists the keys as it starts.
Strings languageKeys();

/// Finds a language by `key`, or by the file's extension if `key` is empty. Null if none matches.
const Language* findLanguage(std::string_view key, const std::filesystem::path& file);

/// A program with the rules in a comment, an empty function with the site's signature, and a main
/// that tries the examples. It is made from data/starters/KEY.txt. There, a line that begins with
/// "@GAME " is for that game only, and one with ${count} or ${strings} is repeated for each
/// example.
std::string starterText(const Language& language, const Problem& problem);

/// Lines to paste below a solution, which check a case. `form` comes from the harness. It contains
/// "method" if the function needs an object, and "takesArray" or "givesArray" if the function uses
/// an array in place of a list.
std::string testText(const Language& language, const Problem& problem, const TestCase& test,
                     std::string_view form);

}  // namespace pounce::judge
