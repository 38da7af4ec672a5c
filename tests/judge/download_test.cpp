// A class as Moodle or Canvas downloads it.
#include "judge/teaching/download.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "judge/judging.hpp"
#include "pounce/errors.hpp"

namespace pounce::judge {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// Python's zipfile and tarfile make the archives, so that libarchive does not read its own work.
void makeFiles(const testing::ScratchFolder& folder, const std::string& script) {
  testing::writeFile(folder / "make.py", R"py(
import io, os, tarfile, zipfile
SOLUTION = "def canMouseWin(grid, catJump, mouseJump):\n    return False\n"
def zipped(files, days={}):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, (2025, 3, days.get(name, 1), 12, 0, 0))
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return out.getvalue()
def write(name, data):
    os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
    open(name, "wb").write(data.encode() if isinstance(data, str) else data)
)py" + script);
  const testing::Finished run = runIn(folder, "python3 make.py && rm make.py");
  ASSERT_EQ(run.code, 0) << run;
}

/// "name/id: latest entry", for each student, and then the name of each other solution.
Strings rowsOf(const std::filesystem::path& path) {
  const Download download(mazeProblem(), path, nullptr);
  Strings rows;
  for (const std::vector<Upload>& uploads : download.students) {
    const StudentWork work(uploads);
    std::string row = uploads[0].given.student.name + '/' + uploads[0].given.student.id + ':';
    for (const StudentWork::File* entry : latestOf(work.entries(mazeProblem(), nullptr))) {
      row += ' ' + entry->name.filename().string();
    }
    for (const StudentWork::File& file : work.files()) row += file.trouble;
    rows.push_back(row);
  }
  for (const PlainSolution& solution : download.solutions) {
    rows.push_back(solution.name.string() + (solution.trouble.empty() ? "" : ": ") +
                   solution.trouble);
  }
  return rows;
}

TEST(UploadName, IsReadAsEachSiteWritesIt) {
  const auto read = [](const char* name) {
    const std::optional<UploadName> upload = readUploadName(name);
    return upload ? upload->student.name + '|' + upload->student.id + '|' + upload->ownName
                  : "none";
  };
  EXPECT_EQ(read("Ann Lee_12_assignsubmission_file"), "Ann Lee|12|");
  EXPECT_EQ(read("Ann Lee_12_assignsubmission_onlinetext_"), "Ann Lee|12|");
  EXPECT_EQ(read("Ann Lee_12_assignsubmission_file_my_maze-1.py"), "Ann Lee|12|my_maze-1.py");
  EXPECT_EQ(read("Default group_assignsubmission_file"), "Default group||");
  EXPECT_EQ(read("leeann_12_3456_my_maze-1.py"), "leeann|12|my_maze.py");
  EXPECT_EQ(read("lee_ann_LATE_12_3456___init__.py"), "lee_ann|12|__init__.py");
  EXPECT_EQ(read("leeann_12_3456_hw_2_345_a.py"), "leeann|12|hw_2_345_a.py");
  EXPECT_EQ(read("LATE_anon_x7Qb2_3456_maze.py"), "|x7Qb2|maze.py");
  EXPECT_EQ(read("leeann_12_text.html"), "leeann|12|text.html");
  EXPECT_EQ(read("leeann_12_3456_.."), "leeann|12|leeann_12_3456_..");
  for (const char* plain : {"maze.py", "hw_1_2_ann.py", "maze_2025_03_01.py", "a_1_234", "_", ""}) {
    EXPECT_EQ(read(plain), "none") << plain;
  }
}

TEST(Download, FindsTheLatestSolutionOfEachStudentInMoodle) {
  const testing::ScratchFolder folder;
  makeFiles(folder, R"py(
F = "_assignsubmission_file_/"
files = {
    "Ann_1" + F + "z.py": SOLUTION, "Ann_1" + F + "new.py": SOLUTION,
    "Ann_1" + F + "test_z.py": "from z import *\nassert canMouseWin(['MFC'], 1, 1)",
    "Ann_1_assignsubmission_onlinetext_/onlinetext.html": "<p>Here it is</p>",
    "Ann_2" + F + "maze (9).py": SOLUTION, "Ann_2" + F + "maze (10).py": SOLUTION,
    "Ann_2" + F + "maze.py": SOLUTION,
    "Bo_3" + F + "a.zip": zipped({"b.zip": zipped({"src\\in.py": SOLUTION}), "__MACOSX/m.py": SOLUTION}),
    "Cy_4" + F + "report.pdf": "%PDF",
    "Di_5" + F + "bfs.py": SOLUTION, "Di_5" + F + "dfs.py": SOLUTION,
    "Ed_8" + F: "", "Flo_9" + F + ".DS_Store": "",
    "Zoë_6_assignsubmission_file_flat.py": SOLUTION,
    "Ren#_7" + F + "maze.py": SOLUTION,
    "__MACOSX/Cy_4" + F + "._report.py": SOLUTION}
write("class.zip", zipped(files, {"Ann_1" + F + "new.py": 2}).replace(b"Ren#", b"Ren\x82"))
)py");
  const Strings rows{
      "Ann/1: new.py", "Ann/2: maze (10).py", "Bo/3: in.py",
      "Cy/4:",         "Di/5: bfs.py dfs.py", "Ed/8:",
      "Flo/9:",        "René/7: maze.py",     "Zoë/6: Zoë_6_assignsubmission_file_flat.py"};
  EXPECT_EQ(rowsOf(folder / "class.zip"), rows);
  EXPECT_EQ(rowsOf(folder.path()), rows);
}

