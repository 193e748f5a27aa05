"""Before the first move: the options, the colours and the starting shape."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, get_args

import attrs

import playmat
from playmat import Refused, SetupError, State, Step
from playmat_paintbrush.board import CANVAS, MOST_SEATS, MOST_TILES, Board
from playmat_paintbrush.hexes import Cell, compact, is_one_piece

ColourName = Literal["red", "blue", "yellow", "green", "purple", "cyan"]
COLOUR_NAMES: tuple[str, ...] = get_args(ColourName)


@attrs.frozen
class Options:
    tiles: int | None = playmat.option(None, "Tiles (usually 8 for two, else 12)", most=MOST_TILES)
    layout: tuple[Cell, ...] = playmat.option((), "Cells of the blank tiles, if you choose them")
    colours: tuple[ColourName, ...] = playmat.option((), "Colours to begin with")


def colours_for(options: Options, seats: int) -> tuple[str, ...]:
    """Returns each seat's colour: those of the options first, and then the free ones in their usual order."""
    if seats > MOST_SEATS:
        raise SetupError(f"Paintbrush has {MOST_SEATS} colours, so at most {MOST_SEATS} can play; got {seats} players")
    for colour in options.colours:
        if options.colours.count(colour) > 1:
            raise SetupError(f"two players cannot both be {colour}", option="paintbrush.colours")
    if len(options.colours) > seats:
        raise SetupError(f"there are {len(options.colours)} colours for {seats} players", option="paintbrush.colours")
    free = [name for name in COLOUR_NAMES if name not in options.colours]
    return (*options.colours, *free)[:seats]


def count_problem(tiles: int, seats: int) -> str | None:
    """Returns why that many seats cannot play with that many tiles, or `None` if they can."""
    least = 6 if seats == 2 else 12
    if tiles < least:
        return f"{seats} players need at least {least} tiles, brushes included, got {tiles}"
    if tiles > MOST_TILES:
        return f"there may be {MOST_TILES} tiles at most, brushes included, got {tiles}"
    return None


def shape_problem(cells: Sequence[Cell]) -> str | None:
    """Returns why tiles cannot lie on these cells, or `None` if they can."""
    if len(set(cells)) < len(cells):
        repeated = next(cell for cell in cells if cells.count(cell) > 1)
        return f"the cell {repeated} is there more than once"
    if not is_one_piece(cells):
        return "the shape is in pieces: every tile must be joined to the rest"
    return None


def _tile_count(options: Options, seats: int) -> int:
    """Returns how many tiles there are, brushes included."""
    if options.tiles is not None:
        return options.tiles
    if options.layout:
        return len(options.layout) + seats
    return 8 if seats == 2 else 12


def first_board(options: Options, seats: int) -> Board:
    """Returns the blank tiles, before any brush is placed."""
    layout = options.layout
    tiles = _tile_count(options, seats)
    if layout and tiles != len(layout) + seats:
        raise SetupError(
            f"the layout and {seats} brushes make {len(layout) + seats} tiles, not {tiles}", option="paintbrush.tiles"
        )
    problem = count_problem(tiles, seats) or shape_problem(layout)
    if problem:
        option = "layout" if layout else "tiles"
        raise SetupError(problem, option=f"paintbrush.{option}")
    colours = colours_for(options, seats)
    return _blank_board(layout or compact(tiles - seats), colours)


def _blank_board(cells: Sequence[Cell], colours: tuple[str, ...]) -> Board:
    return Board.of(dict.fromkeys(cells, CANVAS), colours, (1,) * len(colours))


# `Colour` and `Arrange` change nothing that matters to the result, so `legal_actions` leaves them out.


@attrs.frozen
class Colour(playmat.Action):
    """Pick a colour by name, or with `next` the next free one."""

    name: str

    out_of_turn = True

    def check(self, state: State[Board], seat: int) -> None:
        name = self.name.lower()
        colours = state.table.colours
        if seat not in state.table.yet_to_place():
            raise Refused("wrong-phase", "your brush is already down")
        if name not in ("next", *COLOUR_NAMES):
            raise Refused("malformed", f"there is no colour {name[:40]!r}; choose from {', '.join(COLOUR_NAMES)}")
        if name in colours and name != colours[seat]:
            raise Refused("colour-taken", f"{name} is taken by {playmat.who(colours.index(name))}")

    def apply(self, step: Step[Board], seat: int) -> None:
        name = self.name.lower()
        colours = list(step.table.colours)
        if name == "next":
            current = COLOUR_NAMES.index(colours[seat])
            free = [colour for colour in COLOUR_NAMES[current:] + COLOUR_NAMES[:current] if colour not in colours]
            # With six players every colour is taken, and the seat keeps its own.
            name = free[0] if free else colours[seat]
        colours[seat] = name
        step.table = step.table._replace(colours=tuple(colours))


def recolouring(colours: Sequence[str], wanted: Sequence[str]) -> list[tuple[int, Colour]]:
    """Returns the picks that give each seat its wanted colour. Whoever holds that colour first takes a free one."""
    held = list(colours)
    picks = []
    for seat, colour in enumerate(wanted):
        free = [name for name in COLOUR_NAMES if name not in held]
        if held[seat] == colour or not free:
            continue
        if colour in held:
            holder = held.index(colour)
            held[holder] = free[0]
            picks.append((holder, Colour(free[0])))
        held[seat] = colour
        picks.append((seat, Colour(colour)))
    return picks


@attrs.frozen
class Shape:
    """Some cells, written as `0,0;1,0;0,1`."""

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
        if not state.table.is_untouched():
            raise Refused("wrong-phase", "the shape is fixed once a brush is down")
        cells = self.shape.cells
        if len(set(cells)) < len(cells):
            raise Refused("bad-shape", "two tiles cannot lie in one place")
        problem = count_problem(len(cells) + state.seats, state.seats) or shape_problem(cells)
        if problem:
            raise Refused("bad-shape", problem)

    def apply(self, step: Step[Board]) -> None:
        step.table = _blank_board(self.shape.cells, step.table.colours)
