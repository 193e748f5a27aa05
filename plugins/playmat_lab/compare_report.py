"""What `compare` prints."""

from __future__ import annotations

import re
import textwrap
from typing import Any

from playmat_lab import compare_words, printing, simulate_report, stats, verdict
from playmat_lab.comparison import Change, Comparison

_FEW_GAMES = 100
_MAX_COLUMNS = 6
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
    printing.say(_KEY_TO_STARS, *printing.caveats(comparison.tallies), *verdict.level_caveats(comparison.tallies[0]))
    if comparison.games < _FEW_GAMES:
        printing.say("So few games can show only a very large change.")


def _show_pair(comparison: Comparison) -> None:
    before, after = comparison.tallies
    (changes,) = comparison.changes()

    def row(change: Change) -> list[str]:
        measure = change.measure
        means = (measure.text(before.mean(measure)), measure.text(after.mean(measure)))
        noise = f"±{measure.text(change.noise)}" if change.noise else "same"
        return [
            printing.row_label(before, measure),
            *means,
            measure.text(change.size, signed=True) + _star(change),
            noise,
        ]

    printing.table(["", "without", "with", "change ", "noise"], [map(row, changes)])
    printing.say(f"With {comparison.candidates.name}:", *map(_wrapped, compare_words.in_full(changes, before)), "")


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
        f"At {label}. {compare_words.in_brief(row, first)}"
        for label, row in zip(candidates.labels[1:], changes, strict=True)
    ]
    printing.say(f"Against {candidates.labels[0]!r}, beyond noise:", *map(_wrapped, lines), "")
    printing.say(*compare_words.evenness(comparison), "")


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
    for label, tally, changes in zip(candidates.labels, comparison.tallies, [[], *comparison.changes()], strict=True):
        totals = simulate_report.as_json(tally, comparison.seed)
        arms.append({"label": label, **totals, "changes": [entry(change) for change in changes]})
    return {
        "game": comparison.tallies[0].rules.game.name,
        "compared": candidates.subject,
        "sweep": candidates.option,
        "seed": comparison.seed,
        "games": comparison.games,
        "error_rate": stats.ERROR_RATE,
        "most_even": None if even is None else candidates.labels[even],
        "caveats": verdict.level_caveats(comparison.tallies[0]),
        "arms": arms,
    }
