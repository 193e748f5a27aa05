"""Play on more centre piles for an easier race, or on just one for a scramble."""

import attrs

import playmat


@attrs.frozen
class Options:
    count: int = playmat.option(3, "Centre piles", least=1, most=8)


variant = playmat.Variant(
    "piles",
    title="More piles",
    group="Cards and piles",
    games=["blink"],
    sentence="The game is played on {count=3} centre [pile|piles]",
    options=Options,
    conflicts=["three-player", "teams"],
)


@playmat.rule
def pile_count(options: Options) -> int:
    return options.count


@playmat.rule
def reach(options: Options) -> range:
    return range(options.count)
