// Landlock decides which files may be opened. This filter closes the ways round it: sockets of
// every kind, the modes and times of files, other processes' limits, and stores that outlive a
// process. It lists what is allowed, so a call that a later kernel adds is refused, as if it did
// not exist.
#include "process/linux/system_calls.hpp"

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <initializer_list>

namespace pounce::process {
namespace {

#if defined(__x86_64__)
constexpr std::uint32_t architecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__) && defined(__AARCH64EL__)
constexpr std::uint32_t architecture = AUDIT_ARCH_AARCH64;
#else
constexpr std::uint32_t architecture = 0;
#endif

// clang-format off
constexpr std::initializer_list<std::uint32_t> allowedCalls{
    // Files, as far as Landlock permits.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_fstat, SYS_newfstatat, SYS_statx,
    SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2,
    SYS_linkat, SYS_symlinkat, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock, SYS_fadvise64,
    SYS_umask,
    // Pipes, pairs of sockets, and waiting on them.
    SYS_pipe2, SYS_eventfd2, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_sendto, SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockname,
    SYS_getpeername, SYS_getsockopt, SYS_setsockopt,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_mlock, SYS_munlock, SYS_membarrier,
    // Threads and processes.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_personality, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min, SYS_getpriority, SYS_getrlimit, SYS_setrlimit, SYS_getrusage,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget,
    // Without privileges these can only confirm the identity that a process has.
    SYS_setresuid, SYS_setresgid,
    // Signals and time.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getitimer, SYS_setitimer,
    SYS_timer_create, SYS_timer_settime, SYS_timer_gettime, SYS_timer_delete, SYS_timerfd_create,
    SYS_timerfd_settime,
    // The machine.
    SYS_uname, SYS_sysinfo, SYS_getrandom, SYS_getcpu,
#ifdef __x86_64__
    // The older forms of the above.
    SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir,
    SYS_unlink, SYS_rename, SYS_link, SYS_symlink, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
    SYS_epoll_create, SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_getpgrp, SYS_arch_prctl, SYS_alarm,
    SYS_pause, SYS_time,
#endif
};

/// These calls report success but do nothing, since compilers and libraries give up if they fail.
/// Ignoring the first two keeps every process in one group, which one signal can end. The others
/// change things that Landlock cannot protect.
constexpr std::initializer_list<std::uint32_t> ignoredCalls{
    SYS_setsid, SYS_setpgid, SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
    SYS_sched_setaffinity, SYS_setpriority,
#ifdef __x86_64__
    SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes,
#endif
};
// clang-format on

constexpr std::uint32_t allow = SECCOMP_RET_ALLOW;
constexpr std::uint32_t failWith(int error) { return SECCOMP_RET_ERRNO | error; }

/// A test of whether one argument of a call, after masking, is among `values`.
struct ArgumentTest {
  int index = 0;
  std::vector<std::uint32_t> values;
  std::uint32_t mask = ~std::uint32_t{0};
};

void addRule(std::vector<sock_filter>& program, std::uint32_t call, std::uint32_t result) {
  program.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1));
  program.push_back(BPF_STMT(BPF_RET | BPF_K, result));
}

/// Only the low 32 bits of the argument are compared. The kernel also ignores the rest for every
/// argument that is tested here.
void addRule(std::vector<sock_filter>& program, std::uint32_t call, const ArgumentTest& test,
             std::uint32_t ifAmong, std::uint32_t otherwise) {
  const auto length = static_cast<std::uint8_t>(2 * test.values.size() + 3);
  const auto place = static_cast<std::uint32_t>(offsetof(seccomp_data, args) + 8 * test.index);
  program.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, length));
  program.push_back(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, place));
  program.push_back(BPF_STMT(BPF_ALU | BPF_AND | BPF_K, test.mask));
  for (const std::uint32_t value : test.values) addRule(program, value, ifAmong);
  program.push_back(BPF_STMT(BPF_RET | BPF_K, otherwise));
}

/// Early versions of Landlock let a file be emptied by an open that does not ask to write.
ArgumentTest emptiesWithoutWriting(int flagsIndex) {
  return {flagsIndex, {O_TRUNC | O_RDONLY, O_TRUNC | O_ACCMODE}, O_TRUNC | O_ACCMODE};
}

}  // namespace

SystemCallFilter::SystemCallFilter(bool limitsSignals)
    : program_{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
               BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, architecture, 1, 0),
               BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
               BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))} {
  const std::uint32_t refuse = failWith(EPERM);
  for (const std::uint32_t call : allowedCalls) addRule(program_, call, allow);
  for (const std::uint32_t call : ignoredCalls) addRule(program_, call, failWith(0));
  addRule(program_, SYS_openat, emptiesWithoutWriting(2), refuse, allow);
#ifdef __x86_64__
  addRule(program_, SYS_open, emptiesWithoutWriting(1), refuse, allow);
#endif
  addRule(program_, SYS_socket, failWith(EACCES));
  // `fallocate` can use up disk space without adding to a file's size. Linkers manage without it
  // when they get this error.
  addRule(program_, SYS_fallocate, failWith(EOPNOTSUPP));
  // One of a pair of datagram sockets could still send to any address.
  addRule(program_, SYS_socketpair, {1, {SOCK_STREAM, SOCK_SEQPACKET}, 0xf}, allow, refuse);
  addRule(program_, SYS_clone, {0, {CLONE_NEWUSER}, CLONE_NEWUSER}, refuse, allow);
  addRule(program_, SYS_prlimit64, {0, {0}}, allow, refuse);
  // PR_SET_DUMPABLE could hide the process's memory and open files from `UsageWatch`.
  addRule(program_, SYS_prctl, {0, {PR_SET_DUMPABLE}}, refuse, allow);
  // The kernel sends signals to a file's owner, so setting one could signal any process.
  addRule(program_, SYS_fcntl, {1, {F_SETOWN, F_SETOWN_EX}}, refuse, allow);
  addRule(program_, SYS_ioctl, {1, {FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}}, allow,
          failWith(ENOTTY));
  for (const std::uint32_t call : {SYS_kill, SYS_tkill, SYS_tgkill}) {
    addRule(program_, call, {0, {0, 0}}, allow, limitsSignals ? refuse : allow);
    blanksForOwnId_.push_back(program_.size() - 3);
  }
  program_.push_back(BPF_STMT(BPF_RET | BPF_K, failWith(ENOSYS)));
}

bool SystemCallFilter::isAvailable() {
  const std::uint32_t action = SECCOMP_RET_KILL_PROCESS;
  return architecture != 0 && syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0;
}

int SystemCallFilter::install() {
  for (const std::size_t blank : blanksForOwnId_) program_[blank].k = getpid();
  const sock_fprog filter{static_cast<unsigned short>(program_.size()), program_.data()};
  // Without SPEC_ALLOW, older kernels turn on a costly guard against speculative execution, which
  // would only protect the process from itself.
  const long failed =
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter);
  return failed != 0 ? errno : 0;
}

}  // namespace pounce::process
