"""What takes a tile of its own, wherever that lies: a card, a square, a button, a tile that waits to be placed."""

from __future__ import annotations

import cmath
import itertools
import math
import statistics
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import assert_never

import attrs

from playmat.scene import Card, Face, Gesture, Hand, Panel, Pile, Point, Scene, Spot, Square, Thing, Tile, lit_faces
from playmat_tiles.lights import DARK, DIM, Picture, hue, light_of, lit
from playmat_tiles.packets import Tag
from playmat_tiles.poses import Layout, centre


@attrs.frozen
class Role:
    key: str
    """Stays the same while what is shown there changes."""
    picture: Picture
    ids: tuple[str, ...] = ()
    """The ids of the parts that it shows."""
    at: Point = (0, 0)
    seat: int | None = None
    needed: bool = False
    """Play cannot go on while its tile is away."""
    waiting: bool = False
    """It is a tile, to be put on the board."""
    button: Gesture | None = None


def roles_of(scene: Scene) -> list[Role]:
    named = {part_id for gesture in scene.gestures for part_id in (gesture.pick, *gesture.targets)}
    of_things = [role for thing in scene.things for role in _roles_of_thing(thing, named)]
    return [*_waiting(scene), *of_things, *_buttons(scene)]


def tile_picture(tile: Tile, scene: Scene) -> Picture:
    """Returns a tile's upright picture. Only the seat to move has animated emblems, to show whose turn it is."""
    faces = tuple(map(light_of, tile.faces))
    if tile.seat in (scene.winners or ()):
        return Picture(faces, "sparkle")
    is_others_turn = tile.seat is not None and scene.turn is not None and tile.seat != scene.turn
    if not tile.emblem or scene.winners is not None or is_others_turn:
        return Picture(faces)
    would_move_paint = tile.emblem.light in ("spin", "sweep") and len(set(faces)) > 1
    return Picture(faces, "sparkle" if would_move_paint else tile.emblem.light)


def _face_picture(face: Face | None, *, on_cell: bool = False) -> Picture:
    return lit(light_of(face.colour), lit_faces(face, on_cell=on_cell), face.glyph.light) if face else lit(DIM)


def _card_picture(card: Card | None) -> Picture:
    return _face_picture(card.face) if card else DARK


def _waiting(scene: Scene) -> Iterator[Role]:
    so_far: Counter[int | None] = Counter()
    for tile in scene.things:
        if isinstance(tile, Tile) and tile.cell is None:
            so_far[tile.seat] += 1
            yield Role(f"waiting {tile.seat} {so_far[tile.seat]}", tile_picture(tile, scene), (tile.id,), waiting=True)


def _roles_of_thing(thing: Thing, named: set[str | None]) -> list[Role]:
    """Returns the roles of a thing's cards or square. `named` has the ids that the scene's gestures use."""
    match thing:
        case Square():
            return [_square_role(thing)]
        case Hand():
            return _hand_roles(thing)
        case Pile():
            return _pile_roles(thing, named)
        case Tile() | Spot():
            return []  # `Board` follows these, and `_waiting` gives the roles of tiles beside the board.
        case Panel():
            return []  # Tiles cannot show one, as `lights_problem` tells the players.
        case _:
            assert_never(thing)


def _square_role(square: Square) -> Role:
    if square.colour and not square.face:
        picture = lit(light_of(square.colour)).dimmed()
    else:
        picture = _face_picture(square.face, on_cell=True)
    return Role(square.id, picture, (square.id,), square.cell, needed=True)


def _hand_roles(hand: Hand) -> list[Role]:
    roles = []
    for slot, (card, at) in enumerate(zip(hand.cards, hand.places, strict=True)):
        ids = (card.id,) if card else ()
        roles.append(Role(f"{hand.id} {slot}", _card_picture(card), ids, at, hand.seat, needed=card is not None))
    return roles


