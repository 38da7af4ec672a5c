#include "input/parser.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "input/plain_maze.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

using Role = Label::Role;

std::string_view exampleOf(Game game) {
  if (game == Game::graph) return "an adjacency list, such as [[1,3],[0],[3],[0,2]]";
  return game == Game::snails ? R"(a list of requests, such as ["0 0 3 0", "6 0 4 0"], or a FEN)"
                              : R"(a grid, such as ["M.C...F"], or a drawing of one)";
}

ParseError bareAmongOthers(Location location) {
  return {location,
          "bare lines and drawings are one case, and stand alone in their input; write several "
          "cases as lists, one after another"};
}

}  // namespace

PartialCase* Parser::next() {
  case_ = {};
  state_ = {};
  tokens_.lexer.cursor.startCase();
  if (++caseNumber_ == 1) chooseGrammar();
  if (calls_) calls_->read(case_);
  // A maze object leaves the lexer and the parser in a state that a further one would not change,
  // so the fast path can bypass both.
  afterMazeObject_ = afterMazeObject_ && readPlainMaze(tokens_.lexer.cursor, case_);
  for (bool ended = calls_ || afterMazeObject_; !ended;) ended = readStatement();
  tokens_.lexer.cursor.checkCaseSize();
  checkFinished();
  bareAllowed_ = state_.hasResult;
  return case_.keys != 0 ? &case_ : nullptr;
}

void Parser::chooseGrammar() {
  Lexer& lexer = tokens_.lexer;
  if (game_ == Game::snails) lexer.dialect = Dialect::moves;
  if (game_ == Game::graph) {
    lexer.dialect = Dialect::graph;
    lexer.cursor.mostCaseBytes = maxGraphBytes;
  }
  const Outline outline = outlineOf(lexer);
  lexer.margin = outline.margin;
  isPage_ = outline.isPage;
  if (outline.isCode) return void(calls_.emplace(tokens_, game_, isPage_));
  if (outline.statementEnd > 0) skipStatement(outline.statementEnd);
}

/// Skips a problem's statement. It may mention settings, so the user gets a note unless its lines
/// are only titles.
void Parser::skipStatement(std::int64_t lastLine) {
  while (tokens_.skipNewlines(), tokens_.peek().location.line <= lastLine) {
    if (tokens_.peek().is(Kind::end) || beginsCase(tokens_) || beginsPgn(tokens_)) return;
    if (!isTitleLine(tokens_, true))
      tokens_.note({}, "the text before the first example is passed over");
    skipTitle();
  }
}

std::string Parser::context() const {
  return fmt::format("{}case {}, ", tokens_.context(), caseNumber_);
}

void Parser::checkFinished() {
  if (state_.loneJump) throw oneJumpOfTwo(*state_.loneJump);
  if (state_.bare && state_.separator &&
      (game_ == Game::maze || state_.separator->line > case_.location.line)) {
    tokens_.note(*state_.separator, "this ruled line is passed over");
  }
  if (const std::optional<Location> at = case_.snails.strayNumber) {
    tokens_.note(*at, "a move number is out of order; the moves are read as one game");
  }
  if (hasMain() || case_.has(Key::from)) {
    openTitle_.reset();
    return case_.grid.checkGaps();
  }
  if (case_.keys != 0 || openTitle_) {
    throw ParseError(case_.keys == 0 ? *openTitle_ : case_.location,
                     "no case goes with this; add {}", exampleOf(game_));
  }
  if (caseNumber_ > 1) return;
  throw ParseError(tokens_.peek().location, "the input is empty of cases; give {}",
                   exampleOf(game_));
}

bool Parser::readStatement() {
  const Token& token = tokens_.peek();
  if (token.endsLine()) return readLineEnd();
  if (token.isEmptyCell() || token.is(Kind::comma)) {
    if (tokens_.take().is(Kind::comma)) tokens_.skipRun(",; ");
    return false;
  }
  if (token.is(Kind::annotation)) {
    countLabel();
    if (!hasMain()) openTitle_ = token.location;
    case_.snails.annotate(tokens_.take().text);
    return false;
  }
  if (skipTrivia()) return false;
  if (lineEnds_ > 0 && startsNextCase()) return true;

  if (game_ == Game::graph && lineEnds_ > 0 && !wantsAnswer_ && beginsEdgeList(tokens_)) {
    if (hasMain()) return true;
    case_.mark(Key::graph, token.location);
    case_.graph = readEdgeList(tokens_);
    return true;
  }

  bool ended = false;
  if (token.is(Kind::open) || token.is(Kind::close)) {
    ended = readBracket();
  } else if (lineEnds_ == 0 || !skipHeaderRow()) {
    const std::optional<Label> label = peekLabel(tokens_);
    ended = label ? readLabel(*label) : readWords();
  }
  if (!ended) lineEnds_ = 0;
  return ended;
}

