// A sandbox from Landlock, a seccomp filter and resource limits. None of them needs privileges or
// user namespaces, which containers and some distributions forbid.
#include <fcntl.h>
#include <glob.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <set>

#include "process/linux/system_calls.hpp"
#include "process/platform.hpp"

namespace pounce::process {
namespace {

/// Landlock's interface is spelt out here, because a build's headers may be older than the kernel
/// that the program runs on.
namespace landlock {

constexpr long createRuleset = 444;
constexpr long addRule = 445;
constexpr long restrictSelf = 446;

struct Ruleset {
  std::uint64_t fileRights = 0;
  std::uint64_t networkRights = 0;
  std::uint64_t scopes = 0;
};

struct [[gnu::packed]] PathRule {
  static constexpr int type = 1;
  std::uint64_t rights = 0;
  std::int32_t file = 0;
};

enum Right : std::uint64_t {
  execute = 1 << 0,
  writeFile = 1 << 1,
  readFile = 1 << 2,
  readFolder = 1 << 3,
  makeCharacterDevice = 1 << 6,
  makeSocket = 1 << 9,
  makePipe = 1 << 10,
  makeBlockDevice = 1 << 11,
  moveBetweenFolders = 1 << 13,  ///< From version 2 on.
  truncate = 1 << 14,            ///< From version 3 on.
};

constexpr int firstVersionWithScopes = 6;
constexpr std::uint64_t signalScope = 1 << 1;

/// Landlock's version, or less than 1 if it is unavailable, with the cause in `errno`.
int version() { return static_cast<int>(syscall(createRuleset, nullptr, 0, 1)); }

std::uint64_t rightsOf(int version) {
  return (moveBetweenFolders - 1) | (version >= 2 ? moveBetweenFolders : 0UL) |
         (version >= 3 ? truncate : 0UL);
}

}  // namespace landlock

constexpr std::uint64_t rightsToRead =
    landlock::execute | landlock::readFile | landlock::readFolder;
constexpr std::uint64_t rightsToWrite = ~(landlock::makeCharacterDevice | landlock::makeSocket |
                                          landlock::makePipe | landlock::makeBlockDevice);
constexpr std::uint64_t rightsOnFiles =
    landlock::execute | landlock::writeFile | landlock::readFile | landlock::truncate;
constexpr rlim_t mostOpenFiles = 1024;

/// The system's programs and libraries, and what runtimes read as they start. The rest of /etc and
/// /usr may hold people's own files, and the rest of /proc shows their commands.
// clang-format off
constexpr std::array systemFiles{
    "/bin", "/lib*", "/usr/bin", "/usr/lib*", "/usr/include", "/usr/share", "/usr/*-linux*",
    "/usr/local/bin", "/usr/local/lib*", "/usr/local/include", "/nix/store", "/gnu/store", "/snap",
    "/etc/ld.so.cache", "/etc/localtime", "/etc/os-release", "/etc/java*", "/etc/python3*",
    "/etc/mono", "/etc/clang", "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf",
    "/etc/pki/tls/openssl.d", "/etc/crypto-policies", "/dev/zero", "/dev/random", "/dev/urandom",
    "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu", "/sys/fs/cgroup",
    "/sys/kernel/mm"};
// clang-format on

/// Adds everything under `path` except the `hidden` folders. Landlock can only grant access, so a
/// folder that contains a hidden one is not granted whole; its entries are added one by one.
void addReadable(const std::filesystem::path& path, std::span<const std::filesystem::path> hidden,
                 std::set<std::string>& readable) {
  if (std::ranges::count(hidden, path) != 0) return;
  const auto isInside = [&](const std::filesystem::path& folder) {
    return std::ranges::mismatch(path, folder).in1 == path.end();
  };
  if (std::ranges::none_of(hidden, isInside)) {
    readable.insert(path.string());
    return;
  }
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(path, ignored)) {
    if (!entry.is_symlink(ignored)) addReadable(entry.path(), hidden, readable);
  }
}

std::set<std::string> readablePathsOf(const Sandbox& sandbox) {
  std::vector<std::filesystem::path> wanted = sandbox.readable;
  for (const char* pattern : systemFiles) {
    glob_t found{};
    if (glob(pattern, 0, nullptr, &found) == 0) {
      wanted.insert(wanted.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
    }
    globfree(&found);
  }
  std::error_code error;
  std::vector<std::filesystem::path> hidden = sandbox.hidden;
  for (std::filesystem::path& folder : hidden) folder = std::filesystem::canonical(folder, error);
  // This path is not resolved here, because it must mean the confined process, which opens it
  // later.
  std::set<std::string> readable{"/proc/self"};
  for (const std::filesystem::path& path : wanted) {
    const std::filesystem::path real = std::filesystem::canonical(path, error);
    if (!error) addReadable(real, hidden, readable);
  }
  return readable;
}

/// What cannot be opened is left out, and so stays forbidden.
void grant(int ruleset, const char* path, std::uint64_t rights) {
  const int file = open(path, O_PATH);
  struct stat status {};
  if (file < 0 || fstat(file, &status) != 0) return;
  const landlock::PathRule rule{S_ISDIR(status.st_mode) ? rights : rights & rightsOnFiles, file};
  syscall(landlock::addRule, ruleset, landlock::PathRule::type, &rule, 0);
  // A rule is tied to an inode, and /proc makes a new inode for a file that nobody holds open. So
  // those files are left open.
  if (!std::string_view(path).starts_with("/proc/")) close(file);
}

bool lowerLimit(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, most);
  return setrlimit(resource, &limit) == 0;
}

/// Drops all capabilities, and stops any program that is started later from gaining privileges.
bool dropPrivileges() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_capset, &header, none.data()) == 0;
}

}  // namespace

