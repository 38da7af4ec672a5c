#include <fmt/format.h>

#include "base/text.hpp"
#include "pounce/engine.hpp"
#include "pounce/errors.hpp"

namespace pounce::snails {

const Level& levelNamed(std::string_view name) {
  std::vector<std::string> names;
  for (const Level& level : levels) {
    if (level.name == name) return level;
    names.emplace_back(level.name);
  }
  throw InputError(
      fmt::format("there is no level {}; choose {}", quote(name), listed(names, "or")));
}

}  // namespace pounce::snails
