"""Everybody fills three columns, which count single, double and treble."""

import playmat

variant = playmat.Variant(
    "three-columns", group="The sheet", games=["five-dice"], sentence="Three columns count single, double and treble"
)


@playmat.rule
def columns() -> tuple[int, ...]:
    return (1, 2, 3)


@playmat.rule
def instructions(result: str) -> str:
    return f"{result} You have three columns: the second counts double, and the third treble."
