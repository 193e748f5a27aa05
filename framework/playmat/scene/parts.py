"""What every thing on a table says about itself, so that other code need not know its kind."""

from __future__ import annotations

import abc
from collections.abc import Callable, Iterator
from typing import ClassVar, NamedTuple, Self

from playmat.scene.geometry import Box, Move
from playmat.scene.looks import Face


class Part(NamedTuple):
    """Something that a gesture or a mark can name: a whole thing, or a card or a field of one."""

    id: str
    box: Box | None
    """`None` if the renderer chooses the place, as for a tile that waits beside the board."""
    face: Face | None
    name: str
    """What a screen reader says."""
    within: str | None = None
    """The id of the pile, hand or panel that it lies on. Where such parts overlap, the later one is on top."""


class BaseThing:
    """The questions that each kind of thing must answer.

    mypy checks that they are answered. As an `abc.ABC` it would make every `isinstance` several times slower.
    """

    __slots__ = ()

    grid: ClassVar[str | None] = None
    """For a thing that lies on a cell of a board: "squares" or "hexes"."""

    @abc.abstractmethod
    def parts(self) -> Iterator[Part]:
        """The thing itself, and then what lies on it."""

    @abc.abstractmethod
    def covered(self, everything: bool) -> Self:
        """The thing with what a seat holds hidden. With `everything`, what lies in the middle is hidden too."""

    @abc.abstractmethod
    def moved(self, move: Move) -> Self:
        """The thing at the place to which `move` takes it. A thing on a board goes to the nearest cell."""

    def turned(self, move: Move) -> Self:
        """The thing as it is seen from the far side of the table, given the `move` of that half turn."""
        return self.moved(move)

    def reworded(self, reword: Callable[[str], str]) -> Self:
        """The thing with each of its texts passed through `reword`, which puts the players' names in."""
        return self
