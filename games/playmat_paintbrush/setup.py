"""Before the first move: the options, the colours and the starting shape."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, get_args

import attrs

import playmat
from playmat import Refused, SetupError, State, Step
from playmat_paintbrush.board import CANVAS, MOST_TILES, Board
from playmat_paintbrush.hexes import Cell, compact, is_one_piece

ColourName = Literal["red", "blue", "yellow", "green", "purple", "cyan"]
COLOUR_NAMES: tuple[str, ...] = get_args(ColourName)


@attrs.frozen
class Options:
    tiles: int | None = playmat.option(None, "Tiles (usually 8 for two, else 12)", most=MOST_TILES)
    layout: tuple[Cell, ...] = playmat.option((), "Cells of the blank tiles, if you choose them")
    colours: tuple[ColourName, ...] = playmat.option((), "Colours to begin with")


def colours_for(options: Options, seats: int) -> tuple[str, ...]:
    for colour in options.colours:
        if options.colours.count(colour) > 1:
            raise SetupError(f"options.paintbrush.colours: two players cannot both be {colour}")
    if len(options.colours) > seats:
        raise SetupError(f"options.paintbrush.colours names {len(options.colours)} colours for {seats} players")
    return (*options.colours, *(name for name in COLOUR_NAMES if name not in options.colours))[:seats]


def count_flaw(tiles: int, seats: int) -> str | None:
    least = 6 if seats == 2 else 12
    if tiles < least:
        return f"{seats} players need at least {least} tiles, brushes included, got {tiles}"
    return f"there may be {MOST_TILES} tiles at most, brushes included, got {tiles}" if tiles > MOST_TILES else None


def shape_flaw(cells: Sequence[Cell]) -> str | None:
    if len(set(cells)) < len(cells):
        return f"the cell {next(cell for cell in cells if cells.count(cell) > 1)} is there more than once"
    return None if is_one_piece(cells) else "the shape is in pieces: every tile must be joined to the rest"


def first_board(options: Options, seats: int) -> Board:
    cells = options.layout
    tiles = (len(cells) + seats if cells else 8 if seats == 2 else 12) if options.tiles is None else options.tiles
    if cells and tiles != len(cells) + seats:
        raise SetupError(
            f"options.paintbrush.tiles is {tiles}, but the layout and {seats} brushes make {len(cells) + seats}"
        )
    if flaw := count_flaw(tiles, seats) or shape_flaw(cells):
        raise SetupError(f"options.paintbrush.{'layout' if cells else 'tiles'}: {flaw}")
    return _blank(cells or compact(tiles - seats), colours_for(options, seats))


def _blank(cells: Sequence[Cell], colours: tuple[str, ...]) -> Board:
    return Board.of(dict.fromkeys(cells, CANVAS), colours, (1,) * len(colours))


# These two change nothing that matters to the result, so `legal_actions` leaves them out.


@attrs.frozen
class Colour(playmat.Action):
    """Pick a colour by name, or with `next` the next free one."""

    name: str

    out_of_turn = True

    def check(self, state: State[Board], seat: int) -> None:
        name, colours = self.name.lower(), state.table.colours
        if seat < (state.turn or 0):
            raise Refused("wrong-phase", "your brush is already down")
        if name not in ("next", *COLOUR_NAMES):
            raise Refused("malformed", f"there is no colour {name[:40]!r}; choose from {', '.join(COLOUR_NAMES)}")
        if name in colours and name != colours[seat]:
            raise Refused("colour-taken", f"{name} is taken by {playmat.who(colours.index(name))}")

    def apply(self, step: Step[Board], seat: int) -> None:
        name, colours = self.name.lower(), list(step.table.colours)
        if name == "next":
            own = COLOUR_NAMES.index(colours[seat])
            name = next(one for one in COLOUR_NAMES[own:] + COLOUR_NAMES if one not in colours)
        colours[seat] = name
        step.table = step.table._replace(colours=tuple(colours))


@attrs.frozen
class Shape:
    cells: tuple[Cell, ...]

    def __str__(self) -> str:
        return ";".join(map(str, self.cells))

    @staticmethod
    def parse(text: str) -> Shape:
        return Shape(tuple(map(Cell.parse, text.split(";"))))


@attrs.frozen
class Arrange(playmat.Action):
    """Lay the blank tiles out afresh, as people do with real ones."""

    shape: Shape

    out_of_turn = True

    def check(self, state: State[Board]) -> None:
        if state.turn != 0:
            raise Refused("wrong-phase", "the shape is fixed once a brush is down")
        if flaw := count_flaw(len(self.shape.cells) + state.seats, state.seats) or shape_flaw(self.shape.cells):
            raise Refused("bad-shape", flaw)

    def apply(self, step: Step[Board]) -> None:
        step.table = _blank(self.shape.cells, step.table.colours)
