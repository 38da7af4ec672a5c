"""Cat and Mouse, on grids and on graphs: perfect play and random play."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pounce._graphs import Edges, Numbering, frozen
from pounce._native import maze as _native
from pounce._native.maze import (
    Animal,
    AtLimit,
    CatAtExit,
    Ending,
    Game,
    PerfectPlayer,
    Puzzle,
    SolvedMaze,
    Winner,
    odds,
    perfect_line,
    preset,
    random_line,
    simulate,
    solve,
)
from pounce._support import adopt_classes

__all__ = [
    "Advice",
    "Animal",
    "AtLimit",
    "CatAtExit",
    "Cell",
    "Ending",
    "Game",
    "Graph",
    "GraphLine",
    "GraphRules",
    "GraphState",
    "Line",
    "Odds",
    "PerfectPlayer",
    "Puzzle",
    "RatedMove",
    "Rules",
    "SolvedGraph",
    "SolvedMaze",
    "State",
    "Tally",
    "Values",
    "Verdict",
    "Winner",
    "odds",
    "perfect_graph_line",
    "perfect_line",
    "preset",
    "random_line",
    "simulate",
    "solve",
    "solve_graph",
]

# The bindings fill these classes by position, so their fields keep their order.


class Cell(NamedTuple):
    """(0, 0) is at the top left. Wherever a cell is wanted, any pair will do."""

    row: int
    column: int


@dataclass(frozen=True)
class Rules:
    """The five switches, by default as in `preset("classic")`. A turn is one animal's move.

    With `stay` an animal may stay put by choice. With `sticky_walls` a mouse beside a wall has no
    move.
    """

    first: Animal | str = Animal.MOUSE
    stay: bool = True
    sticky_walls: bool = False
    turn_limit: int | None = 1000
    at_limit: AtLimit | str = AtLimit.CAT


@dataclass(frozen=True)
class State:
    """A moment in a game."""

    mouse: tuple[int, int]
    cat: tuple[int, int]
    to_move: Animal | str = Animal.MOUSE
    turns_played: int = 0


@dataclass(frozen=True)
class Verdict:
    """The result of perfect play. `turns` are still to play, and None for an endless game."""

    winner: Winner
    turns: int | None


@dataclass(frozen=True)
class Line:
    """One game from the start. `cells` are where the mover ends in each turn.

    An endless game has no `turns`, and runs until a position first repeats. A line that is `cut`
    stops at 100,000 cells, short of the end.
    """

    winner: Winner
    ending: Ending
    turns: int | None
    cells: list[Cell]
    cut: bool


@dataclass(frozen=True)
class RatedMove:
    """A legal move, and the result of perfect play after it. The turns include its own."""

    cell: Cell
    verdict: Verdict


@dataclass(frozen=True)
class Advice:
    """What perfect play makes of a state. A game that is over has no moves."""

    verdict: Verdict
    best_move: Cell | None
    moves: list[RatedMove]


class Tally(NamedTuple):
    """How many random games had each result."""

    mouse: int
    cat: int
    draw: int


class Odds(NamedTuple):
    """The chance of each result under random play."""

    mouse: float
    cat: float
    draw: float


class Values(NamedTuple):
    """A solved maze as arrays. `valid` is true where both animals are on floor.

    `values` is 1 where the mouse wins, -1 where the cat does, and otherwise 0. `best_moves` has a
    last axis for the row and the column. It and `turns` are -1 where there are none.
    """

    values: NDArray[np.int8]
    turns: NDArray[np.int32]
    best_moves: NDArray[np.int16]
    valid: NDArray[np.bool_]


@dataclass(frozen=True)
class GraphRules:
    """By default those of LeetCode 913. An animal that has no move passes."""

    first: Animal | str = Animal.MOUSE
    stay: bool = False
    turn_limit: int | None = None
    at_limit: AtLimit | str = AtLimit.DRAW
    cat_at_exit: CatAtExit | str = CatAtExit.BARRED


@dataclass(frozen=True)
class Graph:
    """A game on a graph. It is checked when it is solved.

    `moves` is a NetworkX graph, a mapping from each node to those that it leads to, or such a list
    for each of the nodes 0, 1, 2 and so on. The cat has the same edges, unless it has `cat_moves`.
    The mouse wins by reaching an exit.
    """

    moves: Edges
    cat_moves: Edges | None = None
    mouse: Hashable = 1
    cat: Hashable = 2
    exits: Iterable[Hashable] = (0,)
    rules: GraphRules = field(default_factory=GraphRules)

    def __post_init__(self) -> None:
        object.__setattr__(self, "moves", frozen(self.moves))
        object.__setattr__(self, "exits", tuple(self.exits))
        if self.cat_moves is not None:
            object.__setattr__(self, "cat_moves", frozen(self.cat_moves))


@dataclass(frozen=True)
class GraphState:
    """A moment in a game on a graph."""

    mouse: Hashable
    cat: Hashable
    to_move: Animal | str = Animal.MOUSE
    turns_played: int = 0


@dataclass(frozen=True)
class GraphLine:
    """A `Line` on a graph."""

    winner: Winner
    ending: Ending
    turns: int | None
    nodes: list[Any]
    cut: bool


def _numbered(graph: Graph) -> tuple[Graph, Numbering]:
    """The same game on nodes counted from 0, which is what the solver takes."""
    if not isinstance(graph, Graph):
        raise TypeError(f"graph must be pounce.maze.Graph, not {type(graph).__name__}")
    nodes = Numbering(graph.moves, graph.cat_moves)
    numbered = Graph(
        nodes.lists(graph.moves),
        nodes.lists(graph.cat_moves),
        nodes.number(graph.mouse, "the mouse starts at"),
        nodes.number(graph.cat, "the cat starts at"),
        [nodes.number(node, "an exit is") for node in graph.exits],
        graph.rules,
    )
    return numbered, nodes


def solve_graph(graph: Graph, *, threads: int | None = None, memory: int | None = None) -> Winner:
    """The winner under perfect play."""
    return _native.solve_graph(_numbered(graph)[0], threads=threads, memory=memory)


def perfect_graph_line(
    graph: Graph, *, threads: int | None = None, memory: int | None = None
) -> GraphLine:
    """A game of perfect play: the winner hurries and the loser stalls."""
    numbered, nodes = _numbered(graph)
    line = _native.perfect_graph_line(numbered, threads=threads, memory=memory)
    return replace(line, nodes=[nodes.name(number) for number in line.nodes])


class SolvedGraph:
    """A graph solved for every place of the two animals."""

    def __init__(
        self, graph: Graph, *, threads: int | None = None, memory: int | None = None
    ) -> None:
        numbered, self._nodes = _numbered(graph)
        self._solved = _native.SolvedGraph(numbered, threads=threads, memory=memory)

    def verdict(self, state: GraphState) -> Verdict:
        """The result of perfect play from a state."""
        return self._solved.verdict(self._numbered(state))

    def best_move(self, state: GraphState) -> Any:
        """The node on which the mover ends its turn, or None if the game is over."""
        number = self._solved.best_move(self._numbered(state))
        return None if number is None else self._nodes.name(number)

    def _numbered(self, state: GraphState) -> GraphState:
        if not isinstance(state, GraphState):
            raise TypeError(f"state must be pounce.maze.GraphState, not {type(state).__name__}")
        mouse = self._nodes.number(state.mouse, "the mouse is at")
        return replace(state, mouse=mouse, cat=self._nodes.number(state.cat, "the cat is at"))


adopt_classes(globals())
