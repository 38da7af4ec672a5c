// Endgame tables for Cats, Rabbits and Snails: perfect play with few pieces.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "pounce/snails.hpp"

namespace pounce::snails {

enum class Result : std::uint8_t { loss, draw, win };

/// The result of perfect play for the side to move. Repetition and the 200-ply rule are ignored.
struct Verdict {
  Result result = Result::draw;
  std::optional<int> plies{};  ///< To mate; nothing for a draw.
  friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// The tables in one folder. Any number of threads may probe at once.
class Tables {
 public:
  /// `pounce/tables` in the user's XDG data folder.
  static std::filesystem::path defaultFolder();

  /// A folder that does not exist holds no tables. Tables that appear in it later are not seen.
  explicit Tables(const std::filesystem::path& folder = defaultFolder());
  Tables(Tables&&) noexcept;
  Tables& operator=(Tables&&) noexcept;
  ~Tables();

  /// Nothing if no table here covers the position. Throws `DamagedFileError`, or
  /// `ResourceError` if a table's file cannot be read.
  std::optional<Verdict> probe(const Position& position) const;
  /// No position with more pieces than this, snails included, is covered.
  int mostPieces() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pounce::snails