bool Parser::readLineEnd() {
  if (tokens_.takeIf(Kind::newline)) {
    lineEnds_ = std::min(lineEnds_ + 1, 2);
    if (!state_.barePosition || hasMain()) return state_.endsWithLine;
    // Moves may follow a FEN, but whoever sends one through a pipe may be waiting for its answer.
    afterLoneFen_ =
        answersLoneFen_ && tokens_.lexer.cursor.ready().empty() && !tokens_.hasLookedAhead();
    return afterLoneFen_;
  }
  // `leave` throws for an unclosed bracket. If a case is complete, it is answered first.
  if (tokens_.depth() > 0 && !hasMain()) tokens_.leave();
  return true;
}

bool Parser::skipTrivia() {
  inExplanation_ = inExplanation_ && continuesExplanation(tokens_, isPage_);
  if (inExplanation_) {
    countLabel();
    skipExplanation(tokens_);
    inExplanation_ = tokens_.peek().endsLine();
    return true;
  }
  if (const Token& token = tokens_.peek(); token.is(Kind::word) && isSeparator(token.text)) {
    const Token& next = tokens_.peek(1);
    const bool mayBeRow = state_.bare && lineEnds_ > 0 && token.text.size() > 2;
    if (next.endsLine() || mayBeRow) state_.separator = token.location;
    if (next.endsLine() || next.is(Kind::open) || isAnswerWord(next.text) || peekLabel(tokens_, 1))
      return tokens_.takeIf(Kind::word);
  }
  if (!skipExpectedAnswer(tokens_, game_, wantsAnswer_)) return false;
  // On a page, an example ends with its answer, so the text that follows is an explanation.
  inExplanation_ = isPage_ && wantsAnswer_;
  wantsAnswer_ = false;
  state_.bareOpen = state_.bareOpen && game_ == Game::snails;  // An answer is no row of a drawing.
  return true;
}

/// Telling prose from data is slow, so an endless run of it must be refused early.
void Parser::countLabel() {
  if (++state_.labels <= maxLabels) return;
  throw LimitError(tokens_.peek().location,
                   "the case passes the limit of {} titles, labels and lines of prose",
                   grouped(maxLabels));
}

/// Named values come in any order, so a case ends when one of its names appears again. This looks
/// for such a name in the coming line, or in the coming paragraph if the case is complete and a
/// blank line has passed. All of that line or paragraph then belongs to the next case.
bool Parser::startsNextCase() {
  if (!hasMain() || state_.bareOpen || !peekLabel(tokens_)) return false;
  const bool whole = game_ != Game::maze || (case_.has(Key::catJump) && case_.has(Key::mouseJump));
  for (std::size_t ahead = 0; !tokens_.peek(ahead).is(Kind::end); ++ahead) {
    if (tokens_.peek(ahead).is(Kind::newline)) {
      if (!whole || lineEnds_ < 2 || tokens_.peek(ahead + 1).endsLine()) break;
    } else if (const std::optional<Label> label = peekLabel(tokens_, ahead)) {
      if (label->role != Role::argument) break;
      if (case_.has(label->key)) return true;
      ahead += label->length - 1;
    }
  }
  return false;
}

