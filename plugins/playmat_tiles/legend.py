"""What the colours and animations on the tiles mean, told as each first comes up."""

from __future__ import annotations

from collections.abc import Iterator

from playmat.scene import Scene, Square, Tile
from playmat_tiles.lights import light_name, light_of

_BOARD = (
    "On the tiles: the pieces of the player to move spin, a move pulses until it counts, and white flashes lead a "
    "tile to its place. A double click undoes, and a triple click starts again"
)
_CARDS = "On the tiles: a card's lit faces are its count, a dim tile is face down, and a press plays it"
_SQUARES = "On the tiles: a dim tile is an empty square, and a click chooses it"
_MOTIONS = {
    "steady": "is steady",
    "pulse": "pulses",
    "blink": "blinks",
    "spin": "spins",
    "sparkle": "sparkles",
    "sweep": "rocks to and fro",
}


class Legend:
    def __init__(self) -> None:
        self._told: set[str] = set()

    def news(self, scene: Scene) -> Iterator[str]:
        """A line for each kind of thing, and for the colours and shapes, that it has not explained yet."""
        cards = [card for card, _ in scene.cards()]
        squares = [thing for thing in scene.things if isinstance(thing, Square)]
        tiles = [thing for thing in scene.things if isinstance(thing, Tile)]
        faces = [face for face in (*(card.face for card in cards), *(square.face for square in squares)) if face]
        colours = [face.colour for face in faces] + [colour for tile in tiles for colour in tile.faces if colour]
        lights = {colour.name: light_name(light_of(colour)) for colour in colours}
        yield from self._new(
            [text for text, things in ((_BOARD, tiles), (_CARDS, cards), (_SQUARES, squares)) if things]
        )
        for heading, entries in {
            "Colours": [f"{name} is lit {light}" for name, light in lights.items() if name != light],
            "Shapes": [f"{face.glyph.name} {_MOTIONS[face.glyph.light]}" for face in faces if not face.name],
        }.items():
            if new := self._new(entries):
                yield f"{heading}: {', '.join(new)}"

    def _new(self, entries: list[str]) -> list[str]:
        new = [entry for entry in dict.fromkeys(entries) if entry not in self._told]
        self._told.update(new)
        return new
