"""The slots that name players: one by name, the subject of a trigger, and those whom an effect is for."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import attrs

from playmat.engine.engine import Hooks
from playmat.loading.phrases import SUBJECT, SlotChoice
from playmat.model.state import State, default_names
from playmat.sentences.kinds import ListKind
from playmat.sentences.tokens import number_in, plain, words
from playmat.support.text import listed

ANYBODY = "anybody"
PEOPLE_KINDS = ("player", "players", SUBJECT)


class Person(NamedTuple):
    """A player by name, or else whoever is in a seat."""

    name: str | None
    seat: int | None = None

    def seat_in(self, state: State[Any] | None) -> int | None:
        """Returns `None` for somebody who is sitting out."""
        if self.name is None:
            return self.seat
        if state is None or self.name not in state.names:
            return None
        return state.names.index(self.name)


_GROUPS = (
    SlotChoice("they", "they", None, synonyms=["that player", "the player", "them"]),
    SlotChoice("next", "the next player", None),
    SlotChoice("previous", "the player before", None, synonyms=["the previous player"]),
    SlotChoice(
        "opponents", "their opponents", None, synonyms=["their opponent", "the other players", "the other player"]
    ),
    SlotChoice("others", "everybody else", None),
    SlotChoice(
        "everybody", "everybody", None, synonyms=["all players", "all the players", "every player", "each player"]
    ),
)
_PLURAL_GROUPS = ("they", "opponents")
RELATIVE_GROUPS = ("they", "next", "previous", "opponents", "others")
"""These mean something only after a trigger that is about a player."""


def seats_of(choice: SlotChoice, state: State[Any], seat: int, hooks: Hooks) -> tuple[int, ...]:
    """Returns the seats that a choice of `{players}` stands for. `seat` is the one that set the sentence off."""
    if isinstance(choice.value, Person):
        found = choice.value.seat_in(state)
        return () if found is None else (found,)
    every_seat = range(state.seats)
    match choice.id:
        case "they":
            return (seat,)
        case "next":
            return (hooks.next_player(state, seat),)
        case "previous":
            still_in = [other for other in every_seat if not hooks.is_out(state, other)]
            return tuple(other for other in still_in if hooks.next_player(state, other) == seat)
        case "opponents":
            return tuple(other for side in hooks.sides(state) if seat not in side for other in side)
        case "others":
            return tuple(other for other in every_seat if other != seat)
    return tuple(every_seat)


def takes_plural(choice: SlotChoice) -> bool:
    """Whether the verb after a choice of players is as in "they take"."""
    if isinstance(choice.value, Person):
        return is_you(choice.text)
    return choice.id in _PLURAL_GROUPS


def is_you(name: str) -> bool:
    """The person at a lone keyboard is called "You"."""
    return name.casefold() == "you"


def person_id(name: str) -> str:
    return f"name:{name}"


def who_plays(names: Sequence[str], seats: int) -> str:
    return f"The players are {listed(names or default_names(seats))}."


def people_kinds(names: Sequence[str], seats: int, vocabulary: Collection[str]) -> dict[str, ListKind]:
    """Returns the kinds by name. `vocabulary` is every other word of the grammar."""
    group_words = {word for group in _GROUPS for text in (group.text, *group.synonyms) for word in words(text)}
    taken = {*vocabulary, *group_words, ANYBODY, "somebody", "and"}
    people = [_by_name(name, names, taken) for name in names]
    spelt_alike = [words(name) for name in names]
    for seat, name in enumerate(default_names(seats)):
        # A seat stays known by its id, for a stored sentence, even where a player has taken its words.
        text = f"seat {seat + 1}" if words(name) in spelt_alike else name
        people.append(SlotChoice(f"seat:{seat}", text, Person(None, seat), listed=not names))

    complaint = who_plays(names, seats)
    anybody = SlotChoice(ANYBODY, "a player", None, synonyms=["anybody", "somebody", "any player"])
    # Nobody says "When You plays a card", and "you" could as well mean any player.
    subjects = [_in_quotes(person) if is_you(person.text) else person for person in people]
    return {
        "player": ListKind(people, complaint=complaint),
        "players": ListKind([*_GROUPS, *people], complaint=complaint),
        SUBJECT: ListKind([anybody, *subjects], complaint=complaint),
    }


def _by_name(name: str, names: Sequence[str], taken: Collection[str]) -> SlotChoice:
    """A name is written in quotes if it could be read as something else. It can still be typed without them."""
    own = words(name)
    choice = SlotChoice(person_id(name), name, Person(name), synonyms=[_quoted(name)])
    is_like_a_seat = len(own) == 2 and own[0] == "player" and number_in(own[1]) is not None
    has_other_meaning = not is_like_a_seat and any(word in taken and number_in(word) is None for word in own)
    has_lookalike = [words(other) for other in names].count(own) > 1
    if not own or number_in(own[0]) is not None or has_other_meaning or has_lookalike or '"' in plain(name):
        return _in_quotes(choice)
    return choice


def _in_quotes(choice: SlotChoice) -> SlotChoice:
    return attrs.evolve(choice, text=_quoted(choice.value.name), synonyms=[choice.value.name])


def _quoted(name: str) -> str:
    return json.dumps(plain(name), ensure_ascii=False)
