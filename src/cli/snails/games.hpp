// The games or positions that a Snails command was given, in any form that the reader takes. The
// command's options must include FILE and `fromOption()`.
#pragma once

#include <functional>

#include "cli/command.hpp"
#include "input/reader.hpp"

namespace pounce::cli {

/// What a command does when it is given no FILE.
enum class WithoutFile {
  readInput,  ///< It needs moves, so it reads standard input.
  useFrom,    ///< Like `readInput`, but with `--from` it reads only redirected input.
  usePiped,   ///< It takes `--from`, or else redirected input, or else the usual start.
  useStart,   ///< It takes `--from` or the usual start, and reads standard input only for "-".
};

/// Calls `answer` with each case, whose `from` is always set. `--from` wins over the text's own.
void forEachCase(const Arguments& arguments, WithoutFile withoutFile,
                 const std::function<void(const input::SnailsCase&)>& answer);

/// The same, with each case played out by `replay`. A position is a game with no moves.
void forEachGame(const Arguments& arguments, WithoutFile withoutFile,
                 const std::function<void(const snails::Game&)>& answer);

/// Plays the case's main line. A request that the referee refuses is left out with a note, but in a
/// saved game or PGN it throws `InputError`.
snails::Game replay(const input::SnailsCase& game);

}  // namespace pounce::cli
