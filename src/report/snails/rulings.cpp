#include "report/snails/rulings.hpp"

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "pounce/notation.hpp"
#include "report/snails/reasons.hpp"
#include "snails/rules/bitboard.hpp"

namespace pounce::report {

using namespace snails;

std::string_view keyOf(Side side) { return side == Side::red ? "red" : "blue"; }

std::string_view keyOf(Refusal refusal) {
  constexpr std::array<std::string_view, 10> keys{
      "stalemate",      "offBoard", "emptyStart",      "enemyStart",         "noMovement",
      "wrongDirection", "tooFar",   "blockedByFriend", "snailCannotCapture", "snailThreatened"};
  return keys[static_cast<std::size_t>(refusal)];
}

std::string_view keyOf(Outcome outcome) {
  constexpr std::array<std::string_view, 6> keys{"ongoing",   "redWins",    "blueWins",
                                                 "stalemate", "repetition", "noCapture"};
  return keys[static_cast<std::size_t>(outcome)];
}

Json squaresJson(Bitboard cells) {
  Json squares = Json::array();
  for (const Square square : Squares(cells)) squares.push_back(toString(square));
  return squares;
}

Json rulingJson(const Position& before, const Request& request, const Ruling& ruling) {
  Json json{{"request", toString(request)},
            {"side", keyOf(before.toMove())},
            {"result", toString(ruling.answer)}};
  if (ruling.refusal) json["refusal"] = keyOf(*ruling.refusal);
  if (ruling.move) json["move"] = toString(*ruling.move);
  if (ruling.captured) json["captured"] = nameOf(*ruling.captured);
  if (ruling.move && Request::of(*ruling.move) != request) json["stoppedShort"] = true;
  if (ruling.culprits != 0) {
    const bool threats = ruling.move || ruling.refusal == Refusal::snailThreatened;
    json[threats ? "threatenedBy" : "blockedBy"] = squaresJson(ruling.culprits);
  }
  if (ruling.stalemates) json["stalemate"] = true;
  json["reason"] = explainRuling(before, request, ruling);
  json["fen"] = (ruling.move ? before.after(*ruling.move) : before).fen();
  return json;
}

void writeRefereeJson(const Position& start, std::span<const Request> requests,
                      const std::function<void(std::string_view)>& write) {
  write(R"({"results":)" + answersJsonText(start, requests) + R"(,"requests":[)");
  Referee referee(start);
  std::string_view separator;
  for (const Request& request : requests) {
    const Position before = referee.position();
    write(std::exchange(separator, ","));
    write(rulingJson(before, request, referee.submit(request)).dump());
  }
  write(R"(],"fen":")" + referee.position().fen() + R"("})");
}

std::string answersJsonText(const Position& start, std::span<const Request> requests) {
  Referee referee(start);
  std::string text = "[";
  for (const Request& request : requests) {
    text += text.size() == 1 ? "\"" : ",\"";
    text += toString(referee.submit(request).answer);
    text += '"';
  }
  text += ']';
  return text;
}

}  // namespace pounce::report
