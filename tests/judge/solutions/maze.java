import java.util.Arrays;

// A bare method, with no class round it.
public static boolean canMouseWin(String[] grid, int catJump, int mouseJump) {
    String all = String.join("", grid);
    int food = all.indexOf('F'), size = all.length();
    boolean[][] wins = new boolean[size][size];
    for (boolean changed = true; changed;) {
        changed = false;
        for (int m = 0; m < size; m++) for (int c = 0; c < size; c++) {
            if (wins[m][c] || m == c || c == food || all.charAt(m) == '#' || all.charAt(c) == '#') continue;
            for (int to : moves(grid, m, mouseJump)) {
                boolean safe = true;
                for (int reply : moves(grid, c, catJump)) safe &= wins[to][reply];
                if (to == food || safe) changed = wins[m][c] = true;
            }
        }
    }
    return wins[all.indexOf('M')][all.indexOf('C')];
}

static int[] moves(String[] grid, int from, int jump) {
    int width = grid[0].length(), count = 0;
    int[] way = {0, 1, 0, -1, 0}, out = new int[20];
    for (int d = 0; d < 4; d++) for (int n = 0; n <= jump; n++) {
        int r = from / width + way[d] * n, c = from % width + way[d + 1] * n;
        if (r < 0 || c < 0 || r >= grid.length || c >= width || grid[r].charAt(c) == '#') break;
        out[count++] = r * width + c;
    }
    return Arrays.copyOf(out, count);
}
