"""Cats, Rabbits and Snails for PettingZoo. The agents are "red" and "blue"."""

from typing import Any

from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from pounce import snails
from pounce.envs._aec import TurnEnv
from pounce.envs._boards import RENDER_MODES, Observation, SnailsBoard

__all__ = ["env", "raw_env"]


class raw_env(TurnEnv[SnailsBoard]):
    """Games begin at `start`, or at the option "start" of `reset`, or else as usual."""

    metadata = {
        "name": "snails_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self, start: snails.Position | None = None, render_mode: str | None = None
    ) -> None:
        super().__init__(SnailsBoard(start, render_mode))

    @property
    def game(self) -> snails.Game:
        """The game in progress, to show to an engine or the tables."""
        return self._board.game


def env(
    start: snails.Position | None = None, render_mode: str | None = None
) -> AECEnv[str, Observation, Any]:
    """A `raw_env` that checks the order of the calls to it."""
    return OrderEnforcingWrapper(raw_env(start, render_mode))
