"""The kinds of thing that every renderer draws."""

from playmat.scene.cards import Hand, Pile
from playmat.scene.cells import Spot, Square, Tile
from playmat.scene.panels import Panel

Thing = Pile | Hand | Tile | Spot | Square | Panel
