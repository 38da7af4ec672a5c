def reach(board, cell):
    kind = board[cell][1]
    for dr, dc in product((-1, 0, 1), repeat=2):
        if not (dr or dc) or kind == ('R' if dr * dc == 0 else 'C'):
            continue
        stop = None
        for k in range(1, {'C': 3, 'R': 2, 'S': 1}[kind] + 1):
            to = (cell[0] + dr * k, cell[1] + dc * k)
            if not (0 <= to[0] < 7 and 0 <= to[1] < 7):
                break
            if stop is None and to in board:
                if kind == 'S' or board[to][0] == board[cell][0]:
                    break
                stop = to
            yield to, stop or to


def threatened(board, side):
    return any(board.get(stop) == side + 'S'
               for cell in board if board[cell][0] != side for _, stop in reach(board, cell))


def boards(board, cell):
    for to, stop in reach(board, cell):
        after = copy.copy(board)
        after[stop] = after.pop(cell)
        yield to, after


def playAnimalGame(moves: List[str]) -> List[str]:
    board = {}
    for (r, c), kind in {(0, 0): 'C', (0, 6): 'C', (1, 2): 'R', (1, 4): 'R', (0, 3): 'S'}.items():
        board[r, c], board[6 - r, c] = 'r' + kind, 'b' + kind
    side, other, out, over = 'r', 'b', [], False
    for move in moves:
        a, b, c, d = map(int, move.split())
        after = dict(boards(board, (a, b))).get((c, d)) if board.get((a, b), ' ')[0] == side else None
        if over or not after or threatened(after, side):
            out.append('GAME_OVER' if over else 'INVALID')
            continue
        board, side, other = after, other, side
        over = threatened(board, side) and all(
            threatened(after, side)
            for cell in board if board[cell][0] == side for _, after in boards(board, cell))
        out.append('OK' if not over else 'RED_WINS' if side == 'b' else 'BLUE_WINS')
    return out


if __name__ == '__main__':
    raise RuntimeError('a guarded main must not run')
