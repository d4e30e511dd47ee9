"""What the tests share. `scripts/python test` runs them."""

import json
import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def root():
    """The checkout."""
    return Path(__file__).parents[3]


@pytest.fixture
def verify():
    """Has the `zuma` program play a replay, which must match all its checks, and returns its record."""

    def run(replay):
        command = [os.environ["ZUMA_PROGRAM"], "batch", replay, "--json"]
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)

    return run
