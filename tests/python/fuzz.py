"""Calls everything public with odd arguments: fuzz.py SEED CALLS. It must not crash."""

import copy
import gc
import os
import pickle
import random
import re
import signal
import sys
import tempfile
import warnings
from collections import Counter

import numpy as np

import pounce
from pounce import maze, snails

native_maze = pounce._native.maze
EXPECTED = (ValueError, TypeError, pounce.ResourceError, ZeroDivisionError, KeyboardInterrupt)


class Broken:
    """Fails in each way that a conversion can ask."""

    def __index__(self, *_):
        return 1 // 0

    __iter__ = __len__ = __getitem__ = __fspath__ = __float__ = __array__ = __index__


class Meddler:
    """A number that changes the games while it is being read."""

    def __index__(self):
        for game in KINDS["Game"]:
            game.undo()
        gc.collect(0)
        return 1


PUZZLES = [
    maze.Puzzle("####F #C... M....", 1, 2),
    maze.Puzzle("MC", 4096, 4096, "chase"),
    maze.Puzzle(["M" + "." * 70 + "F"] + ["..#" * 24] * 3 + ["C" + "." * 71], 1, 3),
    maze.Puzzle("M#C#F", rules=maze.Rules(turn_limit=None)),
]
POSITIONS = [
    snails.Position(fen)
    for fen in (
        None,
        "sC5/S6/7/7/7/7/7 b",
        "s3C2/S6/7/7/7/7/7 w - - 1000000000 1",
        "3s2c/7/7/7/7/7/C2S3 w - - 199 1",
        "CCCCCCS/RRRRRRR/CCCCCCC/7/ccccccc/rrrrrrr/ccccccs w",
    )
]
NUMBERS = [0, 1, 1, 2, 2, 3, 6, 7, -1, 21, 663, 2**31 - 1, -(2**31), 2**63, 2**64 - 1, 2**64, True]
NUMBERS += [np.int8(2), Meddler()]
CELLS = [(0, 0), (1, 1), (2, 0), (2, 1), (0, 1), (-1, 0), (7, 7), (2**31 - 1, -(2**31))]
CELLS += [(Meddler(), Meddler()), (1,), np.array([2, 2])]
WORDS = ["", "a1", "a1a4", "a1a2", "a7a6", "e7b7", "a0z9", "0 0 3 0", "9" * 30 + " 0 0 0", "SvS"]
WORDS += ["SCvS", "SCCvSCC", "chase", "easy", "cat", "blue", "\0", "\ud800", "é" * 999, "MCF"]
WORDS += [position.full_fen() for position in POSITIONS]
STATES = [maze.State(a, b, "cat", n) for a in CELLS for b in CELLS[:3] for n in (0, -1, 2**31 - 1)]
STATES += [
    maze.GraphState(a, b, "mouse", n) for a in (0, 1, -1, 4) for b in (0, 2) for n in NUMBERS
]
GRAPHS = [
    maze.Graph(moves, cat_moves, exits=exits)
    for moves in ([], [[], [], []], [[1, 3], [0, 0, 1], [3], [0, 2]], [[-1], [2**31 - 1], [None]])
    for cat_moves in (None, None, [[0]])
    for exits in ((0,), (), (0, 0, 9))
]
# What is likely to suit a parameter, by a word of its type.
KINDS = {
    "Iterable[pounce.snails.Position]": [POSITIONS, POSITIONS[:1], []],
    "Iterable[pounce.snails.Game": [POSITIONS, [snails.Game(moves=["a1a2"])] * 2, []],
    "Iterable[str]": [WORDS[2:5], ["M.C", "..F"], ["SvS"], WORDS],
    "Iterable": [[], WORDS[3:5], CELLS[3:4], CELLS],
    "PathLike": [None, "here", "proof", "/dev/null/below", "x" * 5000, b"\xff"],
    "Position": POSITIONS,
    "Game": [snails.Game(p) for p in POSITIONS] + [maze.Game(p) for p in PUZZLES],
    "Puzzle": PUZZLES,
    "State": STATES,
    "Graph": GRAPHS,
    "Rules": ["chase", *(maze.Rules(turn_limit=n) for n in NUMBERS), maze.Rules(first=None)],
    "ArrayLike": [[0, 0], [1, 2], np.zeros((2, 2), int), np.array([2**63, 0], np.uint64), [[0], 0]],
    "tuple": CELLS + WORDS[:4],
    "float": [0, 0.001, -1.0, float("inf"), float("nan"), 10**400],
    "bool": [False, False, True],
    "int": NUMBERS,
    "str": WORDS,
}
CLASSES = [
    value
    for module in (snails, native_maze)
    for value in vars(module).values()
    if type(value) is type(snails.Position)
]
UNMADE = [kind.__new__(kind) for kind in CLASSES]
ODD = [None, ..., 1.5, b"a1a4", {}, {1: 2}, [None], [[]], object, Broken(), [Broken()] * 2, *UNMADE]
ODD += [UNMADE, np.zeros(3), np.array("x"), memoryview(b"ab")]
ODD += [value for values in KINDS.values() for value in values[:3]]
# These would only test the machine's memory.
SMALL = {
    "hash_megabytes": [1, 0, 2**31 - 1],
    "threads": [1, 2, -1, 2**31 - 1],
    "memory": [1, 10**7],
}


