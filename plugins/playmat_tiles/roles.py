"""What takes a tile of its own, wherever that lies: a card, a square, a button, a tile that waits to be placed."""

from __future__ import annotations

import itertools
import math
import statistics
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

import attrs

from playmat.scene import Card, Face, Gesture, Hand, Pile, Point, Scene, Square, Tile, lit_faces
from playmat_tiles.lights import DARK, DIM, Picture, hue, light_of, lit
from playmat_tiles.packets import Tag
from playmat_tiles.poses import Layout, centre


@attrs.frozen
class Role:
    key: str
    """Stays the same while what is shown there changes."""
    picture: Picture
    ids: tuple[str, ...] = ()
    """The things of the scene that it shows."""
    at: Point = (0, 0)
    seat: int | None = None
    needed: bool = False
    """Play cannot go on while its tile is away."""
    waiting: bool = False
    """It is a tile, to be put on the board."""
    button: Gesture | None = None


def roles_of(scene: Scene) -> list[Role]:
    return [*_waiting(scene), *_cards_and_squares(scene), *_buttons(scene)]


def tile_picture(tile: Tile, scene: Scene) -> Picture:
    """By the table's directions. Only the emblems of the seat to move are animated: that shows whose turn it is."""
    faces = tuple(map(light_of, tile.faces))
    if tile.seat in (scene.winners or ()):
        return Picture(faces, "sparkle")
    if (
        not tile.emblem
        or scene.winners is not None
        or (None not in (tile.seat, scene.turn) and tile.seat != scene.turn)
    ):
        return Picture(faces)
    would_move_paint = tile.emblem.light in ("spin", "sweep") and len(set(faces)) > 1
    return Picture(faces, "sparkle" if would_move_paint else tile.emblem.light)


def _face_picture(face: Face | None, on_cell: bool = False) -> Picture:
    return lit(light_of(face.colour), lit_faces(face, on_cell=on_cell), face.glyph.light) if face else lit(DIM)


def _card_picture(card: Card | None) -> Picture:
    return _face_picture(card.face) if card else DARK


def _waiting(scene: Scene) -> Iterator[Role]:
    so_far: Counter[int | None] = Counter()
    for tile in scene.things:
        if isinstance(tile, Tile) and tile.cell is None:
            so_far[tile.seat] += 1
            yield Role(f"waiting {tile.seat} {so_far[tile.seat]}", tile_picture(tile, scene), (tile.id,), waiting=True)


def _cards_and_squares(scene: Scene) -> Iterator[Role]:
    used = {one for gesture in scene.gestures for one in (gesture.pick, *gesture.targets)}
    for thing in scene.things:
        if isinstance(thing, Square):
            picture = (
                lit(light_of(thing.colour)).dimmed()
                if thing.colour and not thing.face
                else _face_picture(thing.face, True)
            )
            yield Role(thing.id, picture, (thing.id,), thing.cell, needed=True)
        elif isinstance(thing, Hand):
            for slot, (card, at) in enumerate(zip(thing.cards, thing.places, strict=True)):
                ids: tuple[str, ...] = (card.id,) if card else ()
                yield Role(f"{thing.id} {slot}", _card_picture(card), ids, at, thing.seat, needed=bool(card))
        elif isinstance(thing, Pile):
            top = thing.cards[-1] if thing.cards else None
            ids = (thing.id, top.id) if top else (thing.id,)
            # A player's face-down pile that nobody touches is not worth a tile.
            if thing.seat is None or (top and top.face) or used.intersection(ids):
                yield Role(thing.id, _card_picture(top), ids, thing.at, thing.seat, needed=True)


def _buttons(scene: Scene) -> Iterator[Role]:
    for number, gesture in enumerate(gesture for gesture in scene.gestures if gesture.pick is None):
        picture = lit(hue(number)[1], 1 + number // 6, "pulse")
        yield Role(f"button {number}", picture, needed=not scene.things, button=gesture)


class RoleAssignment:
    """Which tile has which role. A tile keeps its role for as long as it can."""

    def __init__(self) -> None:
        self._tags: dict[str, Tag] = {}

    def give(self, roles: Sequence[Role], tags: Sequence[Tag]) -> None:
        self._tags |= {role.key: tag for role, tag in zip(roles, tags, strict=False)}

    def assign(self, roles: Sequence[Role], present: Collection[Tag], busy: Collection[Tag] = ()) -> dict[Tag, Role]:
        """The role of each tile, which may be a tile that is away. Those that are `busy` get none."""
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
    """A tile for each role, so that they lie as much as possible as they would on a screen."""
    if not roles:
        return []
    tags, places = list(layout), _evened([role.at for role in roles])
    centres = [complex(*centre(pose.cell)) for pose in layout.values()]
    tries = []
    for twelfth in range(12):
        turned = [one * complex(math.cos(twelfth * math.pi / 6), math.sin(twelfth * math.pi / 6)) for one in centres]
        tries.append(_pair_off(places, _evened([(one.real, one.imag) for one in turned])))
    return [tags[index] for index in min(tries, key=lambda one: round(one[0], 6))[1]]


def _evened(points: Sequence[Point]) -> list[Point]:
    """About their middle, and equally spread both ways."""
    axes = []
    for values in zip(*points, strict=True):
        middle = statistics.fmean(values)
        spread = math.sqrt(statistics.fmean((value - middle) ** 2 for value in values))
        axes.append([(value - middle) / max(spread, 1e-6) for value in values])
    return list(zip(*axes, strict=True))


def _pair_off(places: Sequence[Point], tiles: Sequence[Point]) -> tuple[float, list[int]]:
    """The misfit and a tile for each place, found by swapping pairs for as long as that helps."""
    cost = [[math.dist(place, tile) ** 2 for tile in tiles] for place in places]
    cost += [[0.0] * len(tiles)] * (len(tiles) - len(places))
    order, improved = list(range(len(tiles))), True
    while improved:
        improved = False
        for a, b in itertools.combinations(range(len(tiles)), 2):
            if cost[a][order[b]] + cost[b][order[a]] < cost[a][order[a]] + cost[b][order[b]] - 1e-9:
                order[a], order[b], improved = order[b], order[a], True
    return sum(cost[place][tile] for place, tile in enumerate(order)), order[: len(places)]
