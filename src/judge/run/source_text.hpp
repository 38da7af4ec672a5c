// Edits that turn pasted text into a source file. None moves a line to another number.
#pragma once

#include <string>
#include <string_view>

#include "judge/problem.hpp"
#include "judge/run/submission.hpp"

namespace pounce::judge {

/// Judged by its words alone.
bool callsRandomGenerator(std::string_view source);

/// UTF-8 with plain line ends, and without the marks that editors and web pages slip in.
std::string cleanedSource(std::string_view bytes);

/// The code that a site would be sent, cleaned: a notebook's cells, or what stands between the
/// marks of an editor's plug-in. Throws `InputError` for a notebook that cannot be read.
SourceFile solutionIn(SourceFile file, const Problem& problem);

struct JavaFile {
  std::string stem;
  std::string_view function;
  bool hasHelpers = false;
};

/// Adds the usual imports, and a class round bare methods. Drops the `public` of a class that the
/// file is not called after, and the package of a file that stands alone.
std::string completedJava(std::string_view source, const JavaFile& file);

/// Takes those imports out of the lines that a compiler quotes.
std::string withoutJavaImports(std::string messages);

}  // namespace pounce::judge
