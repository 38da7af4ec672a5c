class Solution:
    def canMouseWin(self, grid: List[str], catJump: int, mouseJump: int) -> bool:
        rows, cols = len(grid), len(grid[0])
        where = {grid[r][c]: (r, c) for r, c in product(range(rows), range(cols))}
        limit = 2 * sum(ch != '#' for row in grid for ch in row)
        print("limit", limit)

        @cache
        def moves(cell, jump):
            out = []
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                for k in range(1, jump + 1):
                    r, c = cell[0] + dr * k, cell[1] + dc * k
                    if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == '#':
                        break
                    out.append((r, c))
            return out + [cell]

        @functools.lru_cache(None)
        def wins(mouse, cat, turn):
            if mouse == cat or cat == where['F'] or turn > limit:
                return False
            if mouse == where['F']:
                return True
            if turn % 2 == 0:
                return any(wins(to, cat, turn + 1) for to in moves(mouse, mouseJump))
            return all(wins(mouse, to, turn + 1) for to in moves(cat, catJump))

        return wins(where['M'], where['C'], 0)


grid = json.loads(input())
print(Solution().canMouseWin(grid, int(input()), int(input())))
