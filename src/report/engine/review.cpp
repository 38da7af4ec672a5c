#include "report/engine/review.hpp"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "pounce/notation.hpp"
#include "report/engine/analysis.hpp"
#include "report/snails/reasons.hpp"

namespace pounce::report {
namespace {

struct JudgementWords {
  std::string_view key, plural, title, sign;
};
struct OversightWords {
  std::string_view key, phrase;
};

/// These tables are indexed by enumerations, so their order matters.
constexpr std::array<JudgementWords, 3> judgementWords{
    {{"inaccuracy", "inaccuracies", "Inaccuracy", "?!"},
     {"mistake", "mistakes", "Mistake", "?"},
     {"blunder", "blunders", "Blunder", "??"}}};
constexpr std::array<OversightWords, 3> oversightWords{{{"lostPiece", "loses a piece"},
                                                        {"allowedMate", "allows a mate"},
                                                        {"missedMate", "misses a mate"}}};

const JudgementWords& wordsFor(snails::Judgement judgement) {
  return judgementWords[static_cast<std::size_t>(judgement)];
}

const OversightWords& wordsFor(snails::Oversight oversight) {
  return oversightWords[static_cast<std::size_t>(oversight)];
}

/// `ply` is 0 for Red's first move, so a game that Blue begins starts at 1.
std::string reviewLine(std::size_t ply, const snails::MoveReview& review) {
  std::string line = fmt::format(
      "{:>3}{:<4}{}{:<2} {:>11}", ply / 2 + 1, ply % 2 == 0 ? "." : "...", toString(review.move),
      review.judgement ? wordsFor(*review.judgement).sign : "", scoreText(review.score));
  if (review.provedSafe) line += "  Proved not lost.";
  if (!review.judgement && !review.oversight) return line + '\n';
  line += fmt::format("  {}",
                      review.judgement ? wordsFor(*review.judgement).title : "Keeps the result");
  if (review.oversight) {
    line +=
        fmt::format("{} {}", review.judgement ? ":" : ", but", wordsFor(*review.oversight).phrase);
  }
  line += fmt::format(". Best: {} ({})", toString(review.bestMove), scoreText(review.bestScore));
  return line + '\n';
}

std::string marksLine(snails::Side side, const snails::Game& game,
                      const std::vector<snails::MoveReview>& reviews) {
  std::vector<std::string> counts;
  for (const JudgementWords& words : judgementWords) {
    std::uint64_t count = 0;
    for (std::size_t i = 0; i < reviews.size(); ++i) {
      count += game.positions()[i].toMove() == side && reviews[i].judgement &&
               wordsFor(*reviews[i].judgement).key == words.key;
    }
    counts.push_back(counted(count, words.key, words.plural));
  }
  return fmt::format("{}: {}.\n", nameOf(side), listed(counts));
}

}  // namespace

Json reviewJson(const std::vector<snails::MoveReview>& reviews) {
  const auto keyOrNull = [](const auto& mark) { return mark ? Json(wordsFor(*mark).key) : Json(); };
  Json moves = Json::array();
  for (const snails::MoveReview& review : reviews) {
    moves.push_back({{"move", toString(review.move)},
                     {"judgement", keyOrNull(review.judgement)},
                     {"oversight", keyOrNull(review.oversight)},
                     {"bestMove", toString(review.bestMove)},
                     {"bestScore", review.bestScore.value},
                     {"bestKind", scoreJson(review.bestScore)["kind"]},
                     {"provedSafe", review.provedSafe}});
    moves.back().update(scoreJson(review.score));
  }
  return {{"moves", std::move(moves)}};
}

std::string reviewText(const snails::Game& game, const std::vector<snails::MoveReview>& reviews) {
  std::string text;
  std::size_t ply = game.positions().front().toMove() == snails::Side::red ? 0 : 1;
  for (const snails::MoveReview& review : reviews) text += reviewLine(ply++, review);
  if (game.outcome() != snails::Outcome::ongoing) text += explainOutcome(game.outcome()) + '\n';
  return text + marksLine(snails::Side::red, game, reviews) +
         marksLine(snails::Side::blue, game, reviews);
}

}  // namespace pounce::report
