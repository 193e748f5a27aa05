"""A host, the bridge and modelled tiles on virtual time, and the hands of the people who play on them."""

import random
import re

import playmat
from playmat.scene import Hand, Pile, Tile
from playmat_tiles.bridge import Bridge
from playmat_tiles.emulator.cluster import VirtualCluster
from playmat_tiles.lights import MARK, OFF, hue, light_of, lit
from playmat_tiles.poses import Pose

SETTLE_MS = 1500
BLANKS = [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (1, -1)]
EIGHT = [*BLANKS, (-1, 0), (3, 0)]
CARD_ROWS = [(0, 0), (1, 0), (0, -1), (1, -1), (2, -1), (-1, 1), (0, 1), (1, 1)]


class EmulatedCluster(VirtualCluster):
    def pictures(self):
        return [tile.picture for tile in self.tiles]


class Wire:
    """A cable that spoils a share of the frames and attention bytes, and repeats a fifth as many."""

    name = "the test wire"

    def __init__(self, table, spoiled=0.0, seed=0):
        self.table, self.spoiled, self.dice = table, spoiled, random.Random(seed)
        self.plugged = True
        self.sent, self.received = bytearray(), bytearray()
        self.mishaps = 0

    def write(self, data):
        self.sent += data
        self.table.write(self._carry(data))

    def read(self):
        data = self.table.read()
        self.received += data
        return self._carry(data)

    def close(self):
        pass

    def _carry(self, data):
        if not (self.plugged and data):
            return b""
        return b"".join(map(self._spoil, re.findall(rb"(?s)\x7e[^\x7e]+\x7e|.", data))) if self.spoiled else data

    def _spoil(self, frame):
        roll = self.dice.random() / self.spoiled
        if roll >= 1:
            return frame * 2 + self.dice.randbytes(3) if roll < 1.2 else frame
        self.mishaps += 1
        at = self.dice.randrange(len(frame))
        return b"" if roll < 0.5 else frame[:at] + bytes([frame[at] ^ self.dice.randrange(1, 256)]) + frame[at + 1 :]


def setup_of(game, *players, seed=1, **more):
    seats = [playmat.Player(*player.split(":")) for player in players or ("Ann", "Bob")]
    return playmat.Setup(game, seats, seed=seed, **more)


