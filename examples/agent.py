"""A small player: zuma batch levels/arcade/1-1.toml --agent "python3 examples/agent.py" """

import json
import math
import sys
from itertools import groupby
from typing import Any

Json = dict[str, Any]


def is_in_sight(ball: Json, state: Json, diameter: float) -> bool:
    """Whether no nearer ball, besides those around it, lies on the line to this one."""
    (x, y), (to_x, to_y) = state["shooter"]["at"], ball["at"]
    length = math.hypot(to_x - x, to_y - y)
    for other in (other for chain in state["chains"] for other in chain if other["exposed"]):
        dx, dy = other["at"][0] - x, other["at"][1] - y
        along = (dx * (to_x - x) + dy * (to_y - y)) / length
        aside = abs(dx * (to_y - y) - dy * (to_x - x)) / length
        if 0 < along < length - diameter / 2 and aside < diameter:
            return False
    return bool(ball["exposed"])


def choose(state: Json, level: Json) -> Json:
    """Fires at the foremost row of a colour in hand, and prefers one that will burst."""
    shooter = state["shooter"]
    targets = []
    for chain in state["chains"]:
        # Balls touch while their cells count up as their places in the list do.
        for (colour, _), found in groupby(enumerate(chain), lambda it: (it[1]["colour"], it[1]["cell"] - it[0])):
            row = [ball for _, ball in found]
            if colour in (shooter["loaded"], shooter["next"]):
                targets += [(len(row) > 1, ball["cell"], ball) for ball in row]
    for _, _, ball in sorted(targets, key=lambda target: target[:2], reverse=True):
        if is_in_sight(ball, state, level["ball_diameter"]):
            flight = math.dist(shooter["at"], ball["at"]) / level["shot_speed"]
            aim = [at + speed * flight for at, speed in zip(ball["at"], ball["velocity"])]
            swap = ball["colour"] != shooter["loaded"]
            return {"aim": aim, "swap": swap, "fire": True, "steps": round(flight) + 10}
    # With nothing to hit, it rids itself of a ball.
    return {"fire": state["step"] > 180, "steps": 30}


def main() -> None:
    level = json.loads(sys.stdin.readline())["level"]
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "state":
            print(json.dumps(choose(message, level)), flush=True)


if __name__ == "__main__":
    main()
