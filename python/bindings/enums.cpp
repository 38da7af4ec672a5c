// The enumerations. Pickles hold their members' texts, so those must never change.
#include <cctype>
#include <utility>

#include "bindings/bind.hpp"
#include "judge/suite.hpp"
#include "pounce/pounce.hpp"

namespace pounce::python {
namespace {

/// A member equals its text, and its name is that text in capitals.
template <class T>
void bindEnum(nb::module_& module, const char* name, const char* help,
              std::initializer_list<std::pair<T, const char*>> members) {
  nb::enum_<T> type(module, name, help, nb::is_str());
  for (const auto& [value, text] : members) {
    std::string capitals = text;
    for (char& letter : capitals) letter = static_cast<char>(std::toupper(letter));
    type.str_value(capitals.c_str(), value, text);
  }
}

void bindSnailsEnums(nb::module_& module) {
  using namespace snails;
  bindEnum<Side>(module, "Side", "Red moves first.", {{Side::red, "red"}, {Side::blue, "blue"}});
  bindEnum<Kind>(module, "Kind", "What a piece is.",
                 {{Kind::cat, "cat"}, {Kind::rabbit, "rabbit"}, {Kind::snail, "snail"}});
  bindEnum<Outcome>(module, "Outcome", "How a played game stands. The last three are draws.",
                    {{Outcome::ongoing, "ongoing"},
                     {Outcome::redWins, "red_wins"},
                     {Outcome::blueWins, "blue_wins"},
                     {Outcome::stalemate, "stalemate"},
                     {Outcome::repetition, "repetition"},
                     {Outcome::noCapture, "no_capture"}});
  bindEnum<Answer>(module, "Answer", "What the referee says to a request.",
                   {{Answer::ok, "OK"},
                    {Answer::invalid, "INVALID"},
                    {Answer::redWins, "RED_WINS"},
                    {Answer::blueWins, "BLUE_WINS"},
                    {Answer::gameOver, "GAME_OVER"}});
  bindEnum<Refusal>(module, "Refusal",
                    "Why a request is invalid. Where several hold, the first of these is given.",
                    {{Refusal::stalemate, "stalemate"},
                     {Refusal::offBoard, "off_board"},
                     {Refusal::emptyStart, "empty_start"},
                     {Refusal::enemyStart, "enemy_start"},
                     {Refusal::noMovement, "no_movement"},
                     {Refusal::wrongDirection, "wrong_direction"},
                     {Refusal::tooFar, "too_far"},
                     {Refusal::blockedByFriend, "blocked_by_friend"},
                     {Refusal::snailCannotCapture, "snail_cannot_capture"},
                     {Refusal::snailThreatened, "snail_threatened"}});
  bindEnum<ScoreKind>(
      module, "ScoreKind",
      "How much of a score is certain, with repetition and the 200-ply rule counted.",
      {{ScoreKind::estimate, "estimate"},
       {ScoreKind::win, "win"},
       {ScoreKind::draw, "draw"},
       {ScoreKind::loss, "loss"},
       {ScoreKind::atLeastDraw, "at_least_draw"},
       {ScoreKind::atMostDraw, "at_most_draw"}});
  bindEnum<Judgement>(module, "Judgement", "How bad a move was, the mildest first.",
                      {{Judgement::inaccuracy, "inaccuracy"},
                       {Judgement::mistake, "mistake"},
                       {Judgement::blunder, "blunder"}});
  bindEnum<Oversight>(module, "Oversight", "What a move overlooked.",
                      {{Oversight::lostPiece, "lost_piece"},
                       {Oversight::allowedMate, "allowed_mate"},
                       {Oversight::missedMate, "missed_mate"}});
  bindEnum<Result>(module, "Result", "The result of perfect play for the side to move.",
                   {{Result::loss, "loss"}, {Result::draw, "draw"}, {Result::win, "win"}});
}

void bindMazeEnums(nb::module_& module) {
  using namespace graph;
  bindEnum<Animal>(module, "Animal", "One of the two players.",
                   {{Animal::mouse, "mouse"}, {Animal::cat, "cat"}});
  bindEnum<Winner>(module, "Winner", "Who wins a game.",
                   {{Winner::mouse, "mouse"}, {Winner::cat, "cat"}, {Winner::draw, "draw"}});
  bindEnum<AtLimit>(module, "AtLimit",
                    "The result at the turn limit, and of a game that never ends.",
                    {{AtLimit::cat, "cat"}, {AtLimit::draw, "draw"}});
  bindEnum<Ending>(module, "Ending", "What ends a game. On a graph, to eat is to reach an exit.",
                   {{Ending::mouseEats, "mouse_eats"},
                    {Ending::catEats, "cat_eats"},
                    {Ending::capture, "capture"},
                    {Ending::turnLimit, "turn_limit"},
                    {Ending::endless, "endless"}});
  bindEnum<CatAtExit>(
      module, "CatAtExit", "Whether the cat may enter an exit, and whether it wins by that.",
      {{CatAtExit::barred, "barred"}, {CatAtExit::allowed, "allowed"}, {CatAtExit::wins, "wins"}});
}

}  // namespace

void bindEnums(nb::module_& module, nb::module_& ofSnails, nb::module_& ofMaze) {
  using judge::Effort;
  bindEnum<Effort>(
      module, "Effort", "How many cases the judge generates.",
      {{Effort::quick, "quick"}, {Effort::normal, "normal"}, {Effort::thorough, "thorough"}});
  bindSnailsEnums(ofSnails);
  bindMazeEnums(ofMaze);
}

}  // namespace pounce::python
