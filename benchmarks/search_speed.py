"""Positions a second that the `normal` bot searches, beside the latest release.

python benchmarks/search_speed.py [crazy_eights|checkers]... [--rounds N]

A position is one call of `rules.apply` by a bot, and time is processor time. Three processes take short turns: the
release with its own copy of the example, today's code with that same copy, which is what somebody else's game gains,
and today's code with today's example. The cost of a position changes as a game goes on, so all three are asked about
the same positions: the bot chooses a move, and then a seeded random one is made in its place.
"""

import argparse
import contextlib
import itertools
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from lab_released import LATEST, ROOT, released, released_file

import playmat

EXAMPLES = ["crazy_eights", "checkers"]
CHOICES_IN_A_TURN = 3


def choices(example: Path) -> Iterator[None]:
    """Goes through one game after another, and yields whenever a bot has chosen among several actions."""
    players = [playmat.Player("Ann", "normal"), playmat.Player("Bob", "normal")]
    for seed in itertools.count():
        setup = playmat.Setup(example.stem.replace("_", "-"), players=players, seed=seed, plugins=[str(example)])
        contest, dice = playmat.Contest(setup), random.Random(seed)
        while not contest.finished:
            contest.advance(0)  # The bot thinks, but its move is not due yet.
            seat = contest.match.state.turn
            actions = sorted(map(str, contest.match.legal_actions(seat)))
            contest.apply(playmat.inputs.Attempt(seat, dice.choice(actions)))
            if len(actions) > 1:
                yield


def take_turns(example: Path) -> None:
    """Plays for one turn whenever a line comes in, and prints the positions and the seconds of that turn."""
    positions = 0
    apply = playmat.Rules.apply

    def counted_apply(rules, state, seat, action):
        nonlocal positions
        positions += 1
        return apply(rules, state, seat, action)

    playmat.Rules.apply = counted_apply
    games = choices(example)
    next(games)  # This loads the plugins.
    for _ in sys.stdin:
        positions, start = 0, time.process_time()
        for _ in range(CHOICES_IN_A_TURN):
            next(games)
        print(positions, time.process_time() - start, flush=True)


def measure(sides: dict[str, tuple[Path, dict[str, str]]], rounds: int) -> dict[str, list[tuple[float, float]]]:
    """Returns the positions and seconds of each turn, for each side's example and environment."""
    turns: dict[str, list[tuple[float, float]]] = {name: [] for name in sides}
    with contextlib.ExitStack() as stack:
        processes = {}
        for name, (example, env) in sides.items():
            command = [sys.executable, __file__, "--take-turns", str(example)]
            process = subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            processes[name] = stack.enter_context(process)
        for _ in range(rounds):
            for name, process in processes.items():
                print(file=process.stdin, flush=True)
                positions, seconds = map(float, process.stdout.readline().split())
                turns[name].append((positions, seconds))
    return turns


def rate(turns: list[tuple[float, float]]) -> float:
    return sum(positions for positions, _ in turns) / sum(seconds for _, seconds in turns)


def report(name: str, turns: dict[str, list[tuple[float, float]]]) -> None:
    for side, own in turns.items():
        line = f"{name:14}{side:28}{rate(own):8,.0f} positions a second"
        if side != LATEST:
            ratios = [rate([ours]) / rate([theirs]) for ours, theirs in zip(own, turns[LATEST], strict=True)]
            low, _, high = statistics.quantiles(ratios)
            line += f"  {rate(own) / rate(turns[LATEST]):.2f}x; half of the rounds gave {low:.2f} to {high:.2f}"
        print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", nargs="*", default=EXAMPLES)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--take-turns", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.take_turns:
        take_turns(arguments.take_turns)
        return
    with tempfile.TemporaryDirectory() as folder, released(LATEST) as released_env:
        for name in arguments.examples:
            released_example = Path(folder) / f"{name}.py"
            released_example.write_bytes(released_file(LATEST, f"examples/{name}.py"))
            sides = {
                LATEST: (released_example, released_env),
                "now, the released example": (released_example, dict(os.environ)),
                "now, today's example": (ROOT / "examples" / f"{name}.py", dict(os.environ)),
            }
            report(name, measure(sides, arguments.rounds))


if __name__ == "__main__":
    main()