TEST(Download, GivesCanvasFilesTheirOwnNamesBack) {
  const testing::ScratchFolder folder;
  makeFiles(folder, R"py(
write("all/lee_7_999_maze.py", SOLUTION)
write("all/lee_7_998_board.py", "old")
write("all/lee_LATE_7_1001_maze-1.py", SOLUTION)
write("all/lee_LATE_7_1002_board-1.py", "new")
write("all/emailed.py", SOLUTION)
)py");
  EXPECT_THAT(rowsOf(folder.path()),
              ElementsAre("lee/7: lee_LATE_7_1001_maze-1.py", "all/emailed.py"));
  const Download download(mazeProblem(), folder.path(), nullptr);
  const StudentWork work(download.students.at(0));
  const std::filesystem::path entry = latestOf(work.entries(mazeProblem(), nullptr)).at(0)->path;
  EXPECT_EQ(testing::readFile(entry.parent_path() / "board.py"), "new");
}

TEST(Download, TakesNoCourseForAStudent) {
  const testing::ScratchFolder folder;
  makeFiles(folder, R"py(
write("a/cs_101_2025_ann.py", SOLUTION)
write("a/cs_101_2025_bo.zip", zipped({"maze.py": SOLUTION}))
write("b/cs_101_2025_fall/ann.py", SOLUTION)
write("c/cs_101_2025_fall.zip", zipped({"lee_7_999_maze.py": SOLUTION}))
write("d/lee_7_123456_project/maze.py", SOLUTION)
)py");
  EXPECT_THAT(rowsOf(folder / "a"),
              ElementsAre("cs_101_2025_ann.py", "cs_101_2025_bo.zip/maze.py"));
  EXPECT_THAT(rowsOf(folder / "b"), ElementsAre("cs_101_2025_fall/ann.py"));
  EXPECT_THAT(rowsOf(folder / "c/cs_101_2025_fall.zip"), ElementsAre("lee/7: lee_7_999_maze.py"));
  EXPECT_THAT(rowsOf(folder / "d"), ElementsAre("lee/7: maze.py"));
}

TEST(Download, KeepsARowForEachSolutionInAPlainFolder) {
  const testing::ScratchFolder folder;
  makeFiles(folder, R"py(
write("all/ann.py", "import moves\n" + SOLUTION)
write("all/moves.py", "STEPS = []")
write("all/copier.py", "import ann\n" + SOLUTION)
write("all/check.py", "from ann import canMouseWin")
write("all/misnamed.py", "def solve(grid): pass")
write("all/bo/src/maze.py", SOLUTION)
write("all/bo/setup.py", "")
write("all/cy.zip", zipped({"maze.py": SOLUTION}))
write("secret.py", SOLUTION)
os.symlink("../secret.py", "all/link.py")
os.mkfifo("all/pipe.py")
)py");
  EXPECT_THAT(rowsOf(folder / "all"),
              ElementsAre("ann.py", "bo/src/maze.py", "copier.py", "cy.zip/maze.py",
                          "link.py: it is a link out of the folder", "misnamed.py",
                          "pipe.py: it is not a plain file"));
}

TEST(Archive, WritesNothingOutsideItsFolder) {
  const testing::ScratchFolder folder;
  makeFiles(folder, R"py(
os.makedirs("deep/out")
with tarfile.open("a.tar.gz", "w:gz") as archive:
    for name, kind, target in [("up", tarfile.SYMTYPE, ".."), ("hard", tarfile.LNKTYPE, "../../a.tar.gz"),
                               ("pipe", tarfile.FIFOTYPE, "")]:
        entry = tarfile.TarInfo(name)
        entry.type, entry.linkname = kind, target
        archive.addfile(entry)
    for name in ["up/a.py", "../b.py", "..\\c.py", os.getcwd() + "/d.py"]:
        archive.addfile(tarfile.TarInfo(name))
)py");
  Allowance allowance = studentAllowance;
  unpack(folder / "a.tar.gz", folder / "deep/out", allowance);
  Strings written;
  for (const FoundFile& file : filesIn(folder.path())) {
    if (!file.isEmptyFolder) written.push_back(file.name.string());
  }
  EXPECT_THAT(written,
              ::testing::UnorderedElementsAre(
                  "a.tar.gz", "deep/out/up/a.py", "deep/out/b.py", "deep/out/c.py",
                  "deep/out" + std::filesystem::canonical(folder.path()).string() + "/d.py"));
}

