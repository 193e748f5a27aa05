"""How long one table can make the other tables of its worker wait.

    python benchmarks/web_waits.py [--bots N] [--rounds N] [--tables N]

A worker does one job at a time, so the longest job is the longest wait. Jobs are timed in processor time.
The first figure is for a league of bots at Blink that is opened near its end, as after a restart. The second is for
"play again" at a table of two, the hundredth time against the first.
"""

import argparse
import contextlib
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

import playmat
from playmat_web import lanes
from playmat_web.garbage import Collector
from playmat_web.records import Record
from playmat_web.server_config import ServerConfig
from playmat_web.tables import setups
from playmat_web.tables.lane import Lane
from web.virtual import CODE, VirtualTable


def cost_ms(job, *arguments):
    start = time.thread_time()
    job(*arguments)
    return (time.thread_time() - start) * 1000


def store_a_league(config, bots, rounds):
    """Stores a table whose league is over but for its last game, and returns its log."""
    players = [f"Bot {number}:normal" for number in range(bots)]
    setup = playmat.Setup("blink", players, variants=["league"], options={"league": {"rounds": rounds}}, seed=1)
    contest, log = playmat.Contest(setup), config.log_folder / "league.jsonl"
    with contextlib.closing(playmat.Recorder(log)) as recorder:
        recorder.record(contest)
        while len(contest.games) < bots * (bots - 1) // 2 * rounds - 1:
            if contest.game_over:
                contest.apply(playmat.inputs.NextGame())
            contest.advance(60_000)
    config.store.save(CODE, Record(CODE, lanes.BOT_RACES, playing=setups.to_json(setup), log=str(log)))
    return log


def reopening(folder, bots, rounds):
    config = ServerConfig("http://127.0.0.1/", (), folder)
    log = store_a_league(config, bots, rounds)
    with contextlib.closing(playmat.Recorder()) as recorder:
        whole = cost_ms(recorder.resume, log)
    news = []
    with contextlib.closing(Lane(lanes.BOT_RACES, config, news.append, [])) as lane:
        jobs = [cost_ms(lane.handle, ("join", CODE, 0, None, False, 0), 0)]
        while not any('"type":"view"' in str(piece) for piece in news):
            due_at, key = lane.next_due()
            jobs.append(cost_ms(lane.wake, key, due_at))
    print(f"A league of {bots} bots and {rounds} rounds is replayed in one go in {whole:,.0f} ms.")
    print(
        f"  Served, it takes {len(jobs):,} jobs, {sum(jobs) / whole:.2f}x that in all. The longest is "
        f"{max(jobs):.0f} ms, {max(jobs) / whole:.4f}x, and the median {statistics.median(jobs):.1f} ms."
    )


def two_at_a_table(folder):
    table = VirtualTable(folder, "blink")
    return table, table.seated()[0]


def play_again(table, ann):
    """Ends the game, and returns the cost of starting the next."""
    table.run_until(lambda: "concede" in ann.controls)
    ann.control("concede")
    table.run_until(lambda: "again" in ann.controls)
    return cost_ms(ann.control, "again")


def playing_again(folder, tables):
    first, hundredth = [], []
    for number in range(tables):
        old = two_at_a_table(folder / f"old-{number}")
        for _ in range(99):
            play_again(*old)
        new = two_at_a_table(folder / f"new-{number}")
        first.append(play_again(*new))
        hundredth.append(play_again(*old))
        for table, _ in (old, new):
            table.served.close()
    early, late = statistics.median(first), statistics.median(hundredth)
    print(f'"Play again" takes {early:.1f} ms the first time and {late:.1f} ms the hundredth: {late / early:.2f}x.')


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--bots", type=int, default=16)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--tables", type=int, default=9, help='how many to take the median of, for "play again"')
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PLAYMAT_HOME"] = scratch
        Collector()  # A worker does the same.
        reopening(Path(scratch, "league"), arguments.bots, arguments.rounds)
        playing_again(Path(scratch), arguments.tables)


if __name__ == "__main__":
    main()
