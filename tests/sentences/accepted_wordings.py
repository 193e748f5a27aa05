"""Adds an example of each wording that is accepted today to accepted_wordings.jsonl. Run it before a release.

Match files hold a sentence's words and logs hold its ids, so both must go on working. Lines are only ever added.
"""

import json
from pathlib import Path

import attrs

import playmat
from playmat.config.setup import grammar_of
from playmat.loading.wordings import Slot
from playmat.sentences.printing import sentence_text
from playmat.sentences.reading import read_sentence
from playmat.sentences.storing import store

FILE = Path(__file__).with_name("accepted_wordings.jsonl")


def grammar_for(game):
    seats = playmat.new_match(game).rules.seats
    return grammar_of(playmat.Setup(game, [f"P{seat}" for seat in range(max(seats, 2))]), with_names=False)


def in_other_words(clause, wording):
    """Returns the clause with that wording as the one that is shown."""
    slots = {slot.name: slot for slot in clause.phrase.slots}
    wording = tuple(slots[piece.name] if isinstance(piece, Slot) else piece for piece in wording)
    phrase = attrs.evolve(clause.phrase, wordings=(wording,))
    return type(clause)(phrase, tuple(clause.by_slot[slot.name] for slot in phrase.slots))


def examples_of_wordings(grammar):
    for phrase in grammar.phrases.values():
        example = grammar.example(phrase)
        for wording in phrase.wordings if example else ():
            yield sentence_text([in_other_words(part, wording) if part.phrase is phrase else part for part in example])


if __name__ == "__main__":
    lines = FILE.read_text(encoding="utf-8").splitlines() if FILE.exists() else []
    for game in playmat.ui.SetupForm(local=False).games.values():
        grammar = grammar_for(game.name)
        for text in examples_of_wordings(grammar):
            lines.append(json.dumps([game.name, text, store(read_sentence(grammar, text))]))
    FILE.write_text("".join(f"{line}\n" for line in dict.fromkeys(lines)), encoding="utf-8")
