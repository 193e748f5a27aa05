"""The file and the look that all plots share."""

from __future__ import annotations

import contextlib
import io
import textwrap
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from playmat import SetupError
from playmat_lab.extras import need
from playmat_lab.output_files import Write, new_file

_FORMATS = ("png", "svg", "pdf")
_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # A name may hold dollar signs.
    "text.usetex": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "axes.titlesize": "medium",
    "axes.labelsize": "small",
    "xtick.labelsize": "small",
    "ytick.labelsize": "small",
    "grid.color": "0.92",
}
# Okabe and Ito's colours, which people with any common colour blindness can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
MARKERS = "os^Dv"
DARK = "0.25"
GUIDE: dict[str, Any] = {"color": "0.5", "linestyle": ":", "linewidth": 1}


class PlotFile(NamedTuple):
    image_format: str
    write: Write


@contextlib.contextmanager
def plot_file(name: str | None) -> Iterator[PlotFile | None]:
    """Creates the file, if there is a name. Raises `SetupError` if it cannot be drawn."""
    if name is None:
        yield None
        return
    image_format = Path(name).suffix.lower().removeprefix(".")
    if image_format not in _FORMATS:
        raise SetupError(f"--plot takes a file ending in .png, .svg or .pdf, got {name!r}")
    need("matplotlib", "--plot", "lab")
    with new_file(name) as write:
        yield PlotFile(image_format, write)


@contextlib.contextmanager
def drawing(file: PlotFile, size: tuple[float, float], title: str, key: str) -> Iterator[Any]:
    """Yields a matplotlib figure, and then saves it."""
    import matplotlib
    from matplotlib.figure import Figure  # Without pyplot, no window or display is ever involved.

    picture = io.BytesIO()
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=size, layout="constrained")
        figure.get_layout_engine().set(hspace=0.06, wspace=0.04)  # type: ignore[union-attr, call-arg]
        yield figure
        figure.suptitle("\n".join(textwrap.fill(line, 90) for line in title.splitlines()), fontweight="bold")
        figure.supxlabel(textwrap.fill(key, 150), fontsize="small", color="0.35")
        figure.savefig(picture, format=file.image_format, dpi=110)
    file.write(picture.getvalue())


def explain(axes: Any, title: str, why: str) -> None:
    """Fills a panel that has nothing to show with the reason."""
    axes.set_title(title)
    axes.set_axis_off()
    axes.text(0.5, 0.5, textwrap.fill(why, 34), ha="center", va="center", color="0.4", transform=axes.transAxes)


def mark(axes: Any, place: float, value: float, interval: tuple[float, float] | None, **style: Any) -> None:
    """Draws a value with its interval, which may lie a rounding error off it."""
    low, high = interval or (value, value)
    axes.errorbar(place, value, [[max(0, value - low)], [max(0, high - value)]], capsize=3, **style)


def in_per_cent(interval: tuple[float, float] | None) -> tuple[float, float] | None:
    return interval and (100 * interval[0], 100 * interval[1])
