"""Shares the table's room among the badges, the boards and the cards of a scene."""

from __future__ import annotations

from collections.abc import Iterator

from playmat import ui
from playmat.scene import Colour, Face, Scene, Spot, Square, Tile, disc
from playmat_terminal import styles
from playmat_terminal.badges import Badges
from playmat_terminal.board import Board
from playmat_terminal.canvas import Box, Canvas
from playmat_terminal.cards import Cards, stacks_of
from playmat_terminal.cell_board import CellBoard
from playmat_terminal.example import in_one_row
from playmat_terminal.tile_board import TileBoard

_MOST_ROWS_FOR_CARDS = 14
_ROWS_FOR_TWO_BANDS = 12


class Table:
    """It remembers where things were, so a new game needs a new one."""

    def __init__(self, controller: ui.Controller) -> None:
        self._controller, self._selection = controller, controller.selection
        self._cards, self._tiles = Cards(controller), TileBoard(controller.selection)
        self._squares, self._spots = CellBoard(), CellBoard()
        self.boards: tuple[Board, ...] = (self._tiles, self._squares, self._spots)
        self._panel_width = 0
        self._are_spots_cells = False
        """They make a board, and are not only places to aim a tile at."""

    def draw(self, canvas: Canvas, area: Box, now: int, *, is_example: bool = False) -> Box:
        """Returns the room that is left, which is none unless the scene has no things."""
        scene, preview = self._controller.scene, self._selection.preview()
        shown = preview if isinstance(preview, Scene) else scene
        letters, stacks = (
            styles.initials([*_colours(scene), *_colours(shown)]),
            stacks_of(scene, self._controller.viewer.real_time),
        )
        badges = Badges(canvas, scene, [player.name for player in self._controller.viewer.players], letters)
        seated = {stack.seat for stack in stacks}
        if listed := [badge for badge in shown.badges if badge.seat not in seated and not is_example]:
            # It never narrows, or the board would move with the length of a score.
            self._panel_width = max(self._panel_width, badges.panel_width(listed, max(17, area.width // 5)))
            panel = Box(area.x + 1, area.y, min(self._panel_width, area.width // 3), area.height)
            badges.draw_panel(panel, listed)
            area = Box(panel.right + 1, area.y, max(0, area.right - panel.right - 1), area.height)
        has_board = any(isinstance(thing, Tile | Spot | Square) for thing in scene.things)
        rows_for_cards = 0 if not stacks else min(area.height // 2, _MOST_ROWS_FOR_CARDS) if has_board else area.height
        self._draw_boards(canvas, area._replace(height=area.height - rows_for_cards), shown, letters, now)
        if stacks:
            arranged = in_one_row(stacks) if is_example and rows_for_cards < _ROWS_FOR_TWO_BANDS else stacks
            layout = self._cards.draw(canvas, area.between(area.bottom - rows_for_cards, area.bottom), arranged, now)
            for badge in scene.badges:
                if badge.seat in layout.names and not is_example:
                    badges.draw_in(layout.names[badge.seat], badge)
            if not layout.fits:
                canvas.centre(*area.middle, " Make the terminal larger ", styles.WRONG)
        return area._replace(height=0) if scene.things else area

    def _draw_boards(self, canvas: Canvas, area: Box, shown: Scene, letters: dict[str, str], now: int) -> None:
        """Squares and hexes side by side, if a scene has both."""
        gestures = self._selection.gestures
        squares = [thing for thing in gestures.scene.things if isinstance(thing, Square)]
        spots = [thing for thing in gestures.scene.things if isinstance(thing, Spot)]
        tiles = list(gestures.tiles.values())
        # Gestures come and go with the turn, but a board stays one.
        is_bare = bool(spots) and not any(tile.cell for tile in tiles)
        self._are_spots_cells |= is_bare or any(spot.id in gestures.presses for spot in spots)
        if squares:
            area = area._replace(width=area.width // 2) if spots or tiles else area
            self._squares.draw(canvas, area, squares, self._selection, letters)
            area = area.moved(area.width, 0)
        stones = [stone for tile in tiles if self._are_spots_cells and (stone := _as_stone(tile))]
        if len(stones) < len(tiles) or any(tile.id in gestures.carries for tile in tiles):
            self._tiles.draw(canvas, area, shown, letters, now, self._are_spots_cells)
        elif spots or stones:
            self._spots.draw(canvas, area, [*spots, *stones], self._selection, letters)


def _as_stone(tile: Tile) -> Spot | None:
    """A tile of one colour on a board of spots needs no room for its faces, so a larger board fits."""
    if tile.cell and tile.faces[0] and len(set(tile.faces)) == 1:
        return Spot(tile.id, tile.cell, face=Face(tile.emblem or disc(0).glyph, tile.faces[0]))
    return None


def _colours(scene: Scene) -> Iterator[Colour]:
    """The players' come first. The order of the rest does not depend on where they lie."""
    yield from (badge.colour for badge in scene.badges if badge.colour)
    yield from sorted(set(_on_the_board(scene)), key=lambda colour: colour.name)


def _on_the_board(scene: Scene) -> Iterator[Colour]:
    for thing in scene.things:
        if isinstance(thing, Tile):
            yield from filter(None, thing.faces)
        elif isinstance(thing, Square | Spot):
            yield from filter(None, (thing.colour, thing.face and thing.face.colour))
