"""Gymnasium environments for Zuma, a marble shooter.

Importing this package registers ``Zuma-v0``, the arcade game, and ``ZumaPuzzle-v0``, the turn-based puzzles::

    env = gymnasium.make("zuma:Zuma-v0", level="1-1")
    envs = gymnasium.make_vec("zuma:Zuma-v0", num_envs=64, level="generated")
"""

import gymnasium

from zuma._arcade import ZumaEnv
from zuma._games import CAMPAIGN, COLUMNS
from zuma._native import ActionError, LevelError
from zuma._puzzle import ZumaPuzzleEnv
from zuma._vector import ZumaVectorEnv

__all__ = ["CAMPAIGN", "COLUMNS", "ActionError", "LevelError", "ZumaEnv", "ZumaPuzzleEnv", "ZumaVectorEnv"]

gymnasium.register("Zuma-v0", entry_point="zuma:ZumaEnv", vector_entry_point="zuma:ZumaVectorEnv")
gymnasium.register("ZumaPuzzle-v0", entry_point="zuma:ZumaPuzzleEnv")
