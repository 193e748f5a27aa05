"""Lead changes and comebacks, over many games."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

from playmat_lab.measures import Measure
from playmat_lab.study.histogram import Histogram
from playmat_lab.study.notes import Notes
from playmat_lab.study.standings import YARDSTICKS, Lead, Yardstick

HALFWAY = 50
_NO_LEAD = Lead(0, ())


def changes(yardstick: Yardstick) -> Measure:
    return Measure("lead", f"changes by {yardstick}")


def behind(yardstick: Yardstick, stage: int = HALFWAY) -> Measure:
    """Returns the measure of games whose winner was behind at that stage. At halfway, that is a comeback."""
    return Measure("behind", f"at {stage}% by {yardstick}")


class Leads:
    def __init__(self) -> None:
        self.histograms = {yardstick: Histogram() for yardstick in YARDSTICKS}
        """Of the lead changes in each game."""
        self._games_with_a_lead: Counter[Yardstick] = Counter()

    def add(self, games: Sequence[Notes]) -> dict[Measure, float]:
        """Counts a game, or each game of a series, and returns their measures."""
        totals: defaultdict[Measure, int] = defaultdict(int)
        for notes in games:
            self._games_with_a_lead.update(notes.leads.keys())
            for yardstick in YARDSTICKS:
                lead = notes.leads.get(yardstick, _NO_LEAD)
                self.histograms[yardstick].add(lead.changes)
                totals[changes(yardstick)] += lead.changes
                for stage in lead.behind_at:
                    totals[behind(yardstick, stage)] += 1
        return {measure: total / len(games) for measure, total in totals.items()}

    def can_go_by(self, yardstick: Yardstick) -> bool:
        """Scores that stay level in most games, as when cards count only at the end, do not tell who leads."""
        games = self._games_with_a_lead[yardstick]
        return 2 * games > self.histograms[yardstick].size if yardstick == "scores" else games > 0


def common_yardstick(all_leads: Sequence[Leads]) -> Yardstick | None:
    """Returns the best yardstick that works for each of them. Scores come first, since players can see those."""
    return next((one for one in YARDSTICKS if all(leads.can_go_by(one) for leads in all_leads)), None)
