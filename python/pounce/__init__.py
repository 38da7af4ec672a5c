"""An exact and fast referee, engine and solver for two animal board games.

`pounce.snails` is Cats, Rabbits and Snails, a chess-like game on 7x7. `pounce.maze` is Cat and
Mouse, a race and chase on a grid. `pounce.envs` has both for PettingZoo and Gymnasium, and
`pounce.judge` tests your own solution of either.
"""

from collections.abc import Iterable

from pounce import _native, maze, snails
from pounce._graphs import why_not_simple
from pounce._judge import Report, judge
from pounce._native import DamagedFileError, InputError, ResourceError, play_animal_game
from pounce._support import adopt_classes, allow_pickling_functions

__all__ = [
    "DamagedFileError",
    "InputError",
    "Report",
    "ResourceError",
    "can_mouse_win",
    "cat_mouse_game",
    "judge",
    "maze",
    "play_animal_game",
    "snails",
]
__version__ = _native.VERSION


def can_mouse_win(grid: Iterable[str], cat_jump: int, mouse_jump: int) -> bool:
    """Whether the mouse wins under the classic rules and perfect play, as in LeetCode 1728."""
    return maze.solve(maze.Puzzle(grid, cat_jump, mouse_jump)) is maze.Winner.MOUSE


def cat_mouse_game(graph: Iterable[Iterable[int]]) -> int:
    """Cat and Mouse on an adjacency list, as in LeetCode 913.

    1 means that the mouse wins, 2 the cat, and 0 a draw.
    """
    game = maze.Graph(graph)
    if isinstance(game.moves, tuple) and (fault := why_not_simple(game.moves)):
        raise InputError(f"{fault}, which LeetCode 913 does not allow; maze.Graph takes any graph")
    return ["draw", "mouse", "cat"].index(maze.solve_graph(game))


adopt_classes(globals() | {"Effort": _native.Effort})
allow_pickling_functions()
