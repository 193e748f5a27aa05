"""What people can do in a scene: its gestures by the thing that starts them, and where those things lie."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator

from playmat.scene import Gesture, Hand, Pile, Point, Scene, Spot, Tile


def arrangement(scene: Scene, cells: Iterable[tuple[int, int] | str]) -> str:
    """Returns the attempt that lays the tiles out on `cells`, while the scene has an `arrange`."""
    words = (cell if isinstance(cell, str) else "{},{}".format(*cell) for cell in cells)
    return (scene.arrange or "").replace("{cells}", ";".join(words))


class Gestures:
    """A scene's gestures, by what starts them. `seat` lays the tiles out, where the scene allows that."""

    def __init__(self, scene: Scene, seat: int = 0) -> None:
        self.scene = scene
        self.tiles: dict[str, Tile] = {}
        self.hands: list[Hand] = []
        self.cards: dict[str, Point] = {}
        for thing in scene.things:
            if isinstance(thing, Pile):
                for card in thing.cards:
                    self.cards[card.id] = thing.at
            elif isinstance(thing, Hand):
                self.hands.append(thing)
                for held, place in zip(thing.cards, thing.places, strict=True):
                    if held:
                        self.cards[held.id] = place
            elif isinstance(thing, Tile):
                self.tiles[thing.id] = thing
        self.buttons = {
            f"button {gesture.seat} {gesture.template}": gesture
            for gesture in scene.gestures
            if not gesture.targets and (gesture.label or not gesture.pick)
        }
        self.presses: dict[str, Gesture] = dict(self.buttons)
        self.picked: set[str] = set()
        """The parts that are picked for a choice."""
        self.carries: dict[str, Gesture] = {}
        for gesture in (*scene.gestures, *self._arrangements(seat)) if scene.arrange else scene.gestures:
            if gesture.pick:
                (self.carries if gesture.targets else self.presses).setdefault(gesture.pick, gesture)
                if gesture.picked:
                    self.picked.add(gesture.pick)

    @functools.cached_property
    def places(self) -> dict[str, Point]:
        """The centre of each part by its id, in table units."""
        return {part.id: part.box.centre for part in self.scene.parts() if part.box}

    def of(self, thing: str | None) -> Gesture | None:
        """Returns the gesture that starts on the part or the button with that id, if there is one."""
        return self.carries.get(thing or "") or self.presses.get(thing or "")

    @property
    def waiting(self) -> str | None:
        """The tile that waits beside the board and may now be put on it."""
        for pick, tile in self.tiles.items():
            if tile.cell is None and pick in self.carries:
                return pick
        return None

    def _arrangements(self, seat: int) -> Iterator[Gesture]:
        """While tiles may be laid out freely, yields a carry for each, which attempts the lay-out with it moved."""
        cells = {tile.id: tile.cell for tile in self.tiles.values() if tile.cell}
        spots = {spot.id: "{},{}".format(*spot.cell) for spot in self.scene.things if isinstance(spot, Spot)}
        for moved in cells:
            layout = ("{target}" if tile == moved else cell for tile, cell in cells.items())
            yield Gesture(seat, arrangement(self.scene, layout), moved, spots)
