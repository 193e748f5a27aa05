"""The findings of a comparison in plain words."""

from __future__ import annotations

import itertools

from playmat_lab import printing
from playmat_lab.comparison import Change, Comparison
from playmat_lab.measures import ACTIONS, TIME, Measure
from playmat_lab.tally import Tally
from playmat_lab.verdict import judge

_SAME = "Nothing differs in any game. The bots may never meet the rule."
_QUIET = "Nothing changed by more than noise."


def in_full(changes: list[Change], tally: Tally) -> list[str]:
    """A sentence for each change, and one for what is within noise."""
    real = [change for change in changes if change.is_real]
    if not real:
        return [_QUIET if any(change.noise for change in changes) else _SAME]
    lines = [_sentence(change, tally) for change in real if change.measure.kind != "event"]
    for words, sign in (("More often", 1), ("Less often", -1)):
        if events := [one.measure.name for one in real if one.measure.kind == "event" and one.size * sign > 0]:
            lines.append(f"{words}: {', '.join(events)}.")
    if quiet := [change for change in changes if not change.is_real]:
        lines.append(f"Within noise: {_listed(quiet, tally)}.")
    return lines


def in_brief(changes: list[Change], tally: Tally) -> str:
    up, down = ([change for change in changes if change.is_real and change.size * sign > 0] for sign in (1, -1))
    parts = [f"{words}: {_listed(group, tally)}." for words, group in (("Up", up), ("Down", down)) if group]
    return " ".join(parts or in_full(changes, tally))


def evenness(comparison: Comparison) -> list[str]:
    """Which value of a sweep gives the players an even game."""
    candidates, tallies, even = comparison.candidates, comparison.tallies, comparison.most_even()
    if even is None:
        return ["No value is most even, since at each of them most games have no winner."]
    tally, playable = tallies[even], comparison.playable()
    rivals = tally.rivals()
    lines = [f"The players are most even at {candidates.option}={candidates.labels[even]}:"]
    for one in rivals:
        share = one.text(tally.mean(one))
        lines.append(f"  {_winner(one, tally)} wins {share} (95% interval: {printing.span(tally, one)}).")
    leaders = [(candidates.labels[index], max(rivals, key=tallies[index].total)) for index in playable]
    turns = [(a, b) for (a, before), (b, after) in itertools.pairwise(leaders) if before != after]
    if len(turns) == 1 and len(rivals) == 2:
        lines.append("  The lead changes hands between {} and {}.".format(*turns[0]))
    if dead := [candidates.labels[index] for index in candidates.swept if index not in playable]:
        lines.append(f"  Left out, since most games have no winner: {', '.join(dead)}.")
    if judge(tally, planned=True).finding == "edge":
        lines.append("  Even there, the game is not even.")
    return lines


def _winner(one: Measure, tally: Tally) -> str:
    return one.name if one.kind == "player" else f"{'Entrant' if tally.series else 'Seat'} {one.name}"


def _listed(changes: list[Change], tally: Tally) -> str:
    """Events and endings go by their number if they are many."""
    words = []
    for kind, group in itertools.groupby((change.measure for change in changes), key=lambda one: one.kind):
        labels = [tally.label(one, bot=False) for one in group]
        many = kind in ("ending", "event") and len(labels) > 2
        words += [f"{len(labels)} {kind}s"] if many else [label[0].lower() + label[1:] for label in labels]
    return ", ".join(words)


def _sentence(change: Change, tally: Tally) -> str:
    one, size = change.measure, abs(change.size)
    more = "more" if change.size > 0 else "less"
    if one == ACTIONS:
        return f"A game takes {one.text(size)} {'more' if change.size > 0 else 'fewer'} actions."
    if one == TIME:
        return f"A game is {one.text(size)} {'longer' if change.size > 0 else 'shorter'}."
    subjects = {
        **dict.fromkeys(("seat", "player"), f"{_winner(one, tally)} wins"),
        "ending": f"Games end with {one.name!r}",
        "ties": "Games are tied",
        "unfinished": "Games are left unfinished",
        "no_winner": "Games have no winner",
    }
    return f"{subjects[one.name if one.kind == 'result' else one.kind]} {more} often, by {100 * size:.1f} points."
