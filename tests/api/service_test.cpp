// The API as a transport with one thread uses it. routes.test.mjs checks what each route answers.
#include "api/service.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "api/error.hpp"
#include "api/limits.hpp"
#include "pounce/errors.hpp"
#include "pounce/tables.hpp"
#include "snails/proof/fixtures.hpp"
#include "support/files.hpp"

namespace pounce::api {
namespace {

const std::string sampleMaze = R"({"puzzle":{"grid":["####F","#C...","M...."],"mouseJump":2}})";

/// A request for each job, and whether it reports progress.
const std::vector<std::tuple<std::string, std::string, bool>> jobRequests{
    {"snails/analyse", R"({"depth":3,"time":60000})", true},
    {"snails/move", R"({"level":"beginner"})", false},
    {"snails/review", R"({"moves":["a1a2"]})", true},
    {"snails/tables", R"({"from":"s6/7/7/3C3/7/7/6S w"})", true},
    {"snails/puzzle", R"({"from":"7/c6/7/7/7/2C4/3S1s1 w"})", false},
    {"snails/reply", R"({"from":"7/c6/7/7/7/2C4/3S1s1 w"})", false},
    {"maze/solve", sampleMaze, false},
    {"maze/line", sampleMaze, false},
    {"maze/starts", sampleMaze, false},
    {"maze/random", sampleMaze, false},
    {"maze/odds", sampleMaze, false},
    {"maze/game", sampleMaze, false}};

std::ptrdiff_t threadsOfProcess() {
  return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
}

class Api : public ::testing::Test {
 protected:
  Job jobFor(const std::string& route, const std::string& body) {
    return std::get<Job>(service_.answer(route, body));
  }

  int statusOf(const std::string& route, const std::string& body) {
    try {
      service_.answer(route, body);
      return 200;
    } catch (const Error& error) {
      return nlohmann::json::parse(error.jsonText())["error"]["status"];
    }
  }

  testing::ScratchFolder tables_;
  Service service_{{.tables = tables_.path(), .countJobs = [] { return 3; }}};
};

TEST_F(Api, AnswersAQuickRouteAtOnce) {
  EXPECT_EQ(nlohmann::json::parse(std::get<std::string>(service_.answer("status", "")))["jobs"], 3);
  EXPECT_FALSE(Service::takesBody("status"));
  EXPECT_TRUE(Service::takesBody("snails/game"));
  EXPECT_FALSE(Service::hasRoute("snails"));
}

TEST_F(Api, RefusesABadRequestBeforeAnyJob) {
  EXPECT_EQ(statusOf("maze/solve", sampleMaze), 200);
  EXPECT_EQ(statusOf("maze/slove", sampleMaze), 404);
  EXPECT_EQ(statusOf("maze/solve", "{"), 400);
  EXPECT_EQ(statusOf("snails/review", R"({"moves":["a1a7"]})"), 400);
  EXPECT_EQ(statusOf("snails/analyse", R"({"lines":9})"), 422);
  EXPECT_EQ(statusOf("snails/game", std::string(limits::requestBytes, ' ') + "{}"), 413);
  EXPECT_EQ(statusOf("\xff", ""), 404);
}

TEST_F(Api, UsesResultTablesWhereItCanHaveNoDistances) {
  snails::buildTables({"SRRvSRR", "SCvS"}, {.folder = tables_.path(), .resultsOnly = true});
  const auto probe = [&](const char* fen) {
    const nlohmann::json body{{"from", fen}};
    return nlohmann::json::parse(jobFor("snails/tables", body.dump()).run({}, {}))["result"];
  };
  EXPECT_EQ(probe("3s3/2r1r2/7/7/7/2R1R2/3S3 w")["result"], "draw");
  EXPECT_EQ(probe("s3C2/S6/7/7/7/7/7 w")["plies"], 1);
}

TEST_F(Api, EndsAFailedJobWithAnErrorLine) {
  const Job job = jobFor("maze/odds", R"({"puzzle":{"grid":["MF.C"],"rules":{"turnLimit":null}}})");
  EXPECT_EQ(nlohmann::json::parse(job.run({.threads = 1}, {}))["error"]["status"], 400);
}

TEST_F(Api, RunsEveryJobOnTheCallersThreadAlone) {
  const std::ptrdiff_t threads = threadsOfProcess();
  const Budget budget{
      .threads = 1, .onProgress = [&](const Progress&) { EXPECT_EQ(threadsOfProcess(), threads); }};
  for (const auto& [route, body, reportsProgress] : jobRequests) {
    const Job job = jobFor(route, body);
    EXPECT_EQ(job.topic, route.starts_with("maze") ? Topic::maze : Topic::snails);
    EXPECT_TRUE(nlohmann::json::parse(job.run(budget, {})).contains("result")) << route;
    EXPECT_EQ(threadsOfProcess(), threads) << route;
  }
}

TEST_F(Api, CanBeCancelledBeforehandOrFromTheProgressCallback) {
  for (const auto& [route, body, reportsProgress] : jobRequests) {
    std::stop_source source;
    const Budget budget{.threads = 1,
                        .stop = source.get_token(),
                        .onProgress = [&](const Progress&) { source.request_stop(); }};
    if (!reportsProgress) source.request_stop();
    EXPECT_THROW(jobFor(route, body).run(budget, {}), Cancelled) << route;
  }
}

TEST_F(Api, WritesUpdatesAndProgressAsLines) {
  std::vector<int> depths;
  jobFor("snails/analyse", R"({"depth":3,"time":60000})").run({}, [&](const std::string& line) {
    depths.push_back(nlohmann::json::parse(line)["update"]["depth"]);
  });
  EXPECT_EQ(depths, (std::vector{1, 2, 3}));
  EXPECT_EQ(progressLine({"A \"stage\"", 1, 2}),
            R"({"progress":{"stage":"A \"stage\"","done":1,"total":2}})");
}

