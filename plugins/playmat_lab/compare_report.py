"""What `compare` prints."""

from __future__ import annotations

import re
import textwrap
from typing import Any

from playmat import listed
from playmat_lab import compare_words, printing, simulate_report, stats, verdict
from playmat_lab.comparison import Change, Comparison
from playmat_lab.study import compared, report

_FEW_GAMES = 100
_MAX_COLUMNS = 6
_VALUES_IN_A_TABLE = 5
_KEY_TO_STARS = f"* is beyond noise. The chance that noise alone earns any * here is at most {stats.ERROR_RATE:.0%}."


def title(comparison: Comparison) -> str:
    candidates, tallies = comparison.candidates, comparison.tallies
    subject = f"by {candidates.option}" if candidates.option else f"without and with {candidates.name}"
    games = printing.counted(comparison.games, all(tally.series for tally in tallies))
    return f"{tallies[0].rules.game.name} {subject}: {games} each, seed {comparison.seed}"


def show(comparison: Comparison) -> None:
    printing.say(title(comparison))
    baseline = comparison.tallies[0]
    others = [name for name in baseline.variants if name != comparison.candidates.subject]
    if others:
        printing.say(f"On throughout: {', '.join(others)}")
    if baseline.house_rules:
        printing.say(*printing.house_rules(baseline.house_rules, "House rule throughout"))
    if comparison.candidates.option:
        _show_sweep(comparison)
    else:
        _show_pair(comparison)
    notes = [_KEY_TO_STARS, *printing.caveats(comparison.tallies), *_level_caveats(comparison)]
    if not baseline.is_studied:
        notes.append(report.pointer(comparison.tallies))
    printing.say(*map(printing.wrapped, notes))
    if comparison.games < _FEW_GAMES:
        printing.say("So few games can show only a very large change.")


def _level_caveats(comparison: Comparison) -> list[str]:
    """The rule that is compared may be what gives the players a choice."""
    tallies = comparison.tallies
    deciding = [tally for tally in tallies if tally.has_decisions]
    lines = verdict.level_caveats((deciding or tallies)[0])
    if 0 < len(deciding) < len(tallies):
        labels = [
            label for label, tally in zip(comparison.candidates.labels, tallies, strict=True) if tally not in deciding
        ]
        where = f"At {listed(labels)}" if comparison.candidates.option else f"{labels[0].capitalize()} it"
        lines.insert(0, f"{where}, the game has no decisions: nobody had a choice in any game.")
    return lines


def _show_pair(comparison: Comparison) -> None:
    before = comparison.tallies[0]
    (changes,), (design_changes,) = comparison.changes(), comparison.design_changes()

    def row(label: str, change: Change) -> list[str]:
        measure = change.measure
        means = (measure.text(comparison.value(index, measure)) for index in (0, 1))
        noise = f"±{measure.text(change.noise)}" if change.noise else "same"
        return [label, *means, measure.text(change.size, signed=True) + _star(change), noise]

    sections = [
        [row(printing.row_label(before, change.measure), change) for change in changes],
        [row(compared.row_label(comparison, change.measure), change) for change in design_changes],
    ]
    printing.table(["", "without", "with", "change ", "noise"], filter(None, sections))
    if any(change.is_real for change in design_changes) and not any(change.is_real for change in changes):
        lines = ["Wins, lengths and events did not change by more than noise."]
    else:
        lines = compare_words.in_full(changes, before, is_all_alike=not any(one.noise for one in design_changes))
    if len(lines) > 1 or any(change.is_real for change in design_changes):
        lines += compared.in_full(design_changes, comparison)
    printing.say(f"With {comparison.candidates.name}:", *map(_wrapped, lines), "")
    compared.show_notes(comparison)


def _show_sweep(comparison: Comparison) -> None:
    candidates, tallies, changes = comparison.candidates, comparison.tallies, comparison.changes()
    first = tallies[0]
    columns = [change.measure for change in changes[0] if change.measure in first.outline()]
    unchanged = [Change(measure, 0, 0) for measure in columns]
    rows = []
    for label, tally, row in zip(candidates.labels, tallies, [unchanged, *changes], strict=True):
        cells = [
            measure.text(tally.mean(measure)) + _star(change) for measure, change in zip(columns, row, strict=False)
        ]
        rows.append([label, *cells])
    head = ["", *map(first.label, columns)]
    if len(columns) > _MAX_COLUMNS:  # The table would be too wide, so its rows and columns are swapped.
        head, *rows = map(list, zip(head, *rows, strict=True))
    printing.table([_on_two_lines(heading) for heading in head], [rows])
    lines = [
        f"At {label}. {compare_words.in_brief(row, first, design_row)}"
        for label, row, design_row in zip(candidates.labels[1:], changes, comparison.design_changes(), strict=True)
    ]
    printing.say(f"Against {candidates.labels[0]!r}, beyond noise:", *map(_wrapped, lines), "")
    _show_design_of_sweep(comparison)
    printing.say(*compare_words.evenness(comparison), "")


def _show_design_of_sweep(comparison: Comparison) -> None:
    """Each measure has a row, and a long sweep is split over several tables."""
    labels, changes = comparison.candidates.labels, comparison.design_changes()
    rows = []
    for place, measure in enumerate(comparison.design_measures()):
        stars = [" ", *(_star(row[place]) for row in changes)]
        cells = [measure.text(comparison.value(index, measure)) + star for index, star in enumerate(stars)]
        rows.append((compared.row_label(comparison, measure), cells))
    for start in range(0, len(labels) if rows else 0, _VALUES_IN_A_TABLE):
        shown = slice(start, start + _VALUES_IN_A_TABLE)
        head = ["", *(f"{label} " for label in labels[shown])]
        printing.table(head, [[[label, *cells[shown]] for label, cells in rows]], above=False)
    compared.show_notes(comparison)


def _on_two_lines(heading: str) -> str:
    """Breaks a heading before its bracket or its unit, to keep the column narrow."""
    return re.sub(r" (?=\(|actions$|game time$)", "\n", heading)


def _star(change: Change) -> str:
    return "*" if change.is_real else " "


def _wrapped(sentence: str) -> str:
    return textwrap.fill(sentence, 80, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False)


def as_json(comparison: Comparison) -> dict[str, Any]:
    def entry(change: Change) -> dict[str, Any]:
        return change.measure._asdict() | {"change": change.size, "noise": change.noise, "changed": change.is_real}

    candidates = comparison.candidates
    even = comparison.most_even() if candidates.option else None
    arms = []
    changes = [[], *comparison.changes()]
    both = zip(comparison.design_changes(), comparison.choice_changes(), strict=True)
    design_changes = [[], *(design + choices for design, choices in both)]
    for index, (label, tally) in enumerate(zip(candidates.labels, comparison.tallies, strict=True)):
        totals = simulate_report.as_json(tally, comparison.seed, comparison.skill_record(index))
        found = {"changes": list(map(entry, changes[index])), "design_changes": list(map(entry, design_changes[index]))}
        arms.append({"label": label, **totals, **found})
    return {
        "game": comparison.tallies[0].rules.game.name,
        "compared": candidates.subject,
        "sweep": candidates.option,
        "seed": comparison.seed,
        "games": comparison.games,
        "error_rate": stats.ERROR_RATE,
        "most_even": None if even is None else candidates.labels[even],
        "caveats": _level_caveats(comparison),
        "arms": arms,
    }
