"""Boards and mazes as text and as SVG, with the animals of the browser's page.

Each is first turned into a `Scene`. The environments paint the same scenes as pixels.
"""

import functools
import itertools
import math
import re
from pathlib import Path
from typing import NamedTuple

from pounce import _native, maze, snails

# A maze's terrain, and then a board's squares: light, dark, of the last move, and under threat.
GROUNDS = {".": "#f4efe1", "#": "#4b4a55", "*": "#b08d62"}
GROUNDS |= {"l": "#f0ebd5", "d": "#aec190", "m": "#f2d24b", "t": "#e0452f"}
SIDE = 7

# The values of the artwork's CSS variables. Not every SVG viewer knows such variables.
_PLAIN = {"pink": "#f9c3c0", "iris": "#f3e58a", "scarf": "0", "skin": "#ffe3c8"}
COATS = {
    "red": _PLAIN | {"fur": "#f4836c", "shade": "#d2503c", "cream": "#fff4e8", "ink": "#47150f"},
    "ginger": _PLAIN | {"fur": "#f5a347", "shade": "#cf6f1c", "cream": "#fff6e6", "ink": "#40220a"},
    "blue": _PLAIN
    | {"fur": "#2f5aa0", "shade": "#1b3767", "cream": "#c4d9f5", "ink": "#0b1730"}
    | {"skin": "#7fa3db", "pink": "#9db9e8", "scarf": "1"},
}


class Figure(NamedTuple):
    animal: str
    coat: str
    row: int
    column: int


class Scene(NamedTuple):
    """Rows of the letters of `GROUNDS`, from the top, and the figures that stand on them."""

    ground: list[str]
    figures: list[Figure]


def board_scene(position: snails.Position, marks: dict[tuple[int, int], str]) -> Scene:
    """`marks` give some squares another ground."""
    scene = Scene([""] * SIDE, [])
    for row, column in itertools.product(range(SIDE), repeat=2):
        scene.ground[SIDE - 1 - row] += marks.get((row, column), "dl"[(row + column) % 2])
        if piece := position.piece_at((row, column)):
            scene.figures.append(Figure(piece.kind, piece.side, SIDE - 1 - row, column))
    return scene


def maze_scene(puzzle: maze.Puzzle, state: maze.State | None) -> Scene:
    state = state or puzzle.start
    places = {"food": puzzle.food, "mouse": state.mouse, "cat": state.cat}
    return Scene(
        [re.sub("[MCF]", ".", row) for row in puzzle.grid],
        [Figure(name, "ginger", cell[0], cell[1]) for name, cell in places.items() if cell],
    )


@functools.cache
def _artwork(animal: str, coat: str) -> str:
    """The shapes of an animal, in a box of 100 by 100."""
    sheet = Path(_native.__file__).with_name("animals.svg").read_text(encoding="utf-8")
    (shapes,) = re.findall(f'<symbol id="{animal}"[^>]*>(.*?)</symbol>', sheet, re.DOTALL)
    return re.sub(r"var\(--(\w+)\)", lambda name: COATS[coat][name[1]], shapes)


def _figure(figure: Figure, size: float) -> str:
    x, y = figure.column + (1 - size) / 2, figure.row + (1 - size) / 2
    transform = f"translate({x:g} {y:g}) scale({size / 100:g})"
    shapes = _artwork(figure.animal, figure.coat)
    return f'<g class="{figure.animal}" transform="{transform}">{shapes}</g>'


def _box(row: int, column: int, ground: str, width: int, height: int) -> str:
    colour = GROUNDS[ground]
    return f'<rect x="{column}" y="{row}" width="{width}" height="{height}" fill="{colour}"/>'


def _svg(scene: Scene, title: str, overlay: str, margin: float = 0) -> str:
    """The `overlay` lies between the ground and the figures. All is measured in cells."""
    rows, columns = len(scene.ground), len(scene.ground[0])
    # A notebook stores the picture, so a large map is thinned to 128 cells a side.
    step = math.ceil(max(rows, columns) / 128)
    boxes = [_box(0, 0, ".", columns, rows)]
    for row, text in enumerate(scene.ground[::step]):
        for run in re.finditer(r"([^.])\1*", text[::step]):
            boxes.append(_box(row * step, run.start() * step, run[1], len(run[0]) * step, step))
    # On a large map the figures are larger than their cells, so that they can still be seen.
    size = max(1, max(rows, columns) / 24)
    margin += (size - 1) / 2
    width, height = columns + 2 * margin, rows + 2 * margin
    scale = min(48, 640 / max(width, height))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" role="img" '
        f'width="{math.ceil(width * scale)}" height="{math.ceil(height * scale)}" '
        f'viewBox="{-margin:g} {-margin:g} {width:g} {height:g}"><title>{title}</title>'
        f'<g shape-rendering="crispEdges">{"".join(boxes)}</g>{overlay}'
        f"{''.join(_figure(figure, size) for figure in scene.figures)}</svg>"
    )


def board_text(position: snails.Position) -> str:
    lines = [
        " ".join([str(row + 1), *(str(position.piece_at((row, c)) or ".") for c in range(SIDE))])
        for row in reversed(range(SIDE))
    ]
    return "\n".join([*lines, "  a b c d e f g", f"{position.to_move.title()} to move"])


def board_svg(position: snails.Position, last: snails.Move | None = None) -> str:
    marks: dict[tuple[int, int], str] = {}
    if last:
        marks = {last.from_square: "m", last.to_square: "m"}
    if position.threats():
        snail = snails.Piece(position.to_move, snails.Kind.SNAIL)
        squares = itertools.product(range(SIDE), range(SIDE))
        marks[next(square for square in squares if position.piece_at(square) == snail)] = "t"
    # Browsers lay out text badly at a size below one unit.
    parts = [
        '<g transform="scale(.01)" fill="#888" font-family="sans-serif" font-size="28" '
        'text-anchor="middle">'
    ]
    for index, letter in enumerate("abcdefg"):
        parts.append(f'<text x="{100 * index + 50}" y="730">{letter}</text>')
        parts.append(f'<text x="-20" y="{660 - 100 * index}">{index + 1}</text>')
    mover = COATS[position.to_move]["fur"]
    parts.append(f'<circle cx="720" cy="{680 if position.to_move == "red" else 20}" r="12" ')
    parts.append(f'fill="{mover}"/></g>')
    return _svg(board_scene(position, marks), position.fen(), "".join(parts), 0.4)


def maze_text(puzzle: maze.Puzzle, state: maze.State | None = None) -> str:
    scene = maze_scene(puzzle, state)
    rows = [list(row) for row in scene.ground]
    for figure in scene.figures:
        rows[figure.row][figure.column] = figure.animal[0].upper()
    return "\n".join(map("".join, rows))


def maze_svg(puzzle: maze.Puzzle, state: maze.State | None = None) -> str:
    rows, columns = puzzle.shape
    lines = ""
    if max(rows, columns) <= 64:
        across = "".join(f"M0 {row}h{columns}" for row in range(rows + 1))
        down = "".join(f"M{column} 0v{rows}" for column in range(columns + 1))
        lines = f'<path d="{across}{down}" stroke="#000" stroke-width=".03" opacity=".15"/>'
    mover = (state or puzzle.start).to_move
    title = f"A maze of {rows} by {columns} cells, with the {mover} to move"
    return _svg(maze_scene(puzzle, state), title, lines)
