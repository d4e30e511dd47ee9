"""A batch of arcade games, which the single and the vector environment are both made of."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from zuma import _native
from zuma._checks import StrPath, name_or_path, require_episode, whole_number

Observation = dict[str, NDArray[np.float32]]
#: ``reward``, ``terminated``, ``truncated`` and each key of the info, with an element for each game.
Results = dict[str, NDArray[Any]]

#: The names of the built-in levels, in playing order.
CAMPAIGN: Final[tuple[str, ...]] = tuple(_native.campaign_levels())
#: For each array of an arcade observation, the names of its columns.
COLUMNS: Final[Mapping[str, tuple[str, ...]]] = MappingProxyType(
    {array: tuple(name for name, _, _ in columns) for array, columns in _native.array_columns().items()}
)

DEFAULT_LEVEL: Final = "1-1"
DEFAULT_FRAME_SKIP: Final = 15
DEFAULT_AIMS: Final = 128
DEFAULT_MAX_BALLS: Final = 128
OBJECT_ROWS: Final = 24
#: A game's seed is below this.
SEED_LIMIT: Final = 2**32


class Games:
    def __init__(
        self,
        level: StrPath,
        frame_skip: int,
        aims: int,
        max_balls: int,
        count: int = 1,
        max_actions: int | None = None,
        threads: int = 1,
    ) -> None:
        frame_skip = whole_number("frame_skip", frame_skip, 1, 3600)
        max_balls = whole_number("max_balls", max_balls, 1, 2400)
        aims = whole_number("aims", aims, 2, 4096)
        if aims % 2:
            raise ValueError(f"aims must be even, because a rail has two sides, and {aims} is not")
        self._native = _native.ArcadeGames(name_or_path("level", level), count, aims, frame_skip, max_actions, threads)
        self._count = count
        self._has_begun = False

        rows = {"aims": (aims,), "balls": (max_balls,), "objects": (OBJECT_ROWS,), "game": ()}
        self._shapes = {array: (count, *rows[array], len(columns)) for array, columns in COLUMNS.items()}
        self.observation_space: spaces.Space[Any] = spaces.Dict(
            {array: _box(columns, self._shapes[array][1:]) for array, columns in _native.array_columns().items()}
        )
        self.action_count = self._native.action_count

    def reset(
        self, seeds: Sequence[int | None], chosen: Sequence[bool], rng: np.random.Generator
    ) -> tuple[Observation, Results]:
        """Restart the ``chosen`` games. One that has never had a seed gets it from ``rng``."""
        require_episode(self._has_begun or all(chosen))
        if not self._has_begun:
            seeds = [int(rng.integers(SEED_LIMIT)) if seed is None else seed for seed in seeds]
        observation = self._new_observation()
        game_seeds = [None if seed is None else seed % SEED_LIMIT for seed in seeds]
        results = self._native.reset(list(chosen), game_seeds, observation)
        self._has_begun = True
        return observation, results

    def step(self, actions: NDArray[np.int64]) -> tuple[Observation, Results]:
        require_episode(self._has_begun)
        observation = self._new_observation()
        return observation, self._native.step(actions, observation)

    def save_replay(self, path: StrPath, index: int) -> None:
        require_episode(self._has_begun)
        Path(path).write_bytes(self._native.replay(whole_number("index", index, 0, self._count - 1)).encode())

    def _new_observation(self) -> Observation:
        # Callers keep observations, so no array is used twice. Each game's thread writes all of its rows.
        return {array: np.empty(shape, np.float32) for array, shape in self._shapes.items()}


def _box(columns: list[tuple[str, float, float]], shape: tuple[int, ...]) -> spaces.Box:
    _, lows, highs = zip(*columns, strict=True)
    return spaces.Box(np.full(shape, lows, np.float32), np.full(shape, highs, np.float32))
