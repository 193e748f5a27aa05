"""What the functions of a phrase may ask for: the values in its slots, `this` and `memory`."""

from __future__ import annotations

from typing import Any, NamedTuple

from playmat.loading.declarations import FromState
from playmat.model.state import State
from playmat.sentences.clauses import Clause, Filling
from playmat.sentences.people import Person


class This(NamedTuple):
    """One use of a phrase."""

    name: str
    """Unique within the set-up. Name timers after it, and pass the whole to `step.remember`."""
    text: str
    """The whole sentence."""

    def recall(self, state: State[Any]) -> Any:
        return state.memory.get(self.name)


def given_to(clause: Clause, this: This) -> dict[str, object]:
    """Returns the values by name. Those of `{players}` depend on who set the sentence off, and are left out."""
    given: dict[str, object] = {"this": this, "memory": FromState(this.recall)}
    for slot, filling in zip(clause.phrase.slots, clause.fillings, strict=True):
        if slot.kind != "players":
            given[slot.name] = value_of(filling)
    return given


def value_of(filling: Filling) -> object:
    first, *others = [choice.value for choice in filling]
    if isinstance(first, Person):
        return FromState(first.seat_in)
    return frozenset(first).union(*others) if others else first
