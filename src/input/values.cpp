#include "input/partial_case.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "input/typed.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

/// Members that name a case, give its answer or say who played it, and so could not be meant to
/// change it.
constexpr std::string_view harmlessNames =
    "expected output answer result results winner turns plies nodes bestmoves "
    "source url name id title label description explanation comment note notes tags want "
    "number red ending engines";

/// Reads a whole number. It also accepts "1e9", as people write a large limit.
std::optional<int> countIn(std::string_view text) {
  if (text.find_first_of("eE") == std::string_view::npos) return wholeNumber(text);
  const double number = parseDecimal(text).value_or(-1);
  if (number < 0 || number != std::floor(number)) return {};
  return static_cast<int>(std::min<double>(number, INT32_MAX));
}

std::string_view wordFor(bool value) { return value ? "true" : "false"; }
std::string_view wordFor(auto choice) { return maze::nameOf(choice); }

template <class Value>
Value readEither(const Token& token, Key key, Value one, Value other) {
  const std::string word = token.isScalar() ? folded(token.text) : "";
  if (word == wordFor(one) || word == wordFor(other)) return word == wordFor(one) ? one : other;
  throw unexpected(token,
                   fmt::format("{} or {}, for {}", wordFor(one), wordFor(other), nameOf(key)));
}

maze::Cell readCell(TokenStream& tokens, Key key) {
  const std::string wanted = fmt::format("the cell of the {}, such as [0, 4]", nameOf(key));
  if (!tokens.peek().is(Kind::open)) throw unexpected(tokens.peek(), wanted);
  const Token start = tokens.peek();
  std::vector<int> numbers;
  for (tokens.enter(); tokens.nextItem(wanted);) {
    const Token& token = tokens.take();
    const std::optional<int> number = wholeNumber(token.text);
    if (!number || numbers.size() == 2) throw unexpected(token, wanted);
    numbers.push_back(*number);
  }
  if (numbers.size() != 2) throw unexpected(start, wanted);
  return {numbers[0], numbers[1]};
}

/// Reads a FEN in quotes, or as bare words up to the next name, move or punctuation. UCI's "fen
/// ..." and "startpos" are read too.
snails::Position readFen(TokenStream& tokens) {
  if (tokens.peek().text == "fen") tokens.take();
  if (!tokens.peek().isScalar()) throw unexpected(tokens.peek(), "a FEN");
  const Token first = tokens.take();
  std::string fen = first.text;
  const auto goesOn = [](const std::string& word) {
    return word != "moves" && !squarePair(word) && word.find('.') == std::string::npos;
  };
  while (first.is(Kind::word) && tokens.peek().is(Kind::word) && goesOn(tokens.peek().text) &&
         !tokens.peek(1).is(Kind::equals) && fen.size() < 256) {
    fen += ' ' + tokens.take().text;
  }
  try {
    return fen == "startpos" ? snails::Position::start()
                             : snails::Position::fromFen(withPlainCharacters(fen.substr(0, 256)));
  } catch (const InputError& error) {
    throw ParseError(first.location, "{}", error.what());
  }
}

void readRules(TokenStream& tokens, PartialCase& partial) {
  using enum maze::Preset;
  const bool isName = tokens.peek().symbol != '{';
  partial.settings.preset =
      isName ? readEither(tokens.take(), Key::rules, classic, chase) : classic;
  if (isName) return;
  forEachMember(tokens, [&](const Token& name) {
    const std::optional<Key> key = keyNamed(name.text);
    if (!key || key < Key::first) {
      throw unexpected(name, "a switch: first, stay, stickyWalls, turnLimit or atLimit");
    }
    readValue(tokens, *key, name.location, partial);
  });
}

}  // namespace

void skipValue(TokenStream& tokens) {
  const std::size_t depth = tokens.depth();
  do {
    const Token& token = tokens.peek();
    const bool fits = tokens.depth() > depth ? !token.is(Kind::unclosed) : token.isScalar();
    if (!fits && !token.is(Kind::open)) throw unexpected(token, "a value");
    token.is(Kind::open) ? tokens.enter() : tokens.drop(tokens.leave() ? 0 : 1);
    if (tokens.depth() > depth) tokens.skipRun(", 0123456789");
  } while (tokens.depth() > depth);
}

bool labelsCase(std::string_view name) { return isAmong(folded(name), harmlessNames); }

int readCount(const Token& token, std::string_view what, int most) {
  if (!token.isScalar()) throw unexpected(token, fmt::format("a number, for {}", what));
  const std::optional<int> number = countIn(token.text);
  if (number >= 1 && number <= most) return *number;
  const std::string given = fmt::format("{} is {}, and ", what, quote(token.text));
  if (number < 1) throw ParseError(token.location, "{}must be a whole number from 1 up", given);
  throw LimitError(token.location, "{}the limit is {}", given, grouped(most));
}

