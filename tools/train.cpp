// pounce_train: the steps that make the engine's two networks. tools/make-weights runs them.
#include <CLI/CLI.hpp>
#include <cstdio>

#include "base/save.hpp"
#include "pounce/errors.hpp"
#include "trainer/files.hpp"
#include "trainer/fit.hpp"
#include "trainer/self_play.hpp"
#include "trainer/sparring.hpp"

namespace pounce::snails {
namespace {

struct Arguments {
  Series selfPlay;
  Series sparring{.nodes = 2000};
  FitPlan worthFit;
  FitPlan contemptFit{.epochs = 12, .hindsight = 0.9F};
  std::filesystem::path out;
  std::filesystem::path weights;
  std::filesystem::path contempt;
};

void addSeriesOptions(CLI::App& command, Series& series, std::filesystem::path& out) {
  command.add_option("--out", out, "The file of games to write")->required()->each(checkCanSave);
  command.add_option("--games", series.games, "How many")->check(CLI::Range(1, 100'000'000));
  command.add_option("--nodes", series.nodes, "The least for each move")
      ->check(CLI::Range(1, 100'000'000));
  command.add_option("--seed", series.seed, "Decides the openings");
  command.add_option("--threads", series.threads, "0 means every core")->check(CLI::Range(0, 1024));
}

void addFitOptions(CLI::App& command, FitPlan& plan, std::filesystem::path& out) {
  command.add_option("games", plan.games, "Files of games")->required();
  command.add_option("--out", out, "The weights file to write")->required()->each(checkCanSave);
  command.add_option("--epochs", plan.epochs, "Passes over the games")
      ->check(CLI::Range(1, 10'000));
  command
      .add_option("--hindsight", plan.hindsight, "The share of a label that comes from later play")
      ->check(CLI::Range(0.0, 1.0));
  command.add_option("--seed", plan.seed, "Decides the first weights and the order of positions");
}

void addWorthCommands(CLI::App& app, Arguments& given) {
  CLI::App* play = app.add_subcommand("play", "Record games of the engine against itself");
  addSeriesOptions(*play, given.selfPlay, given.out);
  play->add_option("--weights", given.weights, "Without them, the plain evaluation plays");
  play->callback([&] {
    const NetworkFile worth(given.weights, Network::worthShape);
    writeSamples(given.out, playGames(given.selfPlay, worth.network()));
  });

  CLI::App* fit = app.add_subcommand("fit", "Fit a new network to games from play");
  addFitOptions(*fit, given.worthFit, given.out);
  fit->callback([&] { saveFile(given.out, fitWeights(given.worthFit)); });
}

void addContemptCommands(CLI::App& app, Arguments& given) {
  CLI::App* spar = app.add_subcommand("spar", "Record games against a weaker partner");
  addSeriesOptions(*spar, given.sparring, given.out);
  spar->add_option("--contempt", given.contempt, "From fit-contempt; without it, none is shown");
  spar->callback([&] {
    const std::string worth = readWeights(given.weights, Network::worthShape);
    const NetworkFile contempt(given.contempt, Network::contemptShape);
    writeSamples(given.out,
                 sparGames(given.sparring, {worth, Network::worthShape}, contempt.network()));
  });

  CLI::App* fit = app.add_subcommand("fit-contempt", "Fit a new contempt to games from spar");
  addFitOptions(*fit, given.contemptFit, given.out);
  fit->callback([&] {
    saveFile(given.out,
             fitContempt(given.contemptFit, readWeights(given.weights, Network::worthShape)));
  });

  for (CLI::App* command : {spar, fit}) {
    command->add_option("--weights", given.weights, "The network from fit")->required();
  }
}

int train(int argc, char** argv) {
  Arguments given;
  CLI::App app("Makes the weights of the Snails engine");
  app.require_subcommand(1)->option_defaults()->always_capture_default();
  addWorthCommands(app, given);
  addContemptCommands(app, given);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  return 0;
}

}  // namespace
}  // namespace pounce::snails

int main(int argc, char** argv) try {
  return pounce::snails::train(argc, argv);
} catch (const std::exception& error) {
  std::fprintf(stderr, "pounce_train: %s\n", error.what());
  return dynamic_cast<const pounce::InputError*>(&error) != nullptr ? 2 : 3;
}
