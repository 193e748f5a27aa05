"""Tables and lines of plain text. Nothing is read as markup, so a name stays a name."""

from __future__ import annotations

import contextlib
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from playmat_lab.measures import UNFINISHED, Measure
from playmat_lab.tally import Tally


def say(*lines: str) -> None:
    Console().print(Text("\n".join(lines)), soft_wrap=True)


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, 80, subsequent_indent=indent, break_on_hyphens=False)


def table(head: Sequence[str], sections: Iterable[Iterable[Sequence[str]]], above: bool = True) -> None:
    """The first column is for words and the others are for numbers. `above` leaves a blank line over it."""
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for index, title in enumerate(head):
        grid.add_column(Text(title), justify="right" if index else "left")
    for section in sections:
        for row in section:
            grid.add_row(*map(Text, row))
        grid.add_section()
    # Squeezed into a narrow terminal, numbers would be broken over two lines.
    Console(width=10_000).print(*([""] if above else []), grid, "", sep="")


@contextlib.contextmanager
def progress_bar() -> Iterator[Callable[[int, float], None]]:
    console = Console(stderr=True)
    columns = ("Playing", BarColumn(), "{task.fields[games]:,} games", TimeElapsedColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal, refresh_per_second=4
    ) as bar:
        task = bar.add_task("", total=1, games=0)
        yield lambda games, spent: bar.update(task, completed=spent, games=games)


def row_label(tally: Tally, measure: Measure) -> str:
    """A house rule's sentence takes several lines, or the table would be too wide."""
    label = tally.label(measure)
    return textwrap.fill(label, 36, subsequent_indent="  ") if measure.kind == "rule" else label


def house_rules(sentences: Iterable[str], heading: str) -> list[str]:
    return [f"{heading}: {sentence}" for sentence in sentences]


def interval_text(tally: Tally, measure: Measure) -> str:
    """Returns the 95% interval of a measure as text, which is empty if there are too few games."""
    return " to ".join(map(measure.text, tally.interval(measure) or ()))


def counted(games: int, series: bool) -> str:
    if series:
        return f"{games:,} whole series"
    return "1 game" if games == 1 else f"{games:,} games"


def caveats(tallies: Sequence[Tally]) -> list[str]:
    """Returns a sentence about each thing that a reader could misunderstand."""
    lines = []
    if any(tally.total(UNFINISHED) for tally in tallies):
        lines.append(
            "An unfinished game went nowhere or reached the cap on actions, and its length counts up to there."
        )
    if any(tally.series for tally in tallies):
        lines.append("A series counts as one: its champion wins, and its games' lengths and events are added up.")
    if any(len(tally.sides) < len(tally.players) for tally in tallies):
        lines.append("A team's win counts for each of its players.")
    if tallies[0].rotate:
        lines.append("The players move round. A rule that helps a seat stays with the seat.")
        if any(tally.house_rules for tally in tallies):
            lines.append("A house rule that names a player follows them, so look at their wins as well as the seats'.")
    return lines
