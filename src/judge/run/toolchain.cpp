#include "judge/run/toolchain.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"
#include "judge/data.hpp"
#include "judge/run/exchange.hpp"
#include "judge/run/limit_monitor.hpp"
#include "judge/run/source_text.hpp"
#include "process/child.hpp"
#include "process/platform.hpp"

namespace pounce::judge {
namespace {

constexpr std::chrono::minutes compileTimeLimit{5};
constexpr std::uint64_t compileMemoryLimit = std::uint64_t{4} << 30;
constexpr std::uint64_t compileWritingLimit = std::uint64_t{1} << 30;

/// A garbage-collected heap is capped below the limit, with room for the runtime. Otherwise the
/// solution could be killed for garbage that it had not yet needed to collect.
std::uint64_t heapMegabytes(std::uint64_t memoryLimit) {
  return std::clamp<std::uint64_t>((memoryLimit >> 20) * 3 / 4, 16, 16384);
}

bool matchesPattern(const std::string& line, const std::string& pattern) {
  return fnmatch(pattern.c_str(), line.c_str(), 0) == 0;
}

bool matchesAny(const std::string& line, const Strings& patterns) {
  return std::ranges::any_of(patterns,
                             [&](const auto& pattern) { return matchesPattern(line, pattern); });
}

/// The libraries that are installed beside the entry or above it.
std::vector<std::filesystem::path> libraryFoldersOf(const SourceFile& source) {
  std::vector<std::filesystem::path> folders;
  const std::string& name = source.language->libraryFolder;
  for (auto place = placeOf(source.path); !name.empty() && place.has_relative_path();) {
    place = place.parent_path();
    std::error_code ignored;
    // A link that came with a submission could lead anywhere.
    const std::filesystem::path real = std::filesystem::canonical(place / name, ignored);
    if (real.filename() == name) folders.push_back(real);
  }
  return folders;
}

}  // namespace

std::optional<std::string> whyNoConfinement() { return process::whyNoSandbox(); }

Toolchain::Toolchain(const Problem& problem, SourceFile source, Confinement confinement)
    : problem_(problem),
      source_(solutionIn(std::move(source), problem)),
      language_(*source_.language),
      confinement_(confinement) {}

std::optional<CaseResult> Toolchain::build() {
  installation_ = &installationOf(language_);
  const Helpers helpers = findHelpers(problem_, source_, confinement_);
  if (!language_.sharesNames || helpers.files.empty()) return buildWith(helpers);

  // In these languages a helper is chosen by a name that it declares, and the match may be an
  // accident. So the entry is also built alone. That is tried first if the folder is shared, since
  // the helper may be somebody else's.
  if (helpers.sharesFolder) return buildWith({}) ? buildWith(helpers) : std::nullopt;
  std::optional<CaseResult> together = buildWith(helpers);
  if (!together) return {};
  std::unique_ptr<Workspace> failed = std::move(workspace_);
  if (!buildWith({})) return {};
  workspace_ = std::move(failed);
  return together;
}

std::optional<CaseResult> Toolchain::buildWith(const Helpers& helpers) {
  workspace_ = std::make_unique<Workspace>(problem_, source_, helpers);
  warnings_.clear();
  if (language_.build.empty()) return {};

  process::Launch launch = launchOf(language_.build, compileMemoryLimit, false,
                                    {.writable = folder(), .mostWritten = compileWritingLimit});
  launch.folder = folder();
  std::ranges::copy(workspace_->sources(), back_inserter(launch.command));
  launch.environment["POUNCE_GAME"] = problem_.game;
  launch.environment["POUNCE_FUNCTION"] = language_.functionFor(problem_);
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
  if (!ended || !compiler.exit.succeeded()) {
    return CaseResult{.status = Status::compileError,
                      .detail = ended ? "The compiler refused it." : "The compiler did not finish.",
                      .printed = messages + compiler.errors};
  }
  // A confined linker cannot change a file's mode.
  std::error_code ignored;
  std::filesystem::permissions(folder() / "program", std::filesystem::perms::owner_all, ignored);
  return {};
}

process::Launch Toolchain::harness(const Strings& arguments, const Limits& limits,
                                   bool symbolize) const {
  process::Launch launch = launchOf(
      language_.run, limits.memory, symbolize,
      {.readable = {folder()}, .writable = workspace_->filesFolder(), .mostWritten = writingLimit});
  const std::filesystem::path entry = folder() / workspace_->sources().front();
  launch.folder = entry.parent_path();
  std::ranges::copy(arguments, back_inserter(launch.command));
  launch.command.emplace_back(language_.functionFor(problem_));
  launch.command.push_back(entry.string());
  launch.mostOutput = limits.output;
  return launch;
}

process::Launch Toolchain::launchOf(const Strings& command, std::uint64_t memory, bool symbolize,
                                    process::Sandbox sandbox) const {
  const bool confined = confinement_ == Confinement::on;
  process::Launch launch{
      .environment = installation_->variables, .mostMemory = memory, .litter = folder()};
  const std::string runner = launch.environment["POUNCE_RUNNER"];
  const auto fill = [&](const std::string& text) {
    return filled(text, {{"tool", runner},
                         {"folder", folder().native()},
                         {"heap", std::to_string(heapMegabytes(memory))},
                         {"symbolize", symbolize ? "1" : "0"}});
  };
  for (const std::string& word : command) launch.command.push_back(fill(word));
  for (const auto& [name, value] : language_.environment) launch.environment[name] = fill(value);
  // Whatever a killed compiler or the solution leaves behind then goes with the folder.
  launch.environment["TMPDIR"] = sandbox.writable.string();
  for (const std::filesystem::path& libraries : libraryFoldersOf(source_)) {
    launch.environment["NODE_PATH"] += ':' + libraries.string();
    sandbox.readable.push_back(libraries);
  }
  if (!confined) {
    // Outside the sandbox the user's own PYTHONPATH is kept, since the installation's value leaves
    // out the user's projects.
    launch.environment.erase("PYTHONPATH");
    return launch;
  }
  launch.environment["HOME"] = sandbox.writable.string();
  launch.environment["PATH"] = installation_->searchPath;
  launch.environment["LANG"] = "C.UTF-8";
  std::ranges::copy(installation_->readable, back_inserter(sandbox.readable));
  const char* home = std::getenv("HOME");
  sandbox.hidden = {placeOf(source_.path).parent_path(), folder().parent_path(),
                    home != nullptr ? home : ""};
  launch.sandbox = std::move(sandbox);
  return launch;
}

std::optional<CaseResult> Toolchain::troubleIn(std::string_view message) const {
  if (message.starts_with("lacks ")) throw process::StartError(printable(message.substr(6)));
  if (const auto words = splitWords(message); message.starts_with("needs ") && words.size() > 2) {
    refuseAsTooOld(language_, *installation_, words[1],
                   message.substr(words[2].data() - message.data()));
  }
  if (message != "missing") return {};
  CaseResult result = resultOfNoFunction(language_, problem_);
  result.detail += fmt::format(
      " --starter {} shows the signature. To judge a whole program, give its command after \"--\".",
      language_.key);
  return result;
}

CaseResult Toolchain::explained(CaseResult result) const {
  const bool broke = result.status == Status::compileError || result.status == Status::crash;
  if (broke) result.detail += workspace_->withheldNote();
  if (result.printed.empty()) return result;
  const std::string printed = withoutJavaImports(std::exchange(result.printed, {}));
  Strings lines;
  for (const std::string_view view : splitAt(printed, "\n")) {
    const std::string& line = lines.emplace_back(workspace_->inUsersTerms(std::string(view)));
    for (const Language::Hint& hint : language_.hints) {
      if (!matchesPattern(line, hint.line)) continue;
      if (!hint.lacks.empty()) throw process::StartError(hint.lacks);
      if (result.hint.empty()) result.hint = hint.diagnosis;
    }
    if (Workspace::namesSolution(view) || !matchesAny(line, language_.hiddenLines)) {
      result.printed += line + '\n';
    }
  }
  if (broke) refuseIfTooOld(result, lines);
  if (broke && result.hint.empty() && confinement_ == Confinement::on && showsRefusal(printed)) {
    result.hint = "your solution may use only its own files, and has no network.";
  }
  return result;
}

/// A toolchain that is older than the site's cannot tell a mistake from a newer language feature,
/// so only the errors that every version reports count against the solution.
void Toolchain::refuseIfTooOld(const CaseResult& result, const Strings& lines) const {
  const Language::Versions& versions = language_.versions;
  const bool doubted =
      result.status == Status::compileError && installation_->isOlderThan(versions.site);
  for (const std::string& line : lines) {
    for (const Language::Hint& hint : language_.hints) {
      if (!installation_->isOlderThan(hint.since) || !matchesPattern(line, hint.line)) continue;
      refuseAsTooOld(language_, *installation_, doubted ? versions.site : hint.since, line);
    }
  }
  const auto lasts = [&](const std::string& line) {
    return matchesAny(line, versions.lastingErrors);
  };
  if (doubted && std::ranges::none_of(lines, lasts)) {
    refuseAsTooOld(language_, *installation_, versions.site,
                   result.printed.substr(0, result.printed.find('\n')));
  }
}

}  // namespace pounce::judge
