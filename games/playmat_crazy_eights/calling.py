"""Calling "last card", for the house rules that ask for it."""

from __future__ import annotations

import attrs

import playmat
from playmat import Event, Rules, State, Step
from playmat_crazy_eights.events import Played
from playmat_crazy_eights.table import Table
from playmat_crazy_eights.turns import playable


@attrs.frozen
class LastCard(playmat.Action):
    optional = True

    def allowed(self, state: State[Table], seat: int, rules: Rules) -> bool:
        is_due = len(state.table.hands[seat]) == 2 and not state.table.turn.has_called
        return is_due and bool(playable(state, seat, rules))

    def apply(self, step: Step[Table]) -> None:
        step.table = step.table._replace(turn=step.table.turn._replace(has_called=True))


CALLING_PHASES = (playmat.Phase("turn", allows=[LastCard]), playmat.Phase("playing-on", allows=[LastCard]))
HOW_TO_CALL = 'With two cards left, press "Last card!" before you play one of them.'


def has_forgotten_to_call(table: Table, event: Event) -> bool:
    """Whether the event is a play that leaves one card, with no call before it."""
    return isinstance(event, Played) and len(table.hands[event.seat]) == 1 and not table.turn.has_called
