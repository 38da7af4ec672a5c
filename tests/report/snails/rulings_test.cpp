#include "report/snails/rulings.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/files.hpp"

namespace pounce::snails {
namespace {

TEST(Rulings, TheTextWrittenInPiecesIsJson) {
  std::vector<nlohmann::json> games = testing::loadCases("referee.jsonl");
  games.resize(20);
  games.push_back({{"moves", nlohmann::json::array()}});
  for (const nlohmann::json& game : games) {
    std::vector<Request> requests;
    for (const auto& text : game["moves"])
      requests.push_back(Request::parse(text.get<std::string>()));
    std::string written;
    report::writeRefereeJson(Position::start(), requests,
                             [&](std::string_view piece) { written += piece; });
    const Json whole = Json::parse(written);
    EXPECT_EQ(written, whole.dump());
    ASSERT_EQ(whole["requests"].size(), requests.size());
    Referee referee;
    for (std::size_t i = 0; i < requests.size(); ++i) {
      const std::string answer(toString(referee.submit(requests[i]).answer));
      EXPECT_EQ(whole["results"].at(i), answer);
      EXPECT_EQ(whole["requests"].at(i)["result"], answer);
    }
    EXPECT_EQ(whole["fen"], referee.position().fen());
  }
}

}  // namespace
}  // namespace pounce::snails
