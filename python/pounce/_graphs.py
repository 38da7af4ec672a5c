"""The graphs that people hold, made into the numbered lists that the solver takes."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, Protocol, runtime_checkable

from pounce._native import InputError


@runtime_checkable
class HasAdjacency(Protocol):
    """A NetworkX graph of any kind."""

    @property
    def adj(self) -> Mapping[Any, Iterable[Any]]: ...


Edges = Iterable[Iterable[int]] | Mapping[Any, Iterable[Any]] | HasAdjacency


class Neighbours(dict[Any, tuple[Any, ...]]):
    """Each named node's neighbours. It has a hash, so that a `Graph` has one."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


def frozen(edges: Edges) -> Neighbours | tuple[tuple[int, ...], ...]:
    """A copy that can be hashed, and read more than once."""
    if isinstance(edges, HasAdjacency):
        return Neighbours((node, tuple(targets)) for node, targets in edges.adj.items())
    if hasattr(edges, "nnz") or hasattr(edges, "columns"):  # SciPy's and pandas' matrices.
        raise _matrix_error()
    if isinstance(edges, Mapping):
        rows = [row.values() for row in edges.values() if isinstance(row, Mapping)]
        if any(not isinstance(entry, Mapping) and not entry for row in rows for entry in row):
            raise _matrix_error()
        named = Neighbours((node, tuple(targets)) for node, targets in edges.items())
        _refuse_matrix(list(named.values()))
        return named
    lists = tuple(map(tuple, edges))
    _refuse_matrix(lists)
    is_pairs = isinstance(edges, list) and all(type(r) is tuple and len(r) == 2 for r in edges)
    if is_pairs and (fault := why_not_simple(lists)):
        raise InputError(
            f"these may be pairs of nodes, since {fault}; give networkx.Graph(pairs) for edges, "
            "or a list of lists for each node's neighbours"
        )
    return lists


def _matrix_error() -> InputError:
    return InputError(
        "this looks like a matrix; give each node's neighbours, "
        "or a graph such as networkx.from_numpy_array(matrix)"
    )


def _refuse_matrix(rows: Any) -> None:
    """In an adjacency list, a row with an entry for each node is the list of all the nodes."""
    if all(len(row) == len(rows) for row in rows) and any(len(set(r)) < len(r) for r in rows):
        raise _matrix_error()


def why_not_simple(lists: tuple[tuple[int, ...], ...]) -> str | None:
    """A loop, a repeated neighbour or a one-way edge, which LeetCode 913 does not allow."""
    neighbours = {node: set(targets) for node, targets in enumerate(lists)}
    for node, targets in neighbours.items():
        if len(targets) < len(lists[node]):
            return f"node {node} lists a neighbour twice"
        if node in targets:
            return f"node {node} lists itself"
        for target in targets:
            if target in neighbours and node not in neighbours[target]:
                return f"the edge from node {node} to node {target} leads only one way"
    return None


class Numbering:
    """Counts named nodes in the order given. Nodes of lists keep their numbers."""

    def __init__(self, moves: object, cat_moves: object) -> None:
        given = [edges for edges in (moves, cat_moves) if edges is not None]
        named = [edges for edges in given if isinstance(edges, Neighbours)]
        if named and len(named) < len(given):
            raise InputError("moves and cat_moves must both have named nodes, or neither")
        self._names = list(dict.fromkeys(node for edges in named for node in edges))
        self._numbers = {name: number for number, name in enumerate(self._names)}

    def number(self, name: Any, role: str) -> Any:
        if not self._names:
            return name
        if name not in self._numbers:
            raise InputError(f"{role} {name!r:.60}, which is no node")
        return self._numbers[name]

    def name(self, number: int) -> Hashable:
        return self._names[number] if self._names else number

    def lists(self, edges: Any) -> Any:
        if not isinstance(edges, Neighbours):
            return edges
        lists = []
        for node in self._names:
            role = f"an edge leads from {node!r:.60} to"
            lists.append([self.number(target, role) for target in edges.get(node, ())])
        return lists
