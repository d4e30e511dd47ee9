"""Times the Python package's vector environment against a JSON agent, and on two cores against one.

    scripts/python run benches/vector_env.py target/release/zuma [LEVEL_FILE...]

Both sides are observed at every step of the game, and both fire at random twice a second. The sides take turns,
and a ratio is the median of the rounds' ratios. It exits with 1 if a target is missed.
"""

import argparse
import json
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import gymnasium
import numpy as np

GAMES = 64
STEPS_BETWEEN_SHOTS = 30
#: Each vector run lasts this many steps: a minute of each game, in which most episodes end and start again.
STEPS = 3600
MIN_TIMES_THE_AGENT = 100
MIN_TIMES_ONE_CORE = 1.7

#: A shooter that turns, one on a rail, and one on pads with a boss and mirrors. These files never change, and
#: earlier releases play them too.
LEVELS = [Path(__file__).parent.parent / f"levels/frozen/{name}.toml" for name in ("1-1", "3-7", "6-10")]

AGENT = f"""
import json, random, sys
random.seed(0)
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "state":
        shot = {{"aim": [random.uniform(0, 1600), random.uniform(0, 900)], "fire": True}}
        print(json.dumps(shot if message["step"] % {STEPS_BETWEEN_SHOTS} == 0 else {{}}), flush=True)
"""


def agent_speed(program: str, level: Path) -> float:
    """The steps a second of two games, one after the other."""
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "agent.py")
        script.write_text(AGENT)
        agent = shlex.join([sys.executable, str(script)])
        command = [program, "batch", str(level), "--agent", agent, "--runs", "2", "--jobs", "1", "--json"]
        start = time.perf_counter()
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
        elapsed = time.perf_counter() - start
    return sum(float(json.loads(line)["seconds"]) for line in output.splitlines()) * 60 / elapsed


def vector_speed(level: Path, threads: int) -> float:
    """The steps a second of all the games together."""
    envs = gymnasium.make_vec("zuma:Zuma-v0", num_envs=GAMES, level=level, frame_skip=1, num_threads=threads)
    observation, _ = envs.reset(seed=0)
    wait = 2 * observation["aims"].shape[1]
    rng = np.random.default_rng(0)
    is_shot = (np.arange(STEPS)[:, None] + np.arange(GAMES)) % STEPS_BETWEEN_SHOTS == 0
    actions = list(np.where(is_shot, rng.integers(wait, size=(STEPS, GAMES)), wait))
    start = time.perf_counter()
    for each in actions:
        observation, *_ = envs.step(each)
    elapsed = time.perf_counter() - start
    envs.close()
    return STEPS * GAMES / elapsed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", help="the build of zuma that plays the JSON agent")
    parser.add_argument("levels", nargs="*", type=Path, default=LEVELS, help="level files")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()

    print(f"{'level':<10}{'JSON agent':>12}{'one core':>12}{'two cores':>12}{'/ agent':>10}{'/ one core':>12}")
    is_met = True
    for level in arguments.levels:
        rounds = [
            (agent_speed(arguments.program, level), vector_speed(level, 1), vector_speed(level, 2))
            for _ in range(arguments.rounds)
        ]
        speeds = "".join(f"{statistics.median(side):>12,.0f}" for side in zip(*rounds, strict=True))
        times_the_agent = statistics.median(two / agent for agent, _, two in rounds)
        times_one_core = statistics.median(two / one for _, one, two in rounds)
        print(f"{level.stem:<10}{speeds}{times_the_agent:>10.0f}{times_one_core:>12.2f}", flush=True)
        is_met &= times_the_agent >= MIN_TIMES_THE_AGENT and times_one_core >= MIN_TIMES_ONE_CORE
    print(f"{'target':<46}{MIN_TIMES_THE_AGENT:>10}{MIN_TIMES_ONE_CORE:>12.2f}  {'met' if is_met else 'MISSED'}")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
