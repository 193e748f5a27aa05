"""How quickly one core answers 250 Blink tables, alone and beside a thinking bot, and what a table costs.

    python benchmarks/web_capacity.py [--tables N] [--seconds S] [--churn N]

`playmat serve` and all its workers are pinned to one core (on Linux), and the pages run on another, over real sockets
on loopback. Each table has two modelled players (tests/web/racer.py) under `no-guessing`, who play again after each
game. The tables start at times spread over one game's length, so that games end and begin all through the run. A
play's wait runs from its page sending it to that page reading its answer, which follows the new view; it includes the
equaliser's hold. In the second measurement, two `hard` bots play Paintbrush at another table, game after game.

Then tables are opened, played for one move and closed, on a fresh server, to see whether memory comes back.
Memory is the unique set size of the server and its workers. It takes under three minutes on a quiet machine.
"""

import argparse
import asyncio
import contextlib
import gc
import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from web_load import Racer, Server, open_table, processes

SPREAD_SECONDS = 30
AT_ONCE = 8


def cpu_seconds(server):
    """Returns the time used by the process that holds the sockets, and by all the workers."""
    sockets, *workers = (sum(process.cpu_times()[:2]) for process in processes(server))
    return sockets, sum(workers)


def megabytes(server):
    return sum(process.memory_full_info().uss for process in processes(server)) / 1e6


@contextlib.contextmanager
def serving():
    cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
    with tempfile.TemporaryDirectory() as home:
        if cores:
            os.sched_setaffinity(0, cores[:1])  # The server and its workers inherit this.
        with contextlib.closing(Server(Path(home), "serve", "--port", 0)) as server:
            try:
                if cores:
                    os.sched_setaffinity(0, cores[1:] or cores)
                yield server
            finally:
                if cores:
                    os.sched_setaffinity(0, cores)
                print(*server.errors.splitlines()[1:], sep="\n", end="")


async def in_batches(count, make):
    results = []
    for start in range(0, count, AT_ONCE):
        results += await asyncio.gather(*(make() for _ in range(min(AT_ONCE, count - start))))
    return results


def keep_playing(page, dice, races):
    loop = asyncio.get_running_loop()
    racer = Racer(page, dice, lambda: loop.time() * 1000, lambda at, act: loop.call_at(at / 1000, act))

    def hear(message):
        if message["type"] == "table" and "again" in page.controls:
            loop.call_later(1 if races else 0, lambda: page.send("control", name="again"))
        elif races:
            racer.look(message)

    page.on_message = hear


async def measure(title, server, pages, seconds):
    def totals():
        sent, received = sum(page.bytes_out for page in pages), sum(page.bytes_in for page in pages)
        return time.perf_counter(), *cpu_seconds(server), time.process_time(), sent, received

    before = totals()
    await asyncio.sleep(seconds)
    after = totals()
    await asyncio.sleep(1)
    took, sockets, workers, own_cpu, sent, received = (new - old for old, new in zip(before, after, strict=True))
    plays = [play for page in pages for play in (*page.waits, *((at, float("inf")) for at in page.unanswered()))]
    waits = sorted(wait * 1000 for at, wait in plays if before[0] <= at < after[0])
    within = sum(1 for wait in waits if wait <= 50) / len(waits)
    print(f"{title}: {len(waits)} plays, {len(waits) / took:.0f} a second")
    print(f"  answered within 50 ms: {within:.2%} (target: 99%)")
    print(
        f"  median {statistics.median(waits):.1f} ms, 99th percentile {waits[len(waits) * 99 // 100]:.1f} ms, ", end=""
    )
    print(f"longest {waits[-1]:.0f} ms")
    print(f"  CPU: {(sockets + workers) / took:.0%} of a core for the server, {own_cpu / took:.0%} for the pages")
    print(f"  CPU a play: {sockets / len(waits) * 1e3:.2f} ms in sockets, {workers / len(waits) * 1e3:.2f} in workers")
    print(f"  bytes a play, pings included: {sent / len(waits):.0f} up, {received / len(waits):.0f} down to both pages")
    print(f"  pages dropped: {sum(1 for page in pages if not page.is_open)}", flush=True)


async def capacity(server, count, seconds):
    dice, loop = random.Random(1), asyncio.get_running_loop()
    tables = [await open_table(server, "blink", variants=["no-guessing"])]
    empty = megabytes(server)
    tables += await in_batches(count - 1, lambda: open_table(server, "blink", variants=["no-guessing"]))
    pages = [page for table in tables for page in table]
    gc.disable()  # The pages' own pauses would count against the server.
    for number, table in enumerate(tables):
        for page in table:
            keep_playing(page, dice, races=True)
            loop.call_later(SPREAD_SECONDS * number / count, lambda page=page: page.send("control", name="ready"))
    await asyncio.sleep(SPREAD_SECONDS + 3)
    await measure(f"{count} tables", server, pages, seconds)
    full = megabytes(server)
    (watcher,) = await open_table(server, "paintbrush", "hard", "hard")
    keep_playing(watcher, dice, races=False)
    await measure(f"{count} tables, and hard bots at Paintbrush", server, pages, seconds)
    print(f"  the bots' moves: {watcher.sounds.count('play')}")
    print(
        f"memory: {empty:.0f} MB with one table, and {(full - empty) / max(1, count - 1) * 1000:.0f} KB for each more"
    )
    gc.enable()
    await asyncio.gather(*(page.close() for page in (*pages, watcher)))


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
    parser.add_argument("--seconds", type=float, default=25, help="for each of the two measurements")
    parser.add_argument("--churn", type=int, default=1000, help="tables that come and go; 0 skips this part")
    arguments = parser.parse_args()
    if arguments.tables:
        with serving() as server:
            asyncio.run(capacity(server, arguments.tables, arguments.seconds))
    if arguments.churn:
        with serving() as server:
            asyncio.run(churn(server, arguments.churn))


if __name__ == "__main__":
    main()
