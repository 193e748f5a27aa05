"""Plays a scene of cards, squares or buttons. Each has a tile, and it does not matter where the tiles are moved."""

from __future__ import annotations

import playmat
from playmat.scene import Scene
from playmat_tiles.cluster import Cluster
from playmat_tiles.lights import DARK, DIM, Picture, hue, lit
from playmat_tiles.packets import Tag
from playmat_tiles.roles import Role, RoleAssignment, nearest_tiles, roles_of
from playmat_tiles.view import LOOKING, Shortage, View

_INTRODUCTION_MS = 3000


class LooseTiles:
    def __init__(self, host: playmat.Host, cluster: Cluster) -> None:
        self._host, self._cluster = host, cluster
        self._assignment = RoleAssignment()
        self._assigned_at: int | None = None

    def follow(self, scene: Scene, now: int) -> View:
        roles, layout = roles_of(scene), self._cluster.layout
        needed = [role for role in roles if role.needed]
        if self._assigned_at is None:
            if not self._cluster.sure:
                return LOOKING
            if len(layout) < len(needed):
                raise Shortage.of(len(needed), len(layout))
            self._assignment.give(needed, nearest_tiles(needed, layout))
            self._assigned_at = now
        assigned = self._assignment.assign(roles, layout)
        if any(role not in assigned.values() for role in needed):
            # An empty slot of a hand gives up its tile before play stops for want of one.
            assigned = self._assignment.assign(needed, layout)
        if len(layout) < len(needed):
            raise Shortage.of(len(needed), len(layout))
        if now < self._assigned_at + _INTRODUCTION_MS and any(role.seat is not None for role in needed):
            return self._introduce(assigned, self._assigned_at + _INTRODUCTION_MS)
        pictures = {tag: _picture(role, scene) for tag, role in assigned.items()}
        return View(dict.fromkeys(layout, DARK) | pictures, assigned)

    def _introduce(self, assigned: dict[Tag, Role], until: int) -> View:
        """Nothing on a card says whose it is, so first each player's tiles light up in one colour."""
        pictures = {tag: lit(DIM if role.seat is None else hue(role.seat).light) for tag, role in assigned.items()}
        owners = (f"{hue(seat).name} for {player.name}" for seat, player in enumerate(self._host.players))
        remark = f"Find your tiles: {', '.join(owners)}"
        return View(dict.fromkeys(self._cluster.layout, DARK) | pictures, {}, remark, holds=True, look_again_at=until)


def _picture(role: Role, scene: Scene) -> Picture:
    if role.seat is not None and role.seat in (scene.winners or ()):
        return lit(hue(role.seat).light, animation="sparkle")
    return role.picture.dimmed() if any(lock.seat == role.seat for lock in scene.locks) else role.picture
