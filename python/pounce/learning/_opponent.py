"""The engine's levels as policies."""

import os
import random

from pounce import InputError, snails

# A level's time is spent as nodes, so that a seed gives the same game on every machine.
_NODES_PER_SECOND = 1_000_000

# Lower levels vary by their mistakes. Full skill makes none, so early in a game it chooses among
# its best few moves, of those that are within a margin (in hundredths of a rabbit) of the best.
_OPENING_PLIES, _OPENING_MOVES, _OPENING_MARGIN = 8, 4, 30


class Opponent:
    """A level from "beginner" to "perfect", or "random". Call it with a game to get its move.

    `nodes` is what it may search for a move, by default a million for each second of the level's
    time. `tables` and `proof` are folders; "perfect" needs a proof, by default the user's. The same
    seed gives the same moves.
    """

    def __init__(
        self,
        level: str = "easy",
        *,
        nodes: int | None = None,
        seed: int = 0,
        tables: str | os.PathLike[str] | None = None,
        proof: str | os.PathLike[str] | None = None,
    ) -> None:
        if nodes is not None and nodes < 1:
            raise InputError(f"nodes is {nodes}, and must be at least 1")
        self.level = level
        self.proof: snails.Proof | None = None
        self._random = random.Random(int(seed))
        self._engine: snails.Engine | None = None
        if level == "random":
            return
        try:
            setting = snails.level(level)
        except InputError as error:
            raise InputError(f"{error}, or else random") from None
        if setting.needs_proof or proof is not None:
            self.proof = snails.Proof(proof)
            proof = self.proof.folder
        self._nodes = nodes or round(setting.time * _NODES_PER_SECOND)
        self._has_full_skill = setting.skill == snails.level("master").skill
        self._engine = snails.Engine(
            setting.skill, seed, hash_megabytes=4, tables=tables, proof=proof
        )

    def __repr__(self) -> str:
        return f"<Opponent {self.level!r}>"

    def __call__(self, game: snails.Game) -> snails.Move:
        if not game.legal_moves():
            raise InputError(f"there is no legal move in {game.position!r}")
        if self._engine is None:
            return self._random.choice(sorted(game.legal_moves(), key=str))
        varies = self._has_full_skill and len(game.moves) < _OPENING_PLIES
        found = self._engine.search(game, nodes=self._nodes, lines=_OPENING_MOVES if varies else 1)
        assert found.best_move is not None
        if not varies or not found.lines or found.lines[0].score.mate_plies is not None:
            return found.best_move
        least = found.lines[0].score.value - _OPENING_MARGIN
        allowed = self.proof.safe_moves(game.position) if self.proof else game.legal_moves()
        others = [
            line.moves[0]
            for line in found.lines[1:]
            if line.score.value >= least and line.moves[0] in allowed
        ]
        return self._random.choice([found.best_move, *others])
