"""Graphs as people hold them."""

import dataclasses
import itertools
import pickle

import networkx as nx
import numpy as np
import pytest

import pounce
from pounce import InputError, maze


def test_a_networkx_graph_keeps_its_names():
    board = nx.grid_2d_graph(4, 4)
    lists = [[4 * r + c for r, c in board[cell]] for cell in sorted(board)]
    winners = set()
    for mouse, cat in itertools.permutations(sorted(board)[1:], 2):
        line = maze.perfect_graph_line(maze.Graph(board, mouse=mouse, cat=cat, exits=[(0, 0)]))
        plain = maze.Graph(lists, mouse=4 * mouse[0] + mouse[1], cat=4 * cat[0] + cat[1])
        assert line.nodes == [divmod(node, 4) for node in maze.perfect_graph_line(plain).nodes]
        assert line.winner == maze.solve_graph(plain)
        winners.add(line.winner)
    assert {"mouse", "cat"} <= winners


def test_a_mapping_has_named_nodes_and_one_way_edges():
    rooms = {"hall": ["door"], "den": {"hall"}, "attic": ("den",), "door": []}
    for moves in (rooms, nx.DiGraph(rooms), nx.DiGraph(rooms).adj):
        graph = maze.Graph(moves, mouse="hall", cat="attic", exits=["door"])
        assert maze.solve_graph(graph) == "mouse"
        assert maze.SolvedGraph(graph).best_move(maze.GraphState("den", "attic", "cat")) == "den"
        assert {graph} == {pickle.loads(pickle.dumps(graph))} == {dataclasses.replace(graph)}
    assert maze.solve_graph(maze.Graph({3: [0, 2], 2: [3], 1: [0], 0: [1, 3]})) == "mouse"
    with pytest.raises(InputError, match="the mouse starts at 1, which is no node"):
        maze.solve_graph(maze.Graph(rooms))
    with pytest.raises(InputError, match="from 'a' to 'b', which is no node"):
        maze.solve_graph(maze.Graph({"a": ["b"]}))


def test_a_matrix_or_a_list_of_pairs_is_refused():
    matrix = nx.to_numpy_array(nx.path_graph(4), dtype=int)
    rows = matrix.tolist()
    table = {node: dict(enumerate(row)) for node, row in enumerate(rows)}
    for moves in (matrix, matrix.astype(bool), matrix * 2.0, rows, dict(enumerate(rows)), table):
        with pytest.raises(InputError, match="matrix"):
            maze.Graph(moves)
    with pytest.raises(InputError, match="pairs"):
        maze.Graph(list(nx.cycle_graph(5).edges))
    with pytest.raises(InputError, match="one way"):
        pounce.cat_mouse_game([[1], [0], [1]])
    assert maze.solve_graph(maze.Graph(np.array([[1, 2], [0, 2], [0, 1]]))) == "mouse"
