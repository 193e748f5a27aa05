"""A sentence as data: a standing rule, or a trigger followed by its conditions and its effects."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from playmat.loading.phrases import SUBJECT, Phrase, Role, SlotChoice
from playmat.sentences.people import RELATIVE_GROUPS
from playmat.support.signatures import parameters_of

MOST: dict[Role, int] = {"condition": 2, "effect": 3}
"""How many of each a sentence may have."""

Filling = tuple[SlotChoice, ...]
"""What stands in one slot: one choice, or a few that are joined."""


class Clause(NamedTuple):
    phrase: Phrase
    fillings: tuple[Filling, ...]
    """One for each slot, in the order of the phrase's first wording."""

    @property
    def by_slot(self) -> dict[str, Filling]:
        return {slot.name: filling for slot, filling in zip(self.phrase.slots, self.fillings, strict=True)}

    def with_filling(self, slot: int, filling: Filling) -> Clause:
        return Clause(self.phrase, (*self.fillings[:slot], filling, *self.fillings[slot + 1 :]))


Sentence = tuple[Clause, ...]


def with_role(sentence: Sequence[Clause], role: Role) -> list[Clause]:
    return [clause for clause in sentence if clause.phrase.role == role]


def is_well_formed(sentence: Sentence) -> bool:
    roles = [clause.phrase.role for clause in sentence]
    if roles == ["rule"]:
        return True
    conditions, effects = roles.count("condition"), roles.count("effect")
    in_order = roles == ["trigger", *["condition"] * conditions, *["effect"] * effects]
    return in_order and conditions <= MOST["condition"] and 1 <= effects <= MOST["effect"]


def is_about_a_player(trigger: Phrase) -> bool:
    return any(slot.name == SUBJECT for slot in trigger.slots)


def asks_for_seat(phrase: Phrase) -> bool:
    """Whether a condition or an effect is about the player who set the sentence off, whatever its slots hold."""
    return phrase.function is not None and "seat" in parameters_of(phrase.function)


def refers_to_nobody(sentence: Sentence) -> bool:
    """Whether it speaks of "they" or the like after a trigger that is about no player."""
    first, *rest = sentence
    if is_about_a_player(first.phrase):
        return False
    for clause in rest:
        groups = [clause.by_slot[slot.name][0].id for slot in clause.phrase.slots if slot.kind == "players"]
        if asks_for_seat(clause.phrase) or set(groups).intersection(RELATIVE_GROUPS):
            return True
    return False
