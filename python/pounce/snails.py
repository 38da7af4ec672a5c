"""Cats, Rabbits and Snails: the rules, the engine, exact answers, and batches for learning."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pounce._native.snails import (
    NUM_ACTIONS,
    Answer,
    Batch,
    Engine,
    Game,
    Judgement,
    Kind,
    Move,
    Outcome,
    Oversight,
    Position,
    Proof,
    Referee,
    Refusal,
    Result,
    ScoreKind,
    Side,
    Tables,
    VectorEnv,
    action_masks,
    build_proof,
    build_tables,
    ending_names,
    level,
    observations,
    opening,
    review,
    sample,
    verify_proof,
)
from pounce._support import adopt_classes

__all__ = [
    "NUM_ACTIONS",
    "Analysis",
    "Answer",
    "Batch",
    "Engine",
    "FinishedTable",
    "FirstMove",
    "Game",
    "Judgement",
    "Kind",
    "Level",
    "Move",
    "MoveReview",
    "MoveScore",
    "MoveVerdict",
    "Outcome",
    "Oversight",
    "Piece",
    "Position",
    "Proof",
    "Referee",
    "Refusal",
    "Result",
    "Ruling",
    "Samples",
    "Score",
    "ScoreKind",
    "Side",
    "Square",
    "Step",
    "Tables",
    "Values",
    "Variation",
    "VectorEnv",
    "Verdict",
    "Verification",
    "action_masks",
    "build_proof",
    "build_tables",
    "ending_names",
    "level",
    "observations",
    "opening",
    "review",
    "sample",
    "verify_proof",
]

# The bindings fill these classes by position, so their fields keep their order.


class Square(NamedTuple):
    """A cell of the board. (0, 0) is a1, in Red's home row."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"


@dataclass(frozen=True)
class Piece:
    """It prints as its letter in FEN."""

    side: Side
    kind: Kind

    def __str__(self) -> str:
        return self.kind[0].upper() if self.side == Side.RED else self.kind[0]


@dataclass(frozen=True)
class Ruling:
    """The referee's answer to one request, with the facts behind it.

    For a refusal, `culprits` are the piece in the way or those that would threaten the mover's
    snail. For a played move, they are the pieces that now threaten the other snail.
    """

    answer: Answer
    refusal: Refusal | None
    move: Move | None
    captured: Kind | None
    culprits: list[Square]
    stalemates: bool


@dataclass(frozen=True)
class Score:
    """The worth of a position to the side to move, in hundredths of a rabbit.

    `mate_plies` is odd when the mover gives the mate, and even when the mover suffers it. A win
    or a loss that rests on a result table has none.
    """

    value: int
    mate_plies: int | None
    kind: ScoreKind = ScoreKind.ESTIMATE

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A pickle of version 1.0 has no kind, and only its mates were certain.
        if state["mate_plies"] is not None:
            vars(self)["kind"] = ScoreKind.WIN if state["mate_plies"] % 2 else ScoreKind.LOSS
        vars(self).update(state)


@dataclass(frozen=True)
class MoveScore:
    """A move's worth to the player who makes it. Its mate counts the move itself."""

    move: Move
    score: Score


@dataclass(frozen=True)
class Variation:
    """A line that the engine expects."""

    score: Score
    moves: list[Move]


@dataclass(frozen=True)
class Analysis:
    """What a search found, with the best line first and the `time` in seconds.

    `best_move` is the move to play, which below full skill is not always the best. It is None only
    if there is no legal move. `score` is the verdict on the position: what the rules, the tables
    and the proof know, and the search's opinion only of what they leave open. `known_moves` are
    the moves of which those three know something, the best first.
    """

    best_move: Move | None
    lines: list[Variation]
    depth: int
    nodes: int
    table_hits: int
    time: float
    score: Score = Score(0, None)
    known_moves: list[MoveScore] = field(default_factory=list)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A pickle of version 1.0 has only the lines' scores.
        if state["lines"]:
            vars(self)["score"] = state["lines"][0].score
        vars(self).update({"known_moves": [], **state})


@dataclass(frozen=True)
class Level:
    """An opponent's `skill` for `Engine`, and its `time` for `Engine.search`."""

    name: str
    skill: int
    time: float
    needs_proof: bool


@dataclass(frozen=True)
class MoveReview:
    """Both scores are for the player who moves.

    A sound move has no `judgement`, and its `oversight` then cost only time.
    """

    move: Move
    score: Score
    best_move: Move
    best_score: Score
    judgement: Judgement | None
    oversight: Oversight | None
    proved_safe: bool


@dataclass(frozen=True)
class Verdict:
    """The result for the side to move. `plies` to mate is None for a draw or a result table."""

    result: Result
    plies: int | None


@dataclass(frozen=True)
class MoveVerdict:
    """A move's verdict for the player who makes it. Its plies include the move."""

    move: Move
    verdict: Verdict


@dataclass(frozen=True)
class FinishedTable:
    """A table that was `built`, or else was there. `positions` are counted after symmetry."""

    material: str
    built: bool
    positions: int
    bytes: int
    seconds: float


@dataclass(frozen=True)
class FirstMove:
    """One of Red's first moves and its `result` for Red, which is None if it is not proved."""

    move: Move
    result: Result | None


@dataclass(frozen=True)
class Verification:
    """What `verify_proof` found. It is true if it is `ok`; otherwise `fault` says why not.

    A proof shows that its `start` is a draw, once `all` its positions are `checked`.
    """

    ok: bool
    checked: int
    all: bool
    start: Position | None
    fault: str | None

    def __bool__(self) -> bool:
        return self.ok


class Values(NamedTuple):
    """The tables' verdicts on a batch of positions.

    `results` is 1, 0 or -1 for the side to move, and `plies` to mate is -1 where there is no such
    number. Where `covered` is false no table knows, and they hold 0 and -1.
    """

    results: NDArray[np.int8]
    plies: NDArray[np.int32]
    covered: NDArray[np.bool_]


@dataclass(frozen=True, eq=False, repr=False)
class Samples:
    """Random positions of an ending, with `results` and `plies` as in `Values`.

    Three masks have a column for each action. `action_masks` has the legal moves, `sound_actions`
    those that keep the result, and `best_actions` those that also mate soonest or lose latest. All
    three are empty after a mate or a stalemate.
    """

    positions: list[Position]
    results: NDArray[np.int8]
    plies: NDArray[np.int32]
    observations: NDArray[np.int8]
    action_masks: NDArray[np.bool_]
    best_actions: NDArray[np.bool_]
    sound_actions: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.positions)

    def __repr__(self) -> str:
        wins, draws, losses = (np.count_nonzero(self.results == value) for value in (1, 0, -1))
        return f"<Samples: {wins} won, {draws} drawn, {losses} lost>"


class Step(NamedTuple):
    """What a `VectorEnv` or a `Batch` shows. The arrays are new, and have an item for each game.

    `rewards` are for the side that has just moved: 1 for a mate, and otherwise 0. Where
    `terminated` is true the game has ended: a `VectorEnv` then shows the start of the next, and a
    `Batch` the last position, with no legal action. The arrays are for the side `to_move`, which is
    0 for Red and 1 for Blue.
    """

    observations: NDArray[np.int8]
    action_masks: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    to_move: NDArray[np.int8]


adopt_classes(globals())
