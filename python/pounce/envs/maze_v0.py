"""Cat and Mouse for PettingZoo. The agents are "mouse" and "cat"."""

from typing import Any

from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from pounce import maze
from pounce.envs._aec import TurnEnv
from pounce.envs._boards import RENDER_MODES, MazeBoard, Observation

__all__ = ["env", "raw_env"]


class raw_env(TurnEnv[MazeBoard]):
    """Plays `puzzle`, or else the 3 by 5 sample, which the mouse wins.

    The option "puzzle" of `reset` gives one game another, of the same shape and no longer jumps.
    """

    metadata = {
        "name": "maze_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 4,
        "is_parallelizable": False,
    }

    def __init__(self, puzzle: maze.Puzzle | None = None, render_mode: str | None = None) -> None:
        super().__init__(MazeBoard(puzzle, render_mode))

    @property
    def game(self) -> maze.Game:
        """The game in progress, to show to a solver."""
        return self._board.game


def env(
    puzzle: maze.Puzzle | None = None, render_mode: str | None = None
) -> AECEnv[str, Observation, Any]:
    """A `raw_env` that checks the order of the calls to it."""
    return OrderEnforcingWrapper(raw_env(puzzle, render_mode))
