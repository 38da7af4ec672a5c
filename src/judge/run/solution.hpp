// The user's code, as something that can be asked for answers.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "judge/problem.hpp"
#include "judge/run/language.hpp"
#include "judge/verdict.hpp"

namespace pounce::judge {

/// For each case.
struct Limits {
  std::chrono::milliseconds time{};
  std::uint64_t memory = std::uint64_t{1} << 30;
  std::uint64_t output = std::uint64_t{64} << 20;
};

/// Whether a case meets the globals that earlier cases left. Each gets a new object either way.
enum class Globals { shared, afresh };

class Solution {
 public:
  /// Takes a case's place and its outcome, and says whether to go on.
  using Listener = std::function<bool(std::size_t, const Outcome&)>;

  virtual ~Solution() = default;

  /// Throws `process::StartError` if a program that it needs cannot be started.
  virtual void run(std::span<const Case> cases, Globals globals, const Limits& limits,
                   const Listener& listener) = 0;
  /// Whether `Globals::shared` means anything to it.
  virtual bool canShareGlobals() const = 0;
  /// Lines that check the case in the solution's own language; empty if that is not known.
  virtual std::string testFor(const Case& test) const = 0;
};

struct SourceFile {
  std::filesystem::path path;  ///< For messages, and for finding the files that it includes.
  std::string text;
  const Language* language = nullptr;
};

/// A function with no main. It is compiled on its first run, in a folder that lives as long as it.
std::unique_ptr<Solution> harnessedSolution(const Problem& problem, SourceFile source);

/// A program that is started once for each case.
std::unique_ptr<Solution> commandSolution(std::vector<std::string> command);

}  // namespace pounce::judge