class Rig:
    """The table's cells are the scene's, as long as tile 0 starts unturned on the first cell of the game's shape."""

    def __init__(self, setup, table, cable=None, frame_ms=50, settle_ms=SETTLE_MS):
        self.table, self.cable, self.frame_ms, self.now = table, cable or Wire(table), frame_ms, 0
        self.contest = playmat.Contest(setup)
        self.host = playmat.Host(self.contest)
        self.events, self.actions, self.notices = [], [], []
        self.host.bus.subscribe(playmat.Event, self._note)
        self.bridge = Bridge(self.host, self.cable, settle_ms, lambda: self.now)
        self.host.add(self.bridge)

    def _note(self, event):
        (self.notices if isinstance(event, playmat.Notice) else self.events).append(str(event))
        if isinstance(event, playmat.Acted):
            self.actions.append(str(event.action))

    @property
    def match(self):
        return self.contest.match

    @property
    def scene(self):
        return self.host.scene(settled=True)

    # Time

    def step(self):
        self.now += self.frame_ms
        self.table.run(self.frame_ms)
        self.host.tick(self.frame_ms)

    def wait(self, ms):
        for _ in range(-(-ms // self.frame_ms)):
            self.step()

    def until(self, condition, most_ms=60_000, every_ms=100):
        deadline = self.now + most_ms
        while not condition():
            assert self.now < deadline, f"still waiting; banner {self.scene.banner!r}, notices {self.notices[-3:]}"
            self.wait(every_ms)

    # Hands

    def tile_on(self, cell):
        return next(tile for tile, pose in enumerate(self.table.poses) if pose and pose.cell == cell)

    def carry(self, tile, cell, turn=0, in_the_air_ms=800):
        before = self.table.poses[tile] or Pose(cell)
        self.table.put(tile, None)
        self.wait(in_the_air_ms)
        self.table.put(tile, Pose(cell, (before.turn + turn) % 6))

    def click(self, tile, times=1):
        for _ in range(times):
            self.table.press(tile)
            self.wait(160)
        self.wait(400)

    def pick_up_brushes(self):
        """Wait for the first brushes to light up, and take them off. They come back in seat order."""
        self.until(self.shows_the_board)
        waiting = [thing for thing in self.scene.things if isinstance(thing, Tile) and thing.cell is None]
        colours = [tuple(map(light_of, tile.faces)) for tile in waiting]
        self.until(lambda: set(colours) <= {picture.faces for picture in self.table.pictures()})
        self.in_hand = [[picture.faces for picture in self.table.pictures()].index(faces) for faces in colours]
        for tile in self.in_hand:
            self.table.put(tile, None)
        self.wait(1000)

    def begin(self, action):
        """Do with the tiles what a Paintbrush action says."""
        numbers = [int(number) for number in re.findall(r"-?\d+", str(action))]
        if len(numbers) == 2:
            self.carry(self.in_hand.pop(0), tuple(numbers), turn=1, in_the_air_ms=0)
        else:
            self.carry(self.tile_on(tuple(numbers[:2])), tuple(numbers[2:4]), numbers[4])

    def play(self, *actions):
        for action in actions:
            before = len(self.actions)
            self.begin(action)
            self.until(lambda: len(self.actions) > before)  # noqa: B023

    # Eyes

    def faces(self):
        """What each cell shows, by the table's directions."""
        lying = [(pose, picture) for pose, picture in zip(self.table.poses, self.table.pictures(), strict=True) if pose]
        return {pose.cell: picture.on_tile_turned(-pose.turn % 6).faces for pose, picture in lying}

    def shows(self, scene):
        board = [thing for thing in scene.things if isinstance(thing, Tile) and thing.cell]
        return {tile.cell: tuple(map(light_of, tile.faces)) for tile in board}.items() <= self.faces().items()

    def shows_the_board(self):
        return self.shows(self.scene)

    def flashing(self):
        """The cells that flash all over, and the cells that flashing edges point at."""
        marks = {cell: [face for face in range(6) if faces[face] & MARK] for cell, faces in self.faces().items()}
        pointed_at = {Pose(cell).across(face) for cell, faces in marks.items() if len(faces) < 6 for face in faces}
        return {cell for cell, faces in marks.items() if len(faces) == 6}, pointed_at

    def cards(self):
        return card_pictures(self.scene)

    def shows_the_cards(self):
        shown = [picture for picture in self.table.pictures() if picture != lit(OFF)]
        return sorted(shown) == sorted(self.cards().values())

    def shows_the_winners(self):
        """The cards that are left, and in place of each winner's empty hand its colour."""
        cheers = [lit(hue(seat).light, animation="sparkle") for seat in self.match.result.winners]
        shown = [picture for picture in self.table.pictures() if picture != lit(OFF)]
        return sorted(shown) == sorted([*self.cards().values(), *cheers * 3])

    def tile_with(self, card):
        return self.table.pictures().index(self.cards()[card])


def card_pictures(scene):
    """The picture of each card that is face up on top of a pile or in a hand."""
    tops = [thing.cards[-1] for thing in scene.things if isinstance(thing, Pile) and thing.cards]
    held = [card for thing in scene.things if isinstance(thing, Hand) for card in thing.cards if card]
    faces = {card.id: card.face for card in tops + held if card.face}
    return {card: lit(light_of(face.colour), face.count, face.glyph.light) for card, face in faces.items()}


def paintbrush_script(seed, moves):
    """A set-up on the shape `BLANKS`, a seeded game of it, and the match as that leaves it with no tiles."""
    options = {"paintbrush": {"layout": [f"{q},{r}" for q, r in BLANKS]}, "move-limit": {"moves": moves}}
    setup = setup_of("paintbrush", seed=seed, variants=["move-limit"], options=options)
    match, dice, script = playmat.Contest(setup).match, random.Random(seed), []
    while not match.result:
        script.append(str(dice.choice(match.legal_actions(match.state.turn))))
        match.submit(match.state.turn, script[-1])
    return setup, script, match


def race(rig, seed, between_plays=lambda: None):
    """Play Blink to its end, one seeded press at a time. Returns the seats and the cards that were pressed."""
    dice, pressed = random.Random(seed), []

    def choices():
        return [(seat, action) for seat in rig.host.people for action in rig.match.legal_actions(seat)]

    while True:
        rig.until(lambda: rig.match.result or (choices() and rig.scene.gestures and rig.shows_the_cards()))
        if rig.match.result:
            return pressed
        (seat, action), events = dice.choice(choices()), len(rig.events)
        pressed.append((seat, str(action.card)))
        rig.table.press(rig.tile_with(str(action.card)))
        between_plays()
        rig.until(lambda: len(rig.events) > events)  # noqa: B023
