#!/usr/bin/env python3
"""Lets the three bots play the campaign, and prints its figures by world and against their targets.

    benches/campaign.py target/release/zuma [LEVEL...] [--each-level]

It only runs `zuma batch`, so it measures the level files as they are saved, with no build. The
exit code is 1 if a target is missed. A target whose levels were not played is left out.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

CAMPAIGN = Path(__file__).resolve().parent.parent / "levels" / "arcade"
# Levels are tuned on other seeds than those that start here.
FIRST_REPORT_SEED = 70000
BOSS_PLACE = 10
# The danger zone, as docs/arcade.md defines it.
DANGER_CELLS, MAX_DANGER_SHARE = 19, 0.3
# A replay stores each track's path with this many points to a cell.
POINTS_PER_CELL = 4


@dataclass
class Level:
    file: Path
    world: int
    place: int
    # The rows of `zuma batch --each --json`, by who played.
    games: dict = field(default_factory=lambda: defaultdict(list))
    # Of a boss fight only: the length of its shortest danger zone, in cells.
    danger_cells: float = 0

    def __str__(self):
        return f"{self.world}-{self.place}"

    @property
    def is_boss(self):
        return self.place == BOSS_PLACE

    def wins(self, player):
        return [game for game in self.games[player] if game["outcome"] == "won"]

    def win_rate(self, player):
        return 100 * len(self.wins(player)) / len(self.games[player])

    def median_time(self, player):
        """Of the won games, or of all games if none was won."""
        return median(game["seconds"] for game in self.wins(player) or self.games[player])

    def danger_rate(self):
        return percent(game["cells_from_pit"] < self.danger_cells for game in self.games["average"])


def batch(zuma, *arguments):
    run = subprocess.run([zuma, "batch", "--json", *map(str, arguments)], capture_output=True)
    if run.returncode != 0:
        sys.exit(run.stderr.decode())
    return [json.loads(line) for line in run.stdout.splitlines()]


def danger_cells(zuma, file):
    with tempfile.TemporaryDirectory() as folder:
        batch(zuma, file, "--out", folder)
        header = next(Path(folder).rglob("*.replay")).read_text("utf-8").splitlines()[1]
    tracks = json.loads(header)["game"]["arcade"]["level"]["tracks"]
    cells = min(len(track["path"]["points"]) // POINTS_PER_CELL for track in tracks)
    return min(DANGER_CELLS, MAX_DANGER_SHARE * cells)


def play(options):
    """The levels in playing order, with their games."""
    files = options.levels or CAMPAIGN.glob("*-*.toml")
    levels = {file.stem: Level(file, *map(int, file.stem.split("-"))) for file in files}
    common = [level.file for level in levels.values()]
    common += ["--each", "--runs", options.runs, "--seed", options.seed]
    common += ["--jobs", options.jobs] if options.jobs else []
    for game in batch(options.zuma, *common, "--skill", "novice,average,expert"):
        levels[Path(game["file"]).stem].games[game["skill"]].append(game)
    for game in [] if options.no_hard else batch(options.zuma, *common, "--hard"):
        levels[Path(game["file"]).stem].games["expert on Hard"].append(game)
    for level in bosses(levels.values()):
        level.danger_cells = danger_cells(options.zuma, level.file)
    return sorted(levels.values(), key=lambda level: (level.world, level.place))


def percent(truths):
    truths = list(truths)
    return 100 * sum(truths) / len(truths) if truths else None


def bosses(levels):
    return [level for level in levels if level.is_boss]


def others(levels):
    return [level for level in levels if not level.is_boss]


def games(levels, player):
    return [game for level in levels for game in level.games[player]]


def wins(levels, player):
    return [game for level in levels for game in level.wins(player)]


def won(levels, player):
    return percent(game["outcome"] == "won" for game in games(levels, player))


def worst(levels, player):
    return min((level.win_rate(player) for level in levels if level.games[player]), default=None)


def median_of(rows, key):
    values = [row[key] for row in rows if row[key] is not None]
    return median(values) if values else None


def stars(levels, player, count):
    return percent(game["stars"] == count for game in wins(levels, player))


def minutes(levels):
    return sum(level.median_time("average") for level in levels) / 60


def closest(levels):
    return median_of(games(others(levels), "average"), "cells_from_pit")


def ending(levels):
    return median_of(wins(levels, "average"), "seconds_after_gates")


def least_danger(levels):
    return min((level.danger_rate() for level in bosses(levels)), default=None)


def longest_fight(levels):
    fights = (game for level in bosses(levels) for rows in level.games.values() for game in rows)
    return max((game["seconds"] for game in fights), default=None)


def longest_median(levels, player):
    return max((level.median_time(player) for level in others(levels)), default=None)


def outscores(levels):
    pairs = zip(games(levels, "expert"), games(levels, "average"))
    return percent(a["score"] > b["score"] for a, b in pairs if a["outcome"] == b["outcome"] == "won")


# A name, a unit, and how the figure follows from some levels.
FIGURES = [
    ("**The novice:** games won, without the boss", "%", lambda ls: won(others(ls), "novice")),
    ("Boss fights won", "%", lambda ls: won(bosses(ls), "novice")),
    ("The longest median time, without the boss", " s", lambda ls: longest_median(ls, "novice")),
    ("**The average bot:** games won, without the boss", "%", lambda ls: won(others(ls), "average")),
    ("Games won on the worst of those levels", "%", lambda ls: worst(others(ls), "average")),
    ("Boss fights won", "%", lambda ls: won(bosses(ls), "average")),
    ("Boss fights that reach the danger zone", "%", least_danger),
    ("The closest approach to the pit in cells, median", "", closest),
    ("From the gates' closing to the win, median", " s", ending),
    ("The levels' median times, added up", " min", minutes),
    ("Wins with two stars", "%", lambda ls: stars(ls, "average", 2)),
    ("Wins with three stars", "%", lambda ls: stars(ls, "average", 3)),
    ("**The expert:** games won on its worst level", "%", lambda ls: worst(ls, "expert")),
    ("Games won on its worst level, on Hard", "%", lambda ls: worst(ls, "expert on Hard")),
    ("Wins with three stars", "%", lambda ls: stars(ls, "expert", 3)),
    ("Seeds on which it outscores the average bot, when both win", "%", outscores),
    ("**Any bot:** the longest boss fight", " s", longest_fight),
]

LEVEL_FIGURES = [
    *[(who, "%", lambda ls, who=who: won(ls, who)) for who in ["novice", "average", "expert"]],
    ("novice's time", " s", lambda ls: ls[0].median_time("novice")),
    ("average's time", " s", lambda ls: ls[0].median_time("average")),
    ("closest", "", lambda ls: median_of(games(ls, "average"), "cells_from_pit")),
    ("ending", " s", ending),
    ("outscores", "%", outscores),
]


def targets(levels):
    """Yields each target's name, the measured figure, and its lowest and highest allowed value."""

    def between(first, last):
        return [level for level in levels if first <= (level.world, level.place) <= last]

    worlds = by_world(levels)
    yield "The average bot beats the spider, %", won(between((1, 10), (1, 10)), "average"), 77, 93
    yield "The average bot beats the moth, %", won(between((6, 10), (6, 10)), "average"), 35, 50
    leads = [
        won(bosses(ls), "average") - won(others(ls), "average") for ls in worlds.values() if bosses(ls) and others(ls)
    ]
    yield "A boss's win rate less that of its world's levels", max(leads, default=None), -100, 0
    yield "A boss's fights that reach the danger zone, %", least_danger(levels), 50, 100
    yield "The longest boss fight, s", longest_fight(levels), 0, 360
    yield "The novice's median time on 1-5 to 1-9, s", longest_median(between((1, 5), (1, 9)), "novice"), 0, 180
    yield "The novice wins 1-1 to 1-3, %", worst(between((1, 1), (1, 3)), "novice"), 90, 100
    yield "The average bot's closest approach in world 1", closest(worlds.get(1, [])), 0, 25
    yield "From the gates' closing to its win, s", ending(levels), 0, 12
    yield "The expert wins each level, %", worst(levels, "expert"), 90, 100
    yield "The expert outscores the average bot, %", outscores(levels), 90, 100
    if len(levels) == len(list(CAMPAIGN.glob("*-*.toml"))):
        rates = [level.win_rate("novice") for level in between((1, 1), (2, 10))]
        fall = max(a - b for a, b in zip(rates, rates[1:]))
        yield "The novice's fall from one level to the next in worlds 1 and 2", fall, 0, 35
        lead = max(level.win_rate("average") for level in levels[-3:]) - worst(levels[:-3], "average")
        yield "The last three levels' best win rate less the worst before them", lead, -100, 0
        yield "The average bot's median times, added up, min", minutes(levels), 100, 150


