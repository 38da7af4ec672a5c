// Makes and improves the list of placements for the proof. See docs/internals/retrograde.md.
#include <fmt/format.h>

#include "base/decimal.hpp"
#include "base/save.hpp"
#include "placements/rounds.hpp"
#include "pounce/errors.hpp"

namespace pounce::snails::proof {
namespace {

constexpr std::string_view usage = R"(usage: improve_placements LIST OUT ROUNDS [FEN]
LIST is a file, "shipped", or "new". ROUNDS rounds choose the core of the list, and further ones close
the lines that it leaves open. The latest list that proves most first moves is saved as OUT.)";

Task taskIn(const std::vector<std::string>& words) {
  if (words.size() < 3 || words.size() > 4) throw InputError(std::string(usage));
  Task task{.out = words[1],
            .coreRounds = parseInteger(words[2]).value_or(0),
            .start = words.size() > 3 ? Position::fromFen(words[3]) : Position::start()};
  if (task.coreRounds < 1) throw InputError(std::string(usage));
  if (words[0] != "new") {
    task.list = words[0] == "shipped" ? PlacementList::shipped() : PlacementList::read(words[0]);
  }
  checkCanSave(task.out);
  return task;
}

}  // namespace
}  // namespace pounce::snails::proof

int main(int argc, char** argv) try {
  using namespace pounce::snails::proof;
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  improve(taskIn({argv + 1, argv + argc}));
} catch (const std::exception& error) {
  std::fprintf(stderr, "improve_placements: %s\n", error.what());
  return dynamic_cast<const std::invalid_argument*>(&error) != nullptr ? 2 : 3;
}
