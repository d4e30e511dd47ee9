"""The native vector environment of Zuma-v0."""

import os
import subprocess
import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.utils.env_checker import data_equivalence

import zuma

WAIT = 256


def make(count, **options):
    return gymnasium.make_vec("zuma:Zuma-v0", num_envs=count, **options)


@pytest.mark.parametrize(
    ("count", "threads", "options"),
    [
        (5, 1, {"level": "1-1"}),
        (9, 2, {"level": "6-10"}),
        (5, 4, {"level": "generated", "max_episode_steps": 30}),
    ],
)
def test_it_gives_what_single_environments_give_on_any_number_of_threads(count, threads, options):
    native = make(count, frame_skip=40, num_threads=threads, **options)
    singles = make(count, frame_skip=40, vectorization_mode="sync", **options)
    assert isinstance(native, zuma.ZumaVectorEnv)
    assert (native.observation_space, native.action_space) == (singles.observation_space, singles.action_space)
    assert data_equivalence(native.reset(seed=11), singles.reset(seed=11), exact=True)
    native.action_space.seed(1)
    endings = 0
    for _ in range(150):
        actions = native.action_space.sample()
        results = native.step(actions)
        assert data_equivalence(results, singles.step(actions), exact=True)
        endings += np.sum(results[2] | results[3])
    assert endings >= count
    assert results[0] in native.observation_space


def test_a_reset_takes_a_seed_for_each_game_and_a_mask():
    envs = make(3)
    assert list(envs.reset(seed=[7, 2**32 + 8, 9])[1]["seed"]) == [7, 8, 9]
    before = envs.step([WAIT] * 3)[0]["game"]
    observation, info = envs.reset(seed=20, options={"reset_mask": np.array([False, True, False])})
    assert list(info["seed"]) == [7, 21, 9]
    assert list((observation["game"] == before).all(axis=1)) == [True, False, True]


def test_without_a_seed_every_game_gets_its_own():
    assert len({seed for _ in range(2) for seed in make(4).reset()[1]["seed"]}) == 8


def test_a_finished_episode_can_be_saved_until_the_next_step(tmp_path, verify):
    envs = make(8, frame_skip=60)
    envs.reset(seed=1)
    envs.action_space.seed(1)
    terminated = np.zeros(8, bool)
    while not terminated.any():
        _, _, terminated, _, info = envs.step(envs.action_space.sample())
    game = terminated.argmax()
    envs.save_replay(tmp_path / "game.replay", game)
    record = verify(tmp_path / "game.replay")
    assert (record["outcome"], record["score"]) == ("lost", info["score"][game])
    with pytest.raises(ValueError, match="index must be from 0 to 7, not 8"):
        envs.save_replay(tmp_path / "game.replay", 8)


def test_other_python_threads_run_during_a_step():
    envs = make(16, frame_skip=3600, num_threads=1)
    envs.reset(seed=1)
    actions, is_stepping, seen, go = np.full(16, WAIT), False, [], threading.Event()
    watcher = threading.Thread(target=lambda: go.wait() and seen.append(is_stepping))
    watcher.start()
    interval = sys.getswitchinterval()
    # With so long an interval, the watcher runs only if this thread gives up the GIL by itself.
    sys.setswitchinterval(1000)
    try:
        is_stepping = True
        go.set()
        for _ in range(100):
            if not seen:
                envs.step(actions)
        is_stepping = False
    finally:
        sys.setswitchinterval(interval)
    watcher.join()
    assert seen == [True]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
def test_a_forked_process_steps_without_its_parents_threads():
    script = """
import os, signal, zuma
envs = zuma.ZumaVectorEnv(8, num_threads=2)
envs.reset(seed=1)
if os.fork() == 0:
    signal.alarm(30)
    envs.step([0] * 8)
    envs.close()
    os._exit(7)
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "7\n"


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([0, 258, 0], "the action of game 1 must be from 0 to 257, not 258"),
        ([0, 0, -1], "the action of game 2 must be from 0 to 257, not -1"),
        ([0, 0], r"must be 3 whole numbers, not an array of int64 with the shape \(2,\)"),
        ([0.0, 1.0, 2.0], "must be 3 whole numbers, not an array of float64"),
        (None, "must be 3 whole numbers"),
    ],
)
def test_bad_actions_are_refused_before_any_game_steps(actions, cause):
    envs = make(3, frame_skip=36)
    envs.reset(seed=1)
    with pytest.raises(zuma.ActionError, match=cause):
        envs.step(actions)
    strided = np.zeros((3, 2), np.int64)[:, 0]
    assert envs.step(strided)[0]["game"][:, zuma.COLUMNS["game"].index("minutes")] == pytest.approx([0.01] * 3)


def test_other_misuse_is_refused():
    with pytest.raises(ValueError, match="num_envs must be from 1"):
        make(0)
    with pytest.raises(ValueError, match="num_threads must be from 1"):
        make(2, num_threads=0)
    envs = make(2)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    with pytest.raises(ResetNeeded):
        envs.reset(options={"reset_mask": [True, False]})
    with pytest.raises(ValueError, match="a list of 2"):
        envs.reset(seed=[1, 2, 3])
    with pytest.raises(ValueError, match="reset_mask must be 2 booleans"):
        envs.reset(options={"reset_mask": [1, 0]})
    envs.close()
    with pytest.raises(ClosedEnvironmentError):
        envs.reset()
