// A solution in its workspace, with what its language needs to build and run it.
//
// A build command or a harness talks to the judge in lines of standard output, each after
// "@pounce ". Both may say:
//
//   missing              the function is not there
//   lacks TEXT           this machine lacks something that the site has
//   needs VERSION TEXT   the toolchain is older than this, and the text says how that shows
//   warning TEXT         something will go unchecked (only from a build)
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "judge/run/installation.hpp"
#include "judge/run/submission.hpp"
#include "judge/run/workspace.hpp"
#include "process/launch.hpp"

namespace pounce::judge {

class Toolchain {
 public:
  Toolchain(const Problem& problem, SourceFile source, Confinement confinement);

  /// Starts from a new workspace. Returns a compile error, if there is one. Throws
  /// `process::StartError` if this machine lacks something.
  std::optional<CaseResult> build();

  /// How to launch the harness. It is given `arguments`, then the function's name and the entry's
  /// copy. `symbolize` asks for function names in stack traces, which is slow.
  process::Launch harness(const Strings& arguments, const Limits& limits, bool symbolize) const;

  /// Returns the result for the message "missing", throws for "lacks" and "needs", and returns
  /// nothing for other messages.
  std::optional<CaseResult> troubleIn(std::string_view message) const;

  /// Rewrites the output with the user's own file names, and adds a hint. Throws like `build`.
  CaseResult explained(CaseResult result) const;

  const SourceFile& source() const { return source_; }
  Confinement confinement() const { return confinement_; }
  const std::filesystem::path& folder() const { return workspace_->folder(); }
  const Strings& warnings() const { return warnings_; }

 private:
  std::optional<CaseResult> buildWith(const Helpers& helpers);
  process::Launch launchOf(const Strings& command, std::uint64_t memory, bool symbolize,
                           process::Sandbox sandbox) const;
  void refuseIfTooOld(const CaseResult& result, const Strings& lines) const;

  const Problem& problem_;
  SourceFile source_;
  const Language& language_;
  Confinement confinement_;
  const Installation* installation_ = nullptr;
  std::unique_ptr<Workspace> workspace_;
  Strings warnings_;
};

}  // namespace pounce::judge
