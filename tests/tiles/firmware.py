"""The real sketch, built for the PC as a cluster, behind the same interface as the emulator's table."""

import subprocess
from pathlib import Path

import playmat_tiles
from playmat_tiles.lights import ANIMATIONS, Picture
from playmat_tiles.poses import Pose

SKETCH = Path(playmat_tiles.__file__).parent / "firmware" / "bridge" / "bridge.ino"
BLINKS = Path(__file__).parent / "blinks"


def build(folder):
    program = Path(folder) / "cluster"
    includes = [f"-I{path}" for path in (BLINKS, BLINKS / "pc", SKETCH.parent)]
    flags = ["-std=c++11", "-O1", "-Wall", "-Wextra", "-Werror"]
    subprocess.run(["g++", *flags, *includes, BLINKS / "pc" / "cluster.cpp", "-o", program], check=True)
    return program


class FirmwareCluster:
    def __init__(self, program, cells, seed=0, percent_lost=2, serial_numbers=()):
        command = [program, str(len(cells)), str(seed), str(percent_lost)]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._outgoing = b""
        self.poses = [None] * len(cells)
        for tile, number in enumerate(serial_numbers):
            self.tell("serial", tile, number)
        for tile, cell in enumerate(cells):
            self.put(tile, Pose(cell))

    def tell(self, *words):
        print(*words, file=self._process.stdin)

    def _ask(self, *words):
        self.tell(*words)
        self._process.stdin.flush()
        return self._process.stdout.readline().strip()

    def put(self, tile, pose):
        self.poses[tile] = pose
        self.tell(*(("put", tile, *pose.cell, pose.turn) if pose else ("lift", tile)))

    def press(self, tile):
        self.tell("press", tile)

    def restart(self, tile):
        self.tell("restart", tile)

    def write(self, data):
        if data:
            self.tell("write", data.hex())

    def read(self):
        data, self._outgoing = self._outgoing, b""
        return data

    def run(self, ms):
        self._outgoing += bytes.fromhex(self._ask("run", ms)[1:])

    def _look(self):
        return [bytes.fromhex(word) for word in self._ask("look").split()]

    def pictures(self):
        return [Picture(tuple(tile[1:7]), ANIMATIONS[tile[0]]) for tile in self._look()]

    def leds(self):
        """Five bits a channel, for each face of each tile."""
        return [[tuple(tile[at : at + 3]) for at in range(7, 25, 3)] for tile in self._look()]

    def close(self):
        self._process.communicate()