std::optional<std::string> whyNoSandbox() {
  if (landlock::version() < 1) {
    return errno == EOPNOTSUPP ? "this kernel was started with Landlock turned off"
                               : "this system offers no Landlock, which came with Linux 5.13";
  }
  if (!SystemCallFilter::isAvailable()) return "this system offers no seccomp filters";
  return {};
}

std::function<int()> stepInto(const Sandbox& sandbox) {
  const int version = std::min(landlock::version(), sandbox.latestInterface);
  const bool hasScopes = version >= landlock::firstVersionWithScopes;
  const landlock::Ruleset handled{.fileRights = landlock::rightsOf(version),
                                  .scopes = hasScopes ? landlock::signalScope : 0};
  // The kernel counts all of a user's threads against this limit, so it cannot enforce
  // `mostThreads` exactly. It only has to contain a fork bomb until `UsageWatch` notices it.
  struct sysinfo machine {};
  sysinfo(&machine);
  const rlim_t mostThreadsOfUser = machine.procs + 4 * Sandbox::mostThreads;

  return [=, readable = readablePathsOf(sandbox), filter = SystemCallFilter(!hasScopes)]() mutable {
    const auto ruleset =
        static_cast<int>(syscall(landlock::createRuleset, &handled, sizeof handled, 0));
    if (ruleset < 0) return errno;
    for (const std::string& path : readable) grant(ruleset, path.c_str(), rightsToRead);
    grant(ruleset, "/dev/null", handled.fileRights & rightsToWrite);
    grant(ruleset, sandbox.writable.c_str(), handled.fileRights & rightsToWrite);
    const bool confined = lowerLimit(RLIMIT_FSIZE, sandbox.mostWritten) &&
                          lowerLimit(RLIMIT_NOFILE, mostOpenFiles) &&
                          lowerLimit(RLIMIT_NPROC, mostThreadsOfUser) && dropPrivileges() &&
                          syscall(landlock::restrictSelf, ruleset, 0) == 0;
    return confined ? filter.install() : errno;
  };
}

}  // namespace pounce::process
