class Solution {
    string board = "C..S..C..R.R.." + string(21, '.') + "..r.r..c..s..c";
    bool red = true, over = false;

    static bool owns(char piece, bool red) { return piece != '.' && (bool)isupper(piece) == red; }

    static int stopOf(const string& b, int from, int to) {
        int dr = to / 7 - from / 7, dc = to % 7 - from % 7, n = max(abs(dr), abs(dc));
        char kind = tolower(b[from]);
        bool fits = kind == 'c' ? dr * dc == 0 && n <= 3
                  : kind == 'r' ? abs(dr) == abs(dc) && n <= 2 : n == 1 && b[to] == '.';
        if (n == 0 || !fits) return -1;
        int stop = from;
        do stop += dr / n * 7 + dc / n; while (stop != to && b[stop] == '.');
        return owns(b[stop], isupper(b[from])) ? -1 : stop;
    }

    bool threatened(const string& b) {
        int snail = b.find(red ? 'S' : 's');
        for (int i = 0; i < 49; i++) if (owns(b[i], !red) && stopOf(b, i, snail) == snail) return true;
        return false;
    }

    optional<string> after(int from, int to) {
        int stop = owns(board[from], red) ? stopOf(board, from, to) : -1;
        if (stop < 0) return nullopt;
        string b = board;
        b[stop] = exchange(b[from], '.');
        return threatened(b) ? nullopt : optional(b);
    }

public:
    vector<string> playAnimalGame(vector<string>& moves) {
        vector<string> out;
        for (auto& move : moves) {
            int a, b, c, d;
            stringstream(move) >> a >> b >> c >> d;
            cout << "move " << move << " ";
            auto next = after(a * 7 + b, c * 7 + d);
            if (!next) { out.push_back(over ? "GAME_OVER" : "INVALID"); continue; }
            board = *next;
            red = !red;
            over = threatened(board);
            for (int i = 0; i < 49 * 49 && over; i++) over = !after(i / 49, i % 49);
            out.push_back(!over ? "OK" : red ? "BLUE_WINS" : "RED_WINS");
        }
        return out;
    }
};
