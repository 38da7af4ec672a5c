// What every command shares: help, exit codes, pipes, and input as people paste it.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace pounce::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

void expectRefusal(const Finished& run, int code, const std::string& message) {
  EXPECT_EQ(run.code, code) << run;
  EXPECT_THAT(run.err, HasSubstr(message));
  EXPECT_EQ(std::count(run.err.begin(), run.err.end(), '\n'), 1) << run;
}

TEST(Pasted, EachFileGivesItsAnswerOrItsError) {
  const std::map<std::string, std::string> errors{
      {"snails-three-numbers.txt", "line 2, column 1: this request has three numbers, not four"},
      {"snails-given-a-maze.txt", "pounce maze solve"},
      {"maze-ragged.txt", "line 3, column 1: this row has 6 cells where the others have 5"},
      {"maze-two-cats.txt", "line 2, column 1: a second cat"},
      {"maze-no-food.txt", "no food, which classic rules need"},
      {"maze-one-jump.txt", "one jump where two are needed"}};
  for (const nlohmann::json& entry : loadCases("pasted/index.jsonl")) {
    const std::string file = entry["file"];
    const std::string command = entry["command"];
    const std::vector<std::string_view> words = splitWords(command);
    const Finished run = runPounce(
        {std::string(words[0]), std::string(words[1]), projectFile("tests/cases/pasted/" + file)});
    if (entry.contains("error")) {
      expectRefusal(run, 2, errors.at(file));
      EXPECT_EQ(run.out, "");
      continue;
    }
    std::string expected;
    for (const nlohmann::json& line : entry["output"]) expected += line.get<std::string>() + '\n';
    EXPECT_EQ(run.out, expected) << file << run;
    EXPECT_EQ(run.code, 0) << file;
  }
}

TEST(Pasted, NoFileIsMisreadInSilence) {
  const ScratchFolder tables;
  for (const nlohmann::json& entry : loadCases("misread/index.jsonl")) {
    const std::string file = entry["file"];
    const std::string command = entry["command"];
    std::vector<std::string> words;
    for (const std::string_view word : splitWords(command)) words.emplace_back(word);
    words.push_back(projectFile("tests/cases/misread/" + file));
    if (words[1] == "tables") words.insert(words.end(), {"--dir", tables.path()});
    const Finished run = runPounce(words);
    EXPECT_EQ(run.code, entry.contains("error") ? 2 : 0) << file << run;
    EXPECT_THAT(run.err, HasSubstr(entry.value("error", entry.value("names", "")))) << file;
    EXPECT_TRUE(run.out.starts_with(entry.value("starts", ""))) << file << run;
    if (entry.contains("output")) {
      EXPECT_EQ(run.out, entry["output"][0].get<std::string>() + '\n') << file;
    }
  }
}

TEST(Pasted, NothingIsGuessed) {
  for (const nlohmann::json& entry : loadCases("guesses/index.jsonl")) {
    const std::string file = entry["file"];
    const Finished run = runShell("pounce " + entry["command"].get<std::string>() + " -",
                                  readFile(projectFile("tests/cases/guesses/" + file)));
    EXPECT_EQ(run.code, entry.contains("mayRefuse") ? 2 : 0) << file << run;
    std::string expected;
    for (const std::string line : entry.value("output", nlohmann::json::array()))
      expected += line + '\n';
    EXPECT_TRUE(run.code == 0 ? run.out == expected : expected.starts_with(run.out)) << file << run;
  }
}

TEST(Options, ThatAreGivenTwiceGetANote) {
  const Finished run = runPounce({"maze", "solve", "--cat", "0,1", "--cat", "0,3", "--stay",
                                  "--no-stay", "--rules", "classic", "--rules", "classic"},
                                 "MF.C");
  EXPECT_EQ(run.out, "true\n");
  EXPECT_THAT(run.err, HasSubstr("--cat is given more than once; only the last, \"0,3\", counts"));
  EXPECT_THAT(run.err, HasSubstr("\"--no-stay\""));
  EXPECT_THAT(run.err, Not(HasSubstr("--rules")));
}

