"""Draws what a study of one set-up found."""

from __future__ import annotations

import math
from typing import Any

from playmat_lab import printing
from playmat_lab.plots import choices_panel
from playmat_lab.plots.canvas import COLOURS, DARK, GUIDE, PlotFile, drawing, explain, in_per_cent, mark
from playmat_lab.simulate_report import title
from playmat_lab.study import leads, report
from playmat_lab.study.histogram import Histogram
from playmat_lab.study.skill import Record
from playmat_lab.study.standings import STAGES
from playmat_lab.tally import Tally

_MOST_BARS = 30
_NO_GAMES = "No game was finished."


def save(tally: Tally, seed: int, skill: Record | None, file: PlotFile) -> None:
    heading = "\n".join([title(tally, seed), *printing.house_rules(tally.house_rules, "House rule")])
    key = (
        "Bars and bands are 95% intervals, unless a panel says otherwise. A dotted line is what luck alone would give."
    )
    with drawing(file, (11, 7), heading, key) as figure:
        upper, lower = figure.subfigures(2, 1)
        wins, scores, changes = upper.subplots(1, 3)
        behind, luck, choices = lower.subplots(1, 3, width_ratios=(3, 2, 3))
        _draw_wins(wins, tally)
        _draw_scores(scores, tally)
        _draw_lead(changes, behind, tally)
        _draw_skill(luck, tally, skill)
        choices_panel.draw(choices, [tally], [""])


def _draw_wins(axes: Any, tally: Tally) -> None:
    if not tally.games:
        explain(axes, "Wins", _NO_GAMES)
        return
    rivals = tally.rivals()
    for place, measure in enumerate(rivals):
        axes.bar(place, 100 * tally.mean(measure), 0.6, color=COLOURS[0])
        mark(axes, place, 100 * tally.mean(measure), in_per_cent(tally.interval(measure)), color=DARK)
    if len(tally.sides) > 1:
        axes.axhline(100 * tally.won / tally.games / len(tally.sides), **GUIDE)
    names = [tally.label(measure, bot=False).removeprefix("Wins of ") for measure in rivals]
    if len(rivals) < len(tally.players):
        names = [f"team of {name}" for name in names]
    axes.set_xticks(range(len(rivals)), names, rotation=90 if len(rivals) > 4 else 0)
    axes.set(title=f"Wins, % of {'series' if tally.series else 'games'}", xlim=(-0.75, len(rivals) - 0.25))


def _draw_scores(axes: Any, tally: Tally) -> None:
    if not tally.scores.histogram.size:
        explain(axes, "Final scores", "The game has no scores." if tally.games else _NO_GAMES)
        return
    _draw_histogram(axes, tally.scores.histogram)
    axes.set(title="Final scores, % of all", xlabel=f"Score ({'low' if tally.scores.lowest_wins else 'high'} is good)")


def _draw_histogram(axes: Any, histogram: Histogram) -> None:
    """Whole numbers get bars of a whole width, or some bars would hold more of them than others."""
    values, counts = zip(*sorted(histogram.counts.items()), strict=True)
    width, start = (values[-1] - values[0]) / _MOST_BARS or 1, values[0]
    if all(value == int(value) for value in values):
        width, start = math.ceil(width), start - 0.5
        axes.xaxis.get_major_locator().set_params(integer=True, min_n_ticks=1)
    edges = [start + width * bar for bar in range(int((values[-1] - start) / width) + 2)]
    shares = [100 * count / histogram.size for count in counts]
    axes.hist(values, edges, weights=shares, color=COLOURS[0], rwidth=0.9)


def _draw_lead(changes: Any, behind: Any, tally: Tally) -> None:
    yardstick = leads.common_yardstick([tally.leads])
    if yardstick is None:
        why = report.why_no_lead([tally]) if tally.games else _NO_GAMES
        explain(changes, "Lead changes", why)
        explain(behind, "Comebacks", why)
        return
    _draw_histogram(changes, tally.leads.histograms[yardstick])
    changes.set(title="Lead changes, % of games", xlabel=f"Changes in a game, {report.YARDSTICK_WORDS[yardstick]}")
    measures = [leads.behind(yardstick, stage) for stage in STAGES]
    lows, highs = zip(*(in_per_cent(tally.interval(measure)) or (0, 0) for measure in measures), strict=True)
    behind.fill_between(STAGES, lows, highs, color=COLOURS[0], alpha=0.2, linewidth=0)
    behind.plot(STAGES, [100 * tally.mean(measure) for measure in measures], color=COLOURS[0], marker="o")
    behind.set(title="Comebacks: % of games won from behind", xlabel="Behind after this % of the moves", xlim=(0, 100))
    behind.set_ylim(bottom=0)


def _draw_skill(axes: Any, tally: Tally, record: Record | None) -> None:
    if record is None or not record.decided:
        explain(axes, "Luck against skill", report.about_skill(record) if record else report.why_no_skill([tally]))
        return
    share = 100 * record.wins / record.decided
    axes.bar(0, share, 0.6, color=COLOURS[0])
    mark(axes, 0, share, in_per_cent(record.interval), color=DARK)
    axes.axhline(100 * record.even, **GUIDE)
    axes.set_xticks([0], [f"{record.stronger} against {record.weaker}"])
    axes.set(title="Luck against skill: wins, %", xlim=(-1, 1), ylim=(0, 102))
    axes.set_xlabel(f"{record.decided:,} further games with a winner")
