"""The sketch: built for the real processor, and played against on the PC."""

import contextlib
import os
import shutil
import subprocess
import time

import pytest

from playmat_tiles import packets
from playmat_tiles.cable import SerialCable
from playmat_tiles.emulator.tile import glow
from playmat_tiles.frames import ATTENTION, Decoder, frame
from playmat_tiles.lights import ANIMATIONS, HUES, lit
from playmat_tiles.link import Link
from tiles.firmware import BLINKS, SKETCH
from tiles.rig import EIGHT, Rig, Wire, paintbrush_script

pytestmark = pytest.mark.slow

# What an ATmega168PB has left once Move38's platform 1.3.1 is linked in, and for RAM the stack.
FLASH_LEFT, RAM_LEFT = 3580, 230


def test_the_sketch_fits_a_blink(require, tmp_path, capsys):
    require(shutil.which("avr-g++"), "avr-g++")
    target = ["-mmcu=atmega168pb", "-DF_CPU=8000000L", "-std=gnu++11", "-Os", "-Wall", "-Wextra", "-Werror"]
    sources = [f"-I{BLINKS}", "-include", "blinklib.h", "-x", "c++", "-c", SKETCH]
    subprocess.run(["avr-g++", *target, *sources, "-o", tmp_path / "bridge.o"], check=True)
    sizes = subprocess.run(["avr-size", tmp_path / "bridge.o"], check=True, capture_output=True, text=True)
    code, data, zeroed = map(int, sizes.stdout.splitlines()[1].split()[:3])
    with capsys.disabled():
        print(f"\nbridge.ino on atmega168pb, without blinklib: {code + data} B of flash, {data + zeroed} B of RAM")
    assert code + data <= FLASH_LEFT
    assert data + zeroed <= RAM_LEFT


class BehindATerminal:
    """Puts the service port of a cluster on the far end of a pseudo-terminal."""

    def __init__(self, table, far_end):
        self._table, self._far_end = table, far_end
        os.set_blocking(far_end, False)

    def __getattr__(self, name):
        return getattr(self._table, name)

    def run(self, ms):
        with contextlib.suppress(BlockingIOError):
            self._table.write(os.read(self._far_end, 4096))
        self._table.run(ms)
        if data := self._table.read():
            os.write(self._far_end, data)
            time.sleep(0.001)  # Virtual time must not run away from the cable's threads.
        time.sleep(0.0002)


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs pseudo-terminals")
def test_a_whole_game_against_the_sketch_over_a_pseudo_terminal(firmware_cluster):
    setup, script, match = paintbrush_script(seed=2, moves=12)
    far_end, near_end = os.openpty()
    table = BehindATerminal(firmware_cluster(EIGHT, percent_lost=3), far_end)
    with contextlib.closing(SerialCable(os.ttyname(near_end))) as cable:
        rig = Rig(setup, table, cable, frame_ms=16)
        rig.pick_up_brushes()
        rig.play(*script)
        rig.until(rig.shows_the_board)
    os.close(far_end)
    os.close(near_end)
    assert (rig.actions, rig.match.result, rig.match.position()) == (script, match.result, match.position())


def test_a_frame_gets_through_only_after_the_go_ahead(firmware_cluster):
    table, call, decoder = firmware_cluster([(0, 0)]), frame(packets.call((), 9)), Decoder()

    def answers(data, ms):
        table.write(data)
        table.run(ms)
        return [type(packets.read(packet)) for packet in decoder.feed(table.read())]

    table.run(500)
    assert answers(call, 300) == []
    table.write(ATTENTION)
    assert packets.Ready in next(found for _ in range(20) if (found := answers(b"", 5)))
    assert answers(call, 300) == [packets.Report]


def test_the_longest_route_works(firmware_cluster):
    table = firmware_cluster([(q, 0) for q in range(14)], percent_lost=0)
    link = Link(Wire(table))
    for now in range(0, 60_000, 20):
        table.run(20)
        link.exchange(now)
    assert len(link.cluster.layout) == packets.MOST_HOPS + 1


@pytest.mark.parametrize("animation", ANIMATIONS)
def test_the_emulator_animates_as_the_sketch_does(firmware_cluster, animation):
    table, picture = firmware_cluster([(0, 0)]), lit(HUES["yellow"], 2, animation).marked([4])
    link, frames = Link(Wire(table)), set()
    for now in range(0, 8000, 10):
        table.run(10)
        link.exchange(now)
        link.cluster.light(dict.fromkeys(link.cluster.layout, picture))
        if now > 2000:
            frames.add(tuple(table.leds()[0]))
    emulated = [glow(picture, now) for now in range(0, 1024, 4)]

    def is_like(leds, colours):
        pairs = zip(sum(leds, ()), sum(colours, ()), strict=True)
        return all(abs(five_bits - eight_bits / 8) <= 2 for five_bits, eight_bits in pairs)

    assert all(any(is_like(leds, colours) for colours in emulated) for leds in frames)
    assert len(frames) > (1 if animation in ("steady", "blink") else 2)
