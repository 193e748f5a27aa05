"""The CSV file: a row for each game, with what it takes to play that game again."""

from __future__ import annotations

import csv
import io
import unicodedata
from collections.abc import Iterable

from playmat_lab.output_files import Write
from playmat_lab.trial import Outcome


class CsvFile:
    def __init__(self, write: Write) -> None:
        self._write = write
        self._rows = 0

    def add(self, outcome: Outcome) -> None:
        self._rows += 1
        winners = outcome.winners
        row = {
            "game": self._rows,
            "seed": outcome.seed,
            **{f"seat_{seat}": f"{player.name}:{player.bot}" for seat, player in enumerate(outcome.players)},
            "winners": " ".join(map(str, winners)),
            "winner": " & ".join(outcome.players[seat].name for seat in winners) if outcome.is_win else "",
            "reason": outcome.reason,
            "actions": outcome.actions,
            "time_ms": outcome.time_ms,
            "events": " ".join(f"{name}={count}" for name, count in sorted(outcome.events.items())),
            "scores": " ".join(map(str, outcome.scores)),
        }
        if self._rows == 1:
            self._write(_line(row.keys()))
        self._write(_line(row.values()))


def _line(cells: Iterable[object]) -> bytes:
    text = io.StringIO()
    # All text is quoted, since a spreadsheet that splits at semicolons could find a formula inside a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_escape_formula, cells))
    return text.getvalue().encode(errors="backslashreplace")


def _escape_formula(cell: object) -> object:
    """Puts an apostrophe before text that a spreadsheet would run, or that starts with an apostrophe already."""
    if isinstance(cell, str) and unicodedata.normalize("NFKC", cell).lstrip().startswith(tuple("=+-@'")):
        return f"'{cell}"
    return cell
