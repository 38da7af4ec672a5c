"""Cat and Mouse, by retrograde analysis."""

from collections import deque

Cell = tuple[int, int]
MOUSE, CAT = 0, 1


def moves(floor: set[Cell], cell: Cell, jump: int) -> list[Cell]:
    """Every move can be made backwards, so these are also the cells that lead here."""
    targets = [cell]
    for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
        for length in range(1, jump + 1):
            target = (cell[0] + down * length, cell[1] + right * length)
            if target not in floor:
                break
            targets.append(target)
    return targets


class Solution:
    def canMouseWin(self, grid: list[str], catJump: int, mouseJump: int) -> bool:
        letters = {(r, c): letter for r, row in enumerate(grid) for c, letter in enumerate(row)}
        floor = {cell for cell, letter in letters.items() if letter != "#"}
        place = {letter: cell for cell, letter in letters.items()}
        food = place["F"]
        mouse_moves = {cell: moves(floor, cell, mouseJump) for cell in floor}
        cat_moves = {cell: moves(floor, cell, catJump) for cell in floor}

        # A state is (mouse, cat, who moves). These are the mouse's wins, with their lengths.
        turns = {(food, cat, CAT): 0 for cat in floor - {food}}
        # How many of a state's moves are not yet known to lead to a win of the mouse.
        open_moves: dict[tuple[Cell, Cell, int], int] = {}
        queue = deque(turns)
        while queue:
            state = mouse, cat, mover = queue.popleft()
            if mover == CAT:
                earlier = [(cell, cat, MOUSE) for cell in mouse_moves[mouse]]
            else:
                earlier = [(mouse, cell, CAT) for cell in cat_moves[cat]]
            for before in earlier:
                if before in turns or before[0] == before[1] or food in before:
                    continue
                # The mouse needs one move that wins. The cat must have none that does not lose.
                needed = 1 if before[2] == MOUSE else len(cat_moves[before[1]])
                open_moves[before] = open_moves.get(before, needed) - 1
                if open_moves[before] == 0:
                    turns[before] = turns[state] + 1
                    queue.append(before)
        return turns.get((place["M"], place["C"], MOUSE), 1001) <= 1000
