"""Draws what is announced: the title, the caption, the prompt or the banner, and the countdown."""

from __future__ import annotations

from rich.cells import cell_len

from playmat.scene import Scene
from playmat_terminal import dots, styles
from playmat_terminal.canvas import Canvas, Rect, cut, wrap

_TITLE = styles.BAR._replace(text=styles.GREY, bold=True)


class Heading:
    """The title shares a row with the prompt if it can, and otherwise has one with the caption."""

    def __init__(self, canvas: Canvas, title: str, scene: Scene) -> None:
        self._canvas, self._title, self._scene = canvas, title, scene
        self._width, banner = canvas.area.width, headline(scene)
        self._lines = wrap(banner or scene.prompt, self._width - 2)[: max(1, canvas.area.height // 4)]
        self._ink = styles.BAR
        if banner:
            self._ink = styles.FITS if scene.winners else styles.CHOSEN
        self._is_banner = bool(banner)
        longest = max(map(cell_len, self._lines), default=0)
        is_crowded = not banner and cell_len(title) + longest + 4 > self._width
        self._captions = wrap(scene.caption, self._width - 2)[:2]
        self.rows = max(1, len(self._lines)) + max(len(self._captions), 1 if is_crowded else 0)

    def draw(self, rows: int) -> None:
        """Draws the heading. `rows` must be at least `self.rows`."""
        canvas, above = self._canvas, rows - max(1, len(self._lines))
        canvas.fill(Rect(0, 0, self._width, rows), styles.BAR)
        canvas.fill(Rect(0, above, self._width, rows - above), self._ink)
        for row, line in enumerate(self._captions):
            canvas.write(self._width - 1 - cell_len(line), row, line, styles.BAR._replace(text=styles.GOLD))
        end = 0
        if above or not self._is_banner:
            room = self._width - 2 - sum(cell_len(line) + 2 for line in self._captions[:1])
            end = canvas.write(1, 0, cut(self._title, room) if room > 3 else "", _TITLE)
        for row, line in enumerate(self._lines, above):
            left = max(0, (self._width - cell_len(line) + 1) // 2)
            if row == 0:
                left = max(left, end + 2)  # Clear of the title.
            canvas.write(left, row, line, self._ink)


def draw_title(canvas: Canvas, title: str, scene: Scene) -> int:
    """Draws a heading, and returns the number of rows that it took."""
    heading = Heading(canvas, title, scene)
    heading.draw(heading.rows)
    return heading.rows


def headline(scene: Scene) -> str:
    return scene.banner or (f"Get ready: {scene.countdown}" if scene.countdown else "")


def draw_countdown(canvas: Canvas, area: Rect, seconds: int) -> None:
    """Draws a large digit on either side of the table, where there is room that hides nothing."""
    for x in (area.x + area.width // 12, area.right - area.width // 12 - 6):
        rect = Rect(x, area.middle[1] - 3, 6, dots.LETTER_HEIGHT)
        if seconds < 10 and canvas.is_blank(rect):
            dots.paint(canvas, x, 2 * rect.y, dots.of_text(str(seconds), scale=2), styles.GOLD)
