"""Fresh paint bleeds to the next face clockwise, if that is blank."""

import attrs

import playmat
from playmat.scene import Scene, Tile
from playmat_paintbrush import BLANK

variant = playmat.Variant(
    "bleed",
    title="Bleeding paint",
    group="Twists",
    games=["paintbrush"],
    sentence="Fresh paint bleeds to the next face",
)


@playmat.rule
def absorbs(before: str, result: str) -> str:
    faces = list(result)
    for side in range(6):
        next_side = (side + 1) % 6
        is_fresh = result[side] != before[side]
        if is_fresh and result[next_side] == BLANK:
            faces[next_side] = result[side]
    return "".join(faces)


@playmat.rule
def illustration(result: Scene | None) -> Scene | None:
    """In the game's picture, a brush has just painted face 3 of two canvases. Here that paint bleeds to face 4."""
    if result is None:
        return None
    things = []
    labels = {}
    for thing in result.things:
        if isinstance(thing, Tile) and thing.id in ("example-0", "example-1"):
            faces = list(thing.faces)
            faces[4] = faces[3]
            thing = attrs.evolve(thing, faces=tuple(faces))
            labels[thing.id] = f"{6 - faces.count(None)}/6"
        things.append(thing)
    marks = [attrs.evolve(mark, text=labels.get(mark.thing, mark.text)) for mark in result.marks]
    return attrs.evolve(result, things=tuple(things), marks=tuple(marks))
