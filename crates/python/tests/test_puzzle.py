"""ZumaPuzzle-v0."""

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import zuma


def make(level="any"):
    return gymnasium.make("zuma:ZumaPuzzle-v0", level=level).unwrapped


def from_text(folder, text):
    (folder / "puzzle.in").write_text(text)
    return make(folder / "puzzle.in")


@pytest.mark.parametrize("level", ["any", 40, "07"])
def test_it_passes_gymnasiums_checks(level):
    check_env(make(level))


def test_each_built_in_puzzle_is_won_by_the_shots_of_its_file(root, tmp_path, verify):
    files = sorted((root / "levels/puzzles").glob("*.in"))
    assert len(files) == 40
    for file in files:
        env = make(int(file.stem))
        assert env.observation_space == make().observation_space
        env.reset()
        par = int(file.with_suffix(".out").read_text().split()[1])
        cells = [int(line.split()[1]) for line in file.read_text().splitlines()[3:]]
        results = [env.step(cell - 1)[1:] for cell in cells[:par]]
        going_on, won = (0, False, False, {"is_success": False}), (1, True, False, {"is_success": True})
        assert results == [going_on] * (par - 1) + [won], file.name
    env.save_replay(tmp_path / "puzzle.replay")
    assert verify(tmp_path / "puzzle.replay")["outcome"] == "won"


def test_the_observation_has_the_board_and_the_shots_that_are_left(tmp_path, verify):
    env = from_text(tmp_path, "12 5 2\nABBAC\nB\nD\n")
    observation, _ = env.reset()
    assert list(observation["board"]) == [1, 2, 2, 1, 3] + [0] * 7 + [-1] * 20
    assert list(observation["shots"]) == [2, 4] + [0] * 14
    env.save_replay(tmp_path / "puzzle.replay")
    assert verify(tmp_path / "puzzle.replay")["outcome"] == "unfinished"
    observation, reward, is_over, _, _ = env.step(2)
    assert (list(observation["board"][:7]), observation["shots"][0]) == ([0, 1, 0, 0, 1, 3, 0], 4)
    assert (reward, is_over) == (0, False)
    assert env.step(31)[1:3] == (-1, True)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_a_larger_file_gets_larger_arrays_and_can_be_lost(tmp_path, verify):
    env = from_text(tmp_path, "40 38 20\n" + "AB" * 19 + "\n" + "C 1\n" * 20)
    observation, _ = env.reset()
    assert (env.action_space.n, len(observation["board"]), len(observation["shots"])) == (40, 40, 20)
    assert env.step(5)[1:3] == (-1, True)
    env.save_replay(tmp_path / "puzzle.replay")
    assert verify(tmp_path / "puzzle.replay")["outcome"] == "lost"


def test_any_puzzle_comes_up_in_a_vector_environment():
    observation, _ = gymnasium.make_vec("zuma:ZumaPuzzle-v0", num_envs=16).reset(seed=1)
    assert len(np.unique(observation["board"], axis=0)) > 8


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5 3 1\nABC\nD 0\n", r"puzzle\.in:3:3"),
        ("5 3 0\nABC\n", "over before the first shot"),
        ("3 3 1\nABC\nA 1\n", "over before the first shot"),
        ("20000 1 1\nA\nA 1\n", "10,?000"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, text, cause):
    with pytest.raises(zuma.LevelError, match=cause):
        from_text(tmp_path, text)


def test_a_bad_name_or_action_is_refused():
    with pytest.raises(zuma.LevelError, match="'1' to '40', and 'any'"):
        make(41)
    env = make(1)
    env.reset()
    with pytest.raises(zuma.ActionError, match="from 0 to 31, not 32"):
        env.step(32)
