"""Plays Blink at many tables of one pinned server, and prints what it measures as JSON. `web_capacity.py` runs it.

It takes its pages from whichever `web_load` is on the path, so it can load a released server in that one's protocol.
"""

import argparse
import asyncio
import contextlib
import gc
import json
import os
import random
import statistics
import sys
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
                print(*server.errors.splitlines()[1:], sep="\n", end="", file=sys.stderr)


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


async def measure(server, pages, seconds):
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
    return {
        "plays": len(waits),
        "seconds": took,
        "within_50_ms": sum(1 for wait in waits if wait <= 50) / len(waits),
        "waits": [statistics.median(waits), waits[len(waits) * 99 // 100], waits[-1]],
        "cpu": {"sockets": sockets, "workers": workers, "pages": own_cpu},
        "bytes": [sent, received],
        "dropped": sum(1 for page in pages if not page.is_open),
    }


async def load(server, count, seconds, with_bots):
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
    figures = {"alone": await measure(server, pages, seconds), "megabytes": [empty, megabytes(server)]}
    if with_bots:
        (watcher,) = await open_table(server, "paintbrush", "hard", "hard")
        keep_playing(watcher, dice, races=False)
        figures["with_bots"] = await measure(server, pages, seconds)
        figures["moves_of_bots"] = watcher.sounds.count("play")
        await watcher.close()
    await asyncio.gather(*(page.close() for page in pages))
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", type=int)
    parser.add_argument("seconds", type=float)
    parser.add_argument("--with-bots", action="store_true")
    arguments = parser.parse_args()
    with serving() as server:
        print(json.dumps(asyncio.run(load(server, arguments.tables, arguments.seconds, arguments.with_bots))))


if __name__ == "__main__":
    main()
