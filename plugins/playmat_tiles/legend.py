"""What the colours and animations on the tiles mean, told as each first comes up."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import assert_never

from playmat.scene import Hand, Panel, Pile, Scene, Spot, Square, Tile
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
        """Yields a line for each kind of thing, and for the colours and shapes, that it has not explained yet."""
        tiles = [thing for thing in scene.things if isinstance(thing, Tile)]
        faces = [part.face for part in scene.parts() if part.face]
        colours = [face.colour for face in faces] + [colour for tile in tiles for colour in tile.faces if colour]
        lights = {colour.name: light_name(light_of(colour)) for colour in colours}
        yield from self._new(_introductions(scene))
        if unlike := self._new(f"{name} is lit {light}" for name, light in lights.items() if name != light):
            yield f"Colours: {', '.join(unlike)}"
        if shapes := self._new(f"{face.glyph.name} {_MOTIONS[face.glyph.light]}" for face in faces if not face.name):
            yield f"Shapes: {', '.join(shapes)}"

    def _new(self, entries: Iterable[str]) -> list[str]:
        new = [entry for entry in dict.fromkeys(entries) if entry not in self._told]
        self._told.update(new)
        return new


def _introductions(scene: Scene) -> Iterator[str]:
    for thing in scene.things:
        match thing:
            case Tile():
                yield _BOARD
            case Hand() | Pile():
                if any(part.within for part in thing.parts()):
                    yield _CARDS
            case Square():
                yield _SQUARES
            case Spot() | Panel():
                pass  # No tile shows these.
            case _:
                assert_never(thing)
