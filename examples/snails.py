"""A start on Cats, Rabbits and Snails. The rules are in docs/rules.md.

The pieces move and capture, and the rest is yours. To see what is missing:

    pounce judge snails examples/snails.py
"""

Cell = tuple[int, int]
# Red's pieces are capitals: C for a cat, R for a rabbit, S for the snail.
Board = dict[Cell, str]

START = [
    "C..S..C",
    "..R.R..",
    ".......",
    ".......",
    ".......",
    "..r.r..",
    "c..s..c",
]


def after_move(board: Board, start: Cell, target: Cell) -> Board | None:
    """The board after a piece has moved, or None if it cannot move so."""
    piece = board[start]
    rows, columns = target[0] - start[0], target[1] - start[1]
    length = max(abs(rows), abs(columns))
    allowed = {
        "C": (rows == 0 or columns == 0) and length <= 3,
        "R": abs(rows) == abs(columns) and length <= 2,
        "S": length == 1 and target not in board,
    }
    if length == 0 or not allowed[piece.upper()]:
        return None
    stop = (start[0] + rows // length, start[1] + columns // length)
    while stop != target and stop not in board:
        stop = (stop[0] + rows // length, stop[1] + columns // length)
    if stop in board and board[stop].isupper() == piece.isupper():
        return None
    moved = {**board, stop: piece}
    del moved[start]
    return moved


class Solution:
    def playAnimalGame(self, moves: list[str]) -> list[str]:
        board = {
            (row, column): piece
            for row, line in enumerate(START)
            for column, piece in enumerate(line)
            if piece != "."
        }
        red_to_move = True
        answers = []
        for request in moves:
            row, column, to_row, to_column = map(int, request.split())
            start = (row, column)
            moved = None
            if start in board and board[start].isupper() == red_to_move:
                moved = after_move(board, start, (to_row, to_column))
            answers.append("INVALID" if moved is None else "OK")
            if moved is not None:
                board, red_to_move = moved, not red_to_move
        return answers
