// The building of result tables and of the proof, on many machines. Only rank 0 prints. The others
// start only once it has found the command valid, so a mistake is reported once.
#include <chrono>

#include "base/text.hpp"
#include "cli/output.hpp"
#include "cli/program.hpp"
#include "cli/snails/proof/commands.hpp"
#include "cli/snails/tables/commands.hpp"
#include "mpi/cores.hpp"
#include "mpi/mpi_team.hpp"
#include "pounce/errors.hpp"
#include "snails/proof/build.hpp"
#include "snails/tables/results/build.hpp"

namespace pounce::mpi {
namespace {

/// A job's output goes to a log and not to a terminal, so progress is printed once a minute.
std::function<void(const Progress&)> logProgress() {
  using Stopwatch = std::chrono::steady_clock;
  return [last = Stopwatch::now()](const Progress& progress) mutable {
    if (Stopwatch::now() - last < std::chrono::minutes(1)) return;
    last = Stopwatch::now();
    cli::note(progress.stage);
  };
}

class Job {
 public:
  explicit Job(MpiTeam& team) : team_(team) {}

  int run(int argc, char** argv) {
    if (!team_.leads() && !agreeToStart(false)) return 0;
    constexpr const char* details =
        "All ranks must see the same folder. --threads and --memory are for each rank. The files "
        "are those that one process would write. A job that was stopped goes on from its last "
        "checkpoint, with any number of ranks.";
    cli::Command tables = cli::tablesBuildCommand();
    tables.summary = "Build result tables on many machines, as \"mpirun -n N pounce-mpi ...\"";
    tables.details = details;
    tables.example = "mpirun -n 2 pounce-mpi snails tables build --pieces 5 --results-only";
    tables.run = [this](const cli::Arguments& arguments) { return buildTables(arguments); };
    cli::Command proof = cli::proofBuildCommand();
    proof.summary = "Build the proof on many machines, as \"mpirun -n N pounce-mpi ...\"";
    proof.details = details;
    proof.example = "mpirun -n 2 pounce-mpi snails proof build --dir /shared/proof";
    proof.run = [this](const cli::Arguments& arguments) { return buildProof(arguments); };
    const int exitCode = cli::runOneOf(argc, argv, {tables, proof});
    if (!started_) agreeToStart(false);
    if (started_ && !finished_) MpiTeam::abort(exitCode);
    return exitCode;
  }

 private:
  bool agreeToStart(bool leaderStarts) { return started_ = team_.sumOf(leaderStarts ? 1 : 0) > 0; }

  cli::ExitCode buildTables(const cli::Arguments& arguments) {
    snails::BuildOptions options = cli::buildOptionsOf(arguments, team_.size());
    if (!options.resultsOnly) {
      throw InputError("pounce-mpi builds only result tables; add --results-only");
    }
    std::vector<snails::Material> endings;
    for (const std::string& name : cli::endingsToBuild(arguments)) {
      endings.push_back(snails::Material::parse(name));
    }
    join(options.budget, options.onStart);
    if (!team_.leads()) options.onTable = nullptr;
    snails::tables::buildResultTables(endings, options, team_);
    return finish(cli::ExitCode::answered);
  }

  cli::ExitCode buildProof(const cli::Arguments& arguments) {
    snails::ProofOptions options = cli::proofOptionsOf(arguments);
    join(options.budget, options.onStart);
    if (!team_.leads()) options.onEnd = nullptr;
    const bool isDraw = snails::proof::buildProof(options, team_);
    return finish(isDraw || !team_.leads() ? cli::ExitCode::answered : cli::ExitCode::checkFailed);
  }

  /// Fits a build's options to this rank. The leader lets the others start once the work fits.
  void join(Budget& budget, std::function<void(const snails::BuildCost&)>& onStart) {
    shareMachine(budget, team_.ranksOnThisMachine());
    budget.onProgress = team_.leads() ? logProgress() : nullptr;
    onStart = [this, &budget, announce = onStart](const snails::BuildCost& cost) {
      if (!team_.leads()) return;
      announce(cost);
      if (cost.tables > 0) cli::note(threadsText(budget));
      agreeToStart(true);
    };
  }

  cli::ExitCode finish(cli::ExitCode code) {
    const std::uint64_t sent = team_.sumOf(team_.bytesSent());
    finished_ = true;
    if (team_.leads() && sent > 0) cli::note("The ranks sent each other " + sizeText(sent) + '.');
    return code;
  }

  MpiTeam& team_;
  bool started_ = false;
  bool finished_ = false;
};

}  // namespace
}  // namespace pounce::mpi

int main(int argc, char** argv) {
  pounce::mpi::MpiTeam team(argc, argv);
  return pounce::mpi::Job(team).run(argc, argv);
}
