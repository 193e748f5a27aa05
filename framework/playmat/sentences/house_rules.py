"""Adds sentences to the variants of a set-up, and refuses those that cannot be played together."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import attrs

from playmat.engine.variants import HouseRule, Selection, check_selection
from playmat.errors import SetupError
from playmat.loading.declarations import Variant
from playmat.loading.options import by_key
from playmat.loading.registry import Registry
from playmat.problems import Clash, SentenceClash
from playmat.sentences import variant as made
from playmat.sentences.arguments import value_of
from playmat.sentences.clauses import Sentence
from playmat.sentences.grammar import Grammar
from playmat.sentences.printing import sentence_text
from playmat.sentences.reading import read_sentence
from playmat.sentences.storing import StoredSentence, restore, store

Options = dict[str, dict[str, Any]]


def understand(grammar: Grammar, text: str) -> Sentence:
    """Raises `SetupError`."""
    return restore(grammar, text) if isinstance(text, StoredSentence) else read_sentence(grammar, text)


def with_sentences(known: Registry, selection: Selection, sentences: Sequence[Sentence]) -> Selection:
    """Returns the selection with the variants of those sentences after its own. Raises `SetupError`."""
    sentences = list({sentence_text(sentence): sentence for sentence in sentences}.values())
    _refuse_two_settings(sentences)
    house_rules = []
    added: list[Variant] = []
    bans: list[Variant] = []
    for number, sentence in enumerate(sentences, start=1):
        phrase = sentence[0].phrase
        variant = phrase.owner
        if not isinstance(variant, Variant):
            variant = made.Sentence.of(sentence, number, _conflicts(known, sentence))
        house_rules.append(HouseRule(sentence_text(sentence), store(sentence), variant, variant.sources))
        added += [brought for clause in sentence for brought in clause.phrase.brings]
        (bans if phrase.forbids else added).append(variant)
    new = tuple(variant for variant in dict.fromkeys(added + bans) if variant not in selection.variants)
    return attrs.evolve(
        selection, variants=(*selection.variants, *new), house_rules=tuple(house_rules), for_house_rules=new
    )


def check_house_rules(selection: Selection) -> None:
    """Raises `SetupError` for conflicts, and for a variant whose name a house rule needs for another."""
    names = [variant.name for variant in selection.variants]
    for variant in selection.for_house_rules:
        if names.count(variant.name) > 1:
            raise SetupError(f"a house rule needs the name {variant.name} for itself; rename your variant")
    check_selection(selection)


def with_their_options(given: Options, sentences: Iterable[Sentence]) -> Options:
    """Returns the options with those that are set by the sentences of variants."""
    options = dict(given)
    for sentence in sentences:
        phrase = sentence[0].phrase
        if not isinstance(phrase.owner, Variant) or phrase.owner.options is None:
            continue
        name = phrase.owner.name
        own = by_key(options.get(name, {}), attrs.fields_dict(phrase.owner.options), f"options.{name}")
        said = {slot: value_of(filling) for slot, filling in sentence[0].by_slot.items()}
        if any(str(own.get(key, value)) != str(value) for key, value in said.items()):
            raise SetupError(SentenceClash(sentence_text(sentence), variant=name))
        options[name] = own | said
    return options


def reworded(error: SetupError, selection: Selection) -> SetupError:
    """Returns a clash of variants as one of sentences, if a sentence has a part in it."""
    if not isinstance(error.problem, Clash):
        return error
    texts: Mapping[str, str] = {rule.variant.name: rule.text for rule in selection.house_rules}
    earlier, later = sorted(error.problem[:2], key=lambda name: list(texts).index(name) if name in texts else -1)
    if later not in texts:
        return error
    return SetupError(SentenceClash(texts[later], texts.get(earlier), None if earlier in texts else earlier))


def _conflicts(known: Registry, sentence: Sentence) -> tuple[str, ...]:
    """A sentence that stands for a variant conflicts with it, and with whatever that conflicts with."""
    stood_for = [clause.phrase.like for clause in sentence if clause.phrase.like]
    found = list(stood_for)
    for variant in known.every(Variant):
        if variant.name in stood_for:
            found += variant.conflicts
        elif set(variant.conflicts).intersection(stood_for):
            found.append(variant.name)
    return tuple(found)


def _refuse_two_settings(sentences: Iterable[Sentence]) -> None:
    set_by: dict[str, Sentence] = {}
    for sentence in sentences:
        for clause in sentence:
            ids = {slot: [choice.id for choice in filling] for slot, filling in clause.by_slot.items()}
            setting = clause.phrase.sets.format_map(ids) if clause.phrase.function else clause.phrase.id
            if setting and set_by.setdefault(setting, sentence) is not sentence:
                raise SetupError(SentenceClash(sentence_text(sentence), sentence_text(set_by[setting])))
