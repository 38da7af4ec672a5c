// What a source file defines and what it needs from other files, judged from its tokens alone.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "judge/problem.hpp"
#include "judge/run/language.hpp"

namespace pounce::judge {

using Names = std::set<std::string, std::less<>>;

struct Outline {
  bool mentionsFunction = false;
  bool definesFunction = false;  ///< With a body, in any class or none.
  bool hasSolutionClass = false;
  bool isSolution = false;  ///< It defines the function where its harness would find it.

  /// The files or folders that it imports or includes, as paths that may lack their extension.
  Strings references;
  std::string package;  ///< As a path: "game/rules".

  // The rest is for finding helper files that are not imported by name.
  Names declares;  ///< What other files can use.
  Names extends;   ///< What it adds to: a method's type, a partial class, a table that it fills.
  Names uses;      ///< What it may need from other files.
};

Outline outlineOf(std::string_view source, const Language& language, const Problem& problem);

}  // namespace pounce::judge
