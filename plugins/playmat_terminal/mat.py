"""Shares the mat's room among the badges, panels, boards and cards of a scene."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from playmat import ui
from playmat.scene import Badge, Box, Colour, Face, Panel, Scene, Spot, Square, Thing, Tile, disc
from playmat_terminal import styles
from playmat_terminal.badges import Badges
from playmat_terminal.board import Board
from playmat_terminal.canvas import Canvas, Rect
from playmat_terminal.cards import Cards, stacks_of
from playmat_terminal.cell_board import CellBoard
from playmat_terminal.example import in_one_row
from playmat_terminal.panel_board import PanelBoard
from playmat_terminal.things import ThingsByKind
from playmat_terminal.tile_board import TileBoard

_MOST_ROWS_FOR_CARDS = 14
_ROWS_FOR_TWO_BANDS = 12
_LEAST_COLUMNS, _LEAST_ROWS = 18, 3  # What panels leave for the other things.


class Mat:
    """It remembers where things were, so a new game needs a new one."""

    def __init__(self, controller: ui.Controller) -> None:
        self._controller, self._selection = controller, controller.selection
        self._cards, self._tiles = Cards(controller), TileBoard(controller.selection)
        self._squares, self._spots, self._panels = CellBoard(), CellBoard(), PanelBoard(controller)
        self.boards: tuple[Board, ...] = (self._tiles, self._squares, self._spots, self._panels)
        self._column_width = 0
        self._spots_are_a_board = False
        """If not, they are only places to aim a tile at."""

    def draw(self, canvas: Canvas, area: Rect, now: int, *, is_example: bool = False) -> Rect:
        """Returns the room that is left, which is none unless the scene has no things."""
        scene, preview = self._controller.scene, self._selection.preview()
        shown = preview if isinstance(preview, Scene) else scene
        things = ThingsByKind(scene)
        letters = styles.initials([*_colours(scene), *_colours(shown)])
        stacks = stacks_of(things.stacks, scene.badges, self._controller.viewer.real_time)
        badges = Badges(canvas, scene, [player.name for player in self._controller.viewer.players], letters)
        if not is_example:
            with_cards = {stack.seat for stack in stacks}
            listed = [badge for badge in shown.badges if badge.seat not in with_cards]
            area = self._draw_badge_column(badges, listed, area)
        if things.panels:
            # An empty hand has no size in the scene, but is drawn with one slot.
            others: list[Thing] = [*stacks, *things.tiles, *things.spots, *things.squares]
            panel_area, area = self._make_room_for_panels(area, things.panels, others)
            self._panels.draw(canvas, panel_area, things.panels, letters)
        if things.has_board:
            rows_for_cards = min(area.height // 2, _MOST_ROWS_FOR_CARDS) if stacks else 0
            self._draw_boards(canvas, area._replace(height=area.height - rows_for_cards), things, shown, letters, now)
            area = area.between(area.bottom - rows_for_cards, area.bottom)
        if stacks:
            arranged = in_one_row(stacks) if is_example and area.height < _ROWS_FOR_TWO_BANDS else stacks
            layout = self._cards.draw(canvas, area, arranged, now)
            for badge in scene.badges:
                if badge.seat in layout.names and not is_example:
                    badges.draw_in(layout.names[badge.seat], badge)
            if not layout.fits:
                canvas.centre(*area.middle, " Make the terminal larger ", styles.WRONG)
        return area._replace(height=0) if scene.things else area

    def _draw_badge_column(self, badges: Badges, listed: Sequence[Badge], area: Rect) -> Rect:
        """Returns the room to its right."""
        if not listed:
            return area
        # It never narrows, or the board would move with the length of a score.
        self._column_width = max(self._column_width, badges.column_width(listed, max(17, area.width // 5)))
        column = Rect(area.x + 1, area.y, min(self._column_width, area.width // 3), area.height)
        badges.draw_column(column, listed)
        return Rect(column.right + 1, area.y, max(0, area.right - column.right - 1), area.height)

    def _make_room_for_panels(self, area: Rect, panels: Sequence[Panel], others: Sequence[Thing]) -> tuple[Rect, Rect]:
        """Returns the room for the panels and for the other things. Each keeps the side that it has in the scene."""
        boxes = [part.box for thing in others for part in thing.parts() if part.box]
        if not boxes:
            return area, area._replace(height=0)
        grid, rest = self._panels.grid_for(panels), Box.holding(boxes)
        bounds, (least_width, least_height) = grid.bounds, grid.least_size
        if bounds.bottom <= rest.top or bounds.top >= rest.bottom:
            share = round(area.height * bounds.height / (bounds.height + rest.height))
            height = max(0, min(max(share, least_height), area.height - _LEAST_ROWS))
            if bounds.top < rest.top:
                return area._replace(height=height), area.between(area.y + height, area.bottom)
            return area.between(area.bottom - height, area.bottom), area.between(area.y, area.bottom - height)
        # Panels that lie in the midst of other things go to their right.
        share = round(area.width * bounds.width / (bounds.width + rest.width))
        width = max(0, min(max(share, least_width), area.width * 2 // 3, area.width - _LEAST_COLUMNS))
        rest_width = max(0, area.width - width - 1)
        if bounds.right <= rest.centre[0]:
            return area._replace(width=width), area._replace(x=area.right - rest_width, width=rest_width)
        return area._replace(x=area.right - width, width=width), area._replace(width=rest_width)

    def _draw_boards(
        self, canvas: Canvas, area: Rect, things: ThingsByKind, shown: Scene, letters: dict[str, str], now: int
    ) -> None:
        """Draws squares and hexes, side by side if a scene has both."""
        gestures, spots, tiles = self._selection.gestures, things.spots, things.tiles
        # Gestures come and go with the turn, but a board stays one.
        has_only_spots = bool(spots) and not any(tile.cell for tile in tiles)
        if has_only_spots or any(spot.id in gestures.presses for spot in spots):
            self._spots_are_a_board = True
        if things.squares:
            if spots or tiles:
                area = area._replace(width=area.width // 2)
            self._squares.draw(canvas, area, things.squares, self._selection, letters)
            area = area.moved(area.width, 0)
        stones = [stone for tile in tiles if self._spots_are_a_board and (stone := _as_stone(tile))]
        if len(stones) < len(tiles) or any(tile.id in gestures.carries for tile in tiles):
            self._tiles.draw(canvas, area, shown, letters, now, self._spots_are_a_board)
        elif spots or stones:
            self._spots.draw(canvas, area, [*spots, *stones], self._selection, letters)


def _as_stone(tile: Tile) -> Spot | None:
    """A tile of one colour on a board of spots needs no room for its faces, so a larger board fits."""
    if tile.cell and tile.faces[0] and len(set(tile.faces)) == 1:
        return Spot(tile.id, tile.cell, face=Face(tile.emblem or disc(0).glyph, tile.faces[0]))
    return None


def _colours(scene: Scene) -> Iterator[Colour]:
    """Yields the colours that may need a letter: the players' first, and then the rest by name."""
    yield from (badge.colour for badge in scene.badges if badge.colour)
    things = ThingsByKind(scene)
    cells: list[Square | Spot] = [*things.squares, *things.spots]
    colours = {colour for tile in things.tiles for colour in tile.faces if colour}
    colours.update(cell.colour for cell in cells if cell.colour)
    colours.update(cell.face.colour for cell in cells if cell.face)
    colours.update(field.face.colour for panel in things.panels for field in panel.fields if field.face)
    yield from sorted(colours, key=lambda colour: colour.name)