def _pile_roles(pile: Pile, named: set[str | None]) -> list[Role]:
    top = pile.cards[-1] if pile.cards else None
    ids = (pile.id, top.id) if top else (pile.id,)
    is_face_up = top is not None and top.face is not None
    if pile.seat is not None and not is_face_up and named.isdisjoint(ids):
        return []  # A seat's face-down pile that nobody touches is not worth a tile.
    return [Role(pile.id, _card_picture(top), ids, pile.at, pile.seat, needed=True)]


def _buttons(scene: Scene) -> Iterator[Role]:
    buttons = [gesture for gesture in scene.gestures if gesture.pick is None]
    for number, gesture in enumerate(buttons):
        if gesture.disabled and scene.things:
            continue  # Tiles are few, and the things on the table need them.
        picture = lit(hue(number).light, 1 + number // 6, "pulse")
        yield Role(f"button {number}", picture, needed=not scene.things, button=gesture)


class RoleAssignment:
    """Which tile has which role. A tile keeps its role for as long as it can."""

    def __init__(self) -> None:
        self._tags: dict[str, Tag] = {}

    def give(self, roles: Sequence[Role], tags: Sequence[Tag]) -> None:
        self._tags |= {role.key: tag for role, tag in zip(roles, tags, strict=False)}

    def assign(self, roles: Sequence[Role], present: Collection[Tag], busy: Collection[Tag] = ()) -> dict[Tag, Role]:
        """Returns the role of each tile, even of a waiting tile that is lifted. Those that are `busy` get none."""
        assigned: dict[Tag, Role] = {}
        for role in roles:
            tag = self._tags.get(role.key)
            if tag and tag not in busy and (tag in present or role.waiting):
                assigned.setdefault(tag, role)
        keys = {role.key for role in assigned.values()}
        unassigned = [role for role in roles if role.key not in keys and (role.ids or role.button)]
        free = [tag for tag in present if tag not in busy and tag not in assigned]
        self.give(unassigned, free)
        return assigned | dict(zip(free, unassigned, strict=False))


def nearest_tiles(roles: Sequence[Role], layout: Layout) -> list[Tag]:
    """Returns a tile for each role, so that they lie as much as possible as they would on a screen."""
    if not roles:
        return []
    tags, places = list(layout), _normalised([role.at for role in roles])
    centres = [complex(*centre(pose.cell)) for pose in layout.values()]
    tries = []
    for twelfth in range(12):
        rotation = cmath.rect(1, twelfth * math.pi / 6)
        turned = [point * rotation for point in centres]
        tries.append(_pair_off(places, _normalised([(point.real, point.imag) for point in turned])))
    _, indices = min(tries, key=lambda pairing: round(pairing[0], 6))
    return [tags[index] for index in indices]


def _normalised(points: Sequence[Point]) -> list[Point]:
    """Returns the points centred on the origin, and spread equally along both axes."""
    axes = []
    for values in zip(*points, strict=True):
        middle = statistics.fmean(values)
        spread = math.sqrt(statistics.fmean((value - middle) ** 2 for value in values))
        axes.append([(value - middle) / max(spread, 1e-6) for value in values])
    return list(zip(*axes, strict=True))


def _pair_off(places: Sequence[Point], tiles: Sequence[Point]) -> tuple[float, list[int]]:
    """Returns the total squared distance and a tile for each place. It swaps pairs for as long as that helps."""
    cost = [[math.dist(place, tile) ** 2 for tile in tiles] for place in places]
    cost += [[0.0] * len(tiles)] * (len(tiles) - len(places))
    order, improved = list(range(len(tiles))), True
    while improved:
        improved = False
        for a, b in itertools.combinations(range(len(tiles)), 2):
            if cost[a][order[b]] + cost[b][order[a]] < cost[a][order[a]] + cost[b][order[b]] - 1e-9:
                order[a], order[b] = order[b], order[a]
                improved = True
    return sum(cost[place][tile] for place, tile in enumerate(order)), order[: len(places)]
