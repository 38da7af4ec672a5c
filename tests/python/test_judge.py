import os
import pickle
import runpy
import signal
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import pounce
from pounce import maze

EXAMPLES = Path(__file__).parents[2] / "examples"


def judged(game, function, **options):
    return pounce.judge(game, function, **{"effort": "quick", "time_limit": 120, **options})


def solution_of(game):
    return runpy.run_path(str(EXAMPLES / f"{game}.py"))["Solution"]


def drawn(report):
    return ElementTree.fromstring(report._repr_html_())


def test_right_solutions_pass(capfd):
    def chase(grid, cat_jump, mouse_jump):
        print("thinking")
        return maze.solve(maze.Puzzle(grid, cat_jump, mouse_jump, "chase")) != "draw"

    for report in (
        judged("snails", lambda moves: iter(pounce.play_animal_game(moves))),
        judged("maze", chase, rules="chase"),
    ):
        assert report and report.passed and report.cases > 200, report
        assert (report.verdict, report.case) == ("passed", None)
        assert str(report).startswith("Passed all")
    assert capfd.readouterr() == ("", "")


def test_a_mistake_is_shrunk_named_and_drawn():
    solution = solution_of("snails")
    report = judged("snails", solution)
    assert not report and report.verdict == "wrongAnswer"
    assert "own snail threatened" in report.diagnosis
    moves = report.case["moves"]
    assert report.expected == pounce.play_animal_game(moves) != report.got
    assert report.got == solution().playAnimalGame(moves)
    assert "assert Solution().playAnimalGame([" in report.text
    assert drawn(report).findtext("figure/figcaption").startswith(f"Before request {len(moves)}:")
    assert pickle.loads(pickle.dumps(report)) == report
    assert judged("snails", solution, stage=2).passed


def test_state_that_outlives_a_call_fails_and_stays_in_the_copy():
    earlier = []

    def referee(moves):
        answers = pounce.play_animal_game(earlier + moves)[len(earlier) :]
        earlier.extend(moves[:1])
        return answers

    report = judged("snails", referee)
    assert "keep state" in report.diagnosis
    assert "assert referee([" in report.text
    assert earlier == []


def raising(*_):
    print("<script>")
    raise KeyError("<b>")


def looping(*_):
    while True:
        pass


@pytest.mark.parametrize(
    ("function", "verdict", "words"),
    [
        (raising, "crash", "KeyError: '<b>'"),
        (lambda grid: True, "crash", "takes 1 positional argument"),
        (lambda *_: sys.exit(0), "crash", "SystemExit"),
        (lambda *_: os._exit(3), "crash", "exited with code 3"),
        (lambda *_: os.kill(os.getpid(), signal.SIGKILL), "crash", "died"),
        (lambda *_: None, "unreadableOutput", "true or false"),
        (lambda *_: "true", "unreadableOutput", "true or false"),
        (lambda *_: bytes(1 << 60), "memoryLimit", "memory"),
    ],
)
def test_a_solution_that_breaks_is_a_report(function, verdict, words):
    report = judged("maze", function)
    assert (report.passed, report.verdict) == (False, verdict)
    assert words in report.text
    tags = {element.tag.rpartition("}")[2] for element in drawn(report).iter()}
    assert "svg" in tags and not tags & {"script", "b"}


def test_an_endless_loop_is_ended():
    assert judged("maze", looping, time_limit=0.01).verdict == "timeLimit"


def test_deep_recursion_is_allowed():
    def deep(moves, depth=20_000):
        return (
            deep(moves, depth - 1) if depth and len(moves) == 1 else pounce.play_animal_game(moves)
        )

    assert judged("snails", deep, stage=1).passed


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("chess", {}, "snails or maze"),
        ("maze", {"rules": "quick"}, "neither classic nor chase"),
        ("maze", {"stage": 1}, "stages are for Snails"),
        ("snails", {"stage": 5}, "stage"),
        ("snails", {"effort": "some"}, "quick, normal, thorough"),
        ("snails", {"time_limit": float("nan")}, "time_limit"),
    ],
)
def test_bad_arguments_are_refused(game, options, cause):
    with pytest.raises(pounce.InputError, match=cause):
        judged(game, raising, **options)


def test_what_cannot_be_called_is_refused():
    for wrong in ("solution.py", solution_of("snails")):
        with pytest.raises(TypeError, match="canMouseWin"):
            judged("maze", wrong)
