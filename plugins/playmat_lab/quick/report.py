"""What `simulate --quick` adds to the usual report, which is for its quickest bots."""

from __future__ import annotations

from typing import Any

import playmat
from playmat_lab import printing
from playmat_lab.quick.inquiry import Inquiry
from playmat_lab.quick.strength import Strength
from playmat_lab.verdict import level_caveats, named

_FINDINGS = {
    "edge": "an edge",
    "even": "even",
    "near-even": "no edge shows",
    "unclear": "cannot tell",
    "no-winners": "hardly any winners",
    "no-rivals": "one side",
}


def progress_line(strength: Strength) -> str:
    tally, verdict = strength.tally, strength.verdict
    low, high = verdict.interval
    who = named(verdict.side, tally)
    return f"{', '.join(strength.bots)}: after {tally.games:,} games, {who} wins {low:.0%} to {high:.0%}"


def caveats(inquiry: Inquiry) -> list[str]:
    return [*inquiry.first.verdict.doubts, *_about_the_bots(inquiry)]


def show(inquiry: Inquiry) -> None:
    if inquiry.stronger:
        rows = map(_row, [inquiry.first, *inquiry.stronger])
        printing.table(["bots", "games", "seat", "wins", "interval", "finding"], [rows])
        printing.say("Each row has its own games. Wins are of the games that have a winner.")


def as_json(inquiry: Inquiry) -> list[dict[str, Any]]:
    return [_entry(strength) for strength in (inquiry.first, *inquiry.stronger)]


def _about_the_bots(inquiry: Inquiry) -> list[str]:
    """Returns sentences on which bots played, and on whether stronger ones found the same."""
    first = inquiry.first
    held = [bot for bot in first.bots if "@" in bot]
    if not (held and first.tally.has_decisions):
        return level_caveats(first.tally)
    lines = [f"The bots were {playmat.listed(first.bots)}. The number after @ limits the positions tried for a move."]
    answered = [strength for strength in inquiry.stronger if strength.has_answer]
    if not answered:
        return [*lines, "Stronger bots have not confirmed it: give them more --seconds."]
    strongest = answered[-1]
    bots = playmat.listed(strongest.bots)
    if strongest.agrees_with(first):
        return [*lines, f"Stronger bots ({bots}) find the same."]
    if not strongest.differs_from(first):
        return [*lines, f"Stronger bots ({bots}) differ by no more than noise. {strongest.verdict.text}"]
    return [*lines, f"Stronger bots ({bots}) find otherwise. {strongest.verdict.text}"]


def _row(strength: Strength) -> list[str]:
    tally, verdict = strength.tally, strength.verdict
    head = [", ".join(strength.bots), f"{tally.games:,}"]
    if verdict.has_too_few_games:
        return [*head, "", "", "", "too few games"]
    low, high = verdict.interval
    seats = " and ".join(map(str, verdict.side))
    return [*head, seats, f"{verdict.share:.0%}", f"{low:.0%} to {high:.0%}", _FINDINGS[verdict.finding]]


def _entry(strength: Strength) -> dict[str, Any]:
    tally, verdict = strength.tally, strength.verdict
    return {
        "bots": [player.bot for player in tally.players],
        "games": tally.games,
        "wins": [tally.total(measure) for measure in tally.by_seat],
        "finding": verdict.finding,
        "seats": list(verdict.side),
        "interval": verdict.interval,
    }
