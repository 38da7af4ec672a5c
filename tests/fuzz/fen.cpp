// A FEN that is read must be written back to the same position, and lead only to legal ones.
#include "pounce/snails.hpp"
#include "promises.hpp"

using namespace pounce;
using snails::Position;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::optional<Position> position;
  fuzz::readOrRefuse([&] { position = Position::fromFen(std::string(data, data + size)); });
  if (!position) return 0;
  const Position again = Position::fromFen(position->fullFen());
  fuzz::require(again == *position && again.pliesSinceCapture() == position->pliesSinceCapture());
  for (const snails::Move move : position->legalMoves()) {
    const Position next = position->after(move);
    fuzz::require(Position::fromFen(next.fullFen()) == next);
  }
  return 0;
}
