"""What is shown between the games of a series."""

from __future__ import annotations

import attrs


@attrs.frozen
class Pairing:
    """One box of a bracket. A name is `None` until it is known; a bye has a single name."""

    names: tuple[str | None, ...]
    wins: tuple[int, ...] = (0, 0)
    winner: str | None = None
    note: str = ""

    def __str__(self) -> str:
        if len(self.names) == 1:
            return f"{self.names[0]} (bye)"
        score = f" {'-'.join(map(str, self.wins))} " if any(self.wins) else " v "
        text = score.join(name or "?" for name in self.names)
        if self.winner:
            text += f" -> {self.winner}"
        if self.note:
            text += f" ({self.note})"
        return text


@attrs.frozen
class Bracket:
    rounds: tuple[tuple[Pairing, ...], ...]
    titles: tuple[str, ...]
    current: tuple[int, int] | None = None
    """The round and the pairing that play next."""

    def lines(self, most: int = 20) -> list[str]:
        """The bracket as text. A long one is cut to `most` lines around the pairing that plays next."""
        lines, focus = [], None
        for number, (title, pairings) in enumerate(zip(self.titles, self.rounds, strict=True)):
            lines.append(title)
            for index, pairing in enumerate(pairings):
                if (number, index) == self.current:
                    focus = len(lines)
                lines.append(f"{'>' if (number, index) == self.current else ' '} {pairing}")
        start = max(0, min(len(lines) if focus is None else focus - most // 2, len(lines) - most))
        return lines[start : start + most]


@attrs.frozen
class Standings:
    """A table of results, best first. Each row is a name and then a cell for each of `columns`."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    current: tuple[str, ...] = ()
    """The names that play next."""

    def lines(self, most: int = 20) -> list[str]:
        """The table as text. A long one is cut to `most` lines: the leaders, and those who play next."""
        room = max(0, most - 2 - len(self.current))
        others = [row for row in self.rows if row[0] not in self.current][:room]
        rows = [("", *self.columns), *(row for row in self.rows if row[0] in self.current or row in others)]
        widths = [max(map(len, cells)) for cells in zip(*rows, strict=False)]
        lines = [self.title]
        for name, *cells in rows:
            numbers = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=False))
            lines.append(f"{'>' if name in self.current else ' '} {'  '.join([name.ljust(widths[0]), *numbers])}")
        return lines
