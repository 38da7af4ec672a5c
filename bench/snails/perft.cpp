// Perft 6 from the start on one thread, beside a UCI engine that knows "go perft".
#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "pounce/snails.hpp"
#include "process/child.hpp"

namespace {

using namespace pounce;
using Stopwatch = std::chrono::steady_clock;

constexpr int depth = 6;
constexpr std::uint64_t rightCount = 158'809'938;

/// Returns the seconds that counting took.
template <class Counter>
double timeCount(std::string_view name, Counter count) {
  const auto start = Stopwatch::now();
  if (count() != rightCount) throw std::runtime_error(fmt::format("{} counts wrongly", name));
  const double seconds = std::chrono::duration<double>(Stopwatch::now() - start).count();
  fmt::print("{:8} {:7.2f} s  {:7.1f} M leaves/s\n", name, seconds, rightCount / seconds / 1e6);
  return seconds;
}

/// What follows `start` on the first line that begins with it.
std::string awaitLine(process::Child& peer, std::string_view start) {
  const process::Deadline deadline = process::after(std::chrono::hours(1));
  for (std::string line; peer.readLine(line, deadline) == process::Wait::line;) {
    if (line.starts_with(start)) return line.substr(start.size());
  }
  throw std::runtime_error(fmt::format("the peer never said \"{}\"", start));
}

double timePeer(const std::string& command, const std::string& variantFile) {
  process::Child peer({.command = process::splitCommand(command)});
  peer.send(
      fmt::format("uci\nsetoption name VariantPath value {}\n"
                  "setoption name UCI_Variant value snails\nposition startpos\nisready\n",
                  variantFile));
  awaitLine(peer, "readyok");
  return timeCount("Peer", [&] {
    peer.send(fmt::format("go perft {}\n", depth));
    return std::stoull(awaitLine(peer, "Nodes searched: "));
  });
}

double timePounce() {
  return timeCount("Pounce",
                   [] { return perft(snails::Position::start(), depth, {.threads = 1}); });
}

}  // namespace

int main(int argc, char** argv) try {
  const double before = timePounce();
  if (argc != 3) {
    fmt::print("No peer to compare with. Usage: bench_perft PEER_COMMAND VARIANT_FILE\n");
    return 0;
  }
  const double peer = timePeer(argv[1], argv[2]);
  // Once on each side of the peer's run, so that a drift in the machine's speed evens out.
  fmt::print("Pounce is {:.1f} times as fast.\n", 2 * peer / (before + timePounce()));
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_perft: %s\n", error.what());
  return 1;
}
