import copy
import functools
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pettingzoo.test
import pytest
from gymnasium.utils.env_checker import check_env

import pounce
from pounce import maze, snails
from pounce.envs import maze_v0, snails_v0
from pounce.envs.gym import MazeEnv, SnailsEnv

MATE_IN_ONE = snails.Position("s3C2/S6/7/7/7/7/7 w")
CHASE = maze.Puzzle(["M....", ".*.#.", "..C.."], 3, 2, "chase")


# PettingZoo warns of these for every game but its own, which have them too.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:We recommend agents to be named")
# It passes options={"options": 1}.
@pytest.mark.filterwarnings("ignore:reset.. has only the option")
@pytest.mark.parametrize(
    "make", [snails_v0.env, snails_v0.raw_env, maze_v0.env, functools.partial(maze_v0.env, CHASE)]
)
def test_pettingzoos_own_tests(make):
    env = make()
    for seed, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seed)
    pettingzoo.test.api_test(env)
    pettingzoo.test.seed_test(make)
    pettingzoo.test.render_test(make)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("pounce/Snails-v0", {}),
        ("pounce/Snails-v0", {"side": "blue", "level": "beginner"}),
        ("pounce/Snails-v0", {"level": "random"}),
        ("pounce/Maze-v0", {}),
        ("pounce/Maze-v0", {"puzzle": CHASE, "animal": "cat"}),
    ],
)
def test_gymnasiums_own_test(name, options):
    check_env(gymnasium.make(name, **options).unwrapped)


def test_a_mate_rewards_both_agents():
    env = snails_v0.env()
    env.reset(options={"start": MATE_IN_ONE})
    assert not env.observe("blue")["action_mask"].any()
    env.step(MATE_IN_ONE.action_of("e7b7"))
    seen = {}
    for agent in env.agent_iter():
        seen[agent] = env.last()[1:4]
        env.step(None)
    assert seen == {"red": (1, True, False), "blue": (-1, True, False)}
    env.reset()
    assert env.game.position == snails.Position()


@pytest.mark.parametrize("module", [snails_v0, maze_v0])
def test_exactly_the_masked_actions_are_played(module):
    env = module.raw_env()
    env.reset()
    mask = env.last()[0]["action_mask"]
    for action in (-1, len(mask), *np.flatnonzero(mask == 0)):
        with pytest.raises(pounce.InputError):
            env.step(action)
    played = []
    for action in np.flatnonzero(mask):
        branch = copy.deepcopy(env)
        branch.step(action)
        played += branch.game.moves
    assert sorted(map(str, played)) == sorted(map(str, env.game.legal_moves()))


def test_the_mazes_planes_and_actions():
    env = maze_v0.env(maze.Puzzle(["M#F", "*.C"], 2, 1, maze.Rules("cat", turn_limit=4)), "ansi")
    env.reset()
    assert list(np.flatnonzero(env.last()[0]["action_mask"])) == [0, 1, 3]
    assert env.last()[0]["observation"][..., 5].all()
    env.step(3)
    planes = env.last()[0]["observation"]
    cells = [np.argwhere(planes[..., plane]).tolist() for plane in range(6)]
    assert cells == [[[0, 1]], [[1, 0]], [[0, 2]], [[0, 0]], [[1, 1]], []]
    assert (planes[..., 6] == 0.25).all()
    assert env.render() == "M#F\n*C."


@pytest.mark.parametrize("module", [snails_v0, maze_v0])
def test_a_move_changes_two_cells_of_the_frame(module):
    env = module.env(render_mode="rgb_array")
    env.reset()
    before = env.render()
    env.step(np.flatnonzero(env.last()[0]["action_mask"])[-1])
    changed = np.argwhere((env.render() != before).any(axis=2)) // 48
    assert len(np.unique(changed, axis=0)) == 2


def random_episode(env, seed):
    observation, _ = env.reset(seed=seed)
    env.action_space.seed(0)
    while True:
        action = env.action_space.sample(observation["action_mask"])
        observation, reward, over, _, info = env.step(action)
        assert not info["illegal_action"]
        if over:
            return reward, env.game.moves


def test_the_engine_beats_random_play_and_a_seed_repeats_it():
    env = SnailsEnv("blue", "medium")
    first, other = random_episode(env, seed=1), random_episode(env, seed=2)
    assert first == random_episode(env, seed=1) != other
    assert first[0] == other[0] == -1


@pytest.mark.parametrize("level", ["random", "master"])
def test_the_opponent_opens_differently_for_different_seeds(level):
    env = SnailsEnv("blue", level, nodes=3000)

    def opening(seed):
        observation, _ = env.reset(seed=seed)
        for _ in range(3):
            observation = env.step(observation["action_mask"].argmax())[0]
        return tuple(env.game.moves)

    assert len({opening(seed) for seed in range(10)}) >= 5
    assert opening(3) == opening(3)


@pytest.mark.parametrize("make", [MazeEnv, maze_v0.raw_env])
def test_a_maze_game_is_played_in_the_puzzle_of_its_reset(make):
    env, other = make(), maze.Puzzle(["C#..F", ".#...", ".#.*M"], 1, 1)
    first = env.game.state
    env.reset(options={"puzzle": other})
    assert env.game.state == other.start
    fresh = make(other)
    fresh.reset()
    assert np.array_equal(env._board.planes("mouse"), fresh._board.planes("mouse"))
    for each in (env, fresh):
        each.step(1)
    assert env.game.moves == fresh.game.moves
    env.reset()
    assert env.game.state == first
    for unfit in (maze.Puzzle("MCF"), maze.Puzzle(other.grid, 3, 1)):
        with pytest.raises(pounce.InputError, match=r"spaces are for shape \(3, 5\)"):
            env.reset(options={"puzzle": unfit})
    with pytest.warns(match="only the option 'puzzle'"):
        env.reset(options={"start": other})


def test_the_perfect_level_needs_a_proof(proof, cat_against_cat):
    with pytest.raises(pounce.ResourceError, match="proof"):
        SnailsEnv(level="perfect")
    env = SnailsEnv("blue", "perfect", start=cat_against_cat, proof=proof.folder)
    env.reset(seed=1)
    assert env.game.moves[0] in proof.safe_moves(cat_against_cat)


def test_the_perfect_animal_wins_what_can_be_won():
    assert random_episode(MazeEnv(animal="cat"), seed=1)[0] == -1
    env = MazeEnv()
    env.reset()
    # Right by two twice, and up by two.
    assert [env.step(action)[1:3] for action in (8, 8, 5)] == [(0, False), (0, False), (1, True)]


def test_an_illegal_action_loses():
    env = SnailsEnv()
    env.reset()
    assert not env.action_masks()[663]
    assert env.step(663)[1:] == (-1, True, False, {"illegal_action": True})
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_a_game_that_gives_the_agent_no_turn_is_refused():
    with pytest.raises(pounce.InputError, match="before cat has a turn"):
        MazeEnv(maze.Puzzle("MF.C"), "cat").reset()


def test_pickles_of_the_first_release_play_on():
    stored = Path(__file__).with_name("version1-envs.pickle").read_bytes()
    for env in pickle.loads(stored):
        assert len(env.game.moves) == 2
        env.step(env.action_masks().argmax())
        assert len(env.game.moves) == 4
        env.reset(seed=1)
        assert env.game.moves == []
