"""Sorts a scene's things by the code that draws them. This is the terminal's one switch on the kinds of thing."""

from __future__ import annotations

from typing import assert_never

from playmat.scene import Hand, Panel, Pile, Scene, Spot, Square, Tile


class ThingsByKind:
    def __init__(self, scene: Scene) -> None:
        self.stacks: list[Pile | Hand] = []
        self.tiles: list[Tile] = []
        self.spots: list[Spot] = []
        self.squares: list[Square] = []
        self.panels: list[Panel] = []
        for thing in scene.things:
            match thing:
                case Pile() | Hand():
                    self.stacks.append(thing)
                case Tile():
                    self.tiles.append(thing)
                case Spot():
                    self.spots.append(thing)
                case Square():
                    self.squares.append(thing)
                case Panel():
                    self.panels.append(thing)
                case _:
                    assert_never(thing)

    @property
    def has_board(self) -> bool:
        return bool(self.tiles or self.spots or self.squares)