TEST(Referee, AnswersAStreamInEachFormat) {
  const std::string games = readFile(projectFile("tests/cases/referee.jsonl"));
  const std::vector<nlohmann::json> cases = parseJsonLines(games);
  const auto plain = parseJsonLines(runPounce({"snails", "referee"}, games).out);
  const auto json = parseJsonLines(runPounce({"snails", "referee", "-", "--json"}, games).out);
  ASSERT_EQ(plain.size(), cases.size());
  ASSERT_EQ(json.size(), cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    EXPECT_EQ(plain[i], cases[i]["expected"]);
    EXPECT_EQ(json[i]["results"], cases[i]["expected"]);
    EXPECT_EQ(json[i]["fen"], json[i]["requests"].back()["fen"]);
  }
  const Finished explained = runPounce({"snails", "referee", "--explain"}, games);
  EXPECT_THAT(explained.out, HasSubstr("Stalemate has frozen the game"));
  EXPECT_THAT(explained.out, Not(HasSubstr("\x1b")));
}

TEST(Referee, TheOptionWinsOverTheCasesOwnStart) {
  const std::string game = R"({"from":"s6/SC5/7/2C4/7/7/7 w","moves":["c4c7"]})";
  EXPECT_EQ(runPounce({"snails", "referee"}, game).out, "[\"RED_WINS\"]\n");
  EXPECT_EQ(runPounce({"snails", "referee", "--from", "s6/7/7/2C4/7/7/S6 w"}, game).out,
            "[\"OK\"]\n");
}

TEST(Perft, PrintsTheCountLast) {
  EXPECT_EQ(runPounce({"snails", "perft", "0"}).out, "1\n");
  const std::string divided = runPounce({"snails", "perft", "2", "--divide"}).out;
  EXPECT_THAT(divided, HasSubstr("a1a4: 23\n"));
  EXPECT_THAT(divided, ::testing::EndsWith("\n529\n"));
  const auto json = parseJsonLines(runPounce({"snails", "perft", "3", "--divide", "--json"}).out);
  EXPECT_EQ(json[0]["nodes"], 12442);
  EXPECT_EQ(json[0]["divide"].size(), 23);
}

TEST(Usage, MistakesGetOneMessageAndASuggestion) {
  expectRefusal(runPounce({"snail", "referee"}), 2, "did you mean \"pounce snails\"?");
  expectRefusal(runPounce({"maze", "slove"}), 2, "did you mean \"pounce maze solve\"?");
  expectRefusal(runPounce({"referee"}), 2, "did you mean \"pounce snails referee\"?");
  expectRefusal(runPounce({"snails", "perft", "2", "--devide"}), 2, "did you mean --divide?");
  expectRefusal(runPounce({"snails", "perft"}), 2, "DEPTH is missing");
  expectRefusal(runPounce({"snails", "perft", "2", "-", "3"}), 2, "one argument too many");
  expectRefusal(runPounce({"snails", "perft", "-1"}), 2, "DEPTH is \"-1\"");
  expectRefusal(runPounce({"snails", "perft", "99"}), 3, "the limit is 64");
  expectRefusal(runPounce({"snails", "perft", "1", "--from", "7/7"}), 2, "--from: FEN");
  expectRefusal(runPounce({"snails", "perft", "1", "--threads", "0"}), 2, "--threads");
  expectRefusal(runPounce({"maze", "solve", "--memory", "lots"}), 2, "a size such as 512M");
  expectRefusal(runPounce({"maze", "solve", "--rules", "fast"}), 2, "classic or chase");
  expectRefusal(runPounce({"snails", "referee", "no\x1bsuch"}), 2, "cannot open no\\x1bsuch");
  expectRefusal(runPounce({"snails", "referee", "/"}), 2, "cannot read /");
}

