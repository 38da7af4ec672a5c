#include "support/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/files.hpp"

#ifdef __APPLE__
extern "C" char** environ;
#endif

namespace pounce::testing {
namespace {

Finished runToEnd(std::vector<std::string> words, const std::string& input) {
  const ScratchFolder folder;
  writeFile(folder / "in", input);
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, 0, (folder / "in").c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, 1, (folder / "out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&streams, 2, (folder / "err").c_str(), O_WRONLY | O_CREAT, 0600);
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();

  pid_t child = 0;
  const int error = posix_spawnp(&child, pointers[0], &streams, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw std::runtime_error("cannot start " + words[0]);
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          readFile(folder / "out"), readFile(folder / "err"), usage.ru_maxrss};
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const Finished& run) {
  return stream << "exit code " << run.code << "\n--- out\n"
                << run.out.substr(0, 4000) << "--- err\n"
                << run.err.substr(0, 4000);
}

std::string programPath() { return POUNCE_PROGRAM; }

Finished runPounce(const std::vector<std::string>& arguments, const std::string& input) {
  std::vector<std::string> words{programPath()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return runToEnd(words, input);
}

Finished runShell(const std::string& script, const std::string& input) {
  const std::string folder = std::filesystem::path(programPath()).parent_path();
  return runToEnd({"bash", "-o", "pipefail", "-c", "PATH=$1:$PATH\n" + script, "bash", folder},
                  input);
}

}  // namespace pounce::testing
