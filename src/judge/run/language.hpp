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
  Texts functions;        ///< By game, where the site spells the name otherwise.

  Strings helperExtensions;  ///< Of the files that a solution may need beside it.
  Strings importEndings;     ///< What an import may leave out of a file's name.
  /// Whether files use each other's names without naming each other.
  bool sharesNames = false;

  std::vector<Tool> tools;
  Strings locate;  ///< Under languages/; see installation.hpp.
  Versions versions;
  std::string libraryFolder;  ///< Its name, where libraries are installed beside a project.
  Strings files;              ///< Under languages/, to be copied into the workspace.
  /// Empty if nothing is built. It is given the entry and its helpers, and the variables
  /// POUNCE_GAME and POUNCE_FUNCTION beside those of the installation.
  Strings build;
  /// These two have the blanks ${tool} (the installation's runner), ${folder} (the workspace),
  /// ${heap} (in MiB) and ${symbolize}.
  Strings run;
  Texts environment;

  /// Patterns for the judge's own traces in messages. The files named under "moreMessages" add to
  /// these and to the hints.
  Strings hiddenLines;
  std::vector<Hint> hints;
  Texts test;  ///< The pieces of `testText`.
  std::string comment;
  Texts starters;  ///< By game.

  std::string_view functionFor(const Problem& problem) const;
};

/// From the text of its language.json.
Language readLanguage(std::string_view text);

/// Every command lists these as it starts, so no description is read for them.
Strings languageKeys();

/// By its key, or else by the file's extension. Null if that tells nothing.
const Language* findLanguage(std::string_view key, const std::filesystem::path& file);

/// A program with the rules in a comment, an empty function with the site's signature, and a main
/// that tries the examples. It is made from data/starters/KEY.txt, where a line that begins with
/// "@GAME " is for that game only, and one with a case's blanks is repeated for each example.
std::string starterText(const Language& language, const Problem& problem);

/// Lines to paste below a solution, which check a case. The harness reports the solution's `form`:
/// it holds "method" if an object is needed, and "takesArray" and "givesArray" where a list would
/// do as well.
std::string testText(const Language& language, const Problem& problem, const TestCase& test,
                     std::string_view form);

}  // namespace pounce::judge