def by_world(levels):
    worlds = defaultdict(list)
    for level in levels:
        worlds[level.world].append(level)
    return worlds


def print_table(heading, rows):
    print("|", " | ".join(map(str, heading)), "|")
    print("|---" + "|--:" * (len(heading) - 1) + "|")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|")
    print()


def cell(value, unit):
    return "" if value is None else f"{value:.0f}{unit}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("zuma", help="the built program")
    parser.add_argument("levels", nargs="*", type=Path, help="files named WORLD-PLACE.toml")
    parser.add_argument("--runs", type=int, default=50, help="seeds for each level")
    parser.add_argument("--seed", type=int, default=FIRST_REPORT_SEED, help="the first seed")
    parser.add_argument("--jobs", type=int, help="games at once")
    parser.add_argument("--each-level", action="store_true", help="add a row for each level")
    parser.add_argument("--no-hard", action="store_true", help="skip the expert's games on Hard")
    options = parser.parse_args()

    levels = play(options)
    if options.each_level:
        rows = ([level, *(cell(figure([level]), unit) for _, unit, figure in LEVEL_FIGURES)] for level in levels)
        print_table(["Level", *(name for name, *_ in LEVEL_FIGURES)], rows)
    columns = {**by_world(levels), "All": levels}
    rows = ([name, *(cell(figure(column), unit) for column in columns.values())] for name, unit, figure in FIGURES)
    print_table(["World", *columns], rows)
    rows = [
        [name, f"{value:.1f}", f"{low} to {high}", "yes" if low <= value <= high else "NO"]
        for name, value, low, high in targets(levels)
        if value is not None
    ]
    print_table(["Target", "Measured", "Allowed", "Met"], rows)
    return int(any(row[-1] == "NO" for row in rows))


if __name__ == "__main__":
    sys.exit(main())
