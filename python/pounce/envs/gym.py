"""One side of each game for Gymnasium, against the engine or the perfect animal.

Importing this registers "pounce/Snails-v0" and "pounce/Maze-v0".
"""

import functools
import os
from abc import abstractmethod
from typing import Any, Generic, TypeVar

import gymnasium
from gymnasium import spaces

from pounce import InputError, maze, snails
from pounce.envs._boards import RENDER_MODES, Board, MazeBoard, Observation, SnailsBoard
from pounce.learning import Opponent

__all__ = ["MazeEnv", "SnailsEnv"]

BoardT = TypeVar("BoardT", bound=Board)


class _OneSideEnv(gymnasium.Env[Observation, Any], Generic[BoardT]):
    def __init__(self, board: BoardT, player: str) -> None:
        self._board = board
        self._opponent = board.other(player)
        self._player = str(player)
        self._finished = True
        self.render_mode = board.render_mode
        self.observation_space = board.observation_space()
        self.action_space = spaces.Discrete(board.action_count)

    @abstractmethod
    def _prepare_opponent(self) -> None: ...

    @abstractmethod
    def _reply(self) -> None: ...

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._finished = True
        self._board.reset(options)
        self._prepare_opponent()
        if self._board.mover() == self._opponent:
            self._reply()
        if self._board.game.is_over():
            raise InputError(f"the game is over before {self._player} has a turn")
        self._finished = False
        self._board.show()
        return self._board.observe(self._player), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays an action and the reply. One that is not in the mask loses the game."""
        if self._finished:
            raise gymnasium.error.ResetNeeded("no game is in progress; call reset()")
        board, number = self._board, self._board.checked(action)
        # It stays so if the reply is interrupted, which leaves the opponent to move.
        self._finished = True
        if not board.legal_actions()[number]:
            return board.observe(self._player), -1.0, True, False, {"illegal_action": True}
        board.apply(number)
        if not board.game.is_over():
            self._reply()
        self._finished = board.game.is_over()
        board.show()
        reward = board.reward(self._player)
        return board.observe(self._player), reward, self._finished, False, {"illegal_action": False}

    def action_masks(self) -> Any:
        """The legal actions, under the name that sb3-contrib's MaskablePPO asks for."""
        return self._board.legal_actions()

    def render(self) -> Any:
        return self._board.render()


class SnailsEnv(_OneSideEnv[SnailsBoard]):
    """Plays `side` against a `pounce.learning.Opponent`.

    Games begin at the option "start" of `reset`, or at `start`, or else as usual. `level`,
    `nodes`, `tables` and `proof` are the opponent's.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}

    def __init__(
        self,
        side: snails.Side | str = "red",
        level: str = "easy",
        *,
        nodes: int | None = None,
        start: snails.Position | None = None,
        tables: str | os.PathLike[str] | None = None,
        proof: str | os.PathLike[str] | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(SnailsBoard(start, render_mode), side)
        self._new_policy = functools.partial(
            Opponent, level, nodes=nodes, tables=tables, proof=proof
        )
        self._policy = self._new_policy()

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        # A pickle of version 1.0 has an engine's settings in place of an opponent.
        if "_policy" not in state:
            self._new_policy = functools.partial(
                Opponent, state["_level"].name, tables=state["_tables"], proof=state["_proof"]
            )
            self._policy = self._new_policy()

    @property
    def game(self) -> snails.Game:
        """The game in progress."""
        return self._board.game

    def _prepare_opponent(self) -> None:
        self._policy = self._new_policy(seed=int(self.np_random.integers(2**63)))

    def _reply(self) -> None:
        self.game.play(self._policy(self.game))


class MazeEnv(_OneSideEnv[MazeBoard]):
    """Plays `animal` against perfect play, in `puzzle` or else in the 3 by 5 sample.

    The option "puzzle" of `reset` gives one game another, of the same shape and no longer jumps.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}

    def __init__(
        self,
        puzzle: maze.Puzzle | None = None,
        animal: maze.Animal | str = "mouse",
        *,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(MazeBoard(puzzle, render_mode), animal)
        self._solved = self._board.puzzle
        self._perfect = maze.PerfectPlayer(self._solved)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A pickle of version 1.0 has only ever had one puzzle.
        vars(self).update({"_solved": state["_board"].puzzle, **state})

    @property
    def game(self) -> maze.Game:
        """The game in progress."""
        return self._board.game

    def _prepare_opponent(self) -> None:
        if self._board.puzzle != self._solved:
            self._perfect = maze.PerfectPlayer(self._board.puzzle)
            self._solved = self._board.puzzle

    def _reply(self) -> None:
        cell = self._perfect.best_move(self.game.state)
        assert cell is not None
        self.game.play(cell)


gymnasium.register("pounce/Snails-v0", f"{__name__}:SnailsEnv")
gymnasium.register("pounce/Maze-v0", f"{__name__}:MazeEnv")
