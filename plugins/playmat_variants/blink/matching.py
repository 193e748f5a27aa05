"""You choose what counts as a match, and how many things must match at once."""

from itertools import combinations
from typing import Literal

import attrs

import playmat
from playmat_blink import Card, Way


@attrs.frozen
class Options:
    by: tuple[Literal["colour", "shape", "count"], ...] = playmat.option(("colour", "shape", "count"), "What counts")
    at_least: int = playmat.option(1, "How many must match", least=1, most=2)

    def __attrs_post_init__(self) -> None:
        if len(set(self.by)) < len(self.by):
            raise playmat.SetupError(f"something is named twice: {', '.join(self.by)}", option="matching.by")
        if len(self.by) < self.at_least:
            raise playmat.SetupError(
                f"choose at least {self.at_least} of colour, shape and count", option="matching.by"
            )


variant = playmat.Variant(
    "matching",
    title="Choose what matches",
    group="What matches",
    games=["blink"],
    options=Options,
    conflicts=["no-colour"],
)


@playmat.rule
def matches(card: Card, top: Card, options: Options) -> bool:
    shared = 0
    for attribute in options.by:
        if getattr(card, attribute) == getattr(top, attribute):
            shared += 1
    return shared >= options.at_least


@playmat.rule
def ways_to_match(options: Options) -> list[Way]:
    attributes = [attribute for attribute in ("colour", "shape", "count") if attribute in options.by]
    return [Way.same(*shared) for shared in combinations(attributes, options.at_least)]
