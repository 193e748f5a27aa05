"""The panel of the actions that go with winning, for one set-up or several."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from playmat_lab.plots.canvas import COLOURS, GUIDE, MARKERS, explain
from playmat_lab.study import report
from playmat_lab.tally import Tally

_MOST_KINDS = 8
_MOST_NOISE = 0.25
"""A rare kind's long bar would say nothing, and would squeeze the others."""


def draw(axes: Any, tallies: Sequence[Tally], labels: Sequence[str]) -> None:
    title = f"Actions that go with {report.what_is_winning(tallies[0])}"
    judged = [{one.kind: one for one in tally.choices.associations()} for tally in tallies]
    by_clarity = sorted(
        (one for arm in judged for one in arm.values()), key=lambda one: -abs(one.gap.value) / one.noise
    )
    clearest = {one.kind: one for one in reversed(by_clarity)}
    telling = [one for one in by_clarity if one.is_real or one.noise < _MOST_NOISE]
    kinds = list(dict.fromkeys(one.kind for one in telling or by_clarity))[:_MOST_KINDS]
    if not kinds:
        explain(axes, title, report.why_no_choices(max(tallies, key=lambda tally: tally.has_decisions)))
        return
    kinds.sort(key=lambda kind: -clearest[kind].gap.value)
    for index, (arm, label) in enumerate(zip(judged, labels, strict=True)):
        colour = COLOURS[index % len(COLOURS)]
        style = {"color": colour, "marker": MARKERS[index % len(MARKERS)], "markersize": 5}
        offset = 0.6 * ((index + 0.5) / len(judged) - 0.5)
        for place, kind in enumerate(kinds):
            if one := arm.get(kind):
                face = colour if one.is_real else "white"
                axes.errorbar(100 * one.gap.value, place + offset, xerr=100 * one.noise, markerfacecolor=face, **style)
        axes.plot([], [], label=f" {label}", **style)
    if len(judged) > 1:
        axes.legend(frameon=False, fontsize="small", loc="upper left", bbox_to_anchor=(1, 1))
    axes.axvline(0, **GUIDE)
    axes.grid(False)
    axes.set_yticks(range(len(kinds)), kinds)
    who = "in good games" if tallies[0].choices.is_by_score else "by winners"
    axes.set(title=title, ylim=(len(kinds) - 0.5, -0.5))
    axes.set_xlabel(f"Chosen more often {who}, in points.\nBars are noise. Association, not cause.")
