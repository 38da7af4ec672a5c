"""Each game as numbered actions and arrays, for PettingZoo and Gymnasium alike."""

import functools
import operator
import warnings
from abc import ABC, abstractmethod
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from pounce import InputError, maze, snails
from pounce._drawing import board_scene, maze_scene
from pounce.envs._pixels import Frame, frame_of

Observation = dict[str, NDArray[Any]]

RENDER_MODES = ["human", "ansi", "rgb_array"]


class Board(ABC):
    """A game of two players who take turns."""

    players: tuple[str, str]
    action_count: int
    option: str
    game: snails.Game | maze.Game

    def __init__(self, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise InputError(f"render_mode is {render_mode!r}, and must be one of {RENDER_MODES}")
        self.render_mode = render_mode

    @abstractmethod
    def restart(self, given: Any = None) -> None:
        """Begins a game: from the value of `option`, or else as the constructor was told."""

    @abstractmethod
    def mover(self) -> str: ...

    @abstractmethod
    def winner(self) -> str | None: ...

    @abstractmethod
    def planes(self, player: str) -> NDArray[Any]: ...

    @abstractmethod
    def legal_actions(self) -> NDArray[np.bool_]: ...

    @abstractmethod
    def apply(self, action: int) -> None: ...

    @abstractmethod
    def frame(self) -> Frame: ...

    def reset(self, options: dict[str, Any] | None) -> None:
        options = options or {}
        # PettingZoo's own test passes an unknown option, and so one cannot be an error.
        if unknown := [name for name in options if name != self.option]:
            message = f"reset() has only the option {self.option!r}, and ignores {unknown}"
            warnings.warn(message, stacklevel=3)
        self.restart(options.get(self.option))

    def other(self, player: str) -> str:
        if player not in self.players:
            raise InputError(f"{player!r} is no player; they are {' and '.join(self.players)}")
        return self.players[1 - self.players.index(player)]

    def checked(self, action: SupportsIndex) -> int:
        number = operator.index(action)
        if not 0 <= number < self.action_count:
            raise InputError(f"action is {number}, and must be from 0 to {self.action_count - 1}")
        return number

    def reward(self, player: str) -> float:
        winner = self.winner()
        return 0.0 if winner is None else 1.0 if winner == player else -1.0

    def observe(self, player: str) -> Observation:
        can_move = self.other(player) != self.mover() and not self.game.is_over()
        return {
            "observation": self.planes(player),
            "action_mask": (self.legal_actions() & can_move).astype(np.int8),
        }

    def observation_space(self) -> spaces.Space[Any]:
        planes = self.planes(self.players[0])
        return spaces.Dict(
            observation=spaces.Box(0, 1, planes.shape, planes.dtype.type),
            action_mask=spaces.Box(0, 1, (self.action_count,), np.int8),
        )

    def render(self) -> Frame | str | None:
        if self.render_mode == "rgb_array":
            return self.frame()
        if self.render_mode == "ansi":
            return str(self.game)
        self.show()
        return None

    def show(self) -> None:
        if self.render_mode == "human":
            print(self.game, end="\n\n")


class SnailsBoard(Board):
    players = ("red", "blue")
    action_count = snails.NUM_ACTIONS
    option = "start"
    game: snails.Game

    def __init__(self, start: snails.Position | None, render_mode: str | None) -> None:
        super().__init__(render_mode)
        self.start = start
        self.restart()

    def restart(self, given: snails.Position | None = None) -> None:
        game = snails.Game(self.start if given is None else given)
        if game.is_over():
            raise InputError(f"the start is a game that is over already: {game.position!r}")
        self.game = game

    def mover(self) -> str:
        return str(self.game.position.to_move)

    def winner(self) -> str | None:
        winners = {snails.Outcome.RED_WINS: "red", snails.Outcome.BLUE_WINS: "blue"}
        return winners.get(self.game.outcome())

    def planes(self, player: str) -> NDArray[np.int8]:
        return self.game.observation(player)

    def legal_actions(self) -> NDArray[np.bool_]:
        return snails.action_masks([self.game.position]).ravel()

    def apply(self, action: int) -> None:
        self.game.play(self.game.position.move_of(action))

    def frame(self) -> Frame:
        return frame_of(board_scene(self.game.position, {}))


def _longest_jump(puzzle: maze.Puzzle) -> int:
    return min(max(puzzle.cat_jump, puzzle.mouse_jump), max(puzzle.shape) - 1)


@functools.lru_cache(maxsize=1)
def _terrain(puzzle: maze.Puzzle) -> NDArray[np.bool_]:
    letters = np.array([list(row) for row in puzzle.grid])
    return np.stack([letters == letter for letter in "#*F"], axis=-1)


class MazeBoard(Board):
    """Action 0 stays put. Then come up, down, left and right by one cell, by two, and so on."""

    players = ("mouse", "cat")
    option = "puzzle"
    game: maze.Game

    def __init__(self, puzzle: maze.Puzzle | None, render_mode: str | None) -> None:
        super().__init__(render_mode)
        self.first = maze.Puzzle(["####F", "#C...", "M...."], 1, 2) if puzzle is None else puzzle
        self.offsets = [(0, 0)]
        for length in range(1, _longest_jump(self.first) + 1):
            self.offsets += [(-length, 0), (length, 0), (0, -length), (0, length)]
        self.actions = {offset: action for action, offset in enumerate(self.offsets)}
        self.action_count = len(self.offsets)
        self.restart()

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A pickle of version 1.0 has only ever had one puzzle.
        vars(self).update({"first": state["puzzle"], **state})

    def restart(self, given: maze.Puzzle | None = None) -> None:
        puzzle = self.first if given is None else given
        game = maze.Game(puzzle)
        if puzzle.shape != self.first.shape or _longest_jump(puzzle) > _longest_jump(self.first):
            raise InputError(
                f"the puzzle has shape {puzzle.shape} and jumps of up to {_longest_jump(puzzle)}, "
                f"but this environment's spaces are for shape {self.first.shape} and jumps of up "
                f"to {_longest_jump(self.first)}; make an environment for it"
            )
        self.puzzle, self.game = puzzle, game
        self.terrain = _terrain(puzzle)

    def mover(self) -> str:
        return str(self.game.state.to_move)

    def winner(self) -> str | None:
        line = self.game.result()
        return str(line.winner) if line and line.winner in self.players else None

    def planes(self, player: str) -> NDArray[np.float32]:
        state, limit = self.game.state, self.puzzle.rules.turn_limit
        planes = np.zeros((*self.puzzle.shape, 7), np.float32)
        planes[..., :3] = self.terrain
        planes[(*state.mouse, 3)] = planes[(*state.cat, 4)] = 1
        planes[..., 5] = state.to_move == maze.Animal.CAT
        planes[..., 6] = state.turns_played / limit if limit else 0
        return planes

    def legal_actions(self) -> NDArray[np.bool_]:
        row, column = self._origin()
        mask = np.zeros(self.action_count, np.bool_)
        for cell in self.game.legal_moves():
            mask[self.actions[cell.row - row, cell.column - column]] = True
        return mask

    def apply(self, action: int) -> None:
        (row, column), (down, right) = self._origin(), self.offsets[action]
        self.game.play((row + down, column + right))

    def frame(self) -> Frame:
        return frame_of(maze_scene(self.puzzle, self.game.state))

    def _origin(self) -> tuple[int, int]:
        state = self.game.state
        return state.cat if state.to_move == maze.Animal.CAT else state.mouse
