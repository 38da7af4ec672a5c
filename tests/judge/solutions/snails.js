const RANGE = { c: 3, r: 2, s: 1 };
const STRAIGHT = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const DIAGONAL = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
const WAYS = { c: STRAIGHT, r: DIAGONAL, s: [...STRAIGHT, ...DIAGONAL] };

const inside = (r, c) => r >= 0 && r < 7 && c >= 0 && c < 7;
const isRed = (piece) => piece < "a";
const kindOf = (piece) => piece.toLowerCase();

function threatened(board, red) {
  const at = board.indexOf(red ? "S" : "s");
  if (at < 0) throw new Error("the snail is gone");
  for (const kind of "cr") {
    for (const [dr, dc] of WAYS[kind]) {
      for (let far = 1; far <= RANGE[kind]; far++) {
        const r = Math.floor(at / 7) + dr * far, c = (at % 7) + dc * far;
        if (!inside(r, c)) break;
        const seen = board[r * 7 + c];
        if (seen !== "." && isRed(seen) !== red && kindOf(seen) === kind) return true;
        if (seen !== ".") break;
      }
    }
  }
  return false;
}

function play(board, red, r, c, toR, toC) {
  const piece = board[r * 7 + c];
  if (piece === "." || isRed(piece) !== red) return null;
  const kind = kindOf(piece);
  const length = Math.max(Math.abs(toR - r), Math.abs(toC - c));
  const way = WAYS[kind].find(([dr, dc]) => r + dr * length === toR && c + dc * length === toC);
  if (length === 0 || !way || length > RANGE[kind]) return null;
  const step = way[0] * 7 + way[1], target = toR * 7 + toC;
  let stop = r * 7 + c + step;
  while (stop !== target && board[stop] === ".") stop += step;
  if (board[stop] !== "." && isRed(board[stop]) === red) return null;
  if (board[stop] !== "." && kind === "s") return null;
  const next = board.slice();
  next[r * 7 + c] = ".";
  next[stop] = piece;
  return threatened(next, red) ? null : next;
}

function canMove(board, red) {
  for (let from = 0; from < 49; from++) {
    if (board[from] === "." || isRed(board[from]) !== red) continue;
    const kind = kindOf(board[from]), r = Math.floor(from / 7), c = from % 7;
    for (const [dr, dc] of WAYS[kind]) {
      for (let n = 1; n <= RANGE[kind]; n++) {
        const toR = r + dr * n, toC = c + dc * n;
        if (!inside(toR, toC)) continue;
        if (play(board, red, r, c, toR, toC)) return true;
        if (board[toR * 7 + toC] !== ".") break;
      }
    }
  }
  return false;
}

var playAnimalGame = function (moves) {
  let board = [..."C..S..C..R.R.." + ".".repeat(21) + "..r.r..c..s..c"];
  let red = true, over = false;
  return moves.map((move, index) => {
    if (over) return "GAME_OVER";
    const next = play(board, red, ...move.split(" ").map(Number));
    if (!next) return "INVALID";
    board = next;
    red = !red;
    over = threatened(board, red) && !canMove(board, red);
    return !over ? "OK" : red ? "BLUE_WINS" : "RED_WINS";
  });
};
