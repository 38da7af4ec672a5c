"""Games and puzzles as PGN, and as links in the format of docs/internals/page.md."""

import dataclasses
import re
from urllib.parse import urlencode

from pounce import maze, snails

_SERVED_PAGE = "http://127.0.0.1:1728/"
_RESULTS = {"ongoing": "*", "red_wins": "1-0", "blue_wins": "0-1"}
_PGN_LINE_LENGTH = 79
_LETTERS_IN_LINKS = str.maketrans(".#*", "-xo")


def _own_start(game: snails.Game) -> str | None:
    fen = game.positions[0].full_fen()
    return None if fen == snails.Position().full_fen() else fen


def pgn(game: snails.Game) -> str:
    result = _RESULTS.get(game.outcome(), "1/2-1/2")
    tags = [f'[Result "{result}"]']
    if start := _own_start(game):
        tags += ['[SetUp "1"]', f'[FEN "{start}"]']
    first_ply = int(game.positions[0].to_move == "blue")
    words = []
    for ply, move in enumerate(game.moves, first_ply):
        number = f"{ply // 2 + 1}. " if ply % 2 == 0 else "1... " if ply == first_ply else ""
        words.append(f"{number}{move}")
    lines: list[str] = []
    for word in [*words, result]:
        if lines and len(lines[-1]) + len(word) < _PGN_LINE_LENGTH:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return "\n".join([*tags, "", *lines, ""])


def _link(page: str | None, view: str, fields: dict[str, object]) -> str:
    query = urlencode({name: value for name, value in fields.items() if value}, safe="/")
    return f"{(page or _SERVED_PAGE).partition('#')[0]}#/v1/{view}{query and '?'}{query}"


def game_link(game: snails.Game, page: str | None) -> str:
    moves = ".".join(map(str, game.moves))
    return _link(page, "snails/analyse", {"from": _own_start(game), "moves": moves})


def _changes(rules: maze.Rules, preset: str) -> dict[str, str]:
    """The switches that differ from the preset's, as fields of a link."""
    usual = dataclasses.asdict(maze.preset(preset))
    words = {"True": "yes", "False": "no", "None": "none"}
    return {
        re.sub("_(.)", lambda letter: letter[1].upper(), name): words.get(str(value), str(value))
        for name, value in dataclasses.asdict(rules).items()
        if value != usual[name]
    }


def puzzle_link(puzzle: maze.Puzzle, page: str | None) -> str:
    rows = "/".join(puzzle.grid).translate(_LETTERS_IN_LINKS)
    grid = re.sub(r"([-xo])\1+", lambda run: f"{len(run[0])}{run[1]}", rows)
    preset = min(("classic", "chase"), key=lambda name: len(_changes(puzzle.rules, name)))
    fields = {"grid": grid, "catJump": puzzle.cat_jump, "mouseJump": puzzle.mouse_jump}
    return _link(page, "maze/solve", {**fields, "rules": preset, **_changes(puzzle.rules, preset)})
