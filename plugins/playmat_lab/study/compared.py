"""The study's part of the report of `compare`."""

from __future__ import annotations

import textwrap

from playmat_lab import printing
from playmat_lab.comparison import Change, Comparison
from playmat_lab.measures import Measure
from playmat_lab.study import report
from playmat_lab.study.scores import DEVIATION, MARGIN, MEAN
from playmat_lab.tally import Tally

_LABELS = {MEAN: "Mean score", DEVIATION: "Standard deviation of scores", MARGIN: "Margin of the best score"}
_LABELS_BY_KIND = {"lead": "Lead changes", "behind": "Comebacks", "skill": "Wins of the stronger bot"}
_MOST_KINDS_NAMED = 3


def label(comparison: Comparison, measure: Measure) -> str:
    first = comparison.tallies[0]
    if measure.kind == "effect":
        is_sentence = any(measure.name in tally.house_rules for tally in comparison.tallies)
        return f'Uses of "{measure.name}"' if is_sentence else f"Uses of {measure.name}"
    return _LABELS.get(measure) or _LABELS_BY_KIND.get(measure.kind) or first.label(measure)


def row_label(comparison: Comparison, measure: Measure) -> str:
    return textwrap.fill(label(comparison, measure), 32, subsequent_indent="  ")


def in_full(changes: list[Change], comparison: Comparison) -> list[str]:
    """Returns a sentence for each real change, and a last sentence for the rest."""
    lines = [_sentence(change, comparison) for change in changes if change.is_real]
    rest = [label(comparison, change.measure) for change in changes if not change.is_real]
    if rest:
        lines.append(f"Also within noise: {', '.join(words[0].lower() + words[1:] for words in rest)}.")
    return lines


def _sentence(change: Change, comparison: Comparison) -> str:
    measure, is_up = change.measure, change.size > 0
    size, points = measure.text(abs(change.size)), f"{100 * abs(change.size):.1f} points"
    more = "more" if is_up else "less"
    if measure == DEVIATION:
        return f"Scores are {more} spread out."
    if measure == MARGIN:
        return f"Finishes are {'less close' if is_up else 'closer'}: the margin is {size} {more}."
    if measure.kind == "lead":
        return f"The lead changes hands {size} {'more' if is_up else 'fewer'} times a game."
    if measure.kind == "behind":
        return f"Comebacks are {more} common, by {points}."
    if measure.kind == "skill":
        return f"The stronger bot wins {more} often, by {points}."
    words = label(comparison, measure)
    if measure.kind == "effect":
        name = words.removeprefix("Uses of ")
        return f"{name} comes into play {size} {'more' if is_up else 'fewer'} times a game."
    return f"The {words.lower()} is {size} {'higher' if is_up else 'lower'}."


def show_notes(comparison: Comparison) -> None:
    """Says what the rows of the study rest on, and which actions go with winning."""
    tallies = comparison.tallies
    lines = []
    if all(tally.scores.lowest_wins and tally.scores.histogram.size for tally in tallies):
        lines.append("Low scores are good.")
    if tallies[0].is_studied:
        lines += [_about_lead(comparison), _about_skill(comparison)]
    if lines:
        printing.say(printing.wrapped(" ".join(lines)), "")
    if tallies[0].is_studied and any(tally.has_decisions for tally in tallies):
        heading = f"Actions that go with {report.what_is_winning(tallies[0])} (association, not cause):"
        printing.say(heading, *(printing.wrapped(f"  {line}", "    ") for line in _about_choices(comparison)), "")


def _about_lead(comparison: Comparison) -> str:
    if yardstick := comparison.yardstick:
        return f"The lead goes {report.YARDSTICK_WORDS[yardstick]}, and a comeback is a win from behind at halfway."
    return report.why_no_lead(comparison.tallies)


def _about_skill(comparison: Comparison) -> str:
    record = comparison.skill_record(0)
    if record is None:
        return f"Luck against skill: {report.why_no_skill(comparison.tallies)}"
    if not record.games:
        return report.about_skill(record)
    return (
        f"The stronger bot is {record.stronger}, in {record.games:,} more {record.unit} each against {record.weaker}; "
        f"luck alone would give it {record.even:.0%} of those with a winner."
    )


def _about_choices(comparison: Comparison) -> list[str]:
    candidates = comparison.candidates
    lines = []
    for name, tally, changes in zip(
        candidates.labels, comparison.tallies, [[], *comparison.choice_changes()], strict=True
    ):
        heading = f"At {name}" if candidates.option and name != "without" else name.capitalize()
        lines.append(f"{heading}: {_clearest(tally)}")
        real = [change for change in changes if change.is_real]
        if real:
            shown = real[:_MOST_KINDS_NAMED]
            moved = [f"{one.measure.name} by {one.size:+.1%}* (noise ±{one.noise:.1%})" for one in shown]
            lines[-1] += f" Changed: {_joined(moved, len(real))}."
        elif changes:
            lines[-1] += " No kind changed by more than noise."
    return lines


def _clearest(tally: Tally) -> str:
    judged = tally.choices.associations()
    real = [one for one in judged if one.is_real]
    if not judged:
        return "too few wins and losses to tell." if tally.has_decisions else "nobody ever had a choice."
    if not real:
        return f"none of {len(judged):,} kinds, beyond noise."
    named = [f"{one.kind} ({one.gap.value:+.1%} ±{one.noise:.1%})" for one in real[:_MOST_KINDS_NAMED]]
    return f"{_joined(named, len(real))}."


def _joined(named: list[str], count: int) -> str:
    return "; ".join(named) + (f"; and {count - len(named)} more" if count > len(named) else "")
