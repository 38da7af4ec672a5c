"""Learns an ending by self-play alone, and is scored against its exact values.

    pip install . && python examples/train_endings.py [MATERIAL]

A small network values positions for the side to move. It chooses a move by looking one ply ahead,
and is trained towards what it saw there. The table gives the starts and the scores, but no value
to learn from. The first run builds that table, and saves it in the user's data folder.
"""

import sys

import numpy as np
from numpy.typing import NDArray

from pounce import snails
from pounce.learning import Symmetry

Floats = NDArray[np.float32]

MATERIAL = sys.argv[1] if len(sys.argv) > 1 else "SCCvSR"
GAMES, STEPS, GAME_PLIES, HIDDEN = 256, 1000, 12, 96
LEARNING_RATE, DISCOUNT, EXPLORATION = 0.003, 0.95, 0.2

rng = np.random.default_rng(1)
first = rng.normal(0, 0.1, (7 * 7 * 6, HIDDEN)).astype(np.float32)
second = rng.normal(0, 0.01, HIDDEN).astype(np.float32)
squares = np.ones_like(first), np.ones_like(second)


def forward(observations: NDArray[np.int8]) -> tuple[Floats, Floats, Floats]:
    """The network's inputs, its hidden layer and its values."""
    inputs = observations[..., :6].reshape(len(observations), -1).astype(np.float32)
    hidden = np.maximum(inputs @ first, 0)
    return inputs, hidden, np.tanh(hidden @ second)


def look_ahead(games: snails.Batch, masks: NDArray[np.bool_]) -> Floats:
    """The value of each game's actions for its mover; minus infinity for an illegal one."""
    rows, actions = np.nonzero(masks)
    after = games[rows].step(actions)
    values = np.full(masks.shape, -np.inf, np.float32)
    theirs = forward(after.observations)[2]
    values[rows, actions] = np.where(after.terminated, after.rewards, -DISCOUNT * theirs)
    return values


def train(observations: NDArray[np.int8], targets: Floats) -> None:
    """One step of RMSProp on the squared error."""
    inputs, hidden, values = forward(observations)
    error = values - targets
    gradients = inputs.T @ (np.outer(error, second) * (hidden > 0)), error @ hidden
    for weights, gradient, square in zip((first, second), gradients, squares):
        square += 0.01 * (gradient**2 - square)
        weights -= LEARNING_RATE * gradient / np.sqrt(square + 1e-8)


data = snails.sample(MATERIAL, 60_000, seed=1)
# Only a position in which some move spoils the result is a test. No game begins at one of those.
spoilable = (data.action_masks & ~data.sound_actions).any(axis=1)
test = np.flatnonzero(spoilable)[:2000]
if len(test) < 100:
    sys.exit(f"Hardly a move can spoil the result in {MATERIAL}; try SCCvSR.")
exam = snails.Batch(data.positions[row] for row in test)
unseen = set(exam.positions())
starts = snails.Batch(p for p in data.positions if p not in unseen and p.outcome() == "ongoing")

by_chance = np.mean(data.sound_actions[test].sum(axis=1) / data.action_masks[test].sum(axis=1))
print(f"{MATERIAL}: a random move keeps the exact result in {by_chance:.1%}")

games = starts[rng.integers(len(starts), size=GAMES)]
for step in range(1, STEPS + 1):
    seen = games.observe()
    values = look_ahead(games, seen.action_masks)
    for symmetry in Symmetry:
        train(symmetry.observations(seen.observations), values.max(axis=1))
    explores = rng.random(GAMES) < EXPLORATION
    played = games.step(np.where(explores, games.random_actions(step), values.argmax(axis=1)))
    anew = played.terminated | (rng.random(GAMES) < 1 / GAME_PLIES)
    games[anew] = starts[rng.integers(len(starts), size=anew.sum())]
    if step % (STEPS // 5) == 0:
        chosen = look_ahead(exam, data.action_masks[test]).argmax(axis=1)
        kept = data.sound_actions[test, chosen].mean()
        print(f"Step {step}: the network's move keeps the exact result in {kept:.1%}")
