#include "judge/run/installation.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <charconv>
#include <cstdlib>
#include <mutex>
#include <optional>

#include "base/text.hpp"
#include "judge/data.hpp"
#include "process/child.hpp"

namespace pounce::judge {
namespace {

/// Go's script compiles the standard library the first time.
constexpr std::chrono::minutes locateTimeLimit{10};

std::string findProgram(const Language& language, const Language::Tool& tool) {
  const char* path = std::getenv("PATH");
  for (const std::string& program : tool.programs) {
    for (const std::string_view folder : splitAt(path != nullptr ? path : "", ":")) {
      const std::filesystem::path file = std::filesystem::absolute(folder) / program;
      if (access(file.c_str(), X_OK) == 0) return file.string();
    }
  }
  throw process::StartError(
      fmt::format("judging {} needs {}, which is not on the PATH. To install it: {}", language.name,
                  listed(tool.programs, "or"), tool.install));
}

std::vector<int> numbersOfVersion(std::string_view version) {
  std::vector<int> numbers;
  for (const std::string_view part : splitAt(version, ".")) {
    std::from_chars(part.data(), part.data() + part.size(), numbers.emplace_back());
  }
  return numbers;
}

Installation locate(const Language& language) {
  std::string script(dataFile("languages/locate.sh"));
  for (const std::string& file : language.locate) script += dataFile("languages/" + file);
  // The scripts run in the root folder, so that no project's settings affect the choice of
  // toolchain.
  process::Launch launch{.command = {"/bin/sh", "-c", script, "locate"}, .folder = "/"};
  for (const Language::Tool& tool : language.tools) {
    launch.command.push_back(findProgram(language, tool));
  }
  // The scripts need the system's own commands, whatever else the PATH holds.
  launch.environment["PATH"] = fmt::format("{}:/usr/bin:/bin", std::getenv("PATH"));
  const process::Finished located = process::run(launch, "", locateTimeLimit);

  Installation installation;
  for (std::string_view line : splitAt(located.output, "\n")) {
    if (!line.starts_with(messageMarker)) continue;
    line.remove_prefix(messageMarker.size());
    const std::string_view kind = line.substr(0, line.find(' '));
    const std::string value(line.substr(std::min(kind.size() + 1, line.size())));
    if (kind == "lacks") throw process::StartError(value);
    if (kind == "reads" && value.starts_with('/')) installation.readable.emplace_back(value);
    if (kind == "path") installation.searchPath += value + ':';
    if (kind == "version") installation.version = value;
    if (const std::size_t sign = value.find('='); kind == "set") {
      installation.variables[value.substr(0, sign)] = value.substr(sign + 1);
    }
  }
  installation.searchPath += "/usr/bin:/bin";
  if (!located.exit.succeeded()) {
    const std::vector<std::string_view> lines = splitAt(located.errors, "\n");
    throw process::StartError(fmt::format("{} does not run{}{}. To install it: {}",
                                          printable(launch.command[4]), lines.empty() ? "" : ": ",
                                          printable(lines.empty() ? "" : lines[0], 200),
                                          language.tools[0].install));
  }
  if (installation.isOlderThan(language.versions.least)) {
    refuseAsTooOld(language, installation, language.versions.least, "");
  }
  return installation;
}

}  // namespace

bool Installation::isOlderThan(std::string_view other) const {
  return !version.empty() && numbersOfVersion(version) < numbersOfVersion(other);
}

const Installation& installationOf(const Language& language) {
  struct Slot {
    std::mutex mutex;
    std::optional<Installation> installation;
  };
  static std::mutex mutex;
  static std::map<std::string, Slot> slots;
  std::unique_lock slotsLock(mutex);
  Slot& slot = slots[language.key];
  slotsLock.unlock();
  const std::scoped_lock lock(slot.mutex);
  if (!slot.installation) slot.installation = locate(language);
  return *slot.installation;
}

void refuseAsTooOld(const Language& language, const Installation& installation,
                    std::string_view wanted, std::string_view sign) {
  const std::string& name = language.versions.of.empty() ? language.name : language.versions.of;
  throw process::StartError(fmt::format(
      "{0} {1} is too old{2}. To install {0} {3} or later: {4}", name,
      printable(installation.version),
      sign.empty()
          ? ""
          : fmt::format(" for this solution, which may well be right ({})", printable(sign, 160)),
      wanted, language.versions.upgrade));
}

}  // namespace pounce::judge