bool Parser::readBracket() {
  const Token& token = tokens_.peek();
  const bool snails = game_ == Game::snails;
  if (token.symbol == '(' ? snails && state_.bareOpen
                          : token.symbol == ')' && case_.snails.inVariation()) {
    return readBareLine();
  }
  if (token.is(Kind::close)) {
    if (tokens_.depth() == 0)
      throw ParseError(token.location, "this bracket closes nothing; remove it");
    tokens_.leave();
    return false;
  }
  if (wantsAnswer_ && token.symbol != '{') throw unexpected(token, "the expected answer");
  if (snails && beginsTagPair(tokens_)) return readTagPair();
  // (0, 0) (3, 0) and [0, 0, 3, 0] are one request, so they are a bare line.
  if (snails && wholeNumber(tokens_.peek(1).text) &&
      (tokens_.peek(2).is(Kind::comma) || tokens_.peek(3).is(Kind::close))) {
    return readBareLine();
  }
  if (state_.bare && !state_.named) throw bareAmongOthers(token.location);
  if (hasMain()) return true;
  if (!case_.snails.game.comments.empty())
    throw ParseError(*openTitle_, "this is neither a case nor a comment on a move");

  if (opensObject(tokens_, 0)) {
    if (state_.barePosition) return true;
    game_ == Game::graph ? readValue(tokens_, Key::graph, token.location, case_)
                         : readObject(tokens_, game_, case_);
    afterMazeObject_ = game_ == Game::maze && !tokens_.hasLookedAhead();
    wantsAnswer_ = afterLoneFen_ = false;
    lineEnds_ = 0;
    return true;
  }
  const bool hasName = game_ != Game::graph && namesRow(tokens_);
  if (game_ == Game::maze && !hasName) refuseOtherData(tokens_);
  if (hasName || opensContainer(tokens_, game_)) {
    tokens_.enter();
    tokens_.drop(hasName ? tokens_.pastNewlines(0) + 1 : 0);
    return false;
  }
  if (token.symbol == '{' && tokens_.peek(1).symbol == '}' && !state_.named)
    throw unexpected(tokens_.peek(1), exampleOf(game_));
  refuseMovesAfterLoneFen();
  readValue(tokens_, mainKeyOf(game_), token.location, case_);
  state_.endsWithLine = game_ == Game::graph || (snails && !state_.named);
  return false;
}

bool Parser::readTagPair() {
  const bool isStart = keyNamed(tokens_.peek(1).text) == Key::from;
  if (hasMain() || state_.barePosition) return true;
  countLabel();
  openTitle_ = tokens_.peek().location;
  case_.snails.game.tags.push_back({tokens_.peek(1).text, tokens_.peek(2).text});
  tokens_.drop(2);
  if (!isStart && looksLikeFen(tokens_.peek().text))
    tokens_.note(*openTitle_, "only the tag FEN gives the start");
  isStart ? readValue(tokens_, Key::from, *openTitle_, case_) : tokens_.drop(1);
  tokens_.take();
  tokens_.lexer.dialect = Dialect::pgn;
  state_.named = case_.snails.game.isRecord = true;
  return false;
}

void Parser::refuseMovesAfterLoneFen() {
  if (!std::exchange(afterLoneFen_, false) || case_.has(Key::from)) return;
  throw ParseError(tokens_.peek().location,
                   "these moves came after their FEN was answered; send both on one line");
}

bool Parser::readLabel(const Label& label) {
  countLabel();
  if (label.role == Role::argument) return readArgument(label);
  const bool isHeading = label.role == Role::heading;
  if (isHeading && state_.bare && !state_.named) throw bareAmongOthers(tokens_.peek().location);
  if (label.role != Role::code && hasMain()) return true;
  if (isHeading) openTitle_ = tokens_.peek().location;
  tokens_.drop(label.length);
  if (label.role != Role::code) wantsAnswer_ = label.role == Role::answer;
  if (label.role == Role::explanation) skipExplanation(tokens_);
  inExplanation_ = label.role == Role::explanation && tokens_.peek().endsLine();
  return false;
}

bool Parser::readArgument(const Label& label) {
  const Location location = tokens_.peek().location;
  if (game_ == Game::graph && label.key >= Key::mouse)
    throw ParseError(location, R"(this belongs in an object: {{"graph": [...], "mouse": 1, ...}})");
  if (gameOf(label.key) != game_) throw wrongGame(location, gameOf(label.key));
  const bool isMain = label.key == mainKeyOf(game_);
  if (case_.has(label.key) && (isMain || (label.key == Key::from && !hasMain()))) return true;
  tokens_.drop(label.length);
  wantsAnswer_ = state_.bareOpen = false;
  if (isMain) {
    state_.named = true;
    openTitle_ = location;
  } else if (tokens_.skipNewlines(); label.key != Key::from || !tokens_.peek().is(Kind::open)) {
    readValue(tokens_, label.key, location, case_);
  }
  return false;
}

bool Parser::skipHeaderRow() {
  if (hasMain() || caseNumber_ > 1 || game_ == Game::graph) return false;
  std::string line;
  for (std::size_t ahead = 0; !tokens_.peek(ahead).endsLine(); ++ahead) {
    line += tokens_.peek(ahead).text == "#" ? "no" : folded(tokens_.peek(ahead).text);
  }
  std::optional<MoveHeader> header = moveHeaderOf(line, tokens_.peek().location);
  if (header && game_ != Game::snails) throw wrongGame(tokens_.peek().location, Game::snails);
  // A spreadsheet may also begin by naming its separator, as "sep=;".
  const std::string_view known = game_ == Game::maze ? "sep gridcatjumpmousejump" : "sep fromto";
  if (!header && !isAmong(line, known)) return false;
  if (header && header != MoveHeader{0, 1, 2, 3}) state_.header = std::move(header);
  skipTitle();
  return true;
}

