"""What `phrases` prints."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from typing import Any

from playmat.cli.listings import print_section
from playmat.loading.phrases import SUBJECT, Phrase, Role
from playmat.loading.wordings import Slot
from playmat.sentences.examples import example_of_each, starting_points
from playmat.sentences.grammar import Grammar
from playmat.sentences.kinds import NumberKind, TimeKind
from playmat.sentences.printing import Named, choice_text, clause_text, sentence_text

_HEADINGS: dict[Role, str] = {
    "rule": "Whole sentences",
    "trigger": "When ...",
    "condition": "... and (if you like) ...",
    "effect": "..., this happens",
}
_CHOICES_SHOWN = 20


def as_data(grammar: Grammar) -> dict[str, Any]:
    phrases = []
    for phrase, example in example_of_each(grammar).items():
        entry = {"id": phrase.id, "kind": phrase.role, "wording": _outline(grammar, phrase)}
        phrases.append(entry | {"example": sentence_text(example)})
    examples = list(dict.fromkeys(phrase["example"] for phrase in phrases))
    return {"game": grammar.game.name, "phrases": phrases, "examples": examples}


def print_phrases(grammar: Grammar, setup_words: Sequence[str]) -> None:
    """`setup_words` are the arguments with which `play` finds the same game."""
    phrases = as_data(grammar)["phrases"]
    if not phrases:
        print(f"{grammar.game.title} has no phrases.")
        return
    for role, heading in _HEADINGS.items():
        rows = [("", phrase["wording"], phrase["example"]) for phrase in phrases if phrase["kind"] == role]
        if rows:
            print_section(heading, rows)
    slots = {}
    for phrase in grammar.phrases.values():
        for slot in phrase.slots:
            if slot.name != SUBJECT and not isinstance(grammar.kind(phrase, slot), NumberKind):
                slots[slot.kind.upper()] = _some_choices(grammar, phrase, slot)
    print_section("What the words in capitals stand for", slots.items())
    print(f'Try one with: playmat play {shlex.join(setup_words)} --rule "{sentence_text(starting_points(grammar)[0])}"')


def _outline(grammar: Grammar, phrase: Phrase) -> str:
    """Returns the wording with the kind of each slot in capitals."""
    named = {slot.name: Named(_placeholder(grammar, phrase, slot), _is_plural(slot)) for slot in phrase.slots}
    return clause_text(grammar.example_clause(phrase, phrase), named)


def _placeholder(grammar: Grammar, phrase: Phrase, slot: Slot) -> str:
    kind = grammar.kind(phrase, slot)
    if isinstance(kind, NumberKind):
        return "TIME" if isinstance(kind, TimeKind) else "NUMBER"
    return "a player" if slot.name == SUBJECT else slot.kind.upper()


def _is_plural(slot: Slot) -> bool:
    return slot.kind not in ("player", SUBJECT)


def _some_choices(grammar: Grammar, phrase: Phrase, slot: Slot) -> str:
    choices = [choice_text(choice, slot) for choice in grammar.kind(phrase, slot).listed()]
    more = f", and {len(choices) - _CHOICES_SHOWN} more" if len(choices) > _CHOICES_SHOWN else ""
    return ", ".join(choices[:_CHOICES_SHOWN]) + more
