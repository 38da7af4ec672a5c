#include "cli/snails/engine/game_file.hpp"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "base/save.hpp"
#include "base/text.hpp"
#include "cli/output.hpp"
#include "cli/snails/games.hpp"
#include "pounce/errors.hpp"
#include "report/engine/saved_game.hpp"
#include "report/snails/rulings.hpp"

namespace pounce::cli {
namespace {

std::string readGameFile(const std::string& path) {
  constexpr std::size_t largestGameFile = std::size_t{1} << 20;
  const input::Source source = input::Source::ofFile(path);
  std::string text;
  std::array<char, 4096> buffer;
  while (const std::size_t size = source.read(buffer.data(), buffer.size())) {
    text.append(buffer.data(), size);
    if (text.size() > largestGameFile) {
      throw InputError(fmt::format("{}: it is too large to be one game", printable(path)));
    }
  }
  return text;
}

/// Reads a saved game's side and level into `session`. Returns false if it is not a saved game.
bool readSavedSettings(const nlohmann::json& saved, GameSession& session) {
  if (!saved.is_object() || !saved.contains("format")) return false;
  if (saved["format"] != report::savedGameFormat) {
    throw InputError(fmt::format("it is not in format {}, the only one that this release reads",
                                 report::savedGameFormat));
  }
  const auto textOf = [&](const char* key) {
    if (!saved[key].is_string()) throw InputError(fmt::format("\"{}\" must be a string", key));
    return saved[key].get<std::string>();
  };
  if (saved.contains("side")) session.setSide(textOf("side"));
  if (saved.contains("level")) session.level = snails::levelNamed(textOf("level"));
  return true;
}

/// The reader gives no note for keys that only label a game, but a save would still drop them.
bool hasOtherKeys(const nlohmann::json& saved) {
  std::size_t written = 0;
  for (const char* key : {"format", "from", "moves", "side", "level"}) written += saved.count(key);
  return saved.is_object() && saved.size() > written;
}

}  // namespace

void GameSession::setSide(std::string_view side) {
  if (side == "both") {
    humanSide.reset();
  } else if (side == "red" || side == "blue") {
    humanSide = side == "red" ? snails::Side::red : snails::Side::blue;
  } else {
    throw InputError(fmt::format("the side is {}, and must be red, blue or both", quote(side)));
  }
}

GameSession loadGame(const std::string& path) {
  const std::string text = readGameFile(path);
  const auto json = nlohmann::json::parse(text, nullptr, false);
  GameSession session;
  try {
    if (readSavedSettings(json, session)) session.path = path;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", printable(path), error.what()));
  }
  input::Source source = input::Source::ofText(text);
  source.name = printable(path);
  bool whole = !hasOtherKeys(json);
  source.note = [&](const std::string& words) {
    whole = false;
    note(words);
  };
  input::SnailsReader reader(std::move(source));
  const input::SnailsCase game = reader.next().value();
  try {
    session.game = replay(game);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", printable(path), error.what()));
  }
  if (reader.next()) {
    throw InputError(fmt::format("{}: it holds more than one game", printable(path)));
  }
  const bool isPgn = game.isRecord && !json.is_object();  // Its tags are not kept.
  const bool hasAnnotations = isPgn || !game.variations.empty() || !game.comments.empty();
  if (!whole || hasAnnotations || session.game.moves().size() < game.requests.size()) {
    session.partlyRead = path;
    session.path.clear();
  }
  return session;
}

void saveGame(const GameSession& session, const std::string& path) {
  Json saved = report::savedGameJson(session.game);
  saved["side"] = session.humanSide ? report::keyOf(*session.humanSide) : "both";
  saved["level"] = session.level.name;
  saveFile(path, saved.dump() + '\n');
}

}  // namespace pounce::cli
