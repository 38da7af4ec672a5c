"""A match between two policies, with the statistics of `pounce snails match`."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import SupportsIndex

from pounce import InputError, snails
from pounce._native.snails import estimate_elo
from pounce.learning._opponent import Opponent

Policy = Callable[[snails.Game], snails.Move | str | SupportsIndex]

_WINNERS = {snails.Outcome.RED_WINS: "red", snails.Outcome.BLUE_WINS: "blue"}
_OPENING_PLIES = 6
# So many openings in a row that are over or were seen already mean that there are no more.
_MOST_USELESS_OPENINGS = 1000


@dataclass(frozen=True)
class MatchResult:
    """The policy's results, and its lead in Elo with the ends of the 95% interval.

    `pairs` counts the openings that gave it 0, 0.5, 1, 1.5 and 2 points. After only wins or only
    losses, `elo` and one end are infinite. `games` has each opening's two games, first the one in
    which the policy was Red.
    """

    wins: int
    draws: int
    losses: int
    pairs: tuple[int, ...]
    elo: float
    elo_low: float
    elo_high: float
    games: list[snails.Game] = field(repr=False, compare=False)

    def __str__(self) -> str:
        return (
            f"+{self.wins} ={self.draws} -{self.losses}, "
            f"Elo {self.elo:+.0f} ({self.elo_low:+.0f} to {self.elo_high:+.0f})"
        )


def match(
    policy: Policy,
    opponent: Policy | str = "easy",
    games: int = 100,
    *,
    openings: Iterable[snails.Game | snails.Position] | None = None,
    seed: int = 1,
) -> MatchResult:
    """Plays a policy against a level or another policy, from both sides of each opening.

    A policy takes a `Game`, which is its own to change, and returns a move or an action. An illegal
    one raises `InputError`. Openings are six random plies, or else the first of `openings`. Those
    that are over or repeat an earlier one are passed over, since they are no new evidence.
    """
    if games < 2 or games % 2 != 0:
        raise InputError(f"games is {games}, and must be even and positive")
    other = Opponent(opponent, seed=seed) if isinstance(opponent, str) else opponent
    if openings is None:
        proofs = [side.proof for side in (policy, other) if isinstance(side, Opponent)]
        openings = _random_openings(random.Random(int(seed)), next(filter(None, proofs), None))
    played: list[snails.Game] = []
    half_points: list[int] = []
    for opening in _first_distinct(openings, games // 2):
        for side, red, blue in (("red", policy, other), ("blue", other, policy)):
            game = _play(opening, red, blue, number=len(played) + 1)
            played.append(game)
            winner = _WINNERS.get(game.outcome())
            half_points.append(1 if winner is None else 2 if winner == side else 0)
    sums = [first + second for first, second in zip(half_points[::2], half_points[1::2])]
    pairs = tuple(map(sums.count, range(5)))
    elo, low, high = estimate_elo(pairs)
    wins, draws, losses = map(half_points.count, (2, 1, 0))
    return MatchResult(wins, draws, losses, pairs, elo, low, high, played)


def _copy(game: snails.Game) -> snails.Game:
    return snails.Game(game.positions[0], game.moves)


def _play(opening: snails.Game, red: Policy, blue: Policy, number: int) -> snails.Game:
    game = _copy(opening)
    while not game.is_over():
        side = game.position.to_move
        move = (red if side == "red" else blue)(_copy(game))
        try:
            game.play(move)
        except InputError as error:
            raise InputError(f"game {number}, {side} to move: {error}") from None
    return game


def _random_openings(rng: random.Random, proof: snails.Proof | None) -> Iterator[snails.Game]:
    """With a proof both sides keep to its moves, so that a perfect player can take either."""
    if proof and not proof.holds(snails.Position()):
        raise InputError(f"the proof in {proof.folder} is of another start; give `openings`")
    while True:
        game = snails.Game()
        while len(game.moves) < _OPENING_PLIES and not game.is_over():
            moves = proof.safe_moves(game.position) if proof else game.legal_moves()
            game.play(rng.choice(sorted(moves, key=str)))
        yield game


def _first_distinct(
    openings: Iterable[snails.Game | snails.Position], count: int
) -> list[snails.Game]:
    chosen: dict[snails.Position, snails.Game] = {}
    failures = 0
    for opening in openings:
        game = opening if isinstance(opening, snails.Game) else snails.Game(opening)
        is_new = not game.is_over() and game.position not in chosen
        if is_new:
            chosen[game.position] = game
        failures = 0 if is_new else failures + 1
        if len(chosen) == count:
            return list(chosen.values())
        if failures == _MOST_USELESS_OPENINGS:
            break
    raise InputError(
        f"{2 * count} games need {count} different openings that are not over, "
        f"and {len(chosen)} were found"
    )