void Parser::skipTitle() {
  countLabel();
  openTitle_ = tokens_.peek().location;
  while (!tokens_.peek().endsLine()) tokens_.take();
  tokens_.endProse(*openTitle_);
}

bool Parser::readWords() {
  const Token& token = tokens_.peek();
  if (!token.isScalar()) throw unexpected(token, exampleOf(game_));
  if (wantsAnswer_) throw unexpected(token, "the expected answer");
  if (lineEnds_ > 0 && !state_.bareOpen) {
    if (!hasMain() && caseNumber_ == 1 && startsMap(tokens_)) {
      if (game_ != Game::maze) throw wrongGame(token.location, Game::maze);
      case_.mark(Key::grid, token.location);
      readMap(tokens_, case_.grid);
      return true;
    }
    if (isTitleLine(tokens_, caseNumber_ == 1 && !hasMain())) {
      if (hasMain()) return true;
      skipTitle();
      return false;
    }
  }
  if (!looksNumeric(token.text) && tokens_.peek(1).is(Kind::equals)) {
    refuseNearMiss(token.text, token.location, game_);
    if (!tokens_.peek(tokens_.pastNewlines(2)).is(Kind::open)) {
      throw ParseError(token.location, "the name {} is not known; remove it and its value",
                       quote(token.text));
    }
    if (hasMain()) return true;
    countLabel();
    state_.named = true;  // A variable of any name may hold the list, since its content is checked.
    tokens_.drop(2);
    return false;
  }
  if (game_ == Game::graph) {
    if (isCells(token.text)) throw wrongGame(token.location, Game::maze);
    throw unexpected(token, fmt::format("{}, or two nodes on a line", exampleOf(game_)));
  }
  if (game_ == Game::snails) {
    if (state_.barePosition && !hasMain() && lineEnds_ > 0 && !looksLikeMoves(token.text))
      return true;
    if (state_.bareOpen || !looksLikeFen(token.text)) return readBareLine();
    if (case_.keys != 0) return true;
    state_.barePosition = true;
    readValue(tokens_, Key::from, token.location, case_);
    return false;
  }
  if (!hasMain()) refuseOtherData(tokens_);
  return looksNumeric(token.text) ? readJump() : readBareLine();
}

bool Parser::readJump() {
  const Token& token = tokens_.peek();
  if (!state_.loneJump && (case_.has(Key::catJump) || case_.has(Key::mouseJump))) {
    throw ParseError(token.location,
                     "this number has no meaning here; give the cat's jump and then the "
                     "mouse's, both with their names or both without");
  }
  const bool second = state_.loneJump.has_value();
  if (second && case_.has(Key::mouseJump)) checkFinished();
  state_.loneJump = second ? std::nullopt : std::optional(token.location);
  state_.endsWithLine = second && !state_.bare && !state_.named;
  state_.bareOpen = false;
  readValue(tokens_, second ? Key::mouseJump : Key::catJump, token.location, case_);
  return false;
}

bool Parser::readBareLine() {
  const Token& token = tokens_.peek();
  if (state_.hasResult) return true;
  if (!state_.bareOpen && (hasMain() || !(bareAllowed_ || state_.named || case_.has(Key::from)))) {
    refuseMovesAfterLoneFen();
    if (isCells(token.text) || looksLikeMoves(token.text)) throw bareAmongOthers(token.location);
    throw unexpected(token, fmt::format("nothing more, or {}", exampleOf(game_)));
  }
  if (game_ == Game::maze && hasMain() && state_.separator &&
      state_.separator->line >= case_.location.line) {
    throw ParseError(*state_.separator,
                     "a ruled line inside a drawing; write its cells as . or #, or remove it");
  }
  if (!hasMain()) case_.mark(mainKeyOf(game_), token.location);
  if (game_ == Game::maze) {
    const std::int64_t line = token.location.line;
    if (case_.grid.rows() > 0 && line > state_.drawingLine + 1) {
      tokens_.note({state_.drawingLine + 1, 1},
                   "a line with no cells inside the drawing is passed over");
    }
    state_.drawingLine = line;
    readDrawingLine(tokens_, case_.grid);
  } else if (state_.header) {
    readHeadedLine(tokens_, *state_.header, case_.snails);
  } else {
    state_.hasResult = readMoveLine(tokens_, case_.snails);
  }
  state_.bare = state_.bareOpen = !state_.hasResult;
  return false;
}

}  // namespace pounce::input
