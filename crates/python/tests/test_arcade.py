"""Zuma-v0, one game at a time."""

import pickle
import re

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import zuma

AIMS = 128
WAIT, HOP = 2 * AIMS, 2 * AIMS + 1
SHOT, BOSS = 1, 3


def make(level="1-1", **options):
    return gymnasium.make("zuma:Zuma-v0", level=level, **options).unwrapped


def column(observation, array, name):
    return observation[array][..., zuma.COLUMNS[array].index(name)]


def best_shot(observation):
    """A shot at the middle of a row that it bursts, or failing that at a single ball of its colour."""
    runs = [np.minimum(column(observation, "aims", name), 2) for name in ("loaded_run", "next_run")]
    return np.argmax(np.concatenate([2 * run + np.roll(run, 1) + np.roll(run, -1) for run in runs]))


def play(env, policy, seed):
    """Plays an episode, and returns the sum of its rewards and its last info."""
    observation, _ = env.reset(seed=seed)
    total, is_over = 0, False
    while not is_over:
        observation, reward, is_over, truncated, info = env.step(policy(observation))
        total += reward
        assert not truncated
    return total, info


@pytest.mark.parametrize("level", ["1-1", "1-2", "6-10", "generated"])
def test_it_passes_gymnasiums_checks(level):
    check_env(make(level))


def test_every_campaign_level_is_played_within_one_observation_space():
    assert (*(f"{world}-{level}" for world in range(1, 7) for level in range(1, 11)), "endless") == zuma.CAMPAIGN
    space = make().observation_space
    for level in zuma.CAMPAIGN:
        env = make(level, frame_skip=90)
        env.reset(seed=1)
        env.action_space.seed(1)
        for _ in range(12):
            observation, _, is_over, _, _ = env.step(env.action_space.sample())
            assert observation in space, level
            if is_over:
                break
        assert column(observation, "balls", "track").any(), level


def test_a_won_and_a_lost_episode_earn_their_points_and_leave_ordinary_replays(tmp_path, verify):
    env = make(frame_skip=40)
    for policy, outcome, result in [(best_shot, "won", 1), (lambda _: WAIT, "lost", -1)]:
        total, info = play(env, policy, seed=5)
        assert total == pytest.approx(info["score"] / 1000 + result)
        assert info["is_success"] == (outcome == "won")
        env.save_replay(tmp_path / "game.replay")
        record = verify(tmp_path / "game.replay")
        assert (record["outcome"], record["score"]) == (outcome, info["score"])


def test_an_action_lasts_frame_skip_steps_and_an_unfinished_episode_is_saved(tmp_path, verify):
    env = make("generated", frame_skip=42)
    env.reset(seed=3)
    for action in range(10):
        env.step(action)
    env.save_replay(str(tmp_path / "game.replay"))
    record = verify(tmp_path / "game.replay")
    assert (record["outcome"], record["seconds"]) == ("unfinished", 7)


def test_the_seed_in_the_info_plays_that_episode_again():
    env = make("generated", frame_skip=400)
    env.reset(seed=7)
    first = env.step(WAIT)
    _, info = env.reset()
    second = env.step(WAIT)
    assert not data_equivalence(first[0], second[0])
    env.reset(seed=info["seed"])
    assert data_equivalence(env.step(WAIT), second, exact=True)


def test_a_level_file_plays_as_its_campaign_name_does(root):
    path = root / "levels/arcade/2-2.toml"
    results = [play(make(level), best_shot, seed=1) for level in ("2-2", path, str(path))]
    assert results[0] == results[1] == results[2]


def test_the_last_actions_swap_and_hop():
    env = make("2-2", frame_skip=1)
    start, _ = env.reset(seed=4)
    loaded, following = column(start, "game", "loaded"), column(start, "game", "next")
    assert loaded != following
    for action, colour in [(5, loaded), (AIMS + 5, following)]:
        env.reset(seed=4)
        fired = env.step(action)[0]
        assert (column(fired, "objects", "kind")[0], column(fired, "objects", "colour")[0]) == (SHOT, colour)
    env.reset(seed=4)
    assert column(env.step(WAIT)[0], "game", "x") == column(start, "game", "x")
    assert column(env.step(HOP)[0], "game", "x") != column(start, "game", "x")


def test_shots_do_not_pile_up_behind_the_reload():
    env = make(frame_skip=1)
    env.reset(seed=1)
    for _ in range(95):
        observation = env.step(0)[0]
    assert column(observation, "game", "queued") == 1
    for _ in range(9):
        observation = env.step(WAIT)[0]
    assert column(observation, "game", "queued") == 0