TEST(Archive, KeepsToItsLimitsAndSpoilsOnlyItsOwnRow) {
  const testing::ScratchFolder folder;
  makeFiles(folder, R"py(
nested = zipped({"maze.py": SOLUTION})
for depth in range(1, 6):
    if depth > 3: write(f"all/deep{depth}_{depth}_100_a.zip", nested)
    nested = zipped({"a.zip": nested})
write("all/many_6_100_a.zip", zipped({f".{i}": "" for i in range(20001)}))
write("all/torn_7_100_a.zip", "no zip at all")
write("large.zip", zipped({"a": "0" * 2000}))
)py");
  EXPECT_THAT(rowsOf(folder / "all"),
              ElementsAre("deep4/4: maze.py", HasSubstr("limit of 4 archives"),
                          HasSubstr("limit of 20,000 entries"), HasSubstr("cannot be unpacked")));
  Allowance allowance{.mostBytes = 1024, .mostEntries = 1};
  EXPECT_THAT([&] { unpack(folder / "large.zip", folder / "out", allowance); },
              ThrowsMessage<ResourceError>(HasSubstr("limit of 1")));
  EXPECT_THROW(rowsOf(folder / "all/torn_7_100_a.zip"), InputError);
}

TEST(Download, BecomesASheetAndFeedback) {
  SKIP_IF_SANITIZED();
  const testing::ScratchFolder folder;
  testing::writeFile(folder / "right.js", rightSolution("maze.js"));
  makeFiles(folder, R"py(
right = open("right.js").read()
write("class.zip", zipped({
    "Bo_3_assignsubmission_file/a.zip": zipped({"maze.js": right.replace('"#") break', '"#") continue')}),
    "Cy_4_assignsubmission_file/report.pdf": "%PDF",
    "Di_5_assignsubmission_file/maze.py": SOLUTION.replace("False", "("),
    "Zoë_6_assignsubmission_file/maze.js": right}))
)py");
  const testing::Finished run = runIn(
      folder, "pounce judge maze class.zip --csv --feedback out --quick --time-limit 120; ls tmp");
  EXPECT_THAT(run.out, ::testing::StartsWith("\xef\xbb\xbfstudent,id,file,verdict,score,moving,"))
      << run;
  EXPECT_THAT(run.out, HasSubstr("\nBo,3,Bo_3_assignsubmission_file/a.zip/maze.js,wrongAnswer,"));
  EXPECT_THAT(run.out, HasSubstr("\nCy,4,,noSolution,0,"));
  EXPECT_THAT(run.out, HasSubstr("Handed in: report.pdf."));
  EXPECT_THAT(run.out, HasSubstr("SyntaxError"));
  EXPECT_THAT(
      run.out,
      ::testing::EndsWith(
          "\nZoë,6,Zoë_6_assignsubmission_file/maze.js,passed,100,100,100,100,100,100,100,\n"));
  const std::string feedback = testing::readFile(folder / "out/Bo_3.txt");
  EXPECT_THAT(feedback, HasSubstr("your animals jump over walls"));
  EXPECT_THAT(feedback, HasSubstr("Smallest failing case"));
  EXPECT_THAT(testing::readFile(folder / "out/Zoë_6.txt"), HasSubstr("Score: 100 of 100"));
  EXPECT_THAT(testing::readFile(folder / "out/Di_5.txt"), HasSubstr("File \"maze.py\", line 2"));
}

TEST(Download, LeavesTheScoreEmptyWhereAToolchainIsMissing) {
  const testing::ScratchFolder folder;
  makeFiles(folder, "write('all/lee_7_100_maze.py', SOLUTION)");
  const std::string command =
      "PATH=/nowhere " + testing::programPath() + " judge maze all --quick ";
  const testing::Finished sheet = runIn(folder, command + "--csv");
  EXPECT_EQ(sheet.code, 2) << sheet;
  EXPECT_THAT(sheet.out, HasSubstr("\nlee,7,lee_7_100_maze.py,missingProgram,,,,,,,,"));
  const nlohmann::json row = nlohmann::json::parse(runIn(folder, command + "--json").out);
  EXPECT_EQ(row.at("student"), "lee");
  EXPECT_TRUE(row.at("score").is_null());
}

}  // namespace
}  // namespace pounce::judge
