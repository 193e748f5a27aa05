"""A game in one file whose things are panels, to show that a new kind of thing needs no code in any renderer.

Each player holds a secret number. In turn they write it in a free box of the sheet, and are dealt another.
"""

import struct
import zlib

import attrs

import playmat
from playmat import Refused, Result, State, Step, who
from playmat.scene import SEAT_COLOURS, Badge, Colour, Field, Gesture, Line, Panel, Picture, Scene, pawn

BOXES = ("North", "East", "South", "West")
ORANGE = (255, 120, 0)
CREAM = Colour("cream", (250, 236, 190), (255, 200, 90))
GREEN = Colour("green", (0, 170, 60), (0, 255, 0))


def plain_png(rgb: tuple[int, int, int]) -> bytes:
    """Returns a PNG file of 8 by 8 pixels in one colour."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", 8, 8, 8, 2, 0, 0, 0)
    rows = (b"\0" + bytes(rgb) * 8) * 8
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


LOGO = Picture(plain_png(ORANGE), "Logo")


@attrs.frozen
class Table:
    secrets: tuple[int, ...]
    """The number that each seat holds."""
    entries: tuple[tuple[int, int] | None, ...] = (None,) * len(BOXES)
    """For each box, the seat that wrote in it and the number."""


@attrs.frozen
class Write(playmat.Action):
    box: int

    def check(self, state: State[Table]) -> None:
        if self.box not in range(len(BOXES)) or state.table.entries[self.box]:
            raise Refused("taken", "that box is not free")

    def apply(self, step: Step[Table], seat: int) -> None:
        secrets, entries = list(step.table.secrets), list(step.table.entries)
        entries[self.box] = (seat, secrets[seat])
        secrets[seat] = step.random.randint(10, 99)
        step.table = Table(tuple(secrets), tuple(entries))
        step.next_turn()


game = playmat.Game("tally-sheet", players=2, actions=[Write], secrets=True)


@playmat.rule
def set_up(step: Step[Table]) -> Table:
    return Table((step.random.randint(10, 99), step.random.randint(10, 99)))


@playmat.rule
def actions(state: State[Table]) -> list[Write]:
    return [Write(box) for box, entry in enumerate(state.table.entries) if entry is None]


@playmat.rule
def outcome(state: State[Table]) -> Result | None:
    if None in state.table.entries:
        return None
    totals = [0, 0]
    for seat, number in state.table.entries:
        totals[seat] += number
    return Result([seat for seat, total in enumerate(totals) if total == max(totals)], "total")


@playmat.rule
def view(state: State[Table], seat: int) -> dict[str, object]:
    return {"secret": state.table.secrets[seat], "entries": state.table.entries}


@playmat.rule
def disguise(step: Step[Table], seat: int) -> None:
    secrets = list(step.table.secrets)
    secrets[1 - seat] = step.random.randint(10, 99)
    step.table = attrs.evolve(step.table, secrets=tuple(secrets))


def tally_sheet(table: Table, turn: int) -> Panel:
    """Returns the public sheet. Its boxes have the ids box-0 to box-3."""
    fields = [
        Field((0.2, 0.2, 1, 1), id="logo", picture=LOGO),
        Field((1.4, 0.2, 3.2, 1), f"{who(turn)} writes", id="writer", align="left"),
        Field((4.8, 0.2, 1, 1), id="pawn", face=pawn(turn)),
    ]
    for box, entry in enumerate(table.entries):
        top = 1.7 + 0.8 * box
        fields.append(Field((0.2, top, 2.6, 0.7), BOXES[box], align="left"))
        if entry:
            seat, number = entry
            fields.append(Field((3, top, 2.8, 0.7), f"Wrote {number}", id=f"box-{box}", colour=SEAT_COLOURS[seat]))
        else:
            fields.append(Field((3, top, 2.8, 0.7), id=f"box-{box}", colour=CREAM, name=f"{BOXES[box]}, free"))
    rule = Line((0.2, 1.45), (5.8, 1.45), GREEN, width=0.1)
    return Panel("sheet", (0, 0, 6, 5), fields, [rule], name="tally sheet")


def secret_slip(table: Table, seat: int) -> Panel:
    """Returns the panel that only `seat` may see. Its one field has the id secret."""
    number = Field((0.2, 0.2, 2.6, 1), f"Secret {table.secrets[seat]}", id="secret", colour=CREAM)
    return Panel("slip", (6.5, 1.8, 3, 1.4), [number], seat=seat, name="your secret number")


@playmat.rule
def scene(state: State[Table], viewer: int | None) -> Scene:
    """A box is pressed, or the secret number is carried to it."""
    table = state.table
    things = [tally_sheet(table, state.turn or 0)]
    gestures = []
    if viewer is not None:
        things.append(secret_slip(table, viewer))
        boxes = {f"box-{box}": str(box) for box in range(len(BOXES))}
        free = frozenset(f"box-{action.box}" for action in actions(state))
        gestures = [Gesture(viewer, f"write {box}", field) for field, box in boxes.items()]
        gestures.append(Gesture(viewer, "write {target}", "secret", boxes, hints=free))
    badges = tuple(Badge(seat, colour=SEAT_COLOURS[seat]) for seat in range(2))
    return Scene(tuple(things), tuple(gestures), badges, prompt="Write your number in a free box")
