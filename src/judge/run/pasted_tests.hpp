// A case as lines to paste below a solution. See `Language::test`.
#pragma once

#include <string>
#include <string_view>

#include "judge/problem.hpp"

namespace pounce::judge {

std::string cppTest(const Problem& problem, const Case& test, std::string_view form);
std::string pythonTest(const Problem& problem, const Case& test, std::string_view form);
std::string javaScriptTest(const Problem& problem, const Case& test, std::string_view form);
std::string javaTest(const Problem& problem, const Case& test, std::string_view form);

}  // namespace pounce::judge
