#include "judge/run/toolchain.hpp"

#include <fmt/format.h>
#include <fnmatch.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/save.hpp"
#include "base/text.hpp"
#include "input/reader.hpp"
#include "judge/data.hpp"
#include "judge/run/source_text.hpp"
#include "process/child.hpp"

namespace pounce::judge {
namespace {

constexpr std::size_t mostSourceBytes = std::size_t{4} << 20;
/// Most of a notebook is the pictures that its cells drew.
constexpr std::size_t mostNotebookBytes = std::size_t{64} << 20;
constexpr std::chrono::minutes compileTimeLimit{5};
constexpr std::uint64_t compileMemoryLimit = std::uint64_t{4} << 30;

std::string findProgram(const Language& language, const Language::Tool& tool) {
  const char* path = std::getenv("PATH");
  for (const std::string& program : tool.programs) {
    for (const std::string_view folder : splitAt(path != nullptr ? path : "", ":")) {
      if (access(fmt::format("{}/{}", folder, program).c_str(), X_OK) == 0) return program;
    }
  }
  throw process::StartError(
      fmt::format("judging {} needs {}, which is not on the PATH. To install it: {}", language.name,
                  listed(tool.programs, "or"), tool.install));
}

/// A collected heap must fit under the limit with room for its runtime, or it would be stopped
/// for garbage that it had not yet needed to collect.
std::uint64_t heapMegabytes(std::uint64_t memoryLimit) {
  return std::clamp<std::uint64_t>((memoryLimit >> 20) * 3 / 4, 16, 16384);
}

bool matchesPattern(const std::string& line, const std::string& pattern) {
  return fnmatch(pattern.c_str(), line.c_str(), 0) == 0;
}

}  // namespace

std::string readSource(const std::string& path) {
  const input::Source source = input::Source::ofFile(path);
  const std::size_t most = path.ends_with(".ipynb") ? mostNotebookBytes : mostSourceBytes;
  std::string text;
  std::array<char, 1 << 14> chunk;
  while (const std::size_t size = source.read(chunk.data(), chunk.size())) {
    text.append(chunk.data(), size);
    if (text.size() > most) {
      throw ResourceError(fmt::format("a source may hold {} at most", sizeText(most)));
    }
  }
  return text;
}

Toolchain::Toolchain(const Problem& problem, SourceFile source)
    : problem_(problem),
      source_(std::move(source)),
      language_(*source_.language),
      home_(std::filesystem::absolute(source_.path).parent_path().string()) {
  source_.text = cleanedSource(source_.text);
}

std::optional<CaseResult> Toolchain::build() {
  for (const Language::Tool& tool : language_.tools)
    programs_.push_back(findProgram(language_, tool));
  for (const std::filesystem::path file : language_.files) {
    saveFile(folder() / file.filename(), dataFile("languages/" + file.string()));
  }
  saveFile(folder() / language_.source,
           language_.key == "java" ? completedJava(source_.text, problem_) : source_.text);
  if (language_.build.empty()) return {};

  process::Launch launch = launchOf(language_.build, compileMemoryLimit);
  launch.environment.insert({{"POUNCE_TOOL", programs_.front()},
                             {"POUNCE_GAME", std::string(problem_.game)},
                             {"POUNCE_FUNCTION", std::string(language_.functionFor(problem_))},
                             {"POUNCE_HOME", home_}});
  const process::Finished compiler = process::run(launch, "", compileTimeLimit);
  std::string messages;
  for (std::string_view line : splitAt(compiler.output, "\n")) {
    if (!line.starts_with(messageMarker)) {
      messages.append(line).push_back('\n');
      continue;
    }
    line.remove_prefix(messageMarker.size());
    if (std::optional<CaseResult> trouble = troubleIn(line)) return trouble;
    warnings_.emplace_back(line.substr(line.find(' ') + 1));
  }
  const bool ended = compiler.wait == process::Wait::ended;
  if (ended && compiler.exit.succeeded()) return {};
  return CaseResult{.status = Status::compileError,
                    .detail = ended ? "The compiler refused it." : "The compiler did not finish.",
                    .printed = messages + compiler.errors};
}

process::Launch Toolchain::harness(const Strings& arguments, const Limits& limits,
                                   bool symbolize) const {
  const auto fill = [&](const std::string& text) {
    return filled(text, {{"tool", programs_.back()},
                         {"heap", std::to_string(heapMegabytes(limits.memory))},
                         {"symbolize", symbolize ? "1" : "0"}});
  };
  process::Launch launch = launchOf({}, limits.memory);
  for (const std::string& word : language_.run) launch.command.push_back(fill(word));
  launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
  launch.command.insert(launch.command.end(),
                        {std::string(language_.functionFor(problem_)), home_});
  for (const auto& [name, value] : language_.environment) launch.environment[name] = fill(value);
  launch.mostOutput = limits.output;
  return launch;
}

std::optional<CaseResult> Toolchain::troubleIn(std::string_view message) const {
  if (message.starts_with("lacks ")) throw process::StartError(printable(message.substr(6)));
  if (message != "missing") return {};
  return CaseResult{
      .status = Status::compileError,
      .detail = fmt::format(
          "It has no function {} that takes {}, either free or as a public member of a class "
          "Solution. --starter {} shows the signature. To judge a whole program, give its command "
          "after \"--\".",
          language_.functionFor(problem_),
          problem_.parameters.size() == 1 ? "a list of strings"
                                          : "a list of strings and two whole numbers",
          language_.key)};
}

CaseResult Toolchain::explained(CaseResult result) const {
  if (result.printed.empty()) return result;
  const std::string printed = withoutJavaImports(replacedAll(
      replacedAll(result.printed, folder().string() + '/', ""), "./solution.", "solution."));
  result.printed.clear();
  for (const std::string_view view : splitAt(printed, "\n")) {
    const std::string line(view);
    const auto matches = [&](const std::string& pattern) { return matchesPattern(line, pattern); };
    for (const Language::Hint& hint : language_.hints) {
      if (!matches(hint.line)) continue;
      if (!hint.lacks.empty()) throw process::StartError(hint.lacks);
      if (result.hint.empty()) result.hint = hint.diagnosis;
    }
    const bool namesSource = line.find(language_.source) != line.npos;
    if (!namesSource && std::ranges::any_of(language_.hiddenLines, matches)) continue;
    result.printed += replacedAll(line, language_.source, source_.path.string()) + '\n';
  }
  return result;
}

process::Launch Toolchain::launchOf(Strings command, std::uint64_t memory) const {
  // Whatever a killed compiler or the solution leaves behind then goes with the folder.
  return {.command = std::move(command),
          .folder = folder(),
          .environment = {{"TMPDIR", folder().string()}},
          .mostMemory = memory};
}

}  // namespace pounce::judge
