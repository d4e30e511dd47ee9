"""``ZumaPuzzle-v0``: the turn-based game of the programming contest."""

from pathlib import Path
from typing import Any, Final, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from zuma import _native
from zuma._checks import StrPath, action_below, name_or_path, refuse_rendering, require_episode

PuzzleObservation = dict[str, NDArray[np.int8]]

COLOURS: Final = 6


class ZumaPuzzleEnv(gymnasium.Env[PuzzleObservation, SupportsIndex], EzPickle):
    """A puzzle: clear a row of balls, with shots whose colours are given. The balls roll one cell before each shot.

    An action is the cell to fire at, counted from 0; one beyond the board means its last cell. An observation has the
    ``board``, with 1 to 6 for a colour, 0 for an empty cell and -1 beyond its end, and the colours of the ``shots``
    that are left. The reward is 1 for a win, -1 for a loss or for running out of shots, and otherwise 0.

    Args:
        level: A built-in puzzle's number, a contest file, or ``"any"`` for a random built-in puzzle in each episode.
        render_mode: Only ``None``. To see an episode, use :meth:`save_replay`.

    Raises:
        LevelError: The puzzle is missing or not valid.
    """

    def __init__(self, level: int | StrPath = "any", *, render_mode: str | None = None) -> None:
        EzPickle.__init__(self, level)
        refuse_rendering(render_mode)
        source = str(level) if isinstance(level, int | np.integer) else name_or_path("level", level)
        self._game = _native.PuzzleGame(source)
        self._has_begun = self._is_playing = False
        observation_space: spaces.Space[Any] = spaces.Dict(
            board=spaces.Box(-1, COLOURS, (self._game.cells,), np.int8),
            shots=spaces.Box(0, COLOURS, (self._game.shots,), np.int8),
        )
        self.observation_space = observation_space
        self.action_space = spaces.Discrete(self._game.cells)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[PuzzleObservation, dict[str, Any]]:
        """Start the puzzle again, or with ``level="any"`` a random one."""
        super().reset(seed=seed)
        self._game.reset(int(self.np_random.integers(2**31)))
        self._has_begun = self._is_playing = True
        return self._observe(), {"is_success": False}

    def step(self, action: SupportsIndex) -> tuple[PuzzleObservation, float, bool, bool, dict[str, Any]]:
        """Let the balls roll, and fire the next shot.

        Raises:
            ActionError: The action is not in the action space.
            gymnasium.error.ResetNeeded: The episode is over, or has not begun.
        """
        require_episode(self._is_playing)
        is_over, is_won = self._game.step(action_below(self._game.cells, action))
        self._is_playing = not is_over
        reward = 1.0 if is_won else -1.0 if is_over else 0.0
        return self._observe(), reward, is_over, False, {"is_success": is_won}

    def save_replay(self, path: StrPath) -> None:
        """Write the episode so far as a ``.replay`` file, for ``zuma watch`` and ``zuma render``."""
        require_episode(self._has_begun)
        Path(path).write_bytes(self._game.replay().encode())

    def _observe(self) -> PuzzleObservation:
        board, shots = self._game.observe()
        return {"board": board, "shots": shots}
