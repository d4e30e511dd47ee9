"""The vector environment of ``Zuma-v0``: many arcade games, stepped on all cores."""

import os
import sys
from collections.abc import Sequence
from typing import Any, Final

import gymnasium
import numpy as np
from gymnasium.error import ClosedEnvironmentError
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from zuma._checks import StrPath, refuse_rendering, whole_number
from zuma._games import DEFAULT_AIMS, DEFAULT_FRAME_SKIP, DEFAULT_LEVEL, DEFAULT_MAX_BALLS, Games, Observation, Results
from zuma._native import ActionError

#: With fewer games than this for each, more threads cost more time than they save.
MIN_GAMES_PER_THREAD: Final = 4
MAX_GAMES: Final = 16_384


class ZumaVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games of :class:`ZumaEnv`, which native threads step and observe without the GIL.

    A game whose episode is over starts the next one in the following step, which ignores its action. The results are
    those of a ``SyncVectorEnv`` of single environments, on any number of threads.

    Args:
        num_envs: How many games there are.
        max_episode_steps: An episode is truncated after this many actions.
        num_threads: By default one for each core, but no more than one for every four games.

    The other arguments are those of :class:`ZumaEnv`.
    """

    def __init__(
        self,
        num_envs: int = 1,
        level: StrPath = DEFAULT_LEVEL,
        *,
        frame_skip: int = DEFAULT_FRAME_SKIP,
        aims: int = DEFAULT_AIMS,
        max_balls: int = DEFAULT_MAX_BALLS,
        max_episode_steps: int | None = None,
        num_threads: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        refuse_rendering(render_mode)
        self.num_envs = whole_number("num_envs", num_envs, 1, MAX_GAMES)
        if max_episode_steps is not None:
            max_episode_steps = whole_number("max_episode_steps", max_episode_steps, 1, sys.maxsize)
        if num_threads is None:
            num_threads = max(1, min(_core_count(), self.num_envs // MIN_GAMES_PER_THREAD))
        threads = min(whole_number("num_threads", num_threads, 1, MAX_GAMES), self.num_envs)
        games = Games(level, frame_skip, aims, max_balls, self.num_envs, max_episode_steps, threads)
        self._games: Games | None = games
        self._all_games = np.ones(self.num_envs, np.bool_)

        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.single_observation_space = games.observation_space
        self.single_action_space = gymnasium.spaces.Discrete(games.action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start new episodes.

        Args:
            seed: One for each game, or the first game's, which the others count up from.
            options: ``reset_mask``, an array of booleans, chooses the games to restart.
        """
        chosen = np.asarray((options or {}).get("reset_mask", self._all_games))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {_describe(chosen)}")
        seeds: Sequence[int | None]
        if seed is None or isinstance(seed, int):
            super().reset(seed=seed)
            seeds = [None if seed is None else seed + game for game in range(self.num_envs)]
        elif np.ndim(np.array(seed, object)) == 1 and len(seed) == self.num_envs:
            seeds = [None if each is None else whole_number("a seed", each, 0, 2**64 - 1) for each in seed]
        else:
            raise ValueError(f"seed must be an int, or a list of {self.num_envs} of them")
        observation, results = self._open_games().reset(seeds, chosen.tolist(), self.np_random)
        return observation, self._info(results)

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Play one action in each game.

        Raises:
            ActionError: The actions are not in the action space. No game has been stepped.
        """
        array = np.asarray(actions)
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            raise ActionError(f"the actions must be {self.num_envs} whole numbers, not {_describe(array)}")
        observation, results = self._open_games().step(array.astype(np.int64, copy=False))
        return observation, results["reward"], results["terminated"], results["truncated"], self._info(results)

    def save_replay(self, path: StrPath, index: int) -> None:
        """Write one game's episode so far as a ``.replay`` file. A finished episode stays until the next step."""
        self._open_games().save_replay(path, index)

    def close_extras(self, **kwargs: Any) -> None:
        """End the threads, and free the games."""
        self._games = None

    def _open_games(self) -> Games:
        if self._games is None:
            raise ClosedEnvironmentError("the environment has been closed")
        return self._games

    def _info(self, results: Results) -> dict[str, Any]:
        # Gymnasium pairs each key with a mask of the games that have it.
        return {
            "score": results["score"],
            "_score": self._all_games.copy(),
            "seed": results["seed"],
            "_seed": self._all_games.copy(),
            "is_success": results["is_success"],
            "_is_success": self._all_games.copy(),
        }


def _describe(array: NDArray[Any]) -> str:
    return f"an array of {array.dtype} with the shape {array.shape}"


def _core_count() -> int:
    """The cores that this process may run on."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
