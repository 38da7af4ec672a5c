import itertools
import math
import pickle

import numpy as np
import pytest

import pounce
from pounce import snails
from pounce.learning import Opponent, Symmetry, match
from pounce.snails import Game, Position


@pytest.fixture(scope="module")
def games():
    """Of both movers, with repetitions and with many plies since a capture."""
    env = snails.VectorEnv(64, seed=1)
    step = env.reset()
    for ply in range(151):
        actions = env.random_actions()
        if ply > 140:
            actions[:32] = step.action_masks[:32].argmax(axis=1)
        step = env.step(actions)
    assert step.observations[..., 6].any() and step.observations[..., 7].any()
    assert set(step.to_move) == {0, 1}
    return list(env.games())


@pytest.mark.parametrize("symmetry", Symmetry)
def test_turned_games_have_the_turned_arrays(symmetry, games):
    observations, masks = snails.observations(games), snails.action_masks(games)
    turned = [symmetry.game(game) for game in games]
    assert np.array_equal(snails.observations(turned), symmetry.observations(observations))
    assert np.array_equal(snails.action_masks(turned), symmetry.policies(masks))
    assert np.array_equal(symmetry.observations(observations[0]), turned[0].observation())
    for game, image, mask in zip(games, turned, masks, strict=True):
        assert symmetry.position(game.position).full_fen() == image.position.full_fen()
        assert symmetry.inverse.game(image).positions == game.positions
        action = mask.argmax()
        after = image.position.after(symmetry.actions(action))
        assert after in [each.position(game.position.after(action)) for each in Symmetry]
        assert symmetry.policies(np.arange(snails.NUM_ACTIONS))[symmetry.actions(action)] == action


def test_symmetries_are_what_their_names_say_and_keep_values(tables):
    corner = Position("7/7/7/3s3/7/7/1S5 w")
    cells = [
        next(
            c
            for c in ("b1", "f1", "b7", "f7", "a2", "a6", "g2", "g6")
            if s.position(corner).piece_at(c)
        )
        for s in Symmetry
    ]
    assert cells == ["b1", "f1", "b7", "f7", "a2", "a6", "g2", "g6"]
    data = snails.sample("SCCvS", 50, seed=1)
    for symmetry in Symmetry:
        values = tables.probe_batch(map(symmetry.position, data.positions))
        assert np.array_equal(values.plies, data.plies)
    assert b"pounce.learning._" not in pickle.dumps(Symmetry.TRANSPOSE)


def test_a_symmetry_refuses_the_wrong_kind_of_array():
    mask = snails.action_masks([Position()])
    for call in (Symmetry.TRANSPOSE.actions, Symmetry.TRANSPOSE.observations):
        with pytest.raises(pounce.InputError):
            call(mask)
    with pytest.raises(pounce.InputError, match="from 0 to 663"):
        Symmetry.TRANSPOSE.actions([0, -1])


def first_action(game):
    action = snails.action_masks([game])[0].argmax()
    game.undo()
    return action


def test_a_match_plays_each_opening_from_both_sides():
    result = match(Opponent("master", nodes=500), "random", games=20)
    assert (result.wins, result.pairs, result.elo) == (20, (0, 0, 0, 0, 10), math.inf)
    # Ten pairs of wins lose 1.92 in log likelihood at a score of 0.8253.
    assert result.elo_low == pytest.approx(269.6, abs=0.5)
    assert [game.outcome() for game in result.games] == ["red_wins", "blue_wins"] * 10
    openings = [game.positions[6] for game in result.games]
    assert openings[::2] == openings[1::2]
    assert len(set(openings)) == 10


def test_a_policy_is_level_with_itself_and_a_seed_repeats_a_match():
    result = match(first_action, first_action, games=10)
    assert result.pairs == (0, 0, 5, 0, 0)
    assert result.elo_low < result.elo == 0 < result.elo_high
    once, again, other = (match(first_action, "random", 4, seed=s).games for s in (1, 1, 2))
    assert repr(once) == repr(again) != repr(other)


def test_a_perfect_opponent_keeps_to_its_proof(proof, cat_against_cat):
    perfect = Opponent("perfect", nodes=50, proof=proof.folder)
    result = match(Opponent("master", nodes=500), perfect, 2, openings=[cat_against_cat])
    assert result.wins == 0
    with pytest.raises(pounce.InputError, match="another start"):
        match(first_action, perfect)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"games": 3}, "must be even"),
        ({"opponent": "grand"}, "beginner.*random"),
        ({"games": 4, "openings": itertools.repeat(Game())}, "2 different openings.* 1 were"),
        ({"games": 2, "openings": [Position("sC5/S6/7/7/7/7/7 b")]}, "not over"),
        ({"opponent": lambda game: "a1g7"}, "game 1, blue to move: a1g7"),
    ],
)
def test_a_match_refuses_what_would_measure_nothing(arguments, cause):
    with pytest.raises(pounce.InputError, match=cause):
        match(first_action, **arguments)
