"""``Zuma-v0``: one arcade game."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle

from zuma._checks import StrPath, action_below, refuse_rendering, require_episode
from zuma._games import DEFAULT_AIMS, DEFAULT_FRAME_SKIP, DEFAULT_LEVEL, DEFAULT_MAX_BALLS, Games, Observation, Results


class ZumaEnv(gymnasium.Env[Observation, SupportsIndex], EzPickle):
    """The arcade game: shoot balls into a rolling chain, before it reaches the pit.

    An action below ``aims`` fires at that aim. The next ``aims`` actions swap the shooter's two balls first. Of the
    last two, one waits and the other hops to the next pad. An observation is a dictionary of arrays, whose columns
    ``zuma.COLUMNS`` names. The reward is a thousandth of the points, plus 1 for a win or -1 for a loss.

    Args:
        level: A name in ``zuma.CAMPAIGN``, a level file, or ``"generated"`` for a new level from each episode's seed.
        frame_skip: How many of the game's steps an action lasts. A second has 60.
        aims: In how many ways the shooter can be pointed.
        max_balls: The rows of the observation's ``balls``.
        render_mode: Only ``None``. To see an episode, use :meth:`save_replay`.

    Raises:
        LevelError: The level is missing or not valid.
    """

    def __init__(
        self,
        level: StrPath = DEFAULT_LEVEL,
        *,
        frame_skip: int = DEFAULT_FRAME_SKIP,
        aims: int = DEFAULT_AIMS,
        max_balls: int = DEFAULT_MAX_BALLS,
        render_mode: str | None = None,
    ) -> None:
        EzPickle.__init__(self, level, frame_skip=frame_skip, aims=aims, max_balls=max_balls)
        refuse_rendering(render_mode)
        self._games = Games(level, frame_skip, aims, max_balls)
        self._is_playing = False
        self.observation_space = self._games.observation_space
        self.action_space = gymnasium.spaces.Discrete(self._games.action_count)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start a game on ``seed``, or else on the next of the seeds that follow from the last one given."""
        super().reset(seed=seed)
        observation, results = self._games.reset([seed], [True], self.np_random)
        self._is_playing = True
        return _only_game(observation), _info(results)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play an action for ``frame_skip`` steps of the game.

        Raises:
            ActionError: The action is not in the action space.
            gymnasium.error.ResetNeeded: The episode is over, or has not begun.
        """
        require_episode(self._is_playing)
        actions = np.array([action_below(self._games.action_count, action)], np.int64)
        observation, results = self._games.step(actions)
        terminated, truncated = results["terminated"].item(), results["truncated"].item()
        self._is_playing = not (terminated or truncated)
        return _only_game(observation), results["reward"].item(), terminated, truncated, _info(results)

    def save_replay(self, path: StrPath) -> None:
        """Write the episode so far as a ``.replay`` file, for ``zuma watch`` and ``zuma render``."""
        self._games.save_replay(path, 0)


def _only_game(observation: Observation) -> Observation:
    return {name: array[0] for name, array in observation.items()}


def _info(results: Results) -> dict[str, Any]:
    return {key: results[key].item() for key in ("score", "seed", "is_success")}
