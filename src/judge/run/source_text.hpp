// Edits that turn pasted text into a source file. They keep line numbers as they were.
#pragma once

#include <string>
#include <string_view>

#include "judge/problem.hpp"
#include "judge/run/submission.hpp"

namespace pounce::judge {

/// This is a guess, from words such as "rand(" in the text.
bool callsRandomGenerator(std::string_view source);

/// UTF-8 with plain line ends, and without the marks that editors and web pages slip in.
std::string cleanedSource(std::string_view bytes);

/// The cleaned code that would be sent to a practice site: a notebook's cells, or the part between
/// the marks of LeetCode's editor plug-ins. Throws `InputError` for a notebook that cannot be read.
SourceFile solutionIn(SourceFile file, const Problem& problem);

struct JavaFile {
  std::string stem;
  std::string_view function;
  bool hasHelpers = false;
};

/// Adds the usual imports, and a class around bare methods. Drops `public` from a class whose name
/// differs from the file's, and drops the package line if the file has no helpers.
std::string completedJava(std::string_view source, const JavaFile& file);

/// Removes the imports that `completedJava` added from the source lines in a compiler's messages.
std::string withoutJavaImports(std::string messages);

}  // namespace pounce::judge
