"""A tile is put down the way round that it was picked up."""

import playmat

variant = playmat.Variant(
    "no-turning", title="No turning", group="Moving tiles", games=["paintbrush"], sentence="Tiles may not be turned"
)


@playmat.rule
def turns() -> list[int]:
    return [0]
