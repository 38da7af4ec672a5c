// A map must give the same terrain by itself and as a case, with or without a header to help.
#include "input/reader.hpp"
#include "promises.hpp"

using namespace pounce;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const char* header : {"", "type octile\nheight 2\nwidth 3\nmap\n"}) {
    const std::string text = header + std::string(data, data + size);
    std::optional<maze::Grid> grid;
    fuzz::readOrRefuse([&] { grid = input::readBareMap(input::Source::ofText(text)); });
    if (!grid || !grid->isFloor({0, 0}) || !grid->isFloor({0, 1})) continue;
    input::MazeReader reader(
        input::Source::ofText(text),
        {.atLimit = maze::AtLimit::draw, .mouse = maze::Cell{0, 0}, .cat = maze::Cell{0, 1}});
    fuzz::require(reader.next()->puzzle.grid == *grid && !reader.next());
  }
  return 0;
}
