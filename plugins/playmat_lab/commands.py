"""What `simulate` and `compare` do."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from typing import Any

from playmat.cli import print_json
from playmat_lab import compare_report, printing, simulate_report
from playmat_lab.batches import Ending, Game, run
from playmat_lab.candidates import read_candidates
from playmat_lab.comparison import Comparison
from playmat_lab.csv_file import CsvFile
from playmat_lab.flags import MAX_GAMES, Effort, read_bot_setup, read_effort, remark
from playmat_lab.output_files import new_file
from playmat_lab.plot import plot_format, save_plot
from playmat_lab.tally import Tally
from playmat_lab.trial import Trial
from playmat_lab.verdict import can_tell, judge

_GAMES_TO_COMPARE = 1000


def simulate(flags: dict[str, Any], csv: str | None, as_json: bool) -> None:
    effort = read_effort(flags, MAX_GAMES)
    stops_when_clear = flags["games"] is None
    trial = Trial.of([read_bot_setup(flags)], flags["rotate"], effort.patience)
    tally = Tally(trial.setups[0], trial.rotate)
    with new_file(csv) if csv is not None else contextlib.nullcontext() as write:
        csv_file = CsvFile(write) if write else None

        def take(game: Game) -> bool:
            tally.add(game[0])
            if csv_file:
                csv_file.add(game[0])
            return stops_when_clear and can_tell(tally)

        ending = _run(trial, effort, take)
    verdict = judge(tally, planned=ending.games == effort.games)
    if as_json:
        more = {"verdict": verdict.as_json(), "interrupted": bool(ending.error)}
        print_json(simulate_report.as_json(tally, trial.seed) | more)
    elif tally.games:
        simulate_report.show(tally, trial.seed, verdict)
    if ending.error:
        raise ending.error


def compare(flags: dict[str, Any], sweep: str | None, plot: str | None, as_json: bool) -> None:
    effort = read_effort(flags, _GAMES_TO_COMPARE)
    candidates = read_candidates(flags, sweep)
    trial = Trial.of(candidates.setups, flags["rotate"], effort.patience)
    comparison = Comparison(candidates, trial)
    image_format = "" if plot is None else plot_format(plot)
    with new_file(plot) if plot is not None else contextlib.nullcontext() as write:
        ending = _run(trial, effort, comparison.add)
        if as_json:
            print_json(compare_report.as_json(comparison) | {"interrupted": bool(ending.error)})
        elif comparison.games:
            compare_report.show(comparison)
        if write and comparison.games:
            save_plot(comparison, image_format, write)
    if ending.error:
        raise ending.error


def _run(trial: Trial, effort: Effort, take: Callable[[Game], object]) -> Ending:
    with printing.progress_bar() as report:
        ending = run(trial, effort, take, report)
    games = printing.counted(ending.games, series=False)
    if ending.error:
        of_planned = f" of {effort.games:,}" if effort.games < MAX_GAMES else ""
        remark(f"stopped after {games}{of_planned}")
    elif ending.is_out_of_time:
        remark(f"time is up ({effort.seconds:g} s) after {games}; ask for more with --games N or --seconds S")
    return ending
