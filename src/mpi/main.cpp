// "pounce snails tables build --results-only" on many machines. Rank 0 alone speaks to the user.
// The others start only once it has found the command sound, so a mistake is reported once.
#include <chrono>

#include "base/text.hpp"
#include "cli/output.hpp"
#include "cli/program.hpp"
#include "cli/snails/tables/commands.hpp"
#include "mpi/cores.hpp"
#include "mpi/mpi_team.hpp"
#include "pounce/errors.hpp"
#include "snails/tables/results/build.hpp"

namespace pounce::mpi {
namespace {

/// A job's output is a log and no terminal, so progress is a line a minute.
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
    cli::Command command = cli::tablesBuildCommand();
    command.summary = "Build result tables on many machines, as \"mpirun -n N pounce-mpi ...\"";
    command.details =
        "All ranks must see the same folder. --threads and --memory are for each rank. The files "
        "are those that one process would write. A job that was stopped goes on from its last "
        "checkpoint, with any number of ranks.";
    command.example = "mpirun -n 2 pounce-mpi snails tables build --pieces 5 --results-only";
    command.run = [this](const cli::Arguments& arguments) { return build(arguments); };
    const int exitCode = cli::runOneCommand(argc, argv, command);
    if (!started_) agreeToStart(false);
    if (started_ && !finished_) MpiTeam::abort(exitCode);
    return exitCode;
  }

 private:
  bool agreeToStart(bool leaderStarts) { return started_ = team_.sumOf(leaderStarts ? 1 : 0) > 0; }

  cli::ExitCode build(const cli::Arguments& arguments) {
    snails::BuildOptions options = cli::buildOptionsOf(arguments, team_.size());
    if (!options.resultsOnly) {
      throw InputError("pounce-mpi builds only result tables; add --results-only");
    }
    std::vector<snails::Material> endings;
    for (const std::string& name : cli::endingsToBuild(arguments)) {
      endings.push_back(snails::Material::parse(name));
    }
    shareMachine(options.budget, team_.ranksOnThisMachine());
    options.budget.onProgress = team_.leads() ? logProgress() : nullptr;

    const snails::tables::ResultBuilder builder(options.folder, endings, options.budget, team_);
    if (team_.leads()) {
      options.onStart(builder.cost());
      if (builder.cost().tables > 0) cli::note(threadsText(options.budget));
      agreeToStart(true);
    }
    builder.run(team_.leads() ? options.onTable : nullptr);
    const std::uint64_t sent = team_.sumOf(team_.bytesSent());
    finished_ = true;
    if (team_.leads() && sent > 0) cli::note("The ranks sent each other " + sizeText(sent) + '.');
    return cli::ExitCode::answered;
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
