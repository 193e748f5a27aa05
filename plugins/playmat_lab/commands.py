"""What `simulate` and `compare` do."""

from __future__ import annotations

import contextlib
import json
from typing import Any

import click

from playmat_lab import compare_report, simulate_report
from playmat_lab.batches import run
from playmat_lab.candidates import read_arms
from playmat_lab.comparison import Comparison
from playmat_lab.csv_file import CsvFile
from playmat_lab.files import new_file
from playmat_lab.flags import read_bots, read_effort
from playmat_lab.plot import plot_format, save_plot
from playmat_lab.tally import Tally
from playmat_lab.trial import Outcome, Trial


def simulate(flags: dict[str, Any], csv: str | None, as_json: bool) -> None:
    effort = read_effort(flags)
    trial = Trial.of([read_bots(flags)], flags["rotate"])
    tally = Tally(trial.setups[0], trial.rotate)
    with new_file(csv) if csv is not None else contextlib.nullcontext() as write:
        sheet = write and CsvFile(write)

        def take(outcomes: tuple[Outcome, ...]) -> None:
            tally.add(outcomes[0])
            if sheet:
                sheet.add(outcomes[0])

        stop = run(trial, effort, take)
    if as_json:
        click.echo(json.dumps(simulate_report.as_json(tally, trial.seed) | {"interrupted": bool(stop)}))
    elif tally.games:
        simulate_report.show(tally, trial.seed)
    if stop:
        raise stop


def compare(flags: dict[str, Any], sweep: str | None, plot: str | None, as_json: bool) -> None:
    effort = read_effort(flags)
    arms = read_arms(flags, sweep)
    trial = Trial.of(arms.setups, flags["rotate"])
    comparison = Comparison(arms, trial)
    kind = "" if plot is None else plot_format(plot)
    with new_file(plot) if plot is not None else contextlib.nullcontext() as write:
        stop = run(trial, effort, comparison.add)
        if as_json:
            click.echo(json.dumps(compare_report.as_json(comparison) | {"interrupted": bool(stop)}))
        elif comparison.games:
            compare_report.show(comparison)
        if write and comparison.games:
            save_plot(comparison, kind, write)
    if stop:
        raise stop
