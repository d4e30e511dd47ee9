"""Learns to win the first level: python3 examples/learn.py

A policy gives each possible shot a weighted sum of what it would hit, and fires the best. The cross-entropy method
finds the weights: each game tries random ones, and the next generation draws its own from near the best of those.
"""

from collections.abc import Callable

import gymnasium
import numpy as np
from numpy.typing import NDArray

import zuma

Array = NDArray[np.floating]
Policy = Callable[[Array], NDArray[np.int64]]

GAMES = 64
GENERATIONS = 6
#: How many of a generation's games the next one learns from.
ELITE = 10
FEATURES = 9

rng = np.random.default_rng(0)
envs = gymnasium.make_vec("zuma:Zuma-v0", num_envs=GAMES, level="1-1", frame_skip=30)
column = zuma.COLUMNS["aims"].index


def features_of(aims: Array, run: Array) -> Array:
    """For each game and feature, a value for each aim. `run` counts the balls of the shot's colour that it meets."""
    distance, progress = aims[..., column("distance")], aims[..., column("progress")]
    # The chain rolls on while a shot flies, so what the neighbouring aims hit matters too.
    around = [np.roll(run, shift, axis=1) for shift in (-1, 0, 1)]
    rows = [each == 1 for each in around] + [each > 1 for each in around] + [distance > 0, distance, progress]
    return np.stack(rows, axis=1, dtype=np.float32)


def policy_with(weights: Array) -> Policy:
    """`weights` has a row for each game."""

    def choose(aims: Array) -> NDArray[np.int64]:
        # The actions are a shot at each aim with the loaded ball, and then one at each aim after a swap.
        halves = [features_of(aims, aims[..., column(name)]) for name in ("loaded_run", "next_run")]
        return np.einsum("gf,gfa->ga", weights, np.concatenate(halves, axis=2)).argmax(axis=1)

    return choose


def play(policy: Policy, seed: int, replay: str | None = None) -> tuple[Array, int]:
    """Plays one episode in each game. Returns each one's reward, and how many were won."""
    observation, _ = envs.reset(seed=seed)
    is_playing, totals, wins = np.ones(GAMES, bool), np.zeros(GAMES), 0
    while is_playing.any():
        observation, rewards, terminated, truncated, info = envs.step(policy(observation["aims"]))
        totals += rewards * is_playing
        winners = np.flatnonzero(is_playing & info["is_success"])
        if replay and wins == 0 and len(winners) > 0:
            envs.save_replay(replay, winners[0])
        wins += len(winners)
        is_playing &= ~(terminated | truncated)
    return totals, wins


# No generation trains on the seeds of these two tests.
TEST_SEED = 1_000_000
envs.action_space.seed(0)
_, wins = play(lambda _: envs.action_space.sample(), TEST_SEED)
print(f"Random play wins {wins} of {GAMES} games.")

mean, spread = np.zeros(FEATURES), np.ones(FEATURES)
for generation in range(GENERATIONS):
    weights = rng.normal(mean, spread, (GAMES, FEATURES)).astype(np.float32)
    totals, wins = play(policy_with(weights), seed=generation * GAMES)
    elite = weights[np.argsort(totals)[-ELITE:]]
    mean, spread = elite.mean(axis=0), elite.std(axis=0) + 0.05
    print(f"Generation {generation + 1}: {wins} won, with a mean reward of {totals.mean():.1f}", flush=True)

_, wins = play(policy_with(np.tile(mean, (GAMES, 1))), TEST_SEED, replay="learned.replay")
print(f"The trained policy wins {wins} of {GAMES} games. To see one: zuma watch learned.replay")
