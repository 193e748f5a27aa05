"""A grid of characters to draw on, which remembers what was drawn where."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from playmat_terminal.styles import FAINT, FELT, PAPER, PLAIN, QUIET, Ink, Rgb, blend

Position = tuple[int, int]
Run = tuple[str, Ink]


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def middle(self) -> Position:
        return self.x + self.width // 2, self.y + self.height // 2

    def clipped(self, area: Rect) -> Rect:
        x, y = max(self.x, area.x), max(self.y, area.y)
        return Rect(x, y, max(0, min(self.right, area.right) - x), max(0, min(self.bottom, area.bottom) - y))

    def cells(self) -> Iterator[Position]:
        return ((x, y) for y in range(self.y, self.bottom) for x in range(self.x, self.right))

    def moved(self, across: int, down: int) -> Rect:
        return self._replace(x=self.x + across, y=self.y + down)

    def grown(self, across: int, down: int) -> Rect:
        """Returns the rectangle grown by these amounts on each side."""
        return Rect(self.x - across, self.y - down, max(0, self.width + 2 * across), max(0, self.height + 2 * down))

    def between(self, top: int, bottom: int) -> Rect:
        return self._replace(y=top, height=max(0, bottom - top))

    def moved_into(self, area: Rect) -> Rect:
        x, y = min(self.x, area.right - self.width), min(self.y, area.bottom - self.height)
        return self._replace(x=max(area.x, x), y=max(area.y, y))


class Key(NamedTuple):
    """A key named on screen. A click on it presses it."""

    name: str


class Canvas:
    def __init__(self, width: int, height: int, *, colour: bool = True, letters: bool = False) -> None:
        self.colour, self.letters = colour, letters or not colour
        self.area = self._clip = Rect(0, 0, width, height)
        self.rows: list[list[tuple[str, Ink]]] = [[(" ", PLAIN)] * width for _ in range(height)]
        """The cell after a wide character is empty."""
        self.hits: dict[Position, str | Key] = {}
        self.places: dict[str, Position] = {}
        """The middle of each thing, even one that is scrolled out of sight."""
        self.is_moving = False
        """Something is sliding, so the next frame will differ."""

    @contextlib.contextmanager
    def within(self, area: Rect) -> Iterator[None]:
        outer, self._clip = self._clip, area.clipped(self._clip)
        yield
        self._clip = outer

    def put(self, x: int, y: int, character: str, ink: Ink = PLAIN) -> None:
        if self._shows(x, y):
            row = self.rows[y]
            if not row[x][0]:
                row[x - 1] = (" ", row[x - 1][1])
            if x + 1 < len(row) and not row[x + 1][0]:
                row[x + 1] = (" ", row[x + 1][1])
            row[x] = (character, ink)

    def write(self, x: int, y: int, text: str, ink: Ink = PLAIN) -> int:
        """Write text as it is, without anything that a terminal would obey. Returns the column after it."""
        for letter in _letters(text):
            width = min(2, cell_len(letter))
            if self._shows(x, y) and self._shows(x + width - 1, y):
                self.put(x + width - 1, y, " ", ink)
                self.put(x, y, letter, ink)
                if width == 2:
                    self.rows[y][x + 1] = ("", ink)
            x += width
        return x

    def centre(self, x: int, y: int, text: str, ink: Ink = PLAIN) -> None:
        self.write(x - cell_len(text) // 2, y, text, ink)

    def write_runs(self, row: Rect, runs: Sequence[Run], *, centred: bool = False) -> None:
        """Texts one after the other, cut at the end of the row."""
        x = row.x
        if centred:
            x += max(0, row.width - runs_width(runs) + 1) // 2
        for text, ink in runs:
            if x < row.right:
                x = self.write(x, row.y, cut(text, row.right - x), ink)

    def write_over(self, x: int, y: int, text: str, ink: Ink) -> None:
        """Writes text, and keeps the background that is there."""
        for column, character in enumerate(text, x):
            if self._shows(column, y):
                self.put(column, y, character, ink._replace(ground=self.rows[y][column][1].ground))

    def shade(self, rect: Rect) -> None:
        """Dims what has been drawn. It can still be read."""
        for x, y in rect.clipped(self._clip).cells():
            character, ink = self.rows[y][x]
            dimmed = Ink(blend(ink.text, FELT, 0.5), blend(ink.ground, FELT, 0.5))
            self.rows[y][x] = character, dimmed if self.colour else FAINT

    def tint(self, rect: Rect, rgb: Rgb, share: float) -> None:
        """Blends a colour into the ground of what has been drawn."""
        for x, y in rect.clipped(self._clip).cells():
            character, ink = self.rows[y][x]
            self.rows[y][x] = character, ink._replace(ground=blend(ink.ground, rgb, share))

    def character_at(self, x: int, y: int) -> str:
        return self.rows[y][x][0] if self._shows(x, y) else " "

    def ground_at(self, x: int, y: int) -> Rgb:
        """Returns the colour behind a character. A place that is out of sight is taken to be a panel's paper."""
        return self.rows[y][x][1].ground if self._shows(x, y) else PAPER

    def fill(self, rect: Rect, ink: Ink, character: str = " ") -> None:
        rect = rect.clipped(self._clip)
        for y in range(rect.y, rect.bottom) if rect.width else ():
            for x in (rect.x, rect.right - 1):  # A wide character may lie across either end.
                self.put(x, y, character, ink)
            self.rows[y][rect.x : rect.right] = [(character, ink)] * rect.width

    def outline(self, rect: Rect, ink: Ink) -> None:
        inner = rect.width - 2
        self.write(rect.x, rect.y, f"╭{'─' * inner}╮", ink)
        for y in range(rect.y + 1, rect.bottom - 1):
            self.put(rect.x, y, "│", ink)
            self.put(rect.right - 1, y, "│", ink)
        self.write(rect.x, rect.bottom - 1, f"╰{'─' * inner}╯", ink)

    def dot(self, x: int, half_row: int, rgb: Rgb) -> None:
        """Colours the upper or the lower half of a cell, which makes a square dot."""
        y, lower = divmod(half_row, 2)
        if not self._shows(x, y):
            return
        character, ink = self.rows[y][x]
        if not self.colour:
            ink, rgb = PLAIN, PLAIN.text
        halves = {"▀": [ink.text, ink.ground], "▄": [ink.ground, ink.text], "█": [ink.text] * 2}.get(
            character, [ink.ground] * 2
        )
        halves[lower] = rgb
        if halves[0] == halves[1]:
            self.put(x, y, "█", Ink(rgb, rgb))
        elif halves[0] == FELT:
            self.put(x, y, "▄", Ink(halves[1], FELT))
        else:
            self.put(x, y, "▀", Ink(halves[0], halves[1]))

    def claim(self, rect: Rect, owner: str | Key) -> None:
        """Makes `owner` what a click in the box lands on."""
        if isinstance(owner, str):
            self.places[owner] = rect.middle
        self.hits.update(dict.fromkeys(rect.clipped(self._clip).cells(), owner))

    def is_blank(self, rect: Rect) -> bool:
        return all(self.rows[y][x] == (" ", PLAIN) for x, y in rect.clipped(self._clip).cells())

    def _shows(self, x: int, y: int) -> bool:
        left, top, width, height = self._clip
        return left <= x < left + width and top <= y < top + height


def runs_width(runs: Sequence[Run]) -> int:
    return sum(cell_len(text) for text, _ in runs)


def cut(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def wrap(text: str, width: int) -> list[str]:
    """Lines broken between words. A word that is longer than a line is broken too."""
    lines: list[str] = []
    for word in text.split():
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, max(2, width))
    return lines


def wrap_runs(runs: Sequence[Run], width: int) -> list[list[Run]]:
    """Texts with a dot between them. Each starts a new line unless it fits on the last."""
    lines: list[list[Run]] = []
    for text, ink in runs:
        if lines and runs_width(lines[-1]) + 3 + cell_len(text) <= width:
            lines[-1] += [(" · ", QUIET), (text, ink)]
        else:
            lines += [[(line, ink)] for line in wrap(text, width)]
    return lines


def _letters(text: str) -> list[str]:
    """Returns the characters that take room, each with its accents."""
    letters: list[str] = []
    for character in text:
        if character.isprintable() and cell_len(character):
            letters.append(character)
        elif character.isprintable() and letters:
            letters[-1] += character
        elif character.isspace():
            letters.append(" ")
    return letters
