"""Games a second of `simulate` with `normal` bots, beside the latest release.

python benchmarks/lab_speed.py [blink|paintbrush]... [--rounds N]

The two take turns, each on new seeds. Time is the processor time of the command and its workers, start-up included.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter

from lab_released import LATEST, released

GAMES = {"blink": 1500, "paintbrush": 20}
"""How many games each side plays in one round."""


def simulate(game: str, games: int, seed: int, env: dict[str, str]) -> Counter:
    line = f"-m playmat simulate {game} --games {games} --seed {seed} --workers 2 --json".split()
    before = os.times()
    report = json.loads(subprocess.run([sys.executable, *line], env=env, stdout=subprocess.PIPE, check=True).stdout)
    after = os.times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return Counter(games=games, seconds=seconds, won=sum(report["wins"]), actions=games * report["actions"]["mean"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--rounds", type=int, default=4)
    arguments = parser.parse_args()
    # Both run from compiled files, as an installed playmat does.
    cache = tempfile.TemporaryDirectory()
    os.environ.update(PYTHONPYCACHEPREFIX=cache.name, PYTHONDONTWRITEBYTECODE="")
    with cache, released(LATEST) as env:
        for environment in (dict(os.environ), env):
            simulate("blink", 1, 0, environment)
        for game in arguments.games:
            ours, theirs = Counter(), Counter()
            for seed in range(arguments.rounds):
                ours += simulate(game, GAMES[game], seed, dict(os.environ))
                theirs += simulate(game, GAMES[game], seed, env)
            for name, total in (("now", ours), (LATEST, theirs)):
                games = total["games"]
                print(
                    f"{game} {name:8}{games / total['seconds']:8.2f} games a processor second; of {games} games, "
                    f"{total['won'] / games:.0%} have a winner, and they take {total['actions'] / games:.0f} actions"
                )
            ratio = ours["games"] / ours["seconds"] * theirs["seconds"] / theirs["games"]
            print(f"{game}: {ratio:.2f} times the games a second", flush=True)


if __name__ == "__main__":
    main()
