"""Every wording and id that was ever accepted still means the same."""

import json

import pytest

from playmat.sentences.reading import read_sentence
from playmat.sentences.storing import StoredSentence, restore
from sentences.accepted_wordings import FILE, grammar_for

LINES = [json.loads(line) for line in FILE.read_text(encoding="utf-8").splitlines()]


@pytest.mark.slow
@pytest.mark.parametrize("game", sorted({game for game, _, _ in LINES}))
def test_the_words_and_the_ids_still_give_the_same_sentence(game):
    grammar = grammar_for(game)
    for text, stored in [(text, stored) for name, text, stored in LINES if name == game]:
        assert read_sentence(grammar, text) == restore(grammar, StoredSentence.of(text, stored)), text
