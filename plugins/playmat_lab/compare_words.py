"""The findings of a comparison in plain words."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from playmat_lab import printing
from playmat_lab.comparison import Change, Comparison
from playmat_lab.measures import ACTIONS, NO_WINNER, TIES, TIME, UNFINISHED, Measure
from playmat_lab.tally import Tally
from playmat_lab.verdict import judge

_SAME = "Nothing differs in any game. The bots may never meet the rule."
_ONLY_NOISE = "Nothing changed by more than noise."


def in_full(changes: list[Change], tally: Tally, is_all_alike: bool = True) -> list[str]:
    """Returns a sentence for each real change, and one for the rest. `is_all_alike` is about all other measures."""
    real = [change for change in changes if change.is_real]
    if not real:
        return [_SAME if is_all_alike and not any(change.noise for change in changes) else _ONLY_NOISE]
    lines = [_sentence(change, tally) for change in real if change.measure.kind != "event"]
    for words, sign in (("More often", 1), ("Less often", -1)):
        events = [change.measure.name for change in real if change.measure.kind == "event" and change.size * sign > 0]
        if events:
            lines.append(f"{words}: {', '.join(events)}.")
    if within_noise := [change for change in changes if not change.is_real]:
        lines.append(f"Within noise: {_listed(within_noise, tally)}.")
    return lines


def in_brief(changes: list[Change], tally: Tally, design_changes: Sequence[Change] = ()) -> str:
    up = [change for change in changes if change.is_real and change.size > 0]
    down = [change for change in changes if change.is_real and change.size < 0]
    sentences = [f"{word}: {_listed(group, tally)}." for word, group in (("Up", up), ("Down", down)) if group]
    if not sentences and any(change.is_real for change in design_changes):
        return "Only what is marked in the next table."
    return " ".join(sentences or in_full(changes, tally, not any(change.noise for change in design_changes)))


def evenness(comparison: Comparison) -> list[str]:
    """Returns lines that say which value of a sweep gives the players an even game."""
    candidates, tallies, even = comparison.candidates, comparison.tallies, comparison.most_even()
    if even is None:
        return ["No value is most even, since at each of them most games have no winner."]
    tally, playable = tallies[even], comparison.playable()
    rivals = tally.rivals()
    lines = [f"The players are most even at {candidates.option}={candidates.labels[even]}:"]
    for measure in rivals:
        share = measure.text(tally.mean(measure))
        lines.append(
            f"  {_winner(measure, tally)} wins {share} (95% interval: {printing.interval_text(tally, measure)})."
        )
    leaders = [(candidates.labels[index], max(rivals, key=tallies[index].total)) for index in playable]
    lead_changes = [
        f"  The likelier winner changes between {value} and {next_value}."
        for (value, leader), (next_value, next_leader) in itertools.pairwise(leaders)
        if leader != next_leader
    ]
    if len(lead_changes) == 1 and len(rivals) == 2:
        lines += lead_changes
    if left_out := [candidates.labels[index] for index in candidates.swept if index not in playable]:
        lines.append(f"  Left out, since most games have no winner: {', '.join(left_out)}.")
    if judge(tally, planned=True).finding == "edge":
        lines.append("  Even there, the game is not even.")
    return lines


def _winner(measure: Measure, tally: Tally) -> str:
    if measure.kind == "player":
        return measure.name
    return f"Entrant {measure.name}" if tally.series else f"Seat {measure.name}"


def _listed(changes: list[Change], tally: Tally) -> str:
    """Returns what changed as a list in words. More than two events or endings are only counted."""
    words = []
    for kind, group in itertools.groupby((change.measure for change in changes), key=lambda measure: measure.kind):
        labels = [tally.label(measure, bot=False) for measure in group]
        if kind in ("ending", "event") and len(labels) > 2:
            words.append(f"{len(labels)} {kind}s")
        else:
            words += [label[0].lower() + label[1:] for label in labels]
    return ", ".join(words)


def _sentence(change: Change, tally: Tally) -> str:
    measure, size = change.measure, abs(change.size)
    more = "more" if change.size > 0 else "less"
    if measure == ACTIONS:
        return f"A game takes {measure.text(size)} {'more' if change.size > 0 else 'fewer'} actions."
    if measure.kind == "rule":
        return f'"{measure.name}" takes effect {size:.2f} {"more" if change.size > 0 else "fewer"} times a game.'
    if measure == TIME:
        return f"A game is {measure.text(size)} {'longer' if change.size > 0 else 'shorter'}."
    return f"{_what_happens(measure, tally)} {more} often, by {100 * size:.1f} points."


def _what_happens(measure: Measure, tally: Tally) -> str:
    if measure.kind in ("seat", "player"):
        return f"{_winner(measure, tally)} wins"
    if measure.kind == "ending":
        return f"Games end with {measure.name!r}"
    return {TIES: "Games are tied", UNFINISHED: "Games are left unfinished", NO_WINNER: "Games have no winner"}[measure]
