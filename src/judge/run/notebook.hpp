// Jupyter's notebooks, as source files.
#pragma once

#include "judge/run/submission.hpp"

namespace pounce::judge {

/// Whether it is a notebook, by its name or else by its text.
bool isNotebook(const SourceFile& file);

/// The code cells as one source in the kernel's language, each after a comment "%% cell N". Throws
/// `InputError` if it is damaged, or in a language that the judge lacks.
SourceFile sourceOfNotebook(SourceFile notebook);

}  // namespace pounce::judge
