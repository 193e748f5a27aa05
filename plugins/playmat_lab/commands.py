"""What `simulate` and `compare` do. Playing, the further games of a study and reporting are separate steps."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import attrs

from playmat import PlaymatError
from playmat.cli import print_json
from playmat_lab import printing, simulate_report
from playmat_lab.batches import Ending, Game, run
from playmat_lab.csv_file import CsvFile
from playmat_lab.flags import GAMES_TO_STUDY, MAX_GAMES, Effort, read_bot_setup, read_effort, remark
from playmat_lab.output_files import new_file
from playmat_lab.plots.canvas import PlotFile, plot_file
from playmat_lab.study.skill import Record, SkillTest
from playmat_lab.tally import Tally
from playmat_lab.trial import Trial
from playmat_lab.verdict import Verdict, can_tell, could_be_quicker, judge

_GAMES_TO_COMPARE = 1000
_TIME_FOR_SKILL = 1 / 3


class Findings(NamedTuple):
    """All that `simulate` reports."""

    tally: Tally
    seed: int
    verdict: Verdict
    caveats: list[str]
    skill: Record | None = None
    is_interrupted: bool = False


def read_trial(flags: dict[str, Any], effort: Effort, plot: str | None) -> Trial:
    """Returns what `simulate` is to play. A plot needs the games to be studied."""
    studies = flags["study"] or plot is not None
    return Trial.of([read_bot_setup(flags)], flags["rotate"], effort.patience, counts_rules=studies, studies=studies)


def simulate(flags: dict[str, Any], csv: str | None, plot: str | None, as_json: bool) -> None:
    effort = read_effort(flags, MAX_GAMES)
    trial = read_trial(flags, effort, plot)
    tally = Tally(trial.setups[0], trial.rotate)
    with plot_file(plot) as picture, csv_file(csv) as rows:
        start = time.monotonic()
        ending = play_and_tally(trial, tally, before_skill(effort, trial), rows, flags["games"] is None)
        _remark_on(ending, effort, trial, could_be_quicker(tally))
        skill, error = test_skill(trial, [tally], effort, start) if not ending.error else (None, ending.error)
        verdict = judge(tally, planned=ending.games == effort.games)
        record = skill.records[0] if skill else None
        present(Findings(tally, trial.seed, verdict, verdict.caveats, record, bool(error)), as_json, picture)
    if error:
        raise error


def compare(flags: dict[str, Any], sweep: str | None, plot: str | None, as_json: bool) -> None:
    from playmat_lab import compare_report  # `simulate` starts sooner without these.
    from playmat_lab.candidates import read_candidates
    from playmat_lab.comparison import Comparison
    from playmat_lab.plots import compare_plot

    effort = read_effort(flags, _GAMES_TO_COMPARE)
    studies = flags["study"] or plot is not None
    candidates = read_candidates(flags, sweep)
    trial = Trial.of(candidates.setups, flags["rotate"], effort.patience, counts_rules=studies, studies=studies)
    comparison = Comparison(candidates, trial)
    with plot_file(plot) as picture:
        start = time.monotonic()
        ending = _run(trial, before_skill(effort, trial), comparison.add)
        _remark_on(ending, effort, trial)
        error = ending.error
        if comparison.games and not error:
            comparison.skill, error = test_skill(trial, comparison.tallies, effort, start)
        if as_json:
            print_json(compare_report.as_json(comparison) | {"interrupted": bool(error)})
        elif comparison.games:
            compare_report.show(comparison)
        if picture and comparison.games:
            compare_plot.save(comparison, picture)
    if error:
        raise error


@contextlib.contextmanager
def csv_file(name: str | None) -> Iterator[CsvFile | None]:
    with new_file(name) if name is not None else contextlib.nullcontext() as write:
        yield CsvFile(write) if write else None


def play_and_tally(trial: Trial, tally: Tally, effort: Effort, rows: CsvFile | None, stops_when_clear: bool) -> Ending:
    fewest = GAMES_TO_STUDY if trial.studies else 0

    def take(game: Game) -> bool:
        tally.add(game[0])
        if rows:
            rows.add(game[0])
        return stops_when_clear and tally.games >= fewest and can_tell(tally)

    return _run(trial, effort, take)


def before_skill(effort: Effort, trial: Trial) -> Effort:
    """Returns the effort for a trial's own games. A study keeps some of the time for `test_skill`."""
    if effort.seconds is None or not trial.studies:
        return effort
    return attrs.evolve(effort, seconds=effort.seconds * (1 - _TIME_FOR_SKILL))


def test_skill(
    trial: Trial, tallies: Sequence[Tally], effort: Effort, start: float
) -> tuple[SkillTest | None, BaseException | None]:
    """Plays the further games of a study, in what is left of an effort that began at `start` by `time.monotonic`.

    Returns them, or `None` if there is no call for any, and whatever cut them short.
    """
    if not trial.studies or not any(tally.has_decisions for tally in tallies):
        return None, None
    try:
        test = SkillTest(trial, tallies)
        rounds = max(1, min(effort.games, GAMES_TO_STUDY) // test.round)
        effort = attrs.evolve(effort, games=rounds * test.round)
        if effort.seconds is not None:
            # Starting and stopping workers may have eaten into the time that was kept.
            left = max(effort.seconds - (time.monotonic() - start), effort.seconds * _TIME_FOR_SKILL / 2)
            effort = attrs.evolve(effort, seconds=left)
        return test, _run(test.trial, effort, test.add).error
    except (KeyboardInterrupt, PlaymatError) as error:  # The games so far are still worth their report.
        return None, error


def present(findings: Findings, as_json: bool, picture: PlotFile | None = None, **more_keys: object) -> None:
    """Prints the report or the JSON, with any further keys, and draws the plot."""
    tally, seed, verdict, caveats, skill, is_interrupted = findings
    has_games = tally.games or (skill and skill.games)
    if as_json:
        ending = {"verdict": verdict.as_json(caveats), "interrupted": is_interrupted}
        print_json(simulate_report.as_json(tally, seed, skill) | ending | more_keys)
    elif has_games:
        simulate_report.show(tally, seed, verdict, caveats, skill)
    if picture and has_games:
        from playmat_lab.plots import simulate_plot

        simulate_plot.save(tally, seed, skill, picture)


def _run(trial: Trial, effort: Effort, take: Callable[[Game], object]) -> Ending:
    with printing.progress_bar() as report:
        return run(trial, effort, take, report)


def _remark_on(ending: Ending, effort: Effort, trial: Trial, points_to_quick: bool = False) -> None:
    games = printing.counted(ending.games, series=False)
    if ending.error:
        of_planned = f" of {effort.games:,}" if effort.games < MAX_GAMES else ""
        remark(f"stopped after {games}{of_planned}")
    elif ending.is_out_of_time:
        quick = "--quick plays more in the time, or " if points_to_quick else ""
        seconds = f"{before_skill(effort, trial).seconds:.3g} of the " if trial.studies else ""
        advice = f"{quick}ask for more with --games N or --seconds S"
        remark(f"time is up ({seconds}{effort.seconds:g} s) after {games}; {advice}")
