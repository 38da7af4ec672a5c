"""Cats, Rabbits and Snails. Red's pieces are capitals."""

from collections.abc import Iterator

Cell = tuple[int, int]
Board = dict[Cell, str]

STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SLANTED = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
# For each piece: its directions, its range, and whether it captures.
PIECES = {"c": (STRAIGHT, 3, True), "r": (SLANTED, 2, True), "s": (STRAIGHT + SLANTED, 1, False)}
HOME = {(0, 0): "c", (0, 6): "c", (1, 2): "r", (1, 4): "r", (0, 3): "s"}


def reach(board: Board, start: Cell) -> Iterator[tuple[Cell, Cell]]:
    """Each target that the piece may ask for, and the cell on which it then stops."""
    piece = board[start]
    directions, most, captures = PIECES[piece.lower()]
    for down, right in directions:
        enemy = None
        for length in range(1, most + 1):
            target = (start[0] + down * length, start[1] + right * length)
            if not (0 <= target[0] < 7 and 0 <= target[1] < 7):
                break
            if enemy is None and target in board:
                if not captures or board[target].isupper() == piece.isupper():
                    break
                enemy = target
            yield target, enemy or target


def cells_of(board: Board, red: bool) -> list[Cell]:
    return [cell for cell, piece in board.items() if piece.isupper() == red]


def is_threatened(board: Board, red: bool) -> bool:
    stops = (stop for cell in cells_of(board, not red) for _, stop in reach(board, cell))
    return any(board.get(stop) in ("S", "s") for stop in stops)


def after(board: Board, start: Cell, stop: Cell) -> Board | None:
    """None if the move leaves the mover's own snail threatened."""
    moved = dict(board)
    moved[stop] = moved.pop(start)
    return None if is_threatened(moved, board[start].isupper()) else moved


def is_mated(board: Board, red: bool) -> bool:
    moves = ((cell, stop) for cell in cells_of(board, red) for _, stop in reach(board, cell))
    return is_threatened(board, red) and not any(after(board, *move) for move in moves)


class Solution:
    def playAnimalGame(self, moves: list[str]) -> list[str]:
        board = {cell: piece.upper() for cell, piece in HOME.items()}
        board |= {(6 - row, column): piece for (row, column), piece in HOME.items()}
        red, over = True, False
        answers = []
        for request in moves:
            row, column, to_row, to_column = map(int, request.split())
            start = (row, column)
            stops = dict(reach(board, start)) if start in cells_of(board, red) else {}
            stop = stops.get((to_row, to_column))
            moved = after(board, start, stop) if stop else None
            if over or not moved:
                answers.append("GAME_OVER" if over else "INVALID")
                continue
            board, over = moved, is_mated(moved, not red)
            answers.append(("RED_WINS" if red else "BLUE_WINS") if over else "OK")
            red = not red
        return answers
