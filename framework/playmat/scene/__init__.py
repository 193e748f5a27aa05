"""Scenes: what a game shows, as plain data. Renderers draw them and know no game.

Places are in table units, x to the right and y down. A card is 1 wide and 1.4 tall. Hex cells are axial
`(q, r)`. Every thing has an id that stays the same while it moves, so that renderers can animate.
"""

from playmat.scene.boards import Cell, board, chequers, dice, goal_edges, grid
from playmat.scene.card_panels import card_grid, trick
from playmat.scene.card_tables import card_table
from playmat.scene.cards import Card, Hand, Pile
from playmat.scene.cells import HEX_STEPS, Spot, Square, Tile
from playmat.scene.choices import Choice, Pick, Stepper
from playmat.scene.deck import DECK, RANK_NAMES, SUITS, PlayingCard
from playmat.scene.dice_trays import dice_tray
from playmat.scene.geometry import Box, Point
from playmat.scene.lights import lights_problem, lit_faces
from playmat.scene.looks import Colour, Face, Glyph
from playmat.scene.panels import Field, Line, Panel, Picture
from playmat.scene.parts import Part
from playmat.scene.pieces import SEAT_COLOURS, disc, pawn, pawns
from playmat.scene.scenes import Badge, Gesture, Invitation, Lock, Mark, Scene
from playmat.scene.score_sheets import score_sheet
from playmat.scene.series import Bracket, Pairing, Standings
from playmat.scene.things import Thing
from playmat.scene.tracks import track

__all__ = [
    "DECK",
    "HEX_STEPS",
    "RANK_NAMES",
    "SEAT_COLOURS",
    "SUITS",
    "Badge",
    "Box",
    "Bracket",
    "Card",
    "Cell",
    "Choice",
    "Colour",
    "Face",
    "Field",
    "Gesture",
    "Glyph",
    "Hand",
    "Invitation",
    "Line",
    "Lock",
    "Mark",
    "Pairing",
    "Panel",
    "Part",
    "Pick",
    "Picture",
    "Pile",
    "PlayingCard",
    "Point",
    "Scene",
    "Spot",
    "Square",
    "Standings",
    "Stepper",
    "Thing",
    "Tile",
    "board",
    "card_grid",
    "card_table",
    "chequers",
    "dice",
    "dice_tray",
    "disc",
    "goal_edges",
    "grid",
    "lights_problem",
    "lit_faces",
    "pawn",
    "pawns",
    "score_sheet",
    "track",
    "trick",
]
