"""Puts a whole screen together."""

from __future__ import annotations

from collections.abc import Iterator

from playmat import ui
from playmat.scene import Colour, Hand, Pile, Scene, Spot, Square, Tile
from playmat_terminal import badges, legends, margins, styles
from playmat_terminal.board import Board
from playmat_terminal.bracket import draw_bracket
from playmat_terminal.canvas import Box, Canvas, wrap
from playmat_terminal.card_layout import CardLayout
from playmat_terminal.cards import Cards
from playmat_terminal.squares import draw_squares
from playmat_terminal.styles import Ink


class Picture:
    def __init__(self, controller: ui.Controller) -> None:
        self._controller, self._host, self._selection = controller, controller.viewer, controller.selection
        self.cards, self.board = Cards(), Board()
        self._key_rows: dict[int, int] = {}
        """The most rows that the keys have taken, for each width of the screen."""

    def draw(self, canvas: Canvas, now: int) -> None:
        scene, preview = self._controller.scene, self._selection.preview()
        top = margins.draw_heading(canvas, self._host.title, scene)
        bottom = self._draw_keys(canvas) - 1
        area = Box(0, top, canvas.area.width, max(0, bottom - top))
        with canvas.within(area):
            if scene.bracket:
                draw_bracket(canvas, area, scene.bracket)
            else:
                self._draw_table(canvas, area, scene, preview if isinstance(preview, Scene) else None, now)
            if scene.countdown:
                margins.draw_countdown(canvas, area, scene.countdown)
        # A long line grows over the table's edge: making room for it would move the pieces in the middle of play.
        text, ink = self._status(scene)
        for row, line in enumerate(reversed(wrap(text, area.width)[:3])):
            canvas.centre(area.middle[0], bottom - row, line, ink)

    def _draw_keys(self, canvas: Canvas) -> int:
        """From the bottom up: the controls, then the keys of the game. Returns their top row."""
        host, (_, _, width, y) = self._host, canvas.area
        controls = margins.in_rows(legends.for_commands(self._controller), width)
        keys = margins.in_rows(list(legends.for_game(self._controller)), width)
        if host.real_time:
            # Keys come and go with every pause, and the cards must not move when they do.
            most = self._key_rows[width] = max(self._key_rows.get(width, 0), len(keys))
            keys += [[]] * (most - len(keys))
        for rows, ground in ((controls, styles.RAIL), (keys, styles.FELT)):
            y -= len(rows)
            margins.draw_legends(canvas, y, rows, ground)
        return y

    def _status(self, scene: Scene) -> tuple[str, Ink]:
        message = self._controller.message
        if message and message.kind != "event":
            return message.text, Ink(styles.CORAL if message.kind == "refusal" else styles.GOLD, bold=True)
        standing = [scene.prompt if margins.headline(scene) else "", *(() if scene.bracket else scene.notes)]
        return " · ".join(filter(None, [*standing, message and message.text])), styles.PLAIN

    def _draw_table(self, canvas: Canvas, area: Box, scene: Scene, preview: Scene | None, now: int) -> None:
        names = [player.name for player in self._host.players]
        letters = styles.initials([*_colours(scene), *_colours(preview or scene)])
        stacks = [one for one in scene.things if isinstance(one, Pile) or (isinstance(one, Hand) and one.places)]
        squares = [one for one in scene.things if isinstance(one, Square)]
        hexes = any(isinstance(one, Tile | Spot) for one in scene.things)
        seated = {stack.seat for stack in stacks}
        if listed := [badge for badge in (preview or scene).badges if badge.at is None or badge.seat not in seated]:
            panel = Box(area.x + 1, area.y, badges.PANEL_WIDTH, area.height)
            badges.draw_panel(canvas, panel, scene, listed, names, letters)
            area = Box(panel.right, area.y, max(0, area.width - panel.right), area.height)
        shares = _shared(area, bool(stacks) + bool(squares) + hexes)
        if hexes:
            self.board.draw(canvas, next(shares), self._selection, preview, letters)
        if squares:
            draw_squares(canvas, next(shares), squares, self._selection)
        self.cards.sliding = False
        if stacks:
            layout = CardLayout(stacks, share := next(shares))
            self.cards.draw(canvas, layout, stacks, self._controller, now)
            for badge in scene.badges:
                if badge not in listed:
                    badges.draw_beside_cards(canvas, layout, scene, badge, names[badge.seat])
            if not layout.fits:
                canvas.centre(*share.middle, " Make the terminal larger ", styles.WRONG)


def _shared(area: Box, parts: int) -> Iterator[Box]:
    """A scene that has both a board and cards gives each a band of the screen."""
    for part in range(parts):
        yield area._replace(y=area.y + part * area.height // parts, height=area.height // parts)


def _colours(scene: Scene) -> Iterator[Colour]:
    yield from (badge.colour for badge in scene.badges if badge.colour)
    for thing in scene.things:
        if isinstance(thing, Tile):
            yield from filter(None, thing.faces)
