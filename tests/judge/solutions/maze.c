static bool won[64][64];

int reach(char** grid, int rows, int from, int jump, int* out) {
    int way[] = {0, 1, 0, -1, 0}, count = 0, columns = strlen(grid[0]);
    for (int d = 0; d < 4; d++)
        for (int n = d > 0; n <= jump; n++) {
            int r = from / 8 + way[d] * n, c = from % 8 + way[d + 1] * n;
            if (r < 0 || c < 0 || r >= rows || c >= columns || grid[r][c] == '#') break;
            out[count++] = r * 8 + c;
        }
    return count;
}

bool canMouseWin(char** grid, int gridSize, int catJump, int mouseJump) {
    memset(won, 0, sizeof won);
    int at[128], floor[64], size = 0, mice[16], cats[16];
    for (int r = 0; r < gridSize; r++)
        for (int c = 0; grid[r][c]; c++)
            if (grid[r][c] != '#') at[grid[r][c]] = floor[size++] = r * 8 + c;
    for (bool more = true; more;) {
        more = false;
        for (int i = 0; i < size * size; i++) {
            int m = floor[i / size], c = floor[i % size];
            if (won[m][c] || m == c || c == at['F']) continue;
            int replies = reach(grid, gridSize, c, catJump, cats);
            for (int k = reach(grid, gridSize, m, mouseJump, mice); k--;) {
                bool safe = true;
                for (int j = 0; j < replies; j++) safe &= won[mice[k]][cats[j]];
                if (safe || mice[k] == at['F']) won[m][c] = more = true;
            }
        }
    }
    return won[at['M']][at['C']];
}

int main() { printf("a leftover main must not run"); abort(); }
