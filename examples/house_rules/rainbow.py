"""Cards of one colour go on anything."""

from typing import Literal

import attrs

import playmat
from playmat_blink import Card


@attrs.frozen
class Options:
    colour: Literal["red", "yellow", "green", "blue", "grey", "brown"] = playmat.option("yellow", "The wild colour")


variant = playmat.Variant("rainbow", games=["blink"], options=Options)


# The prompt, the help and its picture are worked out from this rule, so it needs no words of its own.
@playmat.rule
def matches(card: Card, options: Options, result: bool) -> bool:
    return result or card.colour == options.colour
