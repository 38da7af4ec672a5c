#include "pounce/tables.hpp"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "snails/rules/unchecked.hpp"
#include "snails/tables/generate/build.hpp"
#include "snails/tables/prober.hpp"
#include "snails/tables/results/build.hpp"
#include "snails/tables/store/table_set.hpp"
#include "snails/tables/verify.hpp"

namespace pounce::snails {
namespace {

std::filesystem::path pathInVariable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::filesystem::path homeFolder() {
  if (std::filesystem::path home = pathInVariable("HOME"); !home.empty()) return home;
  passwd entry{};
  passwd* found = nullptr;
  std::array<char, 4096> strings{};
  getpwuid_r(getuid(), &entry, strings.data(), strings.size(), &found);
  return found != nullptr ? found->pw_dir : "/";
}

}  // namespace

std::filesystem::path Tables::defaultFolder() {
  // The XDG specification says that a relative path must be ignored.
  const std::filesystem::path data = pathInVariable("XDG_DATA_HOME");
  return (data.is_absolute() ? data : homeFolder() / ".local" / "share") / "pounce" / "tables";
}

struct Tables::State : tables::Prober {
  using Prober::Prober;
};

struct TablesAccess {
  static std::shared_ptr<tables::Prober> proberOf(const Tables& tables) { return tables.state_; }
};

std::shared_ptr<tables::Prober> tables::Prober::of(const Tables& tables) {
  return TablesAccess::proberOf(tables);
}

Tables::Tables(const std::filesystem::path& folder) : state_(std::make_shared<State>(folder)) {}

const std::filesystem::path& Tables::folder() const { return state_->set().folder(); }

int Tables::mostPieces() const { return state_->set().mostPieces(); }

std::optional<Verdict> Tables::probe(const Position& position, const Budget& budget) const {
  return state_->verdict(position, budget);
}

std::optional<std::vector<MoveVerdict>> Tables::rankMoves(const Position& position,
                                                          const Budget& budget) const {
  if (!probe(position, budget)) return std::nullopt;
  ProbeResult result = lookUp(position, budget);
  return result.verdict ? std::optional(std::move(result.moves)) : std::nullopt;
}

ProbeResult Tables::lookUp(const Position& position, const Budget& budget) const {
  return state_->probe(position, budget);
}

std::array<EndingStatistics, 2> Tables::statistics(std::string_view ending,
                                                   const Budget& budget) const {
  return state_->statistics(Material::parse(ending), budget);
}

std::vector<VerifiedTable> Tables::verify(const std::vector<std::string>& endings,
                                          const VerifyTablesOptions& options) const {
  return tables::verifyFolder(folder(), endings, options);
}

std::optional<std::string> whyNotInTables(const Setup& setup) {
  // Only cats and rabbits are looked at, so the set-up need not be a legal position.
  const Position pieces = UncheckedPosition::from(setup);
  return Material::of(pieces) ? std::nullopt : std::optional(whyUnreachable(pieces));
}

std::vector<std::string> endingNames(int mostPieces) {
  std::vector<std::string> names;
  for (const Material ending : endingsUpTo(mostPieces)) {
    names.push_back(ending.name());
  }
  return names;
}

void buildTables(const std::vector<std::string>& endings, const BuildOptions& options) {
  std::vector<Material> materials(endings.size());
  std::ranges::transform(endings, materials.begin(), Material::parse);
  if (options.resultsOnly) {
    return tables::buildResultTables(materials, options, retrograde::Team::alone());
  }
  const tables::TableBuilder builder(options.folder, materials, options.budget);
  if (options.onStart) options.onStart(builder.cost());
  builder.run(options.onTable);
}

}  // namespace pounce::snails
