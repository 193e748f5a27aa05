"""Draws a comparison: a panel for each measure, with a mark for each set-up."""

from __future__ import annotations

from typing import Any

from playmat_lab import stats
from playmat_lab.compare_report import title
from playmat_lab.comparison import Comparison
from playmat_lab.measures import ACTIONS, TIME, Measure
from playmat_lab.plots import choices_panel
from playmat_lab.plots.canvas import COLOURS, DARK, GUIDE, MARKERS, PlotFile, drawing, explain, mark
from playmat_lab.study import leads, report
from playmat_lab.study.scores import MARGIN, MEAN
from playmat_lab.study.skill import STRONGER_WINS


def save(comparison: Comparison, file: PlotFile) -> None:
    candidates = comparison.candidates
    key = f"Bars are 95% intervals. A filled mark differs from “{candidates.labels[0]}” by more than noise"
    key += "; among the actions, from 0."
    if candidates.option:
        key = f"Along each panel: {candidates.option}. {key}"
    with drawing(file, (max(11, 1.5 * len(comparison.tallies)), 9.5), title(comparison), key) as figure:
        top, middle, bottom = figure.subfigures(3, 1, height_ratios=(3, 3, 4))
        panels = _Panels(comparison)
        wins, actions, time = top.subplots(1, 3, width_ratios=(3, 2, 2))
        panels.wins(wins)
        panels.plain(actions, "Length, actions", ACTIONS)
        panels.plain(time, "Length, seconds of game time", TIME, 0.001)
        scores, margin, changes, comebacks = middle.subplots(1, 4)
        panels.scores(scores, margin)
        panels.lead(changes, comebacks)
        skill, choices = bottom.subplots(1, 2, width_ratios=(2, 3))
        panels.skill(skill)
        choices_panel.draw(choices, comparison.tallies, candidates.labels)


class _Panels:
    def __init__(self, comparison: Comparison) -> None:
        self._comparison, self._tallies = comparison, comparison.tallies
        self._measures = comparison.design_measures()
        both = zip(comparison.changes(), comparison.design_changes(), strict=True)
        self._real = [set(), *({one.measure for one in usual + design if one.is_real} for usual, design in both)]
        """For each set-up, the measures that differ from the first's."""

    def wins(self, axes: Any) -> None:
        tally = self._tallies[0]
        for index, (measure, player) in enumerate(zip(tally.by_player, tally.players, strict=True)):
            colour, marker = COLOURS[index % len(COLOURS)], MARKERS[index % len(MARKERS)]
            self._draw(axes, measure, 100, colour, marker)
            # The space keeps a name that begins with an underscore in the legend.
            axes.plot([], [], label=f" {player.name} ({player.bot})", color=colour, marker=marker)
        if len(tally.sides) > 1:
            axes.axhline(100 / len(tally.sides), **GUIDE)
        axes.set_title("Wins, % of games")
        if len(tally.players) <= len(COLOURS):
            axes.legend(frameon=False, fontsize="small", loc="upper left", bbox_to_anchor=(1, 1))

    def plain(self, axes: Any, heading: str, measure: Measure, scale: float = 1) -> None:
        self._draw(axes, measure, scale)
        axes.set_title(heading)

    def scores(self, spread: Any, margin: Any) -> None:
        why = "The game has no scores."
        if MEAN in self._measures:
            for place, tally in enumerate(self._tallies):
                for low, high in ((10, 90), (25, 75)):
                    bottom, top = map(tally.scores.histogram.percentile, (low, high))
                    spread.bar(place, top - bottom, 0.5, bottom, color=COLOURS[0], alpha=0.2)
            spread.use_sticky_edges = False
            self.plain(spread, "Mean score", MEAN)
            spread.set_xlabel("Shaded: the middle 50% and 80%")
            why = "There is only one side."
        else:
            explain(spread, "Scores", why)
        if MARGIN in self._measures:
            self.plain(margin, "Margin of the best score", MARGIN)
        else:
            explain(margin, "Margin", why)

    def lead(self, changes: Any, comebacks: Any) -> None:
        if yardstick := self._comparison.yardstick:
            self.plain(changes, "Lead changes in a game", leads.changes(yardstick))
            changes.set_xlabel(report.YARDSTICK_WORDS[yardstick].capitalize())
            self.plain(comebacks, "Comebacks, % of games", leads.behind(yardstick), 100)
            comebacks.set_xlabel("Won from behind at halfway")
        else:
            explain(changes, "Lead changes", report.why_no_lead(self._tallies))
            explain(comebacks, "Comebacks", "Nobody is seen to lead.")

    def skill(self, axes: Any) -> None:
        record = self._comparison.skill_record(0)
        if record is None or not record.games:
            why = report.about_skill(record) if record else report.why_no_skill(self._tallies)
            explain(axes, "Luck against skill", why)
            return
        self.plain(axes, "Luck against skill: wins of the stronger bot, %", STRONGER_WINS, 100)
        axes.axhline(100 * record.even, **GUIDE)
        axes.set_xlabel(f"{record.stronger} against {record.weaker}, {record.games:,} games each")

    def _draw(self, axes: Any, measure: Measure, scale: float, colour: str = DARK, marker: str = "o") -> None:
        places = range(len(self._tallies))
        values = [scale * self._comparison.value(place, measure) for place in places]
        axes.plot(values, color=colour, linewidth=1, alpha=0.5)
        for place, value in enumerate(values):
            interval = self._interval(place, measure)
            scaled = interval and (scale * interval[0], scale * interval[1])
            face = colour if measure in self._real[place] else "white"
            mark(axes, place, value, scaled, color=colour, marker=marker, markerfacecolor=face)
        labels = self._comparison.candidates.labels
        axes.set_xticks(places, labels, rotation=90 if len(places) > 6 else 0)
        axes.set_xlim(-0.5, len(places) - 0.5)

    def _interval(self, place: int, measure: Measure) -> stats.Interval | None:
        if measure == STRONGER_WINS and (record := self._comparison.skill_record(place)):
            return stats.share_interval(record.wins, record.games)
        return self._tallies[place].interval(measure)
