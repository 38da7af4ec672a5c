import io
import random

import pytest

import pounce
from pounce import maze, snails

SAMPLE = ["####F", "#C...", "M...."]
MAP = "type octile\nheight 3\nwidth 4\nmap\n@..T\n....\n@...\n"
PGN = '[Event "Club"]\n\n1. a1a4 {bold} a7a5 (1... g7g5 2. g1g4) 2. a4a5 *\n'


def story(game):
    return game.positions[0].full_fen(), [str(move) for move in game.moves]


@pytest.mark.parametrize(
    "text",
    [
        PGN,
        PGN.replace("\n", "\r\n").encode("utf-16"),
        io.StringIO(PGN),
        io.BytesIO(PGN.encode("utf-8-sig")),
        'moves = ["0 0 3 0", "6 0 4 0", "3 0 4 0"]',
        '{"format":1,"from":"c2s2c/2r1r2/7/7/7/2R1R2/C2S2C w","moves":["a1a4","a7a5","a4a5"]}',
        "position startpos moves a1a4 a7a5 a4a5",
    ],
    ids=["pgn", "utf-16", "text file", "binary file", "pasted", "saved", "uci"],
)
def test_a_game_is_read_in_every_form(text):
    assert story(snails.Game.read(text)) == (snails.Position().full_fen(), ["a1a4", "a7a5", "a4a5"])


def test_a_path_is_read_and_named_in_an_error(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text(PGN * 2)
    assert [len(game.moves) for game in snails.Game.read_all(path)] == [3, 3]
    path.write_text("1. a1a4 Ca5")
    with pytest.raises(pounce.InputError, match=r"games\.pgn', case 1, line 1, column 9"):
        snails.Game.read(path)
    with pytest.raises(FileNotFoundError):
        snails.Game.read(tmp_path / "none.pgn")


def test_pgn_reads_back_as_the_same_game():
    rng, outcomes = random.Random(1), set()
    starts = [None, "3s2c/7/7/7/7/7/C2S3 b", "3s2c/7/7/7/7/7/C2S3 w - - 190 1"]
    for start in [*starts, "sC5/S6/7/7/7/7/7 b"] * 12:
        game = snails.Game(snails.Position(start))
        for _ in range(rng.choice([0, 1, 2, 300])):
            if not game.is_over():
                game.play(rng.choice(sorted(game.legal_moves(), key=str)))
        assert story(snails.Game.read(game.pgn())) == story(game)
        assert max(map(len, game.pgn().splitlines())) < 80
        outcomes.add(game.pgn().split()[-1])
    assert outcomes >= {"*", "1-0", "1/2-1/2"}


def test_pgn_gives_the_start_and_the_result():
    game = snails.Game(snails.Position("S3c2/s6/7/7/7/7/7 b"), ["e7b7"])
    assert game.pgn() == (
        '[Result "0-1"]\n[SetUp "1"]\n[FEN "S3c2/s6/7/7/7/7/7 b - - 0 1"]\n\n1... e7b7 0-1\n'
    )


def test_a_refused_request_is_left_out_of_a_list_and_is_damage_in_a_record():
    with pytest.warns(UserWarning, match="refuse"):
        game = snails.Game.read('["0 0 3 0", "6 0 2 0", "6 0 4 0"]')
    assert story(game)[1] == ["a1a4", "a7a5"]
    with pytest.raises(pounce.InputError, match="game 2: move 2 is refused"):
        snails.Game.read_all(PGN + '[Event "?"]\n1. a1a4 a7a1 *')


@pytest.mark.parametrize(
    ("text", "arguments", "puzzle"),
    [
        (f"Input: grid = {SAMPLE}, catJump = 1, mouseJump = 2", {}, maze.Puzzle(SAMPLE, 1, 2)),
        ("\n".join(SAMPLE), {"cat_jump": 3, "mouse_jump": 2}, maze.Puzzle(SAMPLE, 3, 2)),
        ('{"grid": ["M.C.F"], "rules": "chase"}', {}, maze.Puzzle("M.C.F", rules="chase")),
        ('{"grid": ["M.C.F"], "rules": "chase"}', {"rules": "classic"}, maze.Puzzle("M.C.F")),
        (
            "M.C",
            {"rules": maze.Rules(turn_limit=None, at_limit="draw")},
            maze.Puzzle("M.C", rules=maze.Rules(turn_limit=None, at_limit="draw")),
        ),
        (MAP, {"mouse": (1, 1), "cat": (1, 2), "food": (2, 1)}, maze.Puzzle("#..# .MC. #F..")),
    ],
)
def test_a_puzzle_is_read_and_arguments_win(text, arguments, puzzle):
    assert maze.Puzzle.read(text, **arguments) == puzzle
    assert maze.Puzzle.read_all(text, **arguments) == [puzzle]


def test_the_readers_notes_are_warnings():
    with pytest.warns(UserWarning, match="diagonal"):
        maze.Puzzle.read('{"grid": ["M.C.F"], "diagonal": true}')


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: snails.Game.read(""), "empty"),
        (lambda: snails.Game.read(PGN * 2), "several games; read_all"),
        (lambda: maze.Puzzle.read('["MCF"] 1 1\n["CMF"] 1 1'), "several mazes"),
        (lambda: maze.Puzzle.read(MAP), "no mouse.*mouse=, cat= and food="),
        (lambda: maze.Puzzle.read(MAP, mouse=(0, 0), cat=(1, 2), food=(2, 1)), "wall"),
        (lambda: maze.Puzzle.read("MCF", cat_jump=0), "cat_jump is 0"),
    ],
)
def test_bad_text_is_refused_without_the_commands_options(call, cause):
    with pytest.raises(pounce.InputError, match=cause) as caught:
        call()
    assert "--" not in str(caught.value)


def test_links_follow_the_pages_format():
    page = "http://127.0.0.1:1728/#/v1/"
    assert snails.Game().link() == page + "snails/analyse"
    game = snails.Game(snails.Position("3s2c/7/7/7/7/7/C2S3 b - - 4 1"), ["g7g5", "a1a2"])
    assert game.link("https://example.org/pounce/#/v1/maze/solve") == (
        "https://example.org/pounce/#/v1/snails/analyse"
        "?from=3s2c/7/7/7/7/7/C2S3+b+-+-+4+1&moves=g7g5.a1a2"
    )
    assert maze.Puzzle(SAMPLE, 1, 2).link() == (
        page + "maze/solve?grid=4xF/xC3-/M4-&catJump=1&mouseJump=2&rules=classic"
    )
    rules = maze.Rules(first="cat", stay=False, turn_limit=None, at_limit="draw")
    assert maze.Puzzle("M**C", rules=rules).link() == (
        page + "maze/solve?grid=M2oC&catJump=1&mouseJump=1&rules=chase"
        "&stickyWalls=no&turnLimit=none"
    )
