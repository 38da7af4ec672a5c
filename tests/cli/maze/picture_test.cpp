#include <png.h>

#include <array>
#include <filesystem>

#include "cli/maze/maze_runs.hpp"

namespace pounce::testing {
namespace {

using Rgb = std::array<unsigned char, 3>;
constexpr Rgb mouseWinsBlue{86, 160, 224};
constexpr Rgb catWinsOrange{250, 196, 112};
constexpr Rgb mouseNavy{0, 52, 140};

struct Decoded {
  explicit Decoded(const std::string& bytes) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    EXPECT_NE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()), 0);
    image.format = PNG_FORMAT_RGB;
    width = static_cast<int>(image.width);
    pixels.resize(PNG_IMAGE_SIZE(image) / 3);
    EXPECT_NE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr), 0);
  }

  /// A pixel of a small grid's only row, whose cells are 64 pixels wide. `inset` is from its
  /// corner.
  Rgb inCell(int column, int columns, int inset) const {
    return pixels.at((24 + inset) * width + (width - 64 * columns) / 2 + 64 * column + inset);
  }

  int width = 0;
  std::vector<Rgb> pixels;
};

// The cat needs 4 moves to the food, so the mouse wins from the 4 cells to the food's left.
const std::string race = ".....M.F...C\n";

TEST(MazePicture, ColoursEachStartByItsWinner) {
  const Decoded picture(mazeOutput("picture --out -", race));
  for (int column = 0; column < 7; ++column) {
    EXPECT_EQ(picture.inCell(column, 12, 3), column >= 3 ? mouseWinsBlue : catWinsOrange) << column;
  }
  EXPECT_EQ(picture.inCell(6, 12, 32), mouseWinsBlue);
  EXPECT_EQ(Decoded(mazeOutput("picture --out - --line", race)).inCell(6, 12, 32), mouseNavy);
}

TEST(MazePicture, CountsTheStartsOfEitherAnimal) {
  const ScratchFolder folder;
  const std::string command = "picture --out " + (folder / "a.png").string();
  EXPECT_THAT(mazeOutput(command, race), HasSubstr("the mouse wins from 7 of its 10 starts"));
  EXPECT_EQ(mazeOutput(command + " --starts cat --json", race),
            "{\"starts\":\"cat\",\"mouse\":8,\"cat\":2,\"draw\":0}\n");
  EXPECT_GT(Decoded(readFile(folder / "a.png")).width, 0);
}

TEST(MazePicture, SaysHowManyStartsTheDefaultLimitDecides) {
  const std::string corridor = "C*M" + std::string(40, '.') + "F\n";
  const Finished bare = runMaze("picture --rules chase --out -", corridor);
  const Finished given = runMaze("picture --rules chase --turn-limit 70 --out -", corridor);
  EXPECT_THAT(bare.err, HasSubstr("The default limit of 70 turns decides 6 starts"));
  EXPECT_EQ(given.err, "");
  // The legend has a line more.
  EXPECT_GT(Decoded(bare.out).pixels.size(), Decoded(given.out).pixels.size());
  const ScratchFolder folder;
  EXPECT_THAT(
      mazeOutput("picture --rules chase --json --out " + (folder / "a.png").string(), corridor),
      HasSubstr(R"("defaultLimit":{"turns":70,"decided":6,"inDoubt":0,)"));
}

TEST(MazePicture, KeepsAnEarlierFileWhenItFails) {
  const ScratchFolder folder;
  const std::string path = folder / "a.png";
  writeFile(path, "earlier");
  expectRefusal(runShell("ulimit -f 1; pounce maze picture --out " + path, race), 3,
                "cannot write");
  expectRefusal(runMaze("picture --memory 100K --out " + path, race), 3, "memory");
  expectRefusal(runMaze("picture --out " + path, R"({"grid":["MCF"]} {"grid":["MCF"]})"), 2,
                "several mazes");
  EXPECT_EQ(readFile(path), "earlier");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(MazePicture, WritesThroughALink) {
  const ScratchFolder folder;
  writeFile(folder / "a.png", "earlier");
  std::filesystem::create_symlink("a.png", folder / "link.png");
  mazeOutput("picture --out " + (folder / "link.png").string());
  EXPECT_TRUE(is_symlink(folder / "link.png"));
  EXPECT_THAT(readFile(folder / "a.png").substr(0, 4), HasSubstr("PNG"));
}

TEST(MazePicture, RefusesAPlaceThatWillNotDo) {
  const ScratchFolder folder;
  const std::string grid = folder / "grid";
  writeFile(grid, race);
  expectRefusal(runMaze("picture " + grid + " --out " + grid), 2, "would replace the maze");
  expectRefusal(runMaze("picture --out " + (folder / "no/a.png").string()), 3, "No such file");
  expectRefusal(runMaze("picture --out " + folder.path().string()), 3, "Is a directory");
}

}  // namespace
}  // namespace pounce::testing