def test_a_boss_is_an_object_and_a_target():
    env = make("1-10", frame_skip=30)
    observation, _ = env.reset(seed=1)
    assert column(observation, "objects", "kind")[0] == BOSS
    assert column(observation, "game", "hearts") > 0
    assert set(column(observation, "aims", "target")) == {-1, 0}, "she cannot be hurt during her entrance"
    while 1 not in column(observation, "aims", "target"):
        observation = env.step(best_shot(observation))[0]


def test_the_balls_nearest_to_each_pit_are_kept(root):
    def progress_by_track(max_balls):
        env = make(root / "levels/samples/lanes.toml", frame_skip=600, max_balls=max_balls)
        env.reset(seed=1)
        observation = env.step(WAIT)[0]
        progress, track = (column(observation, "balls", name) for name in ("progress", "track"))
        return [list(progress[track == number]) for number in (1, 2)]

    for every, kept in zip(progress_by_track(500), progress_by_track(12), strict=True):
        assert every == sorted(every, reverse=True)
        assert 0 < len(kept) < len(every)
        assert kept == every[: len(kept)]


@pytest.mark.parametrize(("level", "has_banks"), [("1-1", False), ("1-2", False), ("3-7", False), ("6-1", True)])
def test_a_shot_flies_as_far_as_its_aim_says(level, has_banks):
    """Holds the observation's `aims` to real shots. The chain rolls on while one flies, so a few differ."""
    env, shot_step = make(level, frame_skip=1, aims=64), 0.024
    errors, banks = [], 0
    for aim in range(64):
        env.reset(seed=2)
        for _ in range(600):
            observation = env.step(128)[0]
        expected = column(observation, "aims", "distance")[aim]
        if expected == 0:
            continue
        observation, velocities = env.step(aim)[0], []
        while column(observation, "game", "queued"):
            observation = env.step(128)[0]
        while (shots := column(observation, "objects", "kind") == SHOT).any():
            velocities.append([column(observation, "objects", f"velocity_{axis}")[shots][0] for axis in "xy"])
            observation = env.step(128)[0]
        errors.append(abs((len(velocities) + 0.5) * shot_step - expected))
        banks += bool(velocities) and not np.allclose(velocities[0], velocities[-1], atol=0.1)
    assert len(errors) >= 20
    assert np.quantile(errors, 0.8) < shot_step
    assert (banks > 0) == has_banks


def test_a_copy_has_the_same_options():
    copy = pickle.loads(pickle.dumps(make("1-2", aims=10, max_balls=3)))
    observation, _ = copy.reset()
    assert (copy.action_space.n, len(observation["aims"]), len(observation["balls"])) == (22, 10, 3)


def test_a_bad_level_is_refused_with_its_cause(tmp_path):
    (tmp_path / "bad.toml").write_text("version = 2\nname = 'Bad'\nshooter = [800, 500]\nspeed = 9\n")
    (tmp_path / "huge.toml").write_text("#" * (2**20 + 1))
    for level, cause in [
        ("7-1", "there is no file '7-1'; the built-in names are those in zuma.CAMPAIGN"),
        (tmp_path / "bad.toml", "bad.toml:4:1"),
        (tmp_path / "huge.toml", "larger than the limit of 1 MiB"),
        (tmp_path, "cannot read it"),
        (3, "level must be a name or a path, not 3"),
    ]:
        with pytest.raises(zuma.LevelError, match=re.escape(cause)):
            make(level)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"frame_skip": 0}, "frame_skip must be from 1 to 3600, not 0"),
        ({"frame_skip": 1.5}, "frame_skip must be a whole number"),
        ({"aims": 7}, "aims must be even"),
        ({"max_balls": 10**30}, "max_balls must be from 1 to 2400"),
    ],
)
def test_a_bad_option_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        make(**options)


def test_a_render_mode_is_refused_with_the_way_to_see_a_game():
    with pytest.raises(TypeError, match="save_replay"):
        zuma.ZumaEnv(render_mode="human")


@pytest.mark.parametrize("action", [-1, HOP + 1, 2**70, 1.0, "fire", None, [1, 2]])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env = make()
    env.reset(seed=1)
    with pytest.raises(zuma.ActionError, match="from 0 to 257, not"):
        env.step(action)
    assert column(env.step(WAIT)[0], "game", "minutes") == pytest.approx(15 / 3600)


def test_a_step_outside_an_episode_is_refused(tmp_path):
    env = make(frame_skip=3600)
    with pytest.raises(ResetNeeded):
        env.step(WAIT)
    with pytest.raises(ResetNeeded):
        env.save_replay(tmp_path / "game.replay")
    play(env, lambda _: WAIT, seed=1)
    with pytest.raises(ResetNeeded):
        env.step(WAIT)
