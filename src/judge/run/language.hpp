// How a solution in each language is built and run. Commands run in the folder that holds the
// harness and the copy of the source.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/problem.hpp"

namespace pounce::judge {

struct Job {
  const Problem& problem;
  std::filesystem::path home;  ///< The folder of the user's source.
};

struct Language {
  std::string_view key;  ///< As it is typed: "cpp".
  std::vector<std::string_view> extensions;
  std::string_view fileName;  ///< Of the copy.

  /// Adds what a practice site would, and keeps every line at its number.
  std::string (*complete)(std::string_view source, const Problem& problem);
  /// Commands to try until one succeeds; none if nothing is compiled.
  std::vector<Strings> (*compileAttempts)(const Job& job, std::string_view source);
  Strings (*runCommand)(std::uint64_t memoryLimit);
  /// Takes the judge's own traces out of the tools' messages.
  std::string (*tidy)(std::string messages);
  /// Lines that check a case. The harness reports the solution's `form`: it holds "method" if an
  /// object is needed, and in Java "takesArray" and "givesArray".
  std::string (*test)(const Problem& problem, const Case& test, std::string_view form);
};

std::span<const Language> languages();

/// By its key, or else by the file's extension. Null if that tells nothing.
const Language* findLanguage(std::string_view key, const std::filesystem::path& file);

}  // namespace pounce::judge
