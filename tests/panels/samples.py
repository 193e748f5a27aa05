"""Scenes with panels of the sorts that games need: a score sheet, a track and a trick."""

from pathlib import Path

import attrs

from playmat.scene import (
    DECK,
    SEAT_COLOURS,
    Badge,
    Colour,
    Field,
    Gesture,
    Line,
    Mark,
    Panel,
    Scene,
    card_table,
    dice,
    pawn,
)

TALLY_SHEET = Path(__file__).with_name("tally_sheet.py")
NAMES = ("Ann", "Bo", "Cassandra", "Dev")
ROWS = (
    *("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", "Three of a kind", "Four of a kind", "Full house"),
    *("Short run", "Long run", "Five of a kind", "Chance"),
)
SAND = Colour("sand", (236, 222, 184), (255, 200, 90))
SKY = Colour("sky", (196, 224, 236), (90, 200, 255))
BADGES = (Badge(0, "31", SEAT_COLOURS[0]), Badge(1, "28", SEAT_COLOURS[1]))


def score_sheet(dice_below=False):
    """Thirteen rows for four players, and five dice. Seat 0 may press the boxes box-0-0, box-2-0 and so on."""
    fields = [Field((3 + 1.4 * seat, 0, 1.4, 0.5), name, colour=SEAT_COLOURS[seat]) for seat, name in enumerate(NAMES)]
    gestures = []
    for row, label in enumerate(ROWS):
        top = 0.5 + 0.5 * row
        fields.append(Field((0, top, 3, 0.5), label, align="left", colour=SAND if row % 2 else None))
        for seat in range(4):
            score = "" if (row + seat) % 2 == 0 else str(3 * row + seat)
            box = f"box-{row}-{seat}"
            fields.append(Field((3 + 1.4 * seat, top, 1.4, 0.5), score, id=box, colour=SAND if row % 2 else None))
            if seat == 0 and not score:
                gestures.append(Gesture(0, f"mark {row // 2}", box, hints=frozenset([box] if row < 6 else [])))
    fields.append(Field((0, 7, 3, 0.5), "Total", align="right"))
    fields += [Field((3 + 1.4 * seat, 7, 1.4, 0.5), 100 + seat) for seat in range(4)]
    lines = [Line((0, 7), (8.6, 7)), Line((3, 0), (3, 7.5), width=0.02)]
    corner = (-2, -8.5) if dice_below else (5.2, -3.5)
    sheet = Panel("sheet", (*corner, 8.6, 7.5), fields, lines)
    things = (*dice([1, 3, 3, 5, 6]).things, sheet)
    return Scene(things, tuple(gestures), BADGES, prompt="Choose a box", marks=(Mark("box-3-2", "new"),))


def track(squares=(24, 24, 57, 100)):
    """A hundred numbered squares with two snakes and a ladder, and a pawn on each of `squares`."""

    def corner(number):
        row, column = divmod(number - 1, 10)
        return (9 - column if row % 2 else column), 9 - row

    def centre(number):
        x, y = corner(number)
        return x + 0.5, y + 0.5

    fields = []
    for number in range(1, 101):
        fields.append(Field((*corner(number), 1, 1), id=f"square-{number}", colour=SAND if number % 2 else SKY))
        fields.append(Field((*corner(number), 0.55, 0.45), number, align="left"))
    for seat, number in enumerate(squares):
        x, y = corner(number)
        fields.append(Field((x + 0.15 + 0.25 * (seat % 2), y + 0.35, 0.6, 0.6), id=f"pawn-{seat}", face=pawn(seat)))
    lines = [
        Line(centre(start), centre(end), SEAT_COLOURS[colour], width=0.14)
        for start, end, colour in ((98, 44, 0), (52, 8, 0), (3, 76, 3))
    ]
    targets = {f"square-{number}": "4" for number in range(25, 31)}
    carry = Gesture(0, "mark {target}", "pawn-0", targets, hints=frozenset(["square-28"]))
    return Scene((Panel("track", (0, 0, 10, 10), fields, lines),), (carry,), BADGES, prompt="Move your pawn")


def trick():
    """Four hands of cards round a panel that shows three cards, each over its player's name."""
    hands = [DECK[seat::4][:10] for seat in range(4)]
    scene = card_table(0, hands=hands, action="mark {index}", prompt="Follow suit")
    fields = []
    for seat, name in enumerate(NAMES):
        face = DECK[40 + 3 * seat].face if seat else None
        fields.append(Field((0.2 + 1.4 * seat, 0.1, 1.2, 1.4), id=f"played-{seat}", face=face))
        fields.append(Field((0.1 + 1.4 * seat, 1.55, 1.4, 0.4), name))
    return attrs.evolve(scene, things=(*scene.things, Panel("trick", (-2.9, -1, 5.8, 2), fields)))
