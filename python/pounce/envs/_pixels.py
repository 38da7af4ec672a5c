"""Frames for the render mode "rgb_array": a square for each cell and a shape for each piece."""

import numpy as np
from numpy.typing import NDArray

from pounce._drawing import COATS, GROUNDS, Figure, Scene

Frame = NDArray[np.uint8]

_IN_MAZE = {"food": "#fbc540", "mouse": "#14775c", "cat": "#c8560f"}


def _rgb(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def _stamp(frame: Frame, size: int, figure: Figure) -> None:
    """A cat is a square and a rabbit a diamond, like their moves. The rest are discs."""
    across = np.abs((np.arange(size) + 0.5) / size - 0.5)
    down = across[:, np.newaxis]
    if figure.animal == "cat":
        inside = np.maximum(across, down) < 0.3
    elif figure.animal == "rabbit":
        inside = across + down < 0.4
    else:
        inside = np.hypot(across, down) < 0.36
    colour = _IN_MAZE[figure.animal] if figure.coat == "ginger" else COATS[figure.coat]["shade"]
    top, left = figure.row * size, figure.column * size
    frame[top : top + size, left : left + size][inside] = _rgb(colour)


def frame_of(scene: Scene) -> Frame:
    shape = len(scene.ground), len(scene.ground[0])
    size = min(48, max(1, 768 // max(shape)))
    colours = np.zeros((128, 3), np.uint8)
    colours[list(map(ord, GROUNDS))] = list(map(_rgb, GROUNDS.values()))
    letters = np.frombuffer("".join(scene.ground).encode(), np.uint8).reshape(shape)
    frame: Frame = colours[letters].repeat(size, axis=0).repeat(size, axis=1)
    for figure in scene.figures:
        _stamp(frame, size, figure)
    return frame
