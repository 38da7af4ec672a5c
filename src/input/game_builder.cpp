#include "input/game_builder.hpp"

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "input/keys.hpp"
#include "input/words.hpp"

namespace pounce::input {

namespace {

std::string_view withoutDots(std::string_view word) {
  constexpr std::string_view ellipsis = "…";
  while (word.starts_with('.') || word.starts_with(ellipsis))
    word.remove_prefix(word[0] == '.' ? 1 : ellipsis.size());
  return word;
}

bool squareOrDotsBegin(std::string_view word) {
  const std::string_view move = withoutDots(word);
  return (move.empty() && word != ".") || squarePair(move);
}

}  // namespace

void GameBuilder::add(std::string_view word, Location location) {
  // A lone number before a move, or before the dots of Blue's turn, is a move number with no dot.
  if (count_ == 1 && numbers_[0] > 0 && !moveNumber_ && squareOrDotsBegin(word)) endBareNumber();
  const bool fresh = count_ == 0 && square_.empty();
  if (fresh) start_ = location;
  if (fresh) word = withoutMoveNumber(word, location);
  if (const std::optional<int> number = wholeNumber(word); number && square_.empty()) {
    if (count_ < 4) numbers_[count_] = *number;
    ++count_;
    return;
  }
  if (word.empty() || (!fresh && isSeparator(word) && count_ % 2 == 0)) return;
  if (fresh && isGlyph(word)) return addGlyphs(word);
  if (fresh && isSquare(word)) return void(square_ = word);
  // Links to the web page join moves with single dots.
  const bool joined = fresh && word.size() > 1 && word.find("..") == std::string_view::npos;
  for (const std::string_view part : splitAt(word, joined ? "." : "")) {
    if (const auto request = squarePair(square_ + std::string(part)); request && count_ == 0) {
      square_.clear();
      push(*request, location);
      addGlyphs(part.substr(std::min(part.find_first_of("+#!?$"), part.size())));
      continue;
    }
    if (size_ == 0 && fresh && isCells(word)) throw wrongGame(location, Game::maze);
    const std::string_view wanted = count_ > 0 || looksNumeric(word) ? "a whole number"
                                    : square_.empty()                ? requestExample
                                                                     : "a square, such as a4";
    throw ParseError(location, "found {} where there should be {}", quote(word), wanted);
  }
}

void GameBuilder::add(const Token& token) {
  const std::string_view text = token.text;
  const auto isGap = [](char byte) { return byte < '<' && std::ranges::count(requestGaps, byte); };
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && !isGap(text[end]);) ++end;
    if (end > start) add(text.substr(start, end - start), token.locationOf(start));
  }
}

void GameBuilder::endBareNumber() {
  count_ = 0;
  hasBareNumbers_ = true;
  number(numbers_[0], start_);
}

void GameBuilder::endRequest() {
  // A line end or a comment may come between a move number that has no dot and its move.
  if (count_ == 1 && (hasBareNumbers_ || !game.tags.empty()) && !moveNumber_) endBareNumber();
  if (count_ != 0 && count_ != 4) {
    constexpr std::array small{"", "one number",  "two numbers", "three numbers",
                               "", "five numbers"};
    throw ParseError(
        start_,
        "this request has {}, not four; write fromRow fromColumn toRow toColumn, as in "
        "\"0 0 3 0\", or squares, as in a1a4",
        count_ < 6 ? small[count_] : counted(count_, "number"));
  }
  if (count_ == 4) push({numbers_[0], numbers_[1], numbers_[2], numbers_[3]}, start_);
  count_ = 0;
  if (!square_.empty())
    throw ParseError(start_, "this square has no target; write both, as in a1a4");
}

/// Records and removes the move number in "1.", "1..." or "1.a1a4". It also removes the dots that
/// follow a number, as in "1. ... a7a5".
std::string_view GameBuilder::withoutMoveNumber(std::string_view word, Location location) {
  if (moveNumber_) return looksNumeric(withoutDots(word)) ? word : withoutDots(word);
  const std::size_t digits = word.size() < 2 ? 0 : word.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos) return word;
  const std::string_view rest = withoutDots(word.substr(digits));
  if (rest.size() == word.size() - digits || looksNumeric(rest)) return word;
  number(wholeNumber(word.substr(0, digits)).value_or(0), location);
  return rest;
}

void GameBuilder::number(int move, Location location) {
  moveNumber_ = location;
  if (size_ == 0) game.firstNumber = move;
  // Games may number every move or every pair of moves. So a number should be one more than the
  // last, or repeat it for the second move of a pair.
  if (inVariation() || (move == lastNumber_ && ply() == lastNumberPly_ + 1)) return;
  if (lastNumber_ != 0 && move != lastNumber_ + 1 && !strayNumber) strayNumber = location;
  lastNumber_ = move;
  lastNumberPly_ = ply();
}

/// The marks of a threat and of mate follow from the move, so they are not kept.
void GameBuilder::addGlyphs(std::string_view marks) {
  const bool judgesPosition = marks.size() > 1 && (marks[1] == '-' || marks[1] == '/');
  const std::size_t numeric = std::min(marks.find('$'), marks.size());
  std::string signs(marks.substr(0, numeric));
  if (!judgesPosition && marks != "-+")
    std::erase_if(signs, [](char mark) { return mark == '+' || mark == '#'; });
  for (const std::string_view glyph : {std::string_view(signs), marks.substr(numeric)}) {
    if (!glyph.empty() && game.glyphs.size() < maxRequests)
      game.glyphs.push_back({lineIndex(), ply(), std::string(glyph)});
  }
}

void GameBuilder::push(const snails::Request& request, Location location) {
  if (++size_ > maxRequests)
    throw LimitError(location, "the game passes the limit of {} requests", grouped(maxRequests));
  line().push_back(request);
  moveNumber_.reset();
}

std::vector<snails::Request>& GameBuilder::line() {
  return inVariation() ? game.variations[lineIndex() - 1].requests : game.requests;
}

void GameBuilder::annotate(std::string_view text) {
  game.comments.push_back({lineIndex(), ply(), fmt::to_string(fmt::join(splitWords(text), " ")),
                           moveNumber_.has_value()});
  game.isRecord = true;
}

void GameBuilder::openVariation(Location bracket) {
  game.variations.push_back({lineIndex(), ply() - 1});
  game.isRecord = true;
  open_.emplace_back(game.variations.size(), bracket);
}

void GameBuilder::closeVariation() {
  endRequest();
  if (line().empty()) throw ParseError(open_.back().second, "this variation has no moves");
  open_.pop_back();
}

SnailsCase GameBuilder::finish() {
  if (moveNumber_) throw ParseError(*moveNumber_, "no request follows this move number");
  if (inVariation()) throw ParseError(open_.back().second, "this variation is never closed");
  return std::move(game);
}

}  // namespace pounce::input
