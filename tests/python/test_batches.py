import copy
import itertools
import pickle
from collections import Counter

import numpy as np
import pytest

import pounce
from pounce import snails
from pounce.snails import Batch, Game, Move, Position, VectorEnv

CELLS = list(itertools.product(range(7), repeat=2))
# The manual's definition of the actions, for Red.
ACTIONS = [
    (a, b)
    for a, b in itertools.permutations(CELLS, 2)
    if sorted([abs(a[0] - b[0]), abs(a[1] - b[1])]) in ([0, 1], [0, 2], [0, 3], [1, 1], [2, 2])
]


def seen_by(side, cell):
    return cell if side == "red" else (6 - cell[0], cell[1])


def plain_observation(game, side):
    """From the manual's table of planes."""
    position, planes = game.position, np.zeros((7, 7, 8), np.int8)
    for cell in CELLS:
        if piece := position.piece_at(cell):
            plane = ["cat", "rabbit", "snail"].index(piece.kind) + 3 * (piece.side != side)
            planes[(*seen_by(side, cell), plane)] = 1
    planes[..., 6] = game.positions.count(position) > 1
    planes[..., 7] = np.arange(49).reshape(7, 7) < position.plies_since_capture * 49 // 200
    return planes


def test_actions_are_numbered_as_the_manual_says():
    assert len(ACTIONS) == snails.NUM_ACTIONS
    for position in (Position(), Position().after("a1a2")):
        for action, cells in enumerate(ACTIONS):
            assert position.move_of(action) == Move(*(seen_by(position.to_move, c) for c in cells))
        for move in position.legal_moves():
            assert position.move_of(position.action_of(move)) == move


def test_observations_are_as_the_manual_says():
    rng, game = np.random.default_rng(1), Game(moves=["a1a2", "a7a6", "a2a1", "a6a7"])
    while not game.is_over():
        for side in ("red", "blue"):
            assert np.array_equal(game.observation(side), plain_observation(game, side))
        game.play(rng.choice(game.legal_moves()))
    assert len(game.moves) > 50


def test_every_step_is_that_of_a_game(cases):
    fens = {case["fen"] for case in cases("perft")}
    fens |= {"s3C2/S6/7/7/7/7/7 w", "S3c2/s6/7/7/7/7/7 b", "6s/7/7/7/7/7/SC5 w - - 190 1"}
    starts = [Position(fen) for fen in sorted(fens) if not Game(Position(fen)).is_over()]
    env, endings = VectorEnv(48, seed=1, starts=starts), Counter()
    step = env.reset()
    games = [Game(position) for position in env.positions()]
    for _ in range(600):
        actions = env.random_actions()
        # The first games shuffle to and fro, and so repeat themselves.
        actions[:12] = step.action_masks[:12].argmax(axis=1)
        step, positions = env.step(actions), env.positions()
        for index, game in enumerate(games):
            game.play(game.position.move_of(actions[index]))
            assert step.terminated[index] == game.is_over()
            assert step.rewards[index] == game.outcome().endswith("_wins")
            if game.is_over():
                endings[game.outcome()] += 1
                assert positions[index] in starts
                games[index] = Game(positions[index])
        assert [p.full_fen() for p in positions] == [game.position.full_fen() for game in games]
        assert np.array_equal(step.observations, [game.observation() for game in games])
        assert np.array_equal(step.observations, snails.observations(games))
        assert np.array_equal(step.observations, snails.observations(env.games()))
        assert np.array_equal(step.action_masks, snails.action_masks(positions))
        assert list(step.to_move) == [position.to_move == "blue" for position in positions]
    assert set(endings) == set(snails.Outcome) - {"ongoing"}


SHUFFLE = ["a1a2", "a7a6", "a2a1", "a6a7"]


def test_a_batch_plays_games_to_their_ends_and_keeps_them():
    fens = ["s3C2/S6/7/7/7/7/7 w", "S3c2/s6/7/7/7/7/7 b", "6s/7/7/7/7/7/SC5 w - - 190 1", None]
    games = [Game(Position(fen)) for fen in fens for _ in range(12)]
    games += [Game(moves=(SHUFFLE * 3)[:plies]) for plies in range(12)]
    batch = Batch(games)
    step = batch.observe()
    for ply in range(400):
        assert batch.outcomes() == [game.outcome() for game in games]
        assert [p.full_fen() for p in batch.positions()] == [g.position.full_fen() for g in games]
        assert np.array_equal(step.observations, [game.observation() for game in games])
        assert np.array_equal(step.action_masks.any(axis=1), ~step.terminated)
        was_over, actions = step.terminated, batch.random_actions(seed=ply)
        assert np.array_equal(actions == -1, was_over)
        # What is made from a batch's games knows all that it knew.
        step = (batch := pickle.loads(pickle.dumps(batch)) if ply % 7 == 0 else batch).step(actions)
        for index in np.flatnonzero(~was_over):
            games[index].play(actions[index])
        mated = np.array([game.outcome().endswith("_wins") for game in games])
        assert np.array_equal(step.rewards, mated & ~was_over)
    assert set(batch.outcomes()) >= {"red_wins", "blue_wins", "repetition", "no_capture"}


