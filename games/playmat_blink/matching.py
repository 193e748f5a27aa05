"""Tells players which cards fit, from what the variants in force say about their `matches` rules."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from operator import attrgetter

import attrs

from playmat import Rules, State, Variant
from playmat_blink.cards import Card
from playmat_blink.table import Table


@attrs.frozen
class Way:
    """One way in which a card may fit a top card. It explains a `matches` rule, and has no effect on play."""

    label: str
    """A word or two, shown on an example card in the help."""
    fits: Callable[[Card, Card], bool]
    """Given a card and a top card, returns whether the card fits in this way."""
    text: str = ""
    """A clause for the prompt, such as "a 5 goes on anything". Without one, the label follows the word "Match"."""

    @staticmethod
    @functools.lru_cache(maxsize=64)
    def same(*attributes: str) -> Way:
        """Returns the way in which two cards share all these attributes: "colour", "shape" or "count"."""
        read = attrgetter(*attributes)
        return Way(" and ".join(attributes), lambda card, top: read(card) == read(top))


def standard_match_text(state: State[Table], seat: int, rules: Rules) -> str:
    """Returns the ways to match as a sentence or, if some are not known, the help of the variants that change them."""
    if not has_unexplained_matches(rules):
        return describe_ways(rules.ways_to_match(state, seat))
    # A variant with a `match_text` rule adds its own words to these.
    variants = [variant for variant in _variants_that_change_matches(rules) if not variant.has_rule("match_text")]
    return ". ".join(_help_of(variant) for variant in variants)


@functools.lru_cache(maxsize=64)  # Every scene asks, and looking for a variant's rules is slow.
def has_unexplained_matches(rules: Rules) -> bool:
    """Returns whether some variant changes what fits, and has no rule that puts the change into words."""
    return any(
        not variant.has_rule("ways_to_match") and not variant.has_rule("match_text")
        for variant in _variants_that_change_matches(rules)
    )


def knows_every_way(rules: Rules) -> bool:
    """Returns whether `ways_to_match` covers all the `matches` rules in force."""
    return all(variant.has_rule("ways_to_match") for variant in _variants_that_change_matches(rules))


def describe_ways(ways: Sequence[Way]) -> str:
    """Returns a sentence such as "Match shape or count; a 5 goes on anything", with no full stop."""
    labels = [way.label for way in ways if not way.text]
    clauses = [way.text for way in ways if way.text]
    if labels:
        clauses.insert(0, f"match {_alternatives(labels)}")
    if not clauses:
        return "No card fits another"
    sentence = "; ".join(clauses)
    return sentence[0].upper() + sentence[1:]


def _alternatives(labels: list[str]) -> str:
    if sorted(labels) == ["colour and count", "colour and shape", "shape and count"]:
        return "two of colour, shape and count"
    *others, last = labels
    if not others:
        return last
    return f"{', '.join(others)} or {last}"


def _variants_that_change_matches(rules: Rules) -> list[Variant]:
    return [variant for variant in rules.variants if variant.has_rule("matches")]


def _help_of(variant: Variant) -> str:
    return variant.help.removesuffix(".") or f"The house rule {variant.title} says which cards fit"
