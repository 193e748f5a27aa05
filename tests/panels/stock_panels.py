"""Shows one stock panel, chosen by the option `show`. A press on a field attempts `press ID`."""

import struct
import zlib

import attrs

import playmat
from playmat.scene import (
    DECK,
    Cell,
    Choice,
    Colour,
    Face,
    Gesture,
    Pick,
    Picture,
    Scene,
    board,
    card_grid,
    card_table,
    disc,
    score_sheet,
    track,
    trick,
)

LADDERS = {2: 23, 8: 34, 20: 77, 32: 68, 41: 79, 74: 88, 82: 100, 85: 95}
SNAKES = {29: 9, 38: 15, 47: 5, 53: 33, 62: 37, 86: 54, 92: 70, 97: 25}
UPPER = ("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", "Bonus")
LOWER = ("3 of a kind", "4 of a kind", "Full house", "Short run", "Long run", "5 of a kind", "Chance", "Total")
ORANGE = (250, 140, 20)


def plain_png(rgb):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 8, 8, 8, 2, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n"
        + header
        + chunk(b"IDAT", zlib.compress((b"\0" + bytes(rgb) * 8) * 8))
        + chunk(b"IEND", b"")
    )


@attrs.frozen
class Options:
    show: str = "sheet"


@attrs.frozen
class Press(playmat.Action):
    part: str

    def check(self):
        pass

    def apply(self):
        pass


game = playmat.Game("stock-panels", players=[2, 3, 4, 5, 6], options=Options, actions=[Press])


@playmat.rule
def set_up():
    return None


@playmat.rule
def actions():
    return [Press("pass")]


def sheet(seats):
    written = {"Twos": 6, "Full house": 25, "Bonus": 0, "Total": 131}
    sections = [{label: [written.get(label)] * seats for label in labels} for labels in (UPPER, LOWER)]
    offers = {"Ones": 0, "Threes": 9, "3 of a kind": 20, "Chance": 20}
    panels = score_sheet(*sections, dice=[3, 3, 5, 3, 6], seat=0, offers=offers, sums=["Bonus", "Total"])
    keep = Choice(0, "press {dice}", {"dice": Pick([f"die-{die}" for die in range(5)], 0, 5)}, label="Roll")
    return Scene(panels, (Gesture(0, "press chance", "Chance/0"),), choices=[keep])


def played_trick(seats):
    table = card_table(0, hands=[DECK[seat::4] if seat < 4 else DECK[:5] for seat in range(seats)])
    played = {seat: DECK[30 + 3 * seat] for seat in range(1, seats)}
    passing = Choice(0, "press {cards}", {"cards": Pick(DECK[::4], 3)}, label="Pass")
    return attrs.evolve(table, things=(*table.things, trick(played, seats=seats, viewer=0)), choices=[passing])


def pairs(seats):
    cards = [Picture(plain_png(ORANGE), "fox"), DECK[11], disc(1), None, *DECK[:8]]
    presses = tuple(Gesture(0, f"press {index}", f"card-{index}") for index in range(len(cards)))
    return Scene((card_grid(cards, columns=4, face_up=[0, 1, 2]),), presses)


def snakes(seats):
    pawns = [14, 47, 47, 0, 99, 47][:seats]
    return Scene((track(100, columns=10, pawns=pawns, jumps=LADDERS | SNAKES, dice=[4]),))


def stones(seats):
    black = Face(disc(0).glyph, Colour("black", (0, 0, 0), (0, 0, 255)))
    return board({Cell(1, 1): black, Cell(2, 1): disc(5)}, columns=4, rows=4, prompt="Cats 🐱 and foxes 🦊, dice 🎲")


@playmat.rule
def scene(state, options):
    scenes = {"sheet": sheet, "trick": played_trick, "grid": pairs, "track": snakes, "stones": stones}
    return scenes[options.show](state.seats)
