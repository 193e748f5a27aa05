"""From a tile touching to its preview lit, and the bytes that a move costs, on the modelled link.

    python benchmarks/tiles.py [--games N] [--lost PERCENT]

The real bridge plays random legal Paintbrush moves on 12 tiles that run the real sketch, built for the PC
(tests/tiles/blinks/pc/cluster.cpp, so it needs g++). Time is virtual: the figures do not depend on this
computer, and they are a model's, not those of physical tiles. The host polls every 16 ms, and that is also how
long a byte from the tiles may wait. A tile is in the air for a second. The preview is lit when the moved tile
pulses and every tile shows its new paint. Bytes are counted from the lift until 2 s after the move counts, both
ways, heartbeats included.
"""

import argparse
import contextlib
import io
import random
import statistics
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

sys.path.pop(0)  # This folder, whose tiles.py would shadow tests/tiles.
sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from tiles.firmware import FirmwareCluster, build
from tiles.rig import Rig, setup_of

STARTS = {
    "in the middle": (1, 1),
    "at a corner": (0, 0),
}
"""Where the cabled tile lies in three rows of four. It is moved like any other, and the shape soon straggles."""
MOVES_PER_GAME = 25


class Timing(NamedTuple):
    ms: int
    hops: int
    sent: int
    received: int


def hops_to(tile, poses):
    hops, reached = 0, {poses[0].cell}
    while poses[tile].cell not in reached:
        reached |= {pose.cell for pose in poses if any(pose.across(face) in reached for face in range(6))}
        hops += 1
    return hops


def timed_move(rig, seat, action):
    preview, played = rig.host.preview(seat, action), len(rig.actions)
    sent, received, tile = len(rig.cable.sent), len(rig.cable.received), rig.tile_on(action.source)

    def is_lit():
        return rig.shows(preview) and (rig.table.pictures()[tile].animation == "pulse" or len(rig.actions) > played)

    rig.carry(tile, tuple(action.target), action.turn, in_the_air_ms=1000)
    touched = rig.now
    rig.until(is_lit, every_ms=1)
    ms = rig.now - touched
    rig.until(lambda: len(rig.actions) > played)
    rig.wait(2000)
    assert rig.actions[played:] == [str(action)], (rig.actions[played:], str(action))
    return Timing(ms, hops_to(tile, rig.table.poses), len(rig.cable.sent) - sent, len(rig.cable.received) - received)


def game(program, cabled, seed, percent_lost):
    cells = [(column - row // 2 - cabled[0], row - cabled[1]) for row in range(3) for column in range(4)]
    cells.sort(key=lambda cell: cell != (0, 0))
    with contextlib.closing(FirmwareCluster(program, cells, seed, percent_lost)) as table:
        rig, dice = Rig(setup_of("paintbrush", seed=seed), table, frame_ms=16), random.Random(seed)
        rig.until(lambda: rig.actions)
        rig.pick_up_brushes()
        while not rig.match.result and len(rig.actions) < MOVES_PER_GAME + 3:
            seat = rig.match.state.turn
            action = dice.choice(rig.match.legal_actions(seat))
            if rig.in_hand:
                rig.play(action)
                rig.wait(2000)
            else:
                yield timed_move(rig, seat, action)


def row(title, moves):
    times, _, sent, received = map(sorted, zip(*moves, strict=True))
    quick = sum(1 for time in times if time < 1000) / len(times)
    print(
        f"{title:28} {len(moves):5} {statistics.median(times):9.0f} {times[len(times) * 9 // 10]:7} {quick:9.0%} "
        f"{statistics.median(sent):10.0f} {statistics.median(received):9.0f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=12, help="for each start")
    parser.add_argument("--lost", type=int, default=2, help="percent of infrared packets lost, besides collisions")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stderr(io.StringIO()):
        program = build(folder)
        played = {
            start: [move for seed in range(given.games) for move in game(program, cabled, seed, given.lost)]
            for start, cabled in STARTS.items()
        }
    print(f"{'':28} moves median ms  90% ms under 1 s  bytes out  bytes in")
    every = [move for moves in played.values() for move in moves]
    row("all", every)
    for start, moves in played.items():
        row(f"cable starts {start}", moves)
    for hops in sorted({min(move.hops, 6) for move in every}):
        distance = "6+" if hops == 6 else hops
        title = f"lands {distance} from the cable" if hops else "the cabled tile is moved"
        row(title, [move for move in every if min(move.hops, 6) == hops])


if __name__ == "__main__":
    main()
