#include <cstring>
#include <string>
#include <vector>
#define int long long

static signed char memo[64][64][128];
std::vector<std::string> rows;
int width, jumps[2];
enum Tile { empty = '.', wall = '#', food = 'F' };

char at(int cell) { return rows[cell / width][cell % width]; }

bool wins(int mouse, int cat, int turn) {
    if (mouse == cat || at(cat) == food || turn == 128) return false;
    if (at(mouse) == food) return true;
    signed char& known = memo[mouse][cat][turn];
    if (known) return known > 0;
    bool cats = turn % 2;
    int from = cats ? cat : mouse, way[] = {0, 1, 0, -1, 0};
    for (int d = 0; d < 4; d++)
        for (int n = 0; n <= jumps[cats]; n++) {
            int r = from / width + way[d] * n, c = from % width + way[d + 1] * n, to = r * width + c;
            if (r < 0 || c < 0 || r >= (int)rows.size() || c >= width) break;
            if (at(to) != empty && at(to) == wall) break;
            if (wins(cats ? mouse : to, cats ? to : cat, turn + 1) != cats) return (known = cats ? -1 : 1) > 0;
        }
    return (known = cats ? 1 : -1) > 0;
}

bool canMouseWin(const std::vector<std::string> grid, int catJump, int mouseJump) {
    memset(memo, 0, sizeof memo);
    rows = grid, width = grid[0].size(), jumps[0] = mouseJump, jumps[1] = catJump;
    std::string all;
    for (auto& row : grid) all += row;
    return wins(all.find('M'), all.find('C'), 0);
}

signed main() {
    canMouseWin({"MFC"}, 1, 1);
}
