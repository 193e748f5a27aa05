"""The game ends at another score than 100."""

import attrs

import playmat


@attrs.frozen
class Options:
    points: int = playmat.option(50, "The score that ends the game", least=1, most=500)


variant = playmat.Variant(
    "play-to",
    title="Shorter or longer",
    group="How it ends",
    games=["hearts"],
    options=Options,
    sentence="The game is played to {points=50} [point|points]",
)


@playmat.rule
def target_score(options: Options) -> int:
    return options.points
