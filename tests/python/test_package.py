import copy
import doctest
import inspect
import multiprocessing
import pickle
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import pounce
from pounce import maze, snails

SAMPLE = ["####F", "#C...", "M...."]


def test_play_animal_game(cases):
    for case in cases("referee"):
        assert pounce.play_animal_game(case["moves"]) == case["expected"]


def test_the_maze_problems():
    assert pounce.can_mouse_win(SAMPLE, 1, 2) is True
    assert pounce.can_mouse_win(SAMPLE, cat_jump=1, mouse_jump=1) is False
    assert pounce.cat_mouse_game([[1, 3], [0], [3], [0, 2]]) == 1
    assert pounce.cat_mouse_game([[2], [2], [0, 1]]) == 2
    assert pounce.cat_mouse_game([[2, 5], [3], [0, 4, 5], [1, 4, 5], [2, 3], [0, 2, 3]]) == 0


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: pounce.play_animal_game(["0 0 3 0", "0 0 3"]), "request 2: .* has 3 numbers"),
        (lambda: pounce.play_animal_game(["\ud800"]), "request 1"),
        (lambda: pounce.can_mouse_win(["MC", "F"], 1, 1), "row 1 has 1 cell"),
        (lambda: pounce.can_mouse_win(SAMPLE, 0, 1), "cat's jump is 0"),
        (lambda: pounce.can_mouse_win(SAMPLE, 1, 10**5000), "mouse_jump is out of range"),
        (lambda: pounce.cat_mouse_game([[1], [0, 7], []]), "7"),
        (lambda: snails.Position("7/7 w"), "2 ranks"),
        (lambda: snails.Position().after("a1a7"), "a1a7 is not a legal move"),
        (lambda: snails.Position().piece_at((7, 0)), r"square is \(7,0\)"),
        (lambda: snails.Position().piece_at("h1"), "a1 to g7"),
        (lambda: snails.Position().move_of(664), "action is 664, and must be at most 663"),
        (lambda: snails.Move("a1a8"), "a1 to g7"),
        (lambda: snails.Game(moves=["a1a4", "a1a4"]), r"moves\[1\]: a1a4"),
        (lambda: snails.Game().observation("green"), "choices are red, blue"),
        (lambda: snails.Engine(skill=21), "skill"),
        (lambda: snails.Engine().search(snails.Game(), time=float("nan")), "time is nan"),
        (lambda: snails.level("grand"), "beginner"),
        (lambda: snails.Tables("a\0b"), "not a path"),
        (lambda: snails.Tables(__file__), "not a folder"),
        (lambda: snails.sample("KRvK", 1), "not an ending"),
        (lambda: snails.sample("SvS", 1, seed=-1), "seed .* at least 0"),
        (lambda: maze.Puzzle(SAMPLE, rules="quick"), "neither classic nor chase"),
        (lambda: maze.Game(maze.Puzzle(SAMPLE)).play((9, 9)), "off the grid"),
        (lambda: maze.Game(maze.Puzzle(SAMPLE)).play((1, 2, 3)), "length 3"),
        (lambda: maze.solve(maze.Puzzle(SAMPLE), threads=0), "threads is 0"),
    ],
)
def test_bad_input_raises_a_value_error_that_names_the_cause(call, cause):
    with pytest.raises(pounce.InputError, match=cause) as caught:
        call()
    assert isinstance(caught.value, ValueError)


def test_a_wrong_type_is_named_with_its_place():
    with pytest.raises(TypeError, match=r"moves\[1\] must be str, not int"):
        pounce.play_animal_game(["0 0 3 0", 7])
    with pytest.raises(TypeError, match="moves must be a list, not str"):
        pounce.play_animal_game("0 0 3 0")
    with pytest.raises(TypeError, match="stay must be bool, not str"):
        maze.Puzzle(SAMPLE, rules=maze.Rules(stay="no"))


def test_work_past_the_memory_is_refused():
    with pytest.raises(pounce.ResourceError, match="memory"):
        snails.VectorEnv(2**31 - 1)
    with pytest.raises(pounce.ResourceError, match="memory"):
        snails.sample("SvS", 10**6, memory=10**6)


def values():
    puzzle = maze.Puzzle(SAMPLE, 2, 3, maze.Rules(stay=False, turn_limit=None))
    return [
        snails.Move("a1a4"),
        snails.Position().after("a1a2"),
        snails.Piece(snails.Side.BLUE, snails.Kind.CAT),
        snails.Verdict(snails.Result.WIN, 3),
        puzzle,
        puzzle.start,
        puzzle.rules,
        maze.Puzzle(SAMPLE, rules="chase"),
        maze.Graph([[1, 3], [0], [3], [0, 2]]),
    ]


