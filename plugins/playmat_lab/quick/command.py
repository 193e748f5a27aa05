"""What `simulate --quick` does."""

from __future__ import annotations

import sys
import time
from typing import Any

from playmat_lab import commands, printing
from playmat_lab.flags import MAX_GAMES, read_effort, remark
from playmat_lab.plots.canvas import plot_file
from playmat_lab.quick import report
from playmat_lab.quick.inquiry import Inquiry
from playmat_lab.quick.strength import Strength
from playmat_lab.trial import Outcome

_GAMES_BETWEEN_LINES = 25


def simulate(flags: dict[str, Any], csv: str | None, plot: str | None, as_json: bool) -> None:
    effort = read_effort(flags, MAX_GAMES)
    trial = commands.read_trial(flags, effort, plot)
    with plot_file(plot) as picture, commands.csv_file(csv) as rows:

        def on_game(strength: Strength, outcome: Outcome) -> None:
            if rows:
                rows.add(outcome)
            if _is_time_for_a_line(strength.tally.games):
                print(report.progress_line(strength), file=sys.stderr)  # The progress bar makes room for this.

        start = time.monotonic()
        with printing.progress_bar() as move_bar:
            inquiry = Inquiry(
                trial,
                commands.before_skill(effort, trial),
                lambda strength, spent: move_bar(strength.tally.games, spent),
                on_game,
            )
            inquiry.answer()
            inquiry.make_sure()
            inquiry.confirm()
        skill, error = None, inquiry.error
        if error:
            remark("stopped before the time was up")
        elif not inquiry.first.tally.games:
            remark(f"time is up ({effort.seconds:g} s), and no game has finished; ask for more with --seconds S")
        else:
            skill, error = commands.test_skill(trial, [inquiry.first.tally], effort, start)
        first, record = inquiry.first, skill.records[0] if skill else None
        findings = commands.Findings(
            first.tally, trial.seed, first.verdict, report.caveats(inquiry), record, bool(error)
        )
        commands.present(findings, as_json, picture, strengths=report.as_json(inquiry))
        if not as_json:
            report.show(inquiry)
    if error:
        raise error


def _is_time_for_a_line(games: int) -> bool:
    """Each line comes after twice as many games as the last."""
    rounds, rest = divmod(games, _GAMES_BETWEEN_LINES)
    return rest == 0 and rounds.bit_count() == 1
