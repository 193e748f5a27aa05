"""Whole sentences for people to start from."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable

from playmat.errors import SetupError
from playmat.loading.phrases import Phrase, Phrases
from playmat.sentences.clauses import Sentence
from playmat.sentences.grammar import Grammar
from playmat.sentences.printing import sentence_text
from playmat.sentences.reading import read_sentence


def understood(grammar: Grammar, texts: Iterable[str]) -> list[Sentence]:
    """Returns those of the texts that can be said in this set-up. One may name a card or a player that is not here."""
    sentences = []
    for text in texts:
        with contextlib.suppress(SetupError):
            sentences.append(read_sentence(grammar, text, explain=False))
    return sentences


def starting_points(grammar: Grammar) -> list[Sentence]:
    """Returns the examples that the plugins chose, and then one for each standing rule and trigger that those lack."""
    examples = example_of_each(grammar)
    others = [example for phrase, example in examples.items() if phrase.role == "rule"]
    chosen = _chosen_examples(grammar)
    if not chosen:
        others += [example for phrase, example in examples.items() if phrase.role == "trigger"]
    return list({sentence_text(sentence): sentence for sentence in chosen + others}.values())


def example_of_each(grammar: Grammar) -> dict[Phrase, Sentence]:
    chosen = _chosen_examples(grammar)
    examples = {}
    for phrase in grammar.phrases.values():
        with_phrase = [sentence for sentence in chosen if any(clause.phrase is phrase for clause in sentence)]
        if example := with_phrase[0] if with_phrase else grammar.example(phrase):
            examples[phrase] = example
    return examples


def _chosen_examples(grammar: Grammar) -> list[Sentence]:
    sets = [source for source in grammar.sources if isinstance(source, Phrases)]
    return understood(grammar, (text for source in sets for text in source.examples))
