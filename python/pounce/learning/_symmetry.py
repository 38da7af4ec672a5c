"""The board's eight symmetries, on positions and on the arrays that show them."""

import functools
import re
from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pounce import InputError, snails

_LAST = 6
_CELLS = [(row, column) for row in range(7) for column in range(7)]
_PIECE_PLANES = slice(0, 6)


class Symmetry(Enum):
    """A way to turn or mirror the board. The rules, and so all values, stay the same.

    It turns the board as the side to move sees it, with its home in row 0. So the observation and
    the actions of a turned position are the turned observation and actions, for either side.
    """

    # The bits mirror the columns, then mirror the rows, and then exchange rows and columns.
    IDENTITY = 0
    MIRROR_COLUMNS = 1
    MIRROR_ROWS = 2
    HALF_TURN = 3
    TRANSPOSE = 4
    TURN_RIGHT = 5
    TURN_LEFT = 6
    ANTI_TRANSPOSE = 7

    @property
    def inverse(self) -> "Symmetry":
        """The symmetry that undoes this one."""
        turns = {Symmetry.TURN_RIGHT: Symmetry.TURN_LEFT, Symmetry.TURN_LEFT: Symmetry.TURN_RIGHT}
        return turns.get(self, self)

    def position(self, position: snails.Position) -> snails.Position:
        """The image, with the same side to move and the same plies since a capture."""
        return self._position(position, position.to_move)

    def game(self, game: snails.Game) -> snails.Game:
        """The image of the whole game, which ends in the image of its present position."""
        viewer = game.position.to_move
        moves = [self._move(move, viewer) for move in game.moves]
        return snails.Game(self._position(game.positions[0], viewer), moves)

    def observations(self, observations: ArrayLike) -> NDArray[Any]:
        """The image of one observation, or of an array of them."""
        given = np.asarray(observations)
        _require_shape("observations", given, (7, 7, 8))
        rows, columns = _cell_images(self.inverse)
        image = given.copy()
        # The other planes are counters, which only borrow the shape of the board.
        image[..., _PIECE_PLANES] = given[..., rows, columns, _PIECE_PLANES]
        return image

    def actions(self, actions: ArrayLike) -> NDArray[np.int64]:
        """The image of an action's number, or of an array of them."""
        given = np.asarray(actions)
        if given.dtype.kind not in "iu" or ((given < 0) | (given >= snails.NUM_ACTIONS)).any():
            raise InputError(
                f"actions must be integers from 0 to {snails.NUM_ACTIONS - 1}; "
                "for a mask, call policies()"
            )
        return np.take(_action_images(self), given)

    def policies(self, policies: ArrayLike) -> NDArray[Any]:
        """The image of masks, probabilities or logits, whose last axis has an item an action."""
        given = np.asarray(policies)
        _require_shape("policies", given, (snails.NUM_ACTIONS,))
        return given[..., _action_images(self.inverse)]

    def _cell(self, cell: tuple[int, int], viewer: str = "red") -> tuple[int, int]:
        row, column = _seen_by(viewer, cell)
        column = _LAST - column if self.value & 1 else column
        row = _LAST - row if self.value & 2 else row
        return _seen_by(viewer, (column, row) if self.value & 4 else (row, column))

    def _move(self, move: snails.Move, viewer: str = "red") -> snails.Move:
        return snails.Move(self._cell(move.from_square, viewer), self._cell(move.to_square, viewer))

    def _position(self, position: snails.Position, viewer: str) -> snails.Position:
        ranks = [["."] * 7 for _ in range(7)]
        for cell in _CELLS:
            if piece := position.piece_at(cell):
                row, column = self._cell(cell, viewer)
                ranks[_LAST - row][column] = str(piece)
        board = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(map("".join, ranks)))
        return snails.Position(f"{board} {position.full_fen().partition(' ')[2]}")


def _seen_by(viewer: str, cell: tuple[int, int]) -> tuple[int, int]:
    return cell if viewer == "red" else (_LAST - cell[0], cell[1])


def _require_shape(name: str, array: NDArray[Any], last_axes: tuple[int, ...]) -> None:
    if array.shape[-len(last_axes) :] != last_axes:
        raise InputError(f"{name} has shape {array.shape}, which must end in {last_axes}")


@functools.cache
def _cell_images(symmetry: Symmetry) -> NDArray[np.int64]:
    """The row and the column of each cell's image."""
    return np.array([symmetry._cell(cell) for cell in _CELLS]).T.reshape(2, 7, 7)


@functools.cache
def _action_images(symmetry: Symmetry) -> NDArray[np.int64]:
    moves = list(map(snails.Position().move_of, range(snails.NUM_ACTIONS)))
    actions = {move: action for action, move in enumerate(moves)}
    return np.array([actions[symmetry._move(move)] for move in moves])
