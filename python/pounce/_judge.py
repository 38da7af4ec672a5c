"""`pounce judge`, for a function."""

import html
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pounce import _drawing, _native, maze, snails
from pounce._worker import Worker

_METHODS = {"snails": "playAnimalGame", "maze": "canMouseWin"}


@dataclass(frozen=True, repr=False)
class Report:
    """What `judge` found. It prints as the command's report, and is true if it `passed`.

    The other fields are those of `pounce judge --json`: a `verdict` such as "wrongAnswer", how many
    `cases` ran, and the smallest failing `case` with what was `expected` and what it `got`.
    """

    passed: bool
    verdict: str
    cases: int
    case: dict[str, Any] | None
    expected: bool | list[str] | None
    got: bool | list[str] | None
    diagnosis: str | None
    text: str

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.text.rstrip()

    def _repr_html_(self) -> str:
        headline, _, rest = self.text.partition("\n")
        colour = "#2e8540" if self.passed else "#d2503c"
        return (
            f'<div><p style="color:{colour}"><strong>{html.escape(headline)}</strong></p>'
            f'{self._figure()}<pre style="white-space:pre-wrap">{html.escape(rest)}</pre></div>'
        )

    def _figure(self) -> str:
        """The failing maze, or the board that the first request with a wrong answer meets."""
        if self.case is None:
            return ""
        if "grid" in self.case:
            case = self.case
            rules = case.get("rules", "classic")
            puzzle = maze.Puzzle(case["grid"], case["catJump"], case["mouseJump"], rules)
            picture = _drawing.maze_svg(puzzle)
            caption = f"The cat jumps {case['catJump']} and the mouse {case['mouseJump']}."
        else:
            requests, referee = self.case["moves"], snails.Referee()
            if not requests:
                return ""
            got = self.got if isinstance(self.got, list) else []
            expected = self.expected if isinstance(self.expected, list) else []
            wrong = (at for at, (a, b) in enumerate(zip(got, expected)) if a != b)
            shown = next(wrong, len(requests) - 1)
            for request in requests[:shown]:
                referee.submit(request)
            picture = _drawing.board_svg(referee.position)
            caption = f"Before request {shown + 1}: {requests[shown]}"
        return (
            f'<figure style="margin:0">{picture}'
            f"<figcaption>{html.escape(caption)}</figcaption></figure>"
        )


def _callable(solution: Any, method: str) -> tuple[Callable[..., object], str]:
    """What to call, and its name in a test."""
    if hasattr(solution, method):
        if not isinstance(solution, type):
            return getattr(solution, method), f"{type(solution).__name__}().{method}"
        # As on a practice site, each case gets a new object.
        return lambda *case: getattr(solution(), method)(*case), f"{solution.__name__}().{method}"
    if isinstance(solution, type) or not callable(solution):
        raise TypeError(f"function must be a function, or a class with the method {method}")
    name = getattr(solution, "__qualname__", "").rpartition("<locals>.")[2].replace(".", "().")
    return solution, name if name and "<" not in name else "function"


def judge(
    game: str,
    function: Callable[..., object],
    *,
    rules: str | None = None,
    stage: int | None = None,
    seed: int = 1,
    effort: str = "normal",
    time_limit: float | None = None,
) -> Report:
    """Tests a solution of "snails" or "maze", shrinks a failure and names the mistake.

    `function` takes the problem's arguments; a class such as `Solution` will do too. It runs in a
    forked copy of this process, with your rights. The maze's `rules` are "classic" or "chase", a
    `stage` of Snails is 1 to 4, `effort` is "quick", "normal" or "thorough", and `time_limit` is
    in seconds for each case.
    """
    if game not in _METHODS:
        raise _native.InputError(f"game is {game!r:.40}, and must be snails or maze")
    call, name = _callable(function, _METHODS[game])
    worker = Worker(call)
    try:
        facts, text = _native.judge_worker(
            worker, name, game, rules, stage, seed, effort, time_limit
        )
    finally:
        worker.stop()
    found = json.loads(facts)
    keys = "passed", "verdict", "cases", "case", "expected", "got", "diagnosis"
    return Report(**{key: found.get(key) for key in keys}, text=text)


# Pickles name a class by its module, and this is the name that lasts.
Report.__module__ = "pounce"
