"""Draws a comparison: who wins, and how long games take."""

from __future__ import annotations

import io
import textwrap
import warnings
from pathlib import Path
from typing import Any

from playmat import SetupError
from playmat_lab.compare_report import title
from playmat_lab.comparison import Comparison
from playmat_lab.extras import need
from playmat_lab.measures import ACTIONS, TIME, Measure
from playmat_lab.output_files import Write

_FORMATS = ("png", "svg", "pdf")
_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # A name may hold dollar signs.
    "text.usetex": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.titlesize": "medium",
    "grid.color": "0.92",
}
# Okabe and Ito's colours, which people with any common colour blindness can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_MARKERS = "os^Dv"


def plot_format(name: str) -> str:
    """Returns the format that the file's name asks for. Raises `SetupError` if it cannot be drawn."""
    image_format = Path(name).suffix.lower().removeprefix(".")
    if image_format not in _FORMATS:
        raise SetupError(f"--plot takes a file ending in .png, .svg or .pdf, got {name!r}")
    need("matplotlib", "--plot", "lab")
    return image_format


def save_plot(comparison: Comparison, image_format: str, write: Write) -> None:
    import matplotlib
    from matplotlib.figure import Figure  # Without pyplot, no window or display is ever involved.

    picture = io.BytesIO()
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(max(9.5, 1.3 * len(comparison.tallies)), 3.9), layout="constrained")
        wins, actions, time = figure.subplots(1, 3, width_ratios=(3, 2, 2))
        _draw_wins(wins, comparison)
        _draw(actions, comparison, ACTIONS, 1, color="0.25", marker="o")
        actions.set_title("Length, actions")
        _draw(time, comparison, TIME, 0.001, color="0.25", marker="o")
        time.set_title("Length, seconds of game time")
        figure.suptitle(textwrap.fill(title(comparison), 90), fontweight="bold")
        baseline = comparison.candidates.labels[0]
        key = f"Bars are 95% intervals. A filled mark differs from “{baseline}” by more than noise."
        figure.supxlabel(key, fontsize="small", color="0.35")
        figure.savefig(picture, format=image_format, dpi=110)
    write(picture.getvalue())


def _draw_wins(axes: Any, comparison: Comparison) -> None:
    tally = comparison.tallies[0]
    for index, (measure, player) in enumerate(zip(tally.by_player, tally.players, strict=True)):
        style = {"color": _COLOURS[index % len(_COLOURS)], "marker": _MARKERS[index % len(_MARKERS)]}
        _draw(axes, comparison, measure, 100, **style)
        # The space keeps a name that begins with an underscore in the legend.
        axes.plot([], [], label=f" {player.name} ({player.bot})", **style)
    axes.axhline(100 / len(tally.sides), color="0.5", linestyle=":", linewidth=1)
    axes.set_title("Wins, % of games")
    if len(tally.players) <= len(_COLOURS):
        axes.legend(frameon=False, fontsize="small")


def _draw(axes: Any, comparison: Comparison, measure: Measure, scale: float, color: str, marker: str) -> None:
    tallies, candidates = comparison.tallies, comparison.candidates
    changes = [change for row in comparison.changes() for change in row if change.measure == measure]
    differs = [False, *(change.is_real for change in changes)]  # The first set-up is the baseline.
    axes.plot([scale * tally.mean(measure) for tally in tallies], color=color, linewidth=1, alpha=0.5)
    for place, (tally, filled) in enumerate(zip(tallies, differs, strict=True)):
        mean = tally.mean(measure)
        low, high = tally.interval(measure) or (mean, mean)
        bar_lengths = [[scale * (mean - low)], [scale * (high - mean)]]
        face = color if filled else "white"
        axes.errorbar(place, scale * mean, bar_lengths, color=color, marker=marker, markerfacecolor=face, capsize=3)
    axes.set_xticks(range(len(tallies)), candidates.labels, fontsize="small")
    axes.set(xlim=(-0.5, len(tallies) - 0.5), xlabel=candidates.option or textwrap.fill(candidates.subject, 40))
