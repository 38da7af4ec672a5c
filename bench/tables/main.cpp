// Times `pounce snails tables build` on two threads, from an empty folder to finished files, beside
// the Syzygy generator on the chess ending KRBvKR. Every table must have its recorded checksum.
#include <fmt/format.h>
#include <unistd.h>

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "snails/tables/store/table_file.hpp"
#include "tables/peer.hpp"

namespace {

using namespace pounce;
using namespace pounce::bench;
using snails::Material;

constexpr std::string_view usage = "usage: tables_bench [--peer RTBGEN_COMMAND] [--pieces 5|6]";

struct Options {
  std::string peer;
  int pieces = 6;
};

Options parseOptions(const std::vector<std::string>& words) {
  Options options;
  for (std::size_t i = 0; i < words.size(); i += 2) {
    const std::string value = i + 1 < words.size() ? words[i + 1] : "";
    if (words[i] == "--peer" && !value.empty()) {
      options.peer = value;
    } else if (words[i] == "--pieces" && (value == "5" || value == "6")) {
      options.pieces = std::stoi(value);
    } else {
      throw InputError(std::string(usage));
    }
  }
  return options;
}

std::map<std::string, std::uint64_t> recordedChecksums() {
  std::map<std::string, std::uint64_t> checksums;
  std::ifstream records(POUNCE_RECORDS);
  for (std::string line; std::getline(records, line);) {
    const nlohmann::json record = nlohmann::json::parse(line);
    checksums[record.at("material")] =
        std::stoull(record.at("checksum").get<std::string>(), nullptr, 16);
  }
  return checksums;
}

/// Builds the tables of up to so many pieces that the folder lacks.
void measureSet(int pieces, const std::filesystem::path& folder, std::optional<double> peerRate) {
  std::vector<Material> endings = snails::endingsUpTo(pieces);
  std::erase_if(endings, [&](Material ending) { return snails::tables::hasTable(folder, ending); });
  const Timing timing =
      timeCommand({{POUNCE_PROGRAM, "snails", "tables", "build", "--pieces", std::to_string(pieces),
                    "--dir", folder, "--threads", threads, "--memory", "4G"}});

  std::map<std::string, std::uint64_t> checksums = recordedChecksums();
  double positions = 0;
  double bytes = 0;
  for (const Material ending : endings) {
    const snails::tables::TableFile table(folder, ending);
    if (table.header().checksum != checksums[ending.name()]) {
      throw std::runtime_error(ending.name() + " does not have its recorded checksum");
    }
    positions += static_cast<double>(table.header().foldedPositions());
    bytes += static_cast<double>(table.byteCount());
  }
  const double rate = printRate(fmt::format("Pounce, {} pieces", pieces), positions, timing);
  fmt::print("  {:.1f} MB on disk, {:.2f} bits a position\n", bytes / 1e6, 8 * bytes / positions);
  if (peerRate) fmt::print("  {:.1f} times Syzygy's rate\n", rate / *peerRate);
}

void measureAll(const Options& options, const std::filesystem::path& folder) {
  const std::optional<double> peerRate = measurePeer(options.peer, folder);
  for (int pieces = 5; pieces <= options.pieces; ++pieces) measureSet(pieces, folder, peerRate);
}

}  // namespace

int main(int argc, char** argv) {
  std::string folder;
  int code = 0;
  try {
    const Options options = parseOptions({argv + 1, argv + argc});
    std::string pattern = std::filesystem::temp_directory_path() / "pounce-tables-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    folder = pattern;
    measureAll(options, folder);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    code = 1;
  }
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
  return code;
}
