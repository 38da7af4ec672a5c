using System;

public class Solution {
    static bool[,] won = new bool[64, 64];

    public bool CanMouseWin(string[] grid, int catJump, int mouseJump) {
        won = new bool[64, 64];
        string all = string.Concat(grid);
        Console.Write("cells " + all.Length);
        for (bool more = true; more;) {
            more = false;
            for (int c = 0; c < all.Length; c++) {
                List<int> replies = Reach(grid, c, catJump);
                for (int m = 0; m < all.Length; m++) {
                    if (won[m, c] || m == c || all[c] == 'F') continue;
                    if (Reach(grid, m, mouseJump).Any(to => all[to] == 'F' || replies.All(d => won[to, d])))
                        won[m, c] = more = true;
                }
            }
        }
        return won[all.IndexOf('M'), all.IndexOf('C')];
    }

    static List<int> Reach(string[] grid, int from, int jump) {
        int[] way = {0, 1, 0, -1, 0};
        int width = grid[0].Length;
        var cells = new List<int>();
        for (int d = 0; d < 4; d++)
            for (int n = 0; n <= jump; n++) {
                int r = from / width + way[d] * n, c = from % width + way[d + 1] * n;
                if (r < 0 || c < 0 || r >= grid.Length || c >= width || grid[r][c] == '#') break;
                cells.Add(r * width + c);
            }
        return cells;
    }

    static void Main() { throw new Exception("a leftover main must not run"); }
}
