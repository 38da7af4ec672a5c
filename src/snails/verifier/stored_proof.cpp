#include "snails/verifier/stored_proof.hpp"

#include <fmt/format.h>
#include <zstd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <charconv>
#include <cstring>

#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "snails/rules/attacks.hpp"

namespace pounce::snails::verifier {
namespace {

constexpr std::string_view magic = "POUNCEPF";
enum HeaderWord : std::size_t { magicAt, formatAt, armiesAt, fingerprintAt, rowsAt, headerWords };
constexpr std::size_t chunkWords = 32768;

[[noreturn]] void failOn(const std::filesystem::path& path, std::string_view cause) {
  throw DamagedFileError(fmt::format("{} is damaged: {}", printable(path.string()), cause));
}

/// Where the attacker's snail may stand if the attacker is to move: no piece may threaten the
/// defender's snail.
Bitboard legalSnails(const Army& defender, const Army& attacker) {
  const Bitboard occupied = defender.all() | attacker.all();
  if ((defender.all() & attacker.all()) != 0 || (attacker.cats & attacker.rabbits) != 0) return 0;
  const Square target = lowest(defender.snail);
  Bitboard cells = wholeBoard & ~occupied;
  for (const Square threat : Squares((catAttacks(target, occupied) & attacker.cats) |
                                     (rabbitAttacks(target, occupied) & attacker.rabbits))) {
    cells &= between(threat, target);
  }
  return cells;
}

}  // namespace

StoredPhase::StoredPhase(const std::filesystem::path& path, const std::string& name,
                         std::uint64_t checksum)
    : path_(path), name_(name), file_(sourceInFile(path)) {
  const std::string defender = name.substr(0, name.find('v'));
  const std::string attacker = name.substr(name.find('v') + 1);
  const auto count = [](const std::string& army, char kind) {
    return std::min<int>(std::ranges::count(army, kind), 2);
  };
  columns_ = &columnsOf(count(attacker, 'C'), count(attacker, 'R'));
  chunksPerRow_ = (columns_->size() + chunkWords - 1) / chunkWords;

  const std::vector<std::uint64_t> header = wordsAt(0, headerWords);
  require(file_.read(0, magic.size()) == magic, "it does not begin like a part of a proof");
  require(header[formatAt] == 1, "it is not in proof format 1");
  require(std::cmp_equal(header[armiesAt], 27 * count(defender, 'C') + 9 * count(defender, 'R') +
                                               3 * count(attacker, 'C') + count(attacker, 'R')),
          "it holds other armies than its name says");

  const std::uint64_t rowCount = std::min(header[rowsAt], file_.size);
  const std::uint64_t chunks = rowCount * chunksPerRow_;
  std::vector<std::uint64_t> summed = wordsAt(0, headerWords + 3 * rowCount);
  directory_ = wordsAt(file_.size - 8 * (2 * chunks + 1), 2 * chunks + 1);
  summed.insert(summed.end(), directory_.begin() + chunks, directory_.end() - 1);
  require(
      XXH3_64bits(summed.data(), 8 * summed.size()) == checksum && directory_.back() == checksum,
      "it fails the checksum in proof.txt");
  for (std::size_t at = headerWords; rows_.size() < rowCount; at += 3) {
    const Army row{summed[at], summed[at + 1], summed[at + 2]};
    require(std::popcount(row.snail) == 1 && (row.rabbits & ~oddCells) == 0 &&
                std::cmp_equal(std::popcount(row.all() & wholeBoard), row.name().size()) &&
                row.name() + 'v' + columns_->front().name() == name,
            "a row is no placement of its army");
    require(rows_.empty() || rows_.back() < row, "its rows are out of order");
    rows_.push_back(row);
  }
  kept_.resize(rowCount);
}

std::vector<Bitboard> StoredPhase::unpack(std::size_t row) const {
  std::vector<Bitboard> words(columns_->size());
  for (std::size_t first = 0; first < words.size(); first += chunkWords) {
    const std::size_t chunk = row * chunksPerRow_ + first / chunkWords;
    const std::uint64_t begin =
        chunk == 0 ? 8 * (headerWords + 3 * rows_.size()) : directory_[chunk - 1];
    require(begin <= directory_[chunk] && directory_[chunk] <= file_.size, "a chunk is misplaced");
    const std::string frame = file_.read(begin, directory_[chunk] - begin);
    const std::size_t bytes = 8 * std::min(chunkWords, words.size() - first);
    require(ZSTD_decompress(&words[first], bytes, frame.data(), frame.size()) == bytes &&
                XXH3_64bits(&words[first], bytes) == directory_[directory_.size() / 2 + chunk],
            "a chunk fails its checksum");
  }
  return words;
}

const Bitboard* StoredPhase::covered(std::size_t row) const {
  Kept& kept = kept_[row];
  const std::scoped_lock lock(kept.mutex);
  if (kept.words.empty()) {
    kept.words = unpack(row);
    for (std::size_t column = 0; column < kept.words.size(); ++column) {
      if (kept.words[column] != 0) kept.words[column] &= legalSnails(rows_[row], columns()[column]);
    }
    bytesKept_ += 8 * kept.words.size();
  }
  return kept.words.data();
}

void StoredPhase::forget() {
  for (Kept& kept : kept_) kept.words = std::vector<Bitboard>();
  bytesKept_ = 0;
}

void StoredPhase::require(bool sound, std::string_view otherwise) const {
  if (!sound) failOn(path_, otherwise);
}

std::vector<std::uint64_t> StoredPhase::wordsAt(std::uint64_t offset, std::uint64_t count) const {
  require(offset <= file_.size && count <= (file_.size - offset) / 8, "it is cut short");
  std::vector<std::uint64_t> words(count);
  const std::string bytes = file_.read(offset, 8 * count);
  std::memcpy(words.data(), bytes.data(), bytes.size());
  return words;
}

StoredProof::StoredProof(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / "proof.txt";
  const std::string text = sourceInFile(path).read(0, 1 << 16);
  const std::vector<std::string_view> lines = splitAt(text, "\n");
  if (lines.size() < 3 || lines[0] != "pounce proof 1") failOn(path, "it is not in proof format 1");
  checksum = XXH3_64bits(text.data(), lines.back().data() - text.data());
  if (lines.back() != fmt::format("checksum {:016x}", checksum))
    failOn(path, "it fails its checksum");
  try {
    start = Position::fromFen(lines[1]);
  } catch (const InputError&) {
    failOn(path, "its start is no legal position");
  }
  for (std::size_t line = 2; line + 1 < lines.size(); ++line) {
    const std::string name(lines[line].substr(0, lines[line].find(' ')));
    const std::string_view digits = lines[line].substr(lines[line].find(' ') + 1);
    std::uint64_t phaseChecksum = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), phaseChecksum, 16);
    if (name.find_first_not_of("SCRv") != name.npos) failOn(path, "it names no pair of armies");
    phases.try_emplace(name, folder / (name + ".ppf"), name, phaseChecksum);
  }
}

TurnedRow StoredProof::rowOf(const Army& defender, const Army& attacker) const {
  const auto phase = phases.find(defender.name() + 'v' + attacker.name());
  if (phase == phases.end() || (attacker.rabbits & ~oddCells) != 0) return {};
  const Turn& turn =
      *std::ranges::min_element(Turn::all(), {}, [&](const Turn& each) { return each(defender); });
  const std::vector<Army>& rows = phase->second.rows();
  const auto row = std::lower_bound(rows.begin(), rows.end(), turn(defender));
  if (row == rows.end() || *row != turn(defender)) return {};
  return {phase->second.covered(row - rows.begin()), &turn, &turn.inverse()};
}

bool StoredProof::covers(const Position& position) const {
  const Army attacker = Army::of(position, position.toMove());
  const Army defender = Army::of(position, opponent(position.toMove()));
  return (rowOf(defender, attacker).covered(attacker) & attacker.snail) != 0;
}

}  // namespace pounce::snails::verifier
