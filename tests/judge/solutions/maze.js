const canMouseWin = (grid, catJump, mouseJump) => {
  const rows = grid.length, columns = grid[0].length, text = grid.join("");
  const food = text.indexOf("F");
  const movesOf = (jump, isCat) => [...text].map((_, from) => {
    const moves = [from];
    for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      for (let n = 1; n <= jump; n++) {
        const r = Math.floor(from / columns) + dr * n, c = (from % columns) + dc * n;
        if (r < 0 || r >= rows || c < 0 || c >= columns) break;
        if (grid[r][c] === "#") break;
        moves.push(r * columns + c);
      }
    }
    return moves;
  });
  const mouseMoves = movesOf(mouseJump, false), catMoves = movesOf(catJump, true);
  const limit = 2 * text.replaceAll("#", "").length;
  const memo = new Int8Array(128 * 64 * 64);
  const wins = (mouse, cat, turn) => {
    if (mouse === cat || cat === food) return false;
    if (mouse === food) return true;
    if (turn >= limit) return false;
    const key = (turn * 64 + mouse) * 64 + cat;
    if (memo[key]) return memo[key] > 0;
    const result = turn % 2 === 0
      ? mouseMoves[mouse].some((to) => wins(to, cat, turn + 1))
      : catMoves[cat].every((to) => wins(mouse, to, turn + 1));
    memo[key] = result ? 1 : -1;
    return result;
  };
  return wins(text.indexOf("M"), text.indexOf("C"), 0);
};

module.exports = { canMouseWin };
