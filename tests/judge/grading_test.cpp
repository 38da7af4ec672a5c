// A folder of submissions, and its grade sheet.
#include "base/text.hpp"
#include "judge/judging.hpp"
#include "judge/teaching/grade_sheet.hpp"

namespace pounce::judge {
namespace {

TEST(Grading, ScoresEveryFileWhateverTheOthersDo) {
  SKIP_IF_SANITIZED();
  const testing::ScratchFolder folder;
  const auto add = [&](const std::string& name, const std::string& text) {
    std::filesystem::create_directories((folder / name).parent_path());
    testing::writeFile(folder / name, text);
  };
  const std::string right = rightSolution("maze.js");
  add("ann/right.js", right);
  add("constant.js", "var canMouseWin = () => false;");
  add("crashes.js", replacedAll(right, "const food", "if (grid.length === 7) null.x;\nconst food"));
  add("junk.py", std::string("\0\xff\xfe(", 4));
  add("notes.txt", "not a solution");
  add(".hidden.py", "");
  std::filesystem::create_symlink("nowhere", folder / "link.py");

  const testing::Finished run = testing::runPounce(
      {"judge", "maze", folder.path(), "--csv", "--quick", "--time-limit", "120"});
  ASSERT_EQ(run.code, 3) << run;
  std::vector<std::vector<std::string_view>> rows;
  for (const std::string_view line : splitAt(run.out, "\n")) rows.push_back(splitAt(line, ","));
  ASSERT_EQ(rows.size(), 6U) << run;
  EXPECT_TRUE(run.out.starts_with(
      "\xef\xbb\xbf"
      "file,verdict,score,moving,winning,strategy,long-games,large-grids,mixed,diagnosis\n"
      "ann/right.js,passed,100,100,100,100,100,100,100,\nconstant.js,wrongAnswer,0,"))
      << run;
  EXPECT_EQ(rows[3][1], "crash");
  EXPECT_PRED2(holds, run.out, "TypeError: Cannot read");
  EXPECT_GT(std::stoi(std::string(rows[3][2])), 60);
  EXPECT_LT(std::stoi(std::string(rows[3][2])), 100);
  EXPECT_PRED2(holds, run.out, "\njunk.py,compileError,0,");
  EXPECT_PRED2(holds, run.out, "\nlink.py,notJudged,,");
  EXPECT_PRED2(holds, run.err, "skipped notes.txt");
}

TEST(Grading, GoesOnPastATimeout) {
  class SlowOnce final : public Submission {
    CpuTime run(std::span<const TestCase> cases, const Limits& /*limits*/,
                const Listener& listener) override {
      for (std::size_t i = 0; i < cases.size(); ++i) {
        const bool slow = isAlwaysSlow || cases[i].name == "example-2";
        const CaseResult right{.got = cases[i].expected};
        if (!listener(i, slow ? CaseResult{.status = Status::timeLimit} : right)) break;
      }
      return {};
    }
    SubmissionTraits traits() const override { return {}; }
    std::string testFor(const TestCase& /*test*/) const override { return {}; }

   public:
    bool isAlwaysSlow = false;
  } submission;
  const Report report =
      judge(mazeProblem(), suiteOf(mazeProblem()), submission, roomyLimits, Purpose::grade);
  EXPECT_EQ(report.result.status, Status::timeLimit);
  EXPECT_EQ(report.score.points, 99);
  EXPECT_THAT(report.warnings, ::testing::IsEmpty());

  submission.isAlwaysSlow = true;
  EXPECT_THAT(judge(mazeProblem(), suiteOf(mazeProblem()), submission, roomyLimits, Purpose::grade)
                  .warnings,
              ::testing::ElementsAre(::testing::HasSubstr("as failed without a run")));
}

TEST(Grading, GivesAConstantAnswerNextToNothing) {
  const Suite& suite = suiteOf(snailsProblem());
  for (const char* constant : {"OK", "INVALID"}) {
    std::vector<CaseResult> results;
    for (const TestCase& test : suite.cases()) {
      const bool right = Value(Strings(test.call.strings.size(), constant)) == test.expected;
      results.push_back({.status = right ? Status::passed : Status::wrongAnswer});
    }
    EXPECT_LE(scoreOf(snailsProblem(), suite, results).points, 1) << constant;
  }
}

TEST(GradeSheet, GivesTheLineThatNamesTheCause) {
  const auto cause = [](Status status, const char* printed) {
    return causeOf({.status = status, .printed = printed});
  };
  EXPECT_EQ(cause(Status::compileError,
                  "a.c: In function 'f':\na.c:2:1: error: one\na.c:3:1: error: two"),
            "a.c:2:1: error: one");
  EXPECT_EQ(cause(Status::compileError, "# command-line-arguments\n./a.go:3:2: undefined: x\n"),
            "./a.go:3:2: undefined: x");
  EXPECT_EQ(cause(Status::crash,
                  "Error 1\nTraceback\n  File \"a.py\"\n    raise KeyError(3)\nKeyError: 3\n"),
            "KeyError: 3");
  EXPECT_EQ(
      cause(Status::crash, "java.lang.NullPointerException\n\tat Solution.f(Solution.java:4)\n"),
      "java.lang.NullPointerException");
  EXPECT_EQ(
      cause(Status::crash, "thread 'main' panicked at a.rs:3:5:\nindex out of bounds\nnote: run"),
      "thread 'main' panicked at a.rs:3:5: index out of bounds");
  EXPECT_EQ(cause(Status::timeLimit, "Error"), "");
}

TEST(GradeSheet, HasNoCellThatRunsAsAFormula) {
  const auto cellOf = [](const std::string& file) {
    const std::vector<Grade> grades{{file, {}}};
    const std::string sheet = gradeSheetCsv(mazeProblem(), grades);
    const std::size_t start = sheet.find('\n') + 1;
    return sheet.substr(start, sheet.rfind(",passed") - start);
  };
  EXPECT_EQ(cellOf("=1+1.py"), "'=1+1.py");
  EXPECT_EQ(cellOf(" @SUM(A1).py"), "' @SUM(A1).py");
  EXPECT_EQ(cellOf("-a,\"b\".py"), "\"'-a,\"\"b\"\".py\"");
  EXPECT_EQ(cellOf("a;+1.py"), "\"a;'+1.py\"");
  EXPECT_EQ(cellOf("\t=1\n.py").find_first_of("\t\n"), std::string::npos);
  EXPECT_EQ(cellOf("a-b.py"), "a-b.py");
}

}  // namespace
}  // namespace pounce::judge