def instances():
    snails.build_tables("SCvSC", "here")
    snails.build_proof("proof", start=POSITIONS[3], all_placements=True)
    tools = [snails.Tables("here"), snails.Proof("proof"), snails.VectorEnv(2), snails.Referee()]
    tools += [snails.Engine(hash_megabytes=1, tables="here", proof="proof"), snails.Move("a1a4")]
    tools.append(snails.Batch(POSITIONS[:2]))
    tools += [kind(p) for kind in (maze.SolvedMaze, maze.PerfectPlayer) for p in PUZZLES]
    tools.append(native_maze.SolvedGraph(maze.Graph([[1, 3], [0], [3], [0, 2]])))
    return tools + POSITIONS + PUZZLES + KINDS["Game"] + UNMADE


def arguments(function, rng):
    signature = rng.choice(function.__nb_signature__)[0]
    chosen = {}
    for name, kind, default in re.findall(r"(\w+): ((?:\[.*?\]+|[^,=)])+)(=?)", signature):
        suited = next((values for word, values in KINDS.items() if word in kind), ODD)
        if name in SMALL:
            chosen[name] = rng.choice(SMALL[name])
        elif not default or rng.random() < 0.4:
            chosen[name] = rng.choice(suited if rng.random() < 0.85 else ODD)
    return chosen


def calls(subjects):
    """Each takes the random numbers."""

    def calling(target, described):
        return lambda rng: target(**arguments(described, rng))

    for module in (pounce, snails, maze):
        for name in module.__all__:
            if hasattr(function := getattr(module, name), "__nb_signature__"):
                yield name, calling(function, function)
    for name in ("solve_graph", "perfect_graph_line"):
        yield name, calling(getattr(maze, name), getattr(native_maze, name))
    for kind in CLASSES:
        yield kind.__name__, calling(kind, kind.__init__)
    for subject in subjects:
        for name, member in vars(type(subject)).items():
            label = f"{type(subject).__name__}.{name}"
            if isinstance(member, property):
                yield label, lambda _, s=subject, n=name: getattr(s, n)
            elif hasattr(member, "__nb_signature__") and name != "__new__":
                if name != "__init__" or not any(subject is unmade for unmade in UNMADE):
                    yield label, calling(getattr(subject, name), member)
        yield "copy", lambda _, s=subject: copy.deepcopy(s)
        yield "pickle", lambda rng, s=subject: pickle.loads(pickle.dumps(s, rng.randrange(6)))
        yield "class", lambda rng, s=subject: setattr(s, "__class__", rng.choice(CLASSES))
        yield "equal", lambda rng, s=subject: s == rng.choice(UNMADE)


def main(seed, count):
    warnings.simplefilter("ignore")
    rng, everything, results = random.Random(seed), list(calls(instances())), Counter()
    # Many of the calls would run for ever. Stopping them tests that too.
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    for _ in range(count):
        name, call = rng.choice(everything)
        try:
            try:
                signal.setitimer(signal.ITIMER_REAL, 0.02)
                call(rng)
            finally:
                signal.setitimer(signal.ITIMER_REAL, 0)
            results["answered"] += 1
        except EXPECTED:
            results["refused"] += 1
        except Exception as error:
            # A batch refuses an index as NumPy does.
            if not (name.endswith("item__") and isinstance(error, IndexError | OverflowError)):
                raise AssertionError(name) from error
    assert results["answered"] and results["refused"]
    print(results)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_DATA_HOME"] = folder
        main(int(sys.argv[1]), int(sys.argv[2]))