void readValue(TokenStream& tokens, Key key, Location name, PartialCase& partial) {
  if (partial.has(key)) throw ParseError(name, "{} is given twice; keep one", nameOf(key));
  using maze::Animal, maze::AtLimit;
  MazeSettings& settings = partial.settings;
  const Token& next = tokens.peek();
  partial.mark(key, next.location);
  switch (key) {
    case Key::graph: return readGraph(tokens, partial);
    case Key::moves:
      if (next.is(Kind::open)) return readMoveList(tokens, partial.snails);
      if (next.is(Kind::string)) return readMoveString(tokens.take(), partial.snails);
      throw unexpected(next, R"(a list of requests, such as ["0 0 3 0"])");
    case Key::grid:
      if (next.is(Kind::open)) return readGridList(tokens, partial.grid);
      if (next.is(Kind::string)) return readGridString(tokens.take(), partial.grid);
      throw unexpected(next, R"(a list of rows, such as ["M.C...F"])");
    case Key::from: partial.snails.game.from = readFen(tokens); return;
    case Key::mouse: settings.mouse = readCell(tokens, key); return;
    case Key::cat: settings.cat = readCell(tokens, key); return;
    case Key::food: settings.food = readCell(tokens, key); return;
    case Key::rules: return readRules(tokens, partial);
    case Key::catJump: settings.catJump = readCount(next, "catJump", maze::maxJump); break;
    case Key::mouseJump: settings.mouseJump = readCount(next, "mouseJump", maze::maxJump); break;
    case Key::first: settings.first = readEither(next, key, Animal::cat, Animal::mouse); break;
    case Key::stay: settings.stay = readEither(next, key, true, false); break;
    case Key::stickyWalls: settings.stickyWalls = readEither(next, key, true, false); break;
    case Key::atLimit: settings.atLimit = readEither(next, key, AtLimit::cat, AtLimit::draw); break;
    case Key::turnLimit:
      settings.turnLimit.emplace();
      if (isAmong(folded(next.text), "null none")) break;
      settings.turnLimit = readCount(next, "turnLimit", maze::maxTurnLimit);
  }
  tokens.take();
}

bool opensObject(TokenStream& tokens, std::size_t ahead) {
  if (tokens.peek(ahead).symbol != '{') return false;
  const std::size_t name = tokens.pastNewlines(ahead + 1);
  return tokens.peek(name).isScalar() &&
         tokens.peek(tokens.pastNewlines(name + 1)).is(Kind::equals);
}

void readObject(TokenStream& tokens, Game game, PartialCase& partial) {
  const Location start = tokens.peek().location;
  std::optional<Game> otherGame;
  bool& saved = partial.snails.game.isRecord;
  const auto readMember = [&](const Token& name) {
    const std::optional<Key> key = keyNamed(name.text);
    // In the JSON that a table probe prints, "moves" lists the legal moves and is not a game.
    const bool choices =
        key == Key::moves && partial.has(Key::from) && opensObject(tokens, tokens.pastNewlines(1));
    if (key && gameOf(*key) == game && !choices)
      return readValue(tokens, *key, name.location, partial);
    if (!choices && (key == Key::moves || key == Key::grid)) otherGame = gameOf(*key);
    const std::string plain = folded(name.text);
    const bool isFormat = plain == "format" && tokens.peek().text == "1";
    saved = saved || isFormat;
    if (!isFormat && !labelsCase(plain) && !(saved && isAmong(plain, "side level"))) {
      if (!key) refuseNearMiss(name.text, name.location, game);
      tokens.note(name.location,
                  fmt::format("the key {} is not read, and changes nothing", quote(name.text)));
    }
    skipValue(tokens);
  };
  forEachMember(tokens, [&](const Token& name) {
    // Go's generated tests keep the arguments in a member of their own.
    if (name.text != "args" || tokens.peek().symbol != '{') return readMember(name);
    if (opensObject(tokens, 0)) return forEachMember(tokens, readMember);
    const std::array keys{mainKeyOf(game), Key::catJump, Key::mouseJump};
    std::size_t count = 0;
    for (tokens.enter(); tokens.nextItem("an argument"); ++count) {
      if (count == (game == Game::maze ? 3 : 1)) throw unexpected(tokens.peek(), "the closing }");
      readValue(tokens, keys[count], name.location, partial);
    }
    if (count == 2) throw oneJumpOfTwo(name.location);
  });
  if (partial.has(mainKeyOf(game)) || partial.has(Key::from)) return;
  if (otherGame) throw wrongGame(start, *otherGame);
  throw ParseError(start, "this object has no \"{}\"; add it", nameOf(mainKeyOf(game)));
}

}  // namespace pounce::input
