"""Sorts a scene's things by the code that draws them. This is the window's one switch on the kinds of thing."""

from __future__ import annotations

from typing import assert_never

from playmat.scene import Hand, Panel, Pile, Scene, Spot, Square, Tile


class ThingsByKind:
    def __init__(self, scene: Scene) -> None:
        self.piles: list[Pile] = []
        self.hands: list[Hand] = []
        self.tiles: dict[str, Tile] = {}
        self.spots: list[Spot] = []
        self.squares: list[Square] = []
        self.panels: list[Panel] = []
        for thing in scene.things:
            match thing:
                case Pile():
                    self.piles.append(thing)
                case Hand():
                    self.hands.append(thing)
                case Tile():
                    self.tiles[thing.id] = thing
                case Spot():
                    self.spots.append(thing)
                case Square():
                    self.squares.append(thing)
                case Panel():
                    self.panels.append(thing)
                case _:
                    assert_never(thing)