TEST(ApiOpening, NeedsNoProof) {
  const testing::ScratchFolder folder;
  Service service({.tables = folder / "tables", .proof = folder / "proof"});
  const auto answer =
      nlohmann::json::parse(std::get<std::string>(service.answer("snails/opening", "")));
  EXPECT_EQ(answer["proof"].get<std::string>().size(), 16);
  EXPECT_EQ(answer["moves"].size(), 23);
  EXPECT_EQ(answer["moves"][1], nlohmann::json({{"move", "a1a3"}, {"result", "draw"}}));
}

TEST(ApiWithProof, PlaysPerfectlyOrRefuses) {
  const testing::ScratchFolder folder;
  Service service({.tables = folder / "tables", .proof = folder.path()});
  const auto lastLevel = [&] {
    return nlohmann::json::parse(std::get<std::string>(service.answer("status", "")))["levels"]
        .back();
  };
  const auto move = [&] {
    const std::string body = R"({"from":"s6/7/C2c3/7/7/7/1R1S3 b","level":"perfect"})";
    return std::get<Job>(service.answer("snails/move", body)).run({}, {});
  };
  EXPECT_EQ(lastLevel(), "master");
  EXPECT_NE(move().find("pounce snails proof build"), std::string::npos);
  snails::proof::buildSmall(folder.path());
  EXPECT_EQ(lastLevel(), "master") << "the proof is of another start";
  EXPECT_NE(std::get<Job>(service.answer("snails/move", R"({"level":"perfect"})"))
                .run({}, {})
                .find("does not cover it"),
            std::string::npos);
  const nlohmann::json result = nlohmann::json::parse(move())["result"];
  EXPECT_EQ(result["bestMove"], "d5a5");
  EXPECT_EQ(result["safeMoves"], nlohmann::json::array({"d5a5"}));
  std::filesystem::resize_file(folder / "SvS.ppf", 50);
  EXPECT_NE(move().find("SvS.ppf is damaged"), std::string::npos);
}

}  // namespace
}  // namespace pounce::api
