#include <iostream>
#include <pounce/pounce.hpp>

int main() {
  try {
    const std::vector<std::string> answers = pounce::playAnimalGame({"0 0 3 0", "6 0 2 0"});
    std::cout << answers[0] << ' ' << answers[1] << '\n';

    const std::vector<std::string> grid{"####F", "#C...", "M...."};
    std::cout << "the mouse wins: " << std::boolalpha << pounce::canMouseWin(grid, 1, 2) << '\n';

    namespace maze = pounce::maze;
    const maze::Line line = perfectLine(maze::Puzzle::fromRows(grid, 1, 1, maze::Rules::chase()));
    if (line.winner == maze::Winner::cat) {
      std::cout << "chase: the cat wins in " << line.cells.size() << " turns\n";
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
