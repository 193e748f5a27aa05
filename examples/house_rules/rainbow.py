"""Cards of one colour go on anything."""

from collections.abc import Sequence
from typing import Literal

import attrs

import playmat
from playmat_blink import Card, Way


@attrs.frozen
class Options:
    colour: Literal["red", "yellow", "green", "blue", "grey", "brown"] = playmat.option("yellow", "The wild colour")


variant = playmat.Variant("rainbow", games=["blink"], options=Options)


@playmat.rule
def matches(card: Card, options: Options, result: bool) -> bool:
    return result or card.colour == options.colour


# This explains the rule above, for the prompt, the help and its picture. Without it, players get the docstring.
@playmat.rule
def ways_to_match(options: Options, result: Sequence[Way]) -> list[Way]:
    def is_wild(card: Card, top: Card) -> bool:
        return card.colour == options.colour

    return [*result, Way("wild", is_wild, f"a {options.colour} card goes on anything")]