TEST(Usage, EveryCommandHasHelpWithAnExample) {
  const std::string all = runPounce({"--help"}).out;
  for (const char* path : {"snails referee",
                           "snails perft",
                           "snails analyse",
                           "snails review",
                           "snails play",
                           "snails match",
                           "uci",
                           "snails tables build",
                           "snails tables probe",
                           "snails tables stats",
                           "snails tables verify",
                           "snails proof build",
                           "snails proof verify",
                           "snails proof probe",
                           "maze solve",
                           "maze simulate",
                           "maze odds",
                           "maze picture",
                           "maze play",
                           "judge snails",
                           "judge maze",
                           "cases snails",
                           "cases maze",
                           "serve"}) {
    EXPECT_THAT(all, HasSubstr(path));
    const Finished run = runShell(std::string("pounce ") + path + " --help");
    ASSERT_EQ(run.code, 0) << path;
    EXPECT_THAT(run.out.substr(run.out.find("Example:")), HasSubstr(std::string("pounce ") + path));
  }
}

TEST(Streams, EarlierAnswersStandAtABadCase) {
  const Finished run = runPounce({"snails", "referee"}, "[a1a2]\n[]\n[a1]\n[a1a2]\n");
  EXPECT_EQ(run.out, "[\"OK\"]\n[]\n");
  expectRefusal(run, 2, "case 3, line 3");
}

TEST(Streams, EachAnswerComesBeforeTheNextCaseIsSent) {
  const Finished run = runShell(R"(coproc pounce snails referee
    for game in '[a1a2]' '{"moves":["a1a7"]}'; do
      echo "$game" >&"${COPROC[1]}"; read -r -t 60 answer <&"${COPROC[0]}"; echo "$answer"
    done)");
  EXPECT_EQ(run.out, "[\"OK\"]\n[\"INVALID\"]\n") << run;
}

TEST(Streams, AClosedPipeEndsQuietly) {
  const Finished run =
      runShell("yes '[a1a2]' | pounce snails referee | head -n 1; exit \"${PIPESTATUS[1]}\"");
  EXPECT_EQ(run.out, "[\"OK\"]\n");
  EXPECT_EQ(run.err, "");
  EXPECT_EQ(run.code, 0);
}

TEST(Streams, AFullDiskIsAFailure) {
  expectRefusal(runShell("pounce snails referee >/dev/full", "[a1a2]"), 3, "No space left");
}

#ifndef POUNCE_SANITIZED  // ASan holds on to freed memory.
TEST(Streams, MemoryDoesNotGrowWithTheNumberOfCases) {
  const auto peakFor = [](const std::string& count) {
    const Finished run = runShell(R"(yes '{"moves":["0 0 3 0","6 0 4 0"]}' | head -n )" + count +
                                  " | pounce snails referee | wc -l");
    EXPECT_EQ(run.out, count + "\n");
    return run.peakKilobytes;
  };
  EXPECT_LT(peakFor("1000000"), peakFor("10000") + 4096);
}
#endif

TEST(Terminal, GetsAHintAndColourUnlessToldNotTo) {
  const auto onTerminal = [](const std::string& environment) {
    return runShell("env -u NO_COLOR TERM=xterm " + environment +
                        " script -qec 'pounce snails referee --explain' /dev/null",
                    "a1a2\n\x04")
        .out;
  };
  EXPECT_THAT(onTerminal(""), ::testing::AllOf(HasSubstr("Ctrl-D"), HasSubstr("\x1b[1;31mC")));
  EXPECT_THAT(onTerminal("NO_COLOR=1"), ::testing::AllOf(HasSubstr("OK"), Not(HasSubstr("\x1b"))));
}

TEST(Terminal, ADumbOneGetsNoEscapeCodes) {
  // Colour, line editing, and the progress that is shown after a second's work.
  const std::vector<std::array<std::string, 3>> runs{{"referee --explain", "a1a4\n\x04", "[C]"},
                                                     {"play --side both", "a1a4\nquit\n", "[C]"},
                                                     {"analyse --time 1500", "", "Best move"}};
  for (const auto& [command, input, shown] : runs) {
    const Finished run = runShell(
        "env -u NO_COLOR TERM=dumb script -qec 'pounce snails " + command + "' /dev/null", input);
    EXPECT_THAT(run.out, ::testing::AllOf(HasSubstr(shown), Not(HasSubstr("\x1b")))) << command;
  }
}

}  // namespace
}  // namespace pounce::testing
