"""A grid of characters to draw on, which remembers what was drawn where."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from playmat_terminal.styles import FELT, PLAIN, Ink, Rgb

Position = tuple[int, int]


class Box(NamedTuple):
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

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def overlaps(self, other: Box) -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def moved_into(self, area: Box) -> Box:
        x, y = min(self.x, area.right - self.width), min(self.y, area.bottom - self.height)
        return self._replace(x=max(area.x, x), y=max(area.y, y))


class Key(NamedTuple):
    """A key named on screen. A click on it presses it."""

    name: str


class Canvas:
    def __init__(self, width: int, height: int, *, colour: bool = True, letters: bool = False) -> None:
        self.colour, self.letters = colour, letters or not colour
        self.area = self._clip = Box(0, 0, width, height)
        self.rows: list[list[tuple[str, Ink]]] = [[(" ", PLAIN)] * width for _ in range(height)]
        """The cell after a wide character is empty."""
        self.hits: dict[Position, str | Key] = {}
        self.places: dict[str, Position] = {}
        """The middle of each thing, even one that is scrolled out of sight."""

    @contextlib.contextmanager
    def within(self, area: Box) -> Iterator[None]:
        outer, self._clip = self._clip, area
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

    def fill(self, box: Box, ink: Ink, character: str = " ") -> None:
        for y in range(box.y, box.bottom):
            for x in range(box.x, box.right):
                self.put(x, y, character, ink)

    def outline(self, box: Box, ink: Ink) -> None:
        inner = box.width - 2
        self.write(box.x, box.y, f"╭{'─' * inner}╮", ink)
        for y in range(box.y + 1, box.bottom - 1):
            self.write(box.x, y, f"│{' ' * inner}│", ink)
        self.write(box.x, box.bottom - 1, f"╰{'─' * inner}╯", ink)

    def dot(self, x: int, half_row: int, rgb: Rgb) -> None:
        """Colour the upper or the lower half of a cell, which makes a square dot."""
        y, lower = divmod(half_row, 2)
        if not self._shows(x, y):
            return
        character, ink = self.rows[y][x]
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

    def claim(self, box: Box, owner: str | Key) -> None:
        """Make `owner` what a click in the box lands on."""
        if isinstance(owner, str):
            self.places[owner] = box.middle
        for y in range(box.y, box.bottom):
            self.hits.update({(x, y): owner for x in range(box.x, box.right) if self._shows(x, y)})

    def _shows(self, x: int, y: int) -> bool:
        return self._clip.holds(x, y) and self.area.holds(x, y)


def cut(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def wrap(text: str, width: int) -> list[str]:
    """Lines broken between words. A word that is longer than a line is cut."""
    lines: list[str] = []
    for word in text.split():
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(cut(word, width))
    return lines


def _letters(text: str) -> list[str]:
    """The characters that take room, each with its accents."""
    letters: list[str] = []
    for character in text:
        if character.isprintable() and cell_len(character):
            letters.append(character)
        elif character.isprintable() and letters:
            letters[-1] += character
        elif character.isspace():
            letters.append(" ")
    return letters
