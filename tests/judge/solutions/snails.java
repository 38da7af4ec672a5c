package practice.games;

public class Solution {
    private char[] board = ("C..S..C..R.R.." + ".".repeat(21) + "..r.r..c..s..c").toCharArray();
    private boolean red = true;

    static boolean owns(char piece, boolean red) {
        return piece != '.' && Character.isUpperCase(piece) == red;
    }

    static int stopOf(char[] b, int from, int to) {
        int dr = to / 7 - from / 7, dc = to % 7 - from % 7, n = Math.max(Math.abs(dr), Math.abs(dc));
        boolean fits = switch (Character.toLowerCase(b[from])) {
            case 'c' -> dr * dc == 0 && n <= 3;
            case 'r' -> dr * dr == dc * dc && n <= 2;
            default -> n == 1 && b[to] == '.';
        };
        if (n == 0 || !fits) return -1;
        int stop = from;
        do stop += dr / n * 7 + dc / n; while (stop != to && b[stop] == '.');
        return owns(b[stop], b[from] < 'a') ? -1 : stop;
    }

    boolean threatened(char[] b) {
        int snail = new String(b).indexOf(red ? 'S' : 's');
        return IntStream.range(0, 49).anyMatch(i -> owns(b[i], !red) && stopOf(b, i, snail) == snail);
    }

    char[] after(Pair<Integer, Integer> move) {
        int from = move.getKey(), stop = owns(board[from], red) ? stopOf(board, from, move.getValue()) : -1;
        if (stop < 0) return null;
        char[] b = board.clone();
        b[stop] = b[from];
        b[from] = '.';
        return threatened(b) ? null : b;
    }

    public List<String> playAnimalGame(List<String> moves) {
        List<String> out = new ArrayList<>();
        boolean over = false;
        for (String move : moves) {
            System.out.print("{ move " + move);
            int[] v = Arrays.stream(move.split(" ")).mapToInt(Integer::parseInt).toArray();
            char[] next = after(new Pair<>(v[0] * 7 + v[1], v[2] * 7 + v[3]));
            if (next == null) { out.add(over ? "GAME_OVER" : "INVALID"); continue; }
            board = next;
            red = !red;
            over = threatened(board);
            for (int i = 0; i < 49 * 49 && over; i++) over = after(new Pair<>(i / 49, i % 49)) == null;
            out.add(!over ? "OK" : red ? "BLUE_WINS" : "RED_WINS");
        }
        return out;
    }

    public static void main(String[] args) {
        throw new IllegalStateException("a leftover main must not run");
    }
}
