"""Scenes: what a game shows, as plain data. Renderers draw them and know no game.

Places are in table units, x to the right and y down. A card is 1 wide and 1.4 tall. Hex cells are axial
`(q, r)`. Every thing has an id that stays the same while it moves, so that renderers can animate.
"""

from playmat.scene.boards import grid
from playmat.scene.scenes import Badge, Gesture, Lock, Mark, Scene
from playmat.scene.series import Bracket, Pairing, Standings
from playmat.scene.things import HEX_STEPS, Card, Colour, Face, Glyph, Hand, Pile, Point, Spot, Square, Thing, Tile

__all__ = [
    "HEX_STEPS",
    "Badge",
    "Bracket",
    "Card",
    "Colour",
    "Face",
    "Gesture",
    "Glyph",
    "Hand",
    "Lock",
    "Mark",
    "Pairing",
    "Pile",
    "Point",
    "Scene",
    "Spot",
    "Square",
    "Standings",
    "Thing",
    "Tile",
    "grid",
]
