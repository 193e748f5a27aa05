"""How quickly one core answers 250 Blink tables, what a play costs beside the last release, and what a table costs.

    python benchmarks/web_capacity.py [--tables N] [--seconds S] [--rounds N] [--at-once] [--no-bots] [--churn N]

`playmat serve` and all its workers are pinned to one core (on Linux), and the pages run on another, over real sockets
on loopback. Each table has two modelled players (tests/web/racer.py) under `no-guessing`, who play again after each
game. The tables start at times spread over one game's length, so that games end and begin all through the run. A
play's wait runs from its page sending it to that page reading its answer, which follows the new view; it includes the
equaliser's hold. In the second measurement, two `hard` bots play Paintbrush at another table, game after game.

The release and today's code take turns under the same load, each on a fresh server and with its own pages. A play's
cost is all the processor time of the server and its workers, over the number of plays.

Then tables are opened, played for one move and closed, on a fresh server, to see whether memory comes back.
Memory is the unique set size of the server and its workers. It takes about four minutes on a quiet machine.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import time
import timeit
from pathlib import Path

from lab_released import LATEST, ROOT, released
from web_load import open_table
from web_tables import in_batches, megabytes, serving

YARDSTICK = "sorted(str(n) for n in range(10000))"
NOW = "now"


def print_speed():
    """Times some plain Python that needs no playmat, in the way of `python -m timeit`."""
    ms = min(timeit.repeat(YARDSTICK, timer=time.process_time, number=200, repeat=5)) / 200 * 1000
    print(f'this machine: {ms:.2f} ms a loop of python -m timeit "{YARDSTICK}"', flush=True)


def with_its_pages(environment, root):
    """Returns the environment in which `web_load` is that of the playmat at `root`."""
    paths = [str(root / "benchmarks"), *filter(None, [environment.get("PYTHONPATH")])]
    return environment | {"PYTHONPATH": os.pathsep.join(paths)}


def start_load(environment, tables, seconds, with_bots):
    # -P keeps this folder off the path, or the release would get today's pages.
    line = [sys.executable, "-P", str(ROOT / "benchmarks" / "web_tables.py"), str(tables), str(seconds)]
    if with_bots:
        line.append("--with-bots")
    return subprocess.Popen(line, env=environment, stdout=subprocess.PIPE)


def figures_of(load):
    output, _ = load.communicate()
    if load.returncode:
        sys.exit("the load failed; its error is above")
    return json.loads(output)


def ms_a_play(*measurements):
    seconds = sum(found["cpu"]["sockets"] + found["cpu"]["workers"] for found in measurements)
    return seconds / sum(found["plays"] for found in measurements) * 1000


def print_measurement(title, found):
    plays, seconds, cpu = found["plays"], found["seconds"], found["cpu"]
    server, pages = (cpu["sockets"] + cpu["workers"]) / seconds, cpu["pages"] / seconds
    sockets, workers = cpu["sockets"] / plays * 1000, cpu["workers"] / plays * 1000
    sent, received = found["bytes"]
    print(f"{title}: {plays} plays, {plays / seconds:.0f} a second")
    print(f"  answered within 50 ms: {found['within_50_ms']:.2%} (target: 99%)")
    print("  median {:.1f} ms, 99th percentile {:.1f} ms, longest {:.0f} ms".format(*found["waits"]))
    print(f"  CPU: {server:.0%} of a core for the server, {pages:.0%} for the pages")
    print(f"  CPU a play: {sockets:.2f} ms in sockets, {workers:.2f} in workers")
    print(f"  bytes a play, pings included: {sent / plays:.0f} up, {received / plays:.0f} down to both pages")
    print(f"  pages dropped: {found['dropped']}")


def print_figures(version, tables, figures):
    print_measurement(f"{version}, {tables} tables", figures["alone"])
    empty, full = figures["megabytes"]
    each = (full - empty) / max(1, tables - 1) * 1000
    print(f"  memory: {empty:.0f} MB with one table, and {each:.0f} KB for each more")
    if "with_bots" in figures:
        print_measurement(f"{version}, {tables} tables, and hard bots at Paintbrush", figures["with_bots"])
        print(f"  the bots' moves: {figures['moves_of_bots']}")
    sys.stdout.flush()


def capacity(environments, arguments):
    """Loads the server of each environment, and prints the cost of a play beside the release's."""
    tables, measured = arguments.tables, {version: [] for version in environments}
    for _ in range(arguments.rounds):
        loads = {}
        for version, environment in environments.items():
            with_bots = version == NOW and not (arguments.no_bots or arguments.at_once)
            loads[version] = start_load(environment, tables, arguments.seconds, with_bots)
            if not arguments.at_once:
                loads[version].wait()
        for version, load in loads.items():
            figures = figures_of(load)
            print_figures(version, tables, figures)
            measured[version].append(figures["alone"])
    if LATEST in measured:
        now, before = ms_a_play(*measured[NOW]), ms_a_play(*measured[LATEST])
        print(f"CPU a play: {now:.2f} ms now and {before:.2f} ms in {LATEST}, {now / before:.2f}x (target: 0.67x)")


async def churn(server, count):
    async def come_and_go():
        pages = await open_table(server, "paintbrush")
        for page in pages:
            page.send("control", name="ready")
        first = pages[0]
        await first.until(lambda: first.view["waiting"])
        brush = first.view["waiting"]
        number = first.post(first.attempt_with(brush, first.view["carries"][brush]["hints"][0]))
        await first.until(lambda: number in first.replies)
        first.send("control", name="quit")
        await first.until(lambda: first.errors)
        await asyncio.gather(*(page.close() for page in pages))

    sizes = []
    for part in range(1, 6):
        await in_batches(count // 5, come_and_go)
        sizes.append(f"{megabytes(server):.1f} MB after {part * (count // 5)}")
    print(f"tables that have come and gone: {', '.join(sizes)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=250, help="0 skips this part")
    parser.add_argument("--seconds", type=float, default=25, help="for each measurement")
    parser.add_argument("--rounds", type=int, default=1, help="turns for the release and for today's code")
    parser.add_argument(
        "--at-once",
        action="store_true",
        help="run both servers at once on the one core, so that a drifting speed slows both alike; use half the tables",
    )
    parser.add_argument("--no-release", action="store_true", help="measure only today's code")
    parser.add_argument("--no-bots", action="store_true", help="skip the measurement beside thinking bots")
    parser.add_argument("--churn", type=int, default=1000, help="tables that come and go; 0 skips this part")
    arguments = parser.parse_args()
    print_speed()
    if arguments.tables:
        today = {NOW: with_its_pages(dict(os.environ), ROOT)}
        if arguments.no_release:
            capacity(today, arguments)
        else:
            with released(LATEST) as environment:
                root = Path(environment["PYTHONPATH"].split(os.pathsep)[0]).parent
                capacity({LATEST: with_its_pages(environment, root), **today}, arguments)
        print_speed()
    if arguments.churn:
        with serving() as server:
            asyncio.run(churn(server, arguments.churn))


if __name__ == "__main__":
    main()