@pytest.mark.parametrize("value", values(), ids=lambda value: type(value).__name__)
def test_values_survive_pickle_copy_and_repr(value):
    twins = [pickle.loads(pickle.dumps(value, p)) for p in range(pickle.HIGHEST_PROTOCOL + 1)]
    twins += [copy.copy(value), copy.deepcopy(value)]
    twins.append(eval(repr(value), vars(maze) | vars(snails)))
    assert all(twin == value and hash(twin) == hash(value) for twin in twins)
    assert all(repr(twin) == repr(value) for twin in twins)
    assert values().count(value) == 1
    assert b"_native" not in pickle.dumps(value)


def test_a_stored_pickle_still_loads():
    stored = b"cpounce.snails\nPosition\n(V6s/7/7/7/7/7/SC5 b - - 7 1\ntR."
    assert pickle.loads(stored).full_fen() == "6s/7/7/7/7/7/SC5 b - - 7 1"
    with pytest.raises(pounce.InputError):
        pickle.loads(stored.replace(b"SC5", b"SS5"))


def test_members_of_enumerations_keep_their_stored_texts():
    by_text = b"cpounce.snails\nRefusal\n(Vblocked_by_friend\ntR."
    by_name = b"cbuiltins\ngetattr\n(cpounce.maze\nEnding\nVMOUSE_EATS\ntR."
    assert pickle.loads(by_text) is snails.Referee().submit("0 0 0 3").refusal
    assert pickle.loads(by_name) is maze.perfect_line(maze.Puzzle(SAMPLE, 1, 2)).ending
    assert f"{snails.Side.RED} {snails.Answer.RED_WINS!r}" == "red Answer.RED_WINS"


def test_games_and_tools_are_pickled_by_their_arguments(tables, proof):
    puzzle = maze.Puzzle(SAMPLE)
    for original in (
        snails.Game(moves=["a1a2", "a7a6"]),
        snails.Referee(snails.Position().after("a1a2")),
        snails.Engine(skill=3, seed=9, tables=tables.folder),
        tables,
        proof,
        maze.Game(puzzle, [(2, 1)]),
        maze.PerfectPlayer(puzzle),
    ):
        assert repr(pickle.loads(pickle.dumps(original))) == repr(original)


def test_functions_and_methods_reach_other_processes(tables):
    position = snails.Position("s3C2/S6/7/7/7/7/7 w")
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(maze.solve, [maze.Puzzle(SAMPLE, 1, 2)]) == ["mouse"]
        assert pool.map(tables.probe, [position]) == [tables.probe(position)]


@pytest.mark.parametrize("module", [pounce, snails, maze])
def test_everything_public_has_a_docstring(module):
    for name in set(module.__all__) - {"NUM_ACTIONS"}:
        value = getattr(module, name)
        members = vars(value).items() if isinstance(value, type) else []
        native = [m for key, m in members if key[0] != "_" and hasattr(m, "__nb_signature__")]
        for item in (value, *native):
            signatures = getattr(item, "__nb_signature__", None)
            assert signatures[0][1] if signatures else inspect.getdoc(item), (name, item)


def test_the_optional_libraries_are_not_needed():
    script = "import sys; sys.modules.update(pettingzoo=None{}); import {}"
    for blocked, module in ((", gymnasium=None", "pounce.envs"), ("", "pounce.envs.gym")):
        subprocess.run([sys.executable, "-c", script.format(blocked, module)], check=True)


def figures_in(drawable):
    groups = ElementTree.fromstring(drawable._repr_svg_()).findall("{*}g[@class]")
    return sorted((group.get("class"), group.get("transform").split(")")[0]) for group in groups)


def test_pictures_show_each_animal_on_its_cell():
    game = snails.Game(snails.Position("6s/7/7/7/7/7/SC5 w"), ["b1b4"])
    assert figures_in(game) == [
        ("cat", "translate(1 3"),
        ("snail", "translate(0 6"),
        ("snail", "translate(6 0"),
    ]
    assert figures_in(maze.Game(maze.Puzzle(SAMPLE), [(2, 1)])) == [
        ("cat", "translate(1 1"),
        ("food", "translate(4 0"),
        ("mouse", "translate(1 2"),
    ]
    assert "var(" not in snails.Position()._repr_svg_()


def test_a_large_maze_has_a_small_picture_and_repr():
    puzzle = maze.Puzzle(["MCF" + "." * 1021] + [".#." * 341 + "."] * 1023)
    assert len(figures_in(puzzle)) == 3
    assert len(puzzle._repr_svg_()) < 500_000
    assert len(repr(puzzle)) < 100


@pytest.mark.parametrize("name", ["python.md", "learning.md"])
def test_the_manual_is_right(tables, name):
    page = Path(__file__).parents[2] / "docs" / name
    text = page.read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted > 0
    assert results.failed == 0
