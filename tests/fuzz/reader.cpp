// Any bytes to each reader. A maze that is read must read the same from its clean form.
#include "input/reader.hpp"

#include "promises.hpp"

using namespace pounce;

namespace {

void checkCleanForm(const input::MazeCase& found) {
  std::string drawing;
  for (const std::string& row : found.puzzle.toRows()) drawing += row + '\n';
  input::MazeReader clean(input::Source::ofText(drawing), found.given);
  fuzz::require(clean.next()->puzzle == found.puzzle);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  fuzz::readOrRefuse([&] {
    input::SnailsReader reader(input::Source::ofText(text));
    for (std::size_t cases = 0; reader.next(); ++cases) fuzz::require(cases < size);
  });
  fuzz::readOrRefuse([&] {
    input::GraphReader reader(input::Source::ofText(text));
    for (std::size_t cases = 0; reader.next(); ++cases) fuzz::require(cases < size);
  });
  std::vector<input::MazeCase> mazes;
  fuzz::readOrRefuse([&] {
    input::MazeReader reader(input::Source::ofText(text));
    while (auto found = reader.next()) mazes.push_back(std::move(*found));
  });
  for (const input::MazeCase& found : mazes) checkCleanForm(found);
  return 0;
}