def test_a_search_sees_a_repetition_through_a_batch():
    game = Game(moves=(SHUFFLE * 2)[:-1])
    root = Batch([Position(), game])
    actions = np.flatnonzero(root.observe().action_masks[1])
    children = root[np.ones_like(actions)]
    step = children.step(actions)
    assert list(actions[step.terminated]) == [game.position.action_of("a6a7")]
    assert children[step.terminated].outcomes() == ["repetition"]
    assert root[-1].moves == game.moves


def test_a_batch_is_indexed_as_an_array_is():
    positions = np.array([Position().after(move) for move in Position().legal_moves()[:5]])
    batch = Batch(positions)
    for index in (slice(1, 4), slice(None, None, -2), [4, 0, -1], [], np.arange(5) % 2 == 0):
        assert batch[index].positions() == list(positions[index])
    assert batch[np.int8(2)].position == positions[2]
    for index in (5, [0, -6], [[0]], 0.5, np.ones(4, bool)):
        with pytest.raises(IndexError):
            batch[index]
    for twin in (batch.copy(), copy.copy(batch), copy.deepcopy(batch), batch[:], Batch(batch)):
        assert twin.positions() == list(positions)
        twin.step(twin.random_actions())
    batch[::-1] = batch
    batch[0] = Position()
    assert batch.positions() == [Position(), *positions[3::-1]]
    with pytest.raises(pounce.InputError, match="chooses 2 of the games, and the batch .* has 5"):
        batch[:2] = batch


def test_a_batch_refuses_a_game_played_on_past_200_plies():
    assert Batch([Game(moves=SHUFFLE * 50)]).outcomes() == ["repetition"]
    with pytest.raises(pounce.InputError, match=r"games\[1\]: .* played on"):
        Batch([Game(), Game(moves=SHUFFLE * 51)])


def test_a_position_takes_actions_and_knows_its_outcome():
    position = Position("S3c2/s6/7/7/7/7/7 b")
    assert position.outcome() == "ongoing"
    assert position.after(np.int64(position.action_of("e7b7"))).outcome() == "blue_wins"
    assert Position("6s/7/7/7/7/7/SC5 w - - 200 1").outcome() == "no_capture"
    for action in (-1, 663, 664):
        with pytest.raises(pounce.InputError):
            Position().after(action)


def test_masks_hold_the_legal_moves(cases):
    positions = [Position(case["fen"]) for case in cases("perft")]
    for position, mask in zip(positions, snails.action_masks(positions), strict=True):
        assert set(map(position.move_of, np.flatnonzero(mask))) == set(position.legal_moves())


def play(env, plies=30):
    for _ in range(plies):
        env.step(env.random_actions())
    return env.positions()


def test_a_seed_repeats_a_run():
    used = VectorEnv(8, seed=2)
    other = play(used)
    used.reset(seed=1)
    assert play(used) == play(VectorEnv(8, seed=1)) != other


def test_random_actions_are_uniform():
    counts = Counter(VectorEnv(23_000, seed=1).random_actions())
    assert len(counts) == 23
    assert all(880 < count < 1120 for count in counts.values())


def test_a_steps_arrays_are_the_callers_to_keep():
    env = VectorEnv(4, seed=1)
    first = env.reset()
    kept = [array.copy() for array in first]
    play(env)
    del env
    assert all(np.array_equal(a, b) for a, b in zip(first, kept, strict=True))


@pytest.mark.parametrize(
    "form",
    [
        list,
        tuple,
        lambda a: a.astype(np.uint16),
        lambda a: a.astype(">i4"),
        lambda a: a.repeat(2)[::2],
    ],
)
def test_actions_come_in_any_integer_form(form):
    env = VectorEnv(5, seed=1)
    actions = env.random_actions()
    env.step(form(actions))
    assert env.positions() == [Position().after(Position().move_of(a)) for a in actions]


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([0, 0], r"shape \(2,\), and must have shape \(3,\)"),
        ([[0, 0, 0]], r"shape \(1, 3\)"),
        (0, r"shape \(\)"),
        ([0.0, 0.0, 0.0], "float64"),
        ([True, False, True], "bool"),
        ([0, 0, -1], r"actions\[2\] is -1"),
        ([0, 0, 65536], r"actions\[2\] is 65536"),
        ([0, 0, 663], r"actions\[2\] is 663, and g7f7 is not a legal move"),
    ],
)
def test_bad_actions_change_nothing(actions, cause):
    env = VectorEnv(3)
    with pytest.raises(pounce.InputError, match=cause):
        env.step(actions)
    assert env.positions() == [Position()] * 3


@pytest.mark.parametrize("fens", [[], ["sC5/S6/7/7/7/7/7 b"], ["6s/7/7/7/7/7/SC5 w - - 200 1"]])
def test_a_start_must_have_a_game_in_it(fens):
    with pytest.raises(pounce.InputError, match="start"):
        VectorEnv(1, starts=map(Position, fens))
