"""What each LED tile shows of a scene."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from playmat.scene import (
    SEAT_COLOURS,
    Bracket,
    Card,
    Colour,
    Hand,
    Pairing,
    Panel,
    Pile,
    Scene,
    Spot,
    Square,
    Standings,
    Thing,
    Tile,
    lit_faces,
)

Rgb = tuple[int, int, int]
_Key = tuple[str, int]
"""The id of a thing, and which of its lamps is meant. Only a hand has more than one."""

OFF = (0, 0, 0)
_DIM = (24, 24, 24)
_WHITE = (255, 255, 255)
_GREEN = (0, 255, 0)
_RIVAL_COLOURS = ((255, 110, 0), (0, 40, 255))
"""The colours of the first and the second name of a pairing."""
_RIVAL_FACES = ((2, 3, 4), (1, 0, 5))
"""Their halves of a tile, from the bottom up."""


class Lamp(NamedTuple):
    """An LED tile: its faces from the east clockwise, and the light pattern of a `Glyph`."""

    faces: tuple[Rgb, ...] = (OFF,) * 6
    pattern: str = "steady"


class LampOrder:
    """Gives each thing an LED tile, in the order of the scene. A thing keeps its tile for as long as it is there."""

    def __init__(self) -> None:
        self._keys: list[_Key | None] = []
        """What each tile along the strip shows, or `None` if it is free."""

    def lamps(self, scene: Scene) -> tuple[Lamp, ...]:
        """Returns the lamps for a scene, in their order along the strip."""
        shown = dict(_lamps_by_key(scene))
        self._assign(shown)
        if overview := _overview(scene):
            return padded(overview, len(self._keys))
        if scene.countdown:
            return (_lit(_WHITE, scene.countdown),) * len(self._keys)
        return tuple(shown[key] if key else Lamp() for key in self._keys)

    def _assign(self, shown: dict[_Key, Lamp]) -> None:
        """Frees the tiles of things that have gone. New things take the free tiles first, and then further ones."""
        kept = [key if key in shown else None for key in self._keys]
        placed = set(kept)
        newcomers = (key for key in shown if key not in placed)
        self._keys = [key or next(newcomers, None) for key in kept]
        self._keys.extend(newcomers)


def padded(lamps: Sequence[Lamp], length: int) -> tuple[Lamp, ...]:
    """Returns the lamps, followed by dark ones if there are fewer than `length`."""
    return tuple(lamps) + (Lamp(),) * (length - len(lamps))


def _lamps_by_key(scene: Scene) -> Iterator[tuple[_Key, Lamp]]:
    # Spots that are all plain are only places to aim a tile at.
    is_hex_board = any(isinstance(thing, Spot) and (thing.face or thing.colour) for thing in scene.things)
    for thing in scene.things:
        if is_hex_board or not isinstance(thing, Spot):
            for number, lamp in enumerate(_thing_lamps(thing, scene)):
                yield (thing.id, number), lamp


def _thing_lamps(thing: Thing, scene: Scene) -> list[Lamp]:
    match thing:
        case Tile():
            faces = tuple(colour.light if colour else _DIM for colour in thing.faces)
            return [Lamp(faces, thing.emblem.light if thing.emblem else "steady")]
        case Square() | Spot():
            return [_cell_lamp(thing)]
        case Pile():
            return [_card_lamp(thing.cards[-1], _team_colour(scene, thing.seat)) if thing.cards else Lamp()]
        case Hand():
            return _hand_lamps(thing, scene)
        case Panel():
            return []  # Lights cannot show one, as `lights_problem` tells the players.
        case _:
            assert_never(thing)


def _hand_lamps(hand: Hand, scene: Scene) -> list[Lamp]:
    empty_slot = _lit(_GREEN, pattern="pulse") if hand.seat in (scene.winners or ()) else Lamp()
    team = _team_colour(scene, hand.seat)
    lamps = [_card_lamp(card, team) if card else empty_slot for card in hand.cards]
    if any(lock.seat == hand.seat for lock in scene.locks):
        return [lamp._replace(faces=tuple(map(_faint, lamp.faces))) for lamp in lamps]
    return lamps


def _team_colour(scene: Scene, seat: int | None) -> Colour | None:
    for badge in scene.badges:
        if badge.seat == seat and badge.side is not None:
            return SEAT_COLOURS[badge.side % len(SEAT_COLOURS)]
    return None


def _card_lamp(card: Card, team: Colour | None) -> Lamp:
    if card.face is None:
        return _background(team)
    return _lit(card.face.colour.light, lit_faces(card.face), card.face.glyph.light)


def _cell_lamp(cell: Square | Spot) -> Lamp:
    if cell.face is None:
        return _background(cell.colour)
    return _lit(cell.face.colour.light, lit_faces(cell.face, on_cell=True) or 6, cell.face.glyph.light)


def _lit(rgb: Rgb, count: int = 6, pattern: str = "steady") -> Lamp:
    """Returns a lamp with its first `count` faces lit."""
    return Lamp(tuple(rgb if face < count else OFF for face in range(6)), pattern)


def _faint(rgb: Rgb) -> Rgb:
    red, green, blue = rgb
    return red // 8, green // 8, blue // 8


def _background(colour: Colour | None) -> Lamp:
    return _lit(_faint(colour.light) if colour else _DIM)


def _overview(scene: Scene) -> list[Lamp]:
    """Returns the lamps that are shown between the games of a series, or none during a game."""
    if scene.bracket:
        return _bracket_lamps(scene.bracket)
    if scene.standings:
        return _standings_lamps(scene.standings)
    return []


def _standings_lamps(standings: Standings) -> list[Lamp]:
    """Returns a lamp for each row, best first. The two who play next pulse, and at the end the champion is green."""
    playing = {name: _lit(rgb, pattern="pulse") for name, rgb in zip(standings.current, _RIVAL_COLOURS, strict=False)}
    lamps = [playing.get(row[0], _lit(_DIM)) for row in standings.rows]
    return lamps if playing else [_lit(_GREEN), *lamps[1:]]


def _bracket_lamps(bracket: Bracket) -> list[Lamp]:
    """Returns a lamp for each pairing of the round that is being played, or at the end of the last round."""
    if not bracket.rounds:
        return []
    round_index, playing = bracket.current or (-1, None)
    return [
        Lamp(_pairing_faces(pairing), "pulse" if index == playing else "steady")
        for index, pairing in enumerate(bracket.rounds[round_index])
    ]


def _pairing_faces(pairing: Pairing) -> tuple[Rgb, ...]:
    """Each name has half of the tile, with a bright face for each win. In the end only the winner's half is lit."""
    faces = [OFF] * 6
    for name, wins, rgb, half in zip(pairing.names, pairing.wins, _RIVAL_COLOURS, _RIVAL_FACES, strict=False):
        if not name:
            continue
        for position, face in enumerate(half):
            if name == pairing.winner:
                faces[face] = _GREEN
            elif not pairing.winner:
                faces[face] = rgb if position < wins else _faint(rgb)
    return tuple(faces)
