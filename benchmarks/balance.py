"""How even the offers of `playmat balance` are at Blink. Each goes into a match file, which `simulate` then plays."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import tomli_w

import playmat

PAIR = ["Lily:easy", "Dad:hard"]
CASES = {
    "easy first": (PAIR, []),
    "hard first": (PAIR[::-1], []),
    "with house rules": (PAIR, ["--variant", "hand-of-five", "--rule", "Stars go on anything"]),
    "with a head start on": (PAIR, ["--rule", "Lily starts with 5 fewer cards"]),
    "three players": ([*PAIR, "Mum:normal"], []),
}
GAMES_WATCHED = (1, 4)
CHECK_GAMES = 1000


def run(*words: object) -> Any:
    command = [sys.executable, "-m", "playmat", *map(str, words), "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def check(name: str, players: list[str], found: dict[str, Any]) -> None:
    """Plays the offer on other seeds than the search had, and prints each player's share of all games."""
    match = {key: found[key] for key in ("game", "variants", "without", "options", "house_rules")}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fair.toml")
        path.write_text(tomli_w.dumps(match | {"players": players}), encoding="utf-8")
        fresh = run("simulate", path, "--games", CHECK_GAMES, "--seed", found["seed"] + 1000)
    shares = ", ".join(f"{player['name']} {player['wins'] / fresh['games']:.0%}" for player in fresh["players"])
    print(f"{name}, seed {found['seed']}: {found['offer']}. {shares}", flush=True)


def pace_flags(games: int, seed: int) -> list[str]:
    """The two bots play as if they were people at a table, and only their paces are passed on."""
    paces: list[playmat.Pace] = []
    for number in range(games):
        contest = playmat.Contest(playmat.Setup("blink", PAIR, seed=100 * seed + number))
        contest.play_out()
        paces += playmat.Pace.of(contest)
    flags = []
    for name in ("Lily", "Dad"):
        own = [pace for pace in paces if pace.name == name]
        seconds = sum(pace.ms for pace in own) / sum(pace.actions for pace in own) / 1000
        flags += ["--pace", f"{name}={seconds:.2f}"]
    return flags


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--paces", action="store_true", help="tell it only the bots' paces in a few games")
    arguments = parser.parse_args()
    for seed in arguments.seeds:
        if arguments.paces:
            for games in GAMES_WATCHED:
                flags = pace_flags(games, seed)
                check(f"{games} watched, {' '.join(flags)}", PAIR, run("balance", "blink", *flags, "--seed", seed))
            continue
        for name, (players, flags) in CASES.items():
            seats = [word for player in players for word in ("--player", player)]
            check(name, players, run("balance", "blink", *seats, *flags, "--seed", seed))


if __name__ == "__main__":
    main()
