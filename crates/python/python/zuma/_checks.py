"""Checks of what callers pass in, which all the environments share."""

import operator
import reprlib
from os import PathLike
from typing import SupportsIndex

from gymnasium.error import ResetNeeded

from zuma._native import ActionError, LevelError

StrPath = str | PathLike[str]


def whole_number(name: str, value: SupportsIndex, low: int, high: int, error: type[Exception] = ValueError) -> int:
    """Return ``value`` if it is a whole number from ``low`` to ``high``, and raise ``error`` otherwise."""
    try:
        number = operator.index(value)
    except TypeError:
        raise error(f"{name} must be a whole number from {low} to {high}, not {reprlib.repr(value)}") from None
    if not low <= number <= high:
        raise error(f"{name} must be from {low} to {high}, not {number}")
    return number


def action_below(count: int, action: SupportsIndex) -> int:
    return whole_number("the action", action, 0, count - 1, ActionError)


def name_or_path(name: str, value: StrPath) -> StrPath:
    if not isinstance(value, str | PathLike):
        raise LevelError(f"{name} must be a name or a path, not {reprlib.repr(value)}")
    return value


def refuse_rendering(render_mode: str | None) -> None:
    # Stable-Baselines3 asks for a mode by default, and tries again without one after a TypeError.
    if render_mode is not None:
        raise TypeError(f"there is no render mode {render_mode!r}: call save_replay(), and then run `zuma render`")


def require_episode(has_episode: bool) -> None:
    if not has_episode:
        raise ResetNeeded("no episode is going on: call reset() first")
