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

/// Adds the usual imports, and a class round bare methods. Drops the package and the `public` of
/// outer classes, which would each tie the source to one file name.
std::string completedJava(std::string_view source, const Problem& problem);

/// Takes those imports out of the lines that a compiler quotes.
std::string withoutJavaImports(std::string messages);

}  // namespace pounce::judge
