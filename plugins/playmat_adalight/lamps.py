"""What each LED tile shows of a scene."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from playmat.scene import (
    SEAT_COLOURS,
    Bracket,
    Card,
    Colour,
    Hand,
    Pairing,
    Pile,
    Scene,
    Spot,
    Square,
    Standings,
    Tile,
    lit_faces,
)

Rgb = tuple[int, int, int]

OFF = (0, 0, 0)
_DIM = (24, 24, 24)
_WHITE = (255, 255, 255)
_WON = (0, 255, 0)
_SIDES = (((255, 110, 0), (2, 3, 4)), ((0, 40, 255), (1, 0, 5)))
"""The colour and the faces, from the bottom up, of the first and the second name of a pairing."""


class Lamp(NamedTuple):
    """An LED tile: its faces from the east clockwise, and the light pattern of a `Glyph`."""

    faces: tuple[Rgb, ...] = (OFF,) * 6
    pattern: str = "steady"


class Places:
    """Gives each thing an LED tile, in the order of the scene, which it keeps for as long as it is there."""

    def __init__(self) -> None:
        self._things: list[tuple[str, int] | None] = []

    def lamps(self, scene: Scene) -> tuple[Lamp, ...]:
        shown = dict(_lamps(scene))
        self._things = [thing if thing in shown else None for thing in self._things]
        placed = set(self._things)
        newcomers = (thing for thing in shown if thing not in placed)
        self._things = [thing or next(newcomers, None) for thing in self._things] + list(newcomers)
        if overview := _round(scene.bracket) if scene.bracket else _ranking(scene.standings):
            return (*overview, *[Lamp()] * (len(self._things) - len(overview)))
        if scene.countdown:
            return (_counting(_WHITE, scene.countdown),) * len(self._things)
        return tuple(shown[thing] if thing else Lamp() for thing in self._things)


def _lamps(scene: Scene) -> Iterator[tuple[tuple[str, int], Lamp]]:
    locked = {lock.seat for lock in scene.locks}
    teams = {badge.seat: SEAT_COLOURS[badge.side % 6] for badge in scene.badges if badge.side is not None}
    # Plain spots are only there to aim a tile at.
    is_board = any(isinstance(thing, Spot) and (thing.face or thing.colour) for thing in scene.things)
    for thing in scene.things:
        if isinstance(thing, Tile):
            faces = tuple(face.light if face else _DIM for face in thing.faces)
            yield (thing.id, 0), Lamp(faces, thing.emblem.light if thing.emblem else "steady")
        elif isinstance(thing, Square) or (isinstance(thing, Spot) and is_board):
            yield (thing.id, 0), _cell(thing)
        elif isinstance(thing, Pile):
            yield (
                (thing.id, 0),
                _card(thing.cards[-1] if thing.cards else None, None if thing.seat is None else teams.get(thing.seat)),
            )
        elif isinstance(thing, Hand):
            empty = Lamp((_WON,) * 6, "pulse") if thing.seat in (scene.winners or ()) else Lamp()
            for slot, card in enumerate(thing.cards):
                lamp = _card(card, teams.get(thing.seat)) if card else empty
                yield (
                    (thing.id, slot),
                    lamp._replace(faces=tuple(map(_faint, lamp.faces))) if thing.seat in locked else lamp,
                )


def _counting(rgb: Rgb, count: int, pattern: str = "steady") -> Lamp:
    return Lamp(tuple(rgb if face < count else OFF for face in range(6)), pattern)


def _faint(rgb: Rgb) -> Rgb:
    return rgb[0] // 8, rgb[1] // 8, rgb[2] // 8


def _ground(colour: Colour | None) -> Lamp:
    return _counting(_faint(colour.light) if colour else _DIM, 6)


def _card(card: Card | None, team: Colour | None) -> Lamp:
    if card and card.face:
        return _counting(card.face.colour.light, lit_faces(card.face), card.face.glyph.light)
    return _ground(team) if card else Lamp()


def _cell(cell: Square | Spot) -> Lamp:
    if face := cell.face:
        return _counting(face.colour.light, lit_faces(face, on_cell=True) or 6, face.glyph.light)
    return _ground(cell.colour)


def _ranking(standings: Standings | None) -> list[Lamp]:
    """A tile for each row, best first. The two who play next pulse, and at the end the champion is green."""
    if standings is None:
        return []
    playing = {name: _counting(rgb, 6, "pulse") for name, (rgb, _) in zip(standings.current, _SIDES, strict=False)}
    lamps = [playing.get(row[0], _ground(None)) for row in standings.rows]
    return lamps if playing else [_counting(_WON, 6), *lamps[1:]]


def _round(bracket: Bracket) -> list[Lamp]:
    """The round that is being played, or at the end the last: a tile for each pairing."""
    number, playing = bracket.current or (-1, None)
    pairings = bracket.rounds[number] if bracket.rounds else ()
    return [Lamp(_score(one), "pulse" if index == playing else "steady") for index, one in enumerate(pairings)]


def _score(pairing: Pairing) -> tuple[Rgb, ...]:
    faces = [OFF] * 6
    for name, wins, (rgb, side) in zip(pairing.names, pairing.wins, _SIDES, strict=False):
        for count, face in enumerate(side):
            if name and name == pairing.winner:
                faces[face] = _WON
            elif name and not pairing.winner:
                faces[face] = rgb if count < wins else _faint(rgb)
    return tuple(faces)
