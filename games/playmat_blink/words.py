"""Blink's results, refusals, actions and events in the players' words."""

from __future__ import annotations

import playmat
from playmat import Acted, Refused, Result, Rules, State, who
from playmat_blink.race import Flipped, Offer, Offered, Play
from playmat_blink.table import Table

_RESULTS = {
    "out": "no cards left",
    "tie": "they ran out of cards together",
    "time-up": "fewest cards when time ran out",
}
_REFUSALS = {
    "mismatch": "that card does not match",
    "not-in-hand": "that card is not in your hand",
    "out-of-reach": "that pile is not one of yours",
}


@playmat.rule
def wording(state: State[Table], subject: object, rules: Rules) -> str | None:
    match subject:
        case Result(reason=reason) if reason in _RESULTS:
            return f"{subject.headline}: {_RESULTS[reason]}"
        case Refused():
            return _REFUSALS.get(subject.code)
        case Play(card):
            return f"Play the {rules.card_name(card)}"
        case Offer(card):
            return f"Give up the {rules.card_name(card)}"
        case Acted(seat, Play(card)):
            return f"{who(seat)} played the {rules.card_name(card)}"
        case Acted(seat, Offer()) | Offered(seat):
            return f"{who(seat)} chose a card"
        case Flipped():
            return "New cards are turned up"
    return None
