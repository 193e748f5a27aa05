"""Times `playmat simulate` on two cores against one, and measures its memory as games grow.

    python benchmarks/cores.py [--games N] [--rounds N]

The whole command is timed, start-up included. Runs on one core and on two take turns, so that a machine whose
speed drifts slows both alike. Where the system allows, a run is held to its cores, the collecting process too.
It needs psutil, which comes with the extra `lab`.
"""

import argparse
import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil  # type: ignore[import-untyped]

GROWTH = 10


def command(games: int, workers: int) -> list[str]:
    flags = f"simulate blink --seed 1 --json --games {games} --workers {workers}"
    return [sys.executable, "-m", "playmat", *flags.split()]


@contextlib.contextmanager
def pinned_to(cores: int) -> Iterator[None]:
    """Keeps this process, and the children that it starts, to that many cores."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    allowed = os.sched_getaffinity(0)
    if len(allowed) < cores:
        sys.exit(f"this needs {cores} cores")
    os.sched_setaffinity(0, sorted(allowed)[:cores])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


def timed(games: int, cores: int) -> tuple[float, bytes]:
    with pinned_to(cores):
        start = time.perf_counter()
        report = subprocess.run(command(games, cores), check=True, stdout=subprocess.PIPE).stdout
        return time.perf_counter() - start, report


def speed_up(games: int, order: tuple[int, int]) -> float:
    runs = {cores: timed(games, cores) for cores in order}
    (one_core, report), (two_cores, second_report) = runs[1], runs[2]
    if report != second_report:
        sys.exit("one core and two gave different results")
    ratio = one_core / two_cores
    print(f"  {games / one_core:,.0f} games/s on one core, {games / two_cores:,.0f} on two: {ratio:.2f}x")
    return ratio


def peak_megabytes(games: int) -> float:
    """Returns the resident memory of the command and its two workers together, with the CSV file on."""
    peak = 0
    with tempfile.TemporaryDirectory() as folder:
        run = psutil.Popen([*command(games, 2), "--csv", Path(folder, "games.csv")], stdout=subprocess.DEVNULL)
        while run.poll() is None:
            with contextlib.suppress(psutil.Error):
                peak = max(peak, sum(process.memory_info().rss for process in (run, *run.children(recursive=True))))
            time.sleep(0.1)
    if run.returncode:
        sys.exit("simulate failed")
    print(f"  {games:,} games: {peak / 1e6:.1f} MB")
    return peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=5000, help="games of Blink in each timed run")
    parser.add_argument("--rounds", type=int, default=5, help="pairs of timed runs")
    asked = parser.parse_args()
    if min(asked.games, asked.rounds) < 1:
        parser.error("--games and --rounds must be 1 or more")

    ratios = [speed_up(asked.games, (2, 1) if number % 2 else (1, 2)) for number in range(asked.rounds)]
    print(f"Two cores against one: {statistics.median(ratios):.2f}x (median; {min(ratios):.2f} to {max(ratios):.2f})")
    few, many = (peak_megabytes(games * max(1, asked.games // 2)) for games in (1, GROWTH))
    print(f"Memory for {GROWTH} times the games: {many / few:.2f}x")


if __name__ == "__main__":
    main()
