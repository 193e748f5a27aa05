"""A scene of hex tiles, which lie on the table as they do in the game.

Real tiles are all alike, and any can show anything. So the table agrees with the game as soon as every cell of
the board has a tile on it, and which tile that is, and its turn, matter only to read the next move.
"""

from __future__ import annotations

from collections.abc import Iterable

import attrs

import playmat
from playmat import ui
from playmat.scene import Scene, Tile
from playmat_tiles.cluster import Cluster
from playmat_tiles.lights import DARK, Picture
from playmat_tiles.moves import Move, carrying, read_move
from playmat_tiles.packets import Tag
from playmat_tiles.poses import Cell, Layout, Pose, aligned, cells_of, fits, outermost
from playmat_tiles.roles import Role, RoleAssignment, roles_of, tile_picture
from playmat_tiles.view import LOOKING, Shortage, View

_CARRY_OUT = "Move a flashing tile to where the edges flash"
_PUT_BACK = "Put things back where the edges flash"


def tiles_of(scene: Scene) -> dict[Cell, Tile]:
    return {thing.cell: thing for thing in scene.things if isinstance(thing, Tile) and thing.cell is not None}


class Board:
    def __init__(self, host: playmat.Host, cluster: Cluster, settle_ms: int) -> None:
        self._host, self._cluster, self._settle_ms = host, cluster, settle_ms
        self._assignment = RoleAssignment()
        self._laid_out = False
        self._rest: dict[Tag, Pose] = {}
        """The tiles of the board, as they lay when the table last agreed with the game."""
        self._beside: dict[Tag, Pose] = {}
        """The other tiles, as they were last seen."""
        self._spare: set[Tag] = set()
        self._move: Move | None = None
        self._guiding = False
        self._disordered = False
        """Several tiles have moved, and putting back all but one must not make a move of that one."""

        # As of the latest `follow`
        self._scene = Scene()
        self._tiles: dict[Cell, Tile] = {}
        self._poses: dict[Tag, Pose] = {}
        self._roles: dict[Tag, Role] = {}

    def follow(self, scene: Scene, now: int) -> View:
        self._scene, self._tiles = scene, tiles_of(scene)
        view = self._compare(now)
        self._guiding = bool(view.remark) and not view.holds
        return view

    def _compare(self, now: int) -> View:
        scene = self._scene
        if not self._laid_out or (scene.arrange and self._is_behind):
            return self._lay_out(now) if self._cluster.sure else LOOKING
        self._poses = aligned(self._cluster.layout, self._beside | self._rest)
        if self._is_behind:
            self._move = None
            if not self._is_covered:
                return self._guide_on()
            self._agree()
        self._assign_roles()
        if self._move and (view := self._follow_move(self._move, now)):
            return view
        if scene.arrange and cells_of(self._blanks()) != self._tiles.keys():
            return self._rearrange(now)
        return self._read_table(now)

    def take_back_preview(self) -> bool:
        """Undo a move that does not count yet, if there is one. The lights then lead its tile back."""
        move = self._move
        if move:
            self._rest_after(move)
        return bool(move)

    @property
    def _is_behind(self) -> bool:
        """The game has gone on without the table: a bot has moved, or a move was undone."""
        return cells_of(self._rest) != self._tiles.keys()

    @property
    def _is_covered(self) -> bool:
        return self._tiles.keys() <= cells_of(self._poses)

    def _agree(self) -> None:
        self._rest = {tag: pose for tag, pose in self._poses.items() if pose.cell in self._tiles}
        self._beside = {tag: pose for tag, pose in (self._beside | self._poses).items() if tag not in self._rest}
        self._disordered = False

    def _assign_roles(self) -> None:
        self._roles = self._assignment.assign(roles_of(self._scene), self._poses, self._rest)
        self._spare = self._poses.keys() - self._rest.keys() - self._roles.keys()

    # The starting shape

    def _lay_out(self, now: int) -> View:
        """Take the shape that is on the table if the game allows it, else find the game's shape in it."""
        layout, roles = self._cluster.layout, roles_of(self._scene)
        needed = [role for role in roles if role.waiting or role.needed]
        cabled = next(iter(layout))
        self._poses = max(fits(layout, self._tiles), key=lambda poses: poses[cabled].cell in self._tiles)
        as_it_is = self._is_covered and self._poses[cabled].cell in self._tiles
        self._assignment, self._beside, self._move = RoleAssignment(), {}, None
        if self._scene.arrange and not (as_it_is and len(layout) == len(self._tiles) + len(roles)):
            try:
                return self._arrange_all_but(roles)
            except Shortage:
                return self._arrange_all_but(needed)
        if len(layout) < len(self._tiles) + len(needed):
            raise Shortage.of(len(self._tiles) + len(needed), len(layout))
        self._agree()
        self._laid_out = True
        return self._compare(now)

    def _arrange_all_but(self, roles: list[Role]) -> View:
        self._poses = dict(self._cluster.layout)
        aside = outermost(self._poses, len(roles))
        self._arrange({tag: pose for tag, pose in self._poses.items() if tag not in aside})
        self._assignment.give(roles, aside)
        self._beside, self._laid_out = {tag: self._poses[tag] for tag in aside}, True
        return View(look_again_at=0)

    def _blanks(self) -> dict[Tag, Pose]:
        return {tag: pose for tag, pose in self._poses.items() if tag not in self._roles}

    def _rearrange(self, now: int) -> View:
        if not self._has_settled(now) or len(self._poses) == 1:
            return self._view(self._as_carried(), look_again_at=self._settled_at(now))
        self._arrange(self._blanks())
        return View(look_again_at=0)

    def _arrange(self, blanks: Layout) -> None:
        seat, action = self._host.people[0], ui.arrangement(self._scene, sorted(cells_of(blanks)))
        if refusal := self._host.refusal(seat, action):
            raise Shortage(f"the game cannot start on the tiles that are connected: {self._host.describe(refusal)}")
        self._host.attempt(seat, action)
        self._rest = dict(blanks)

    # Moves

    def _read_table(self, now: int) -> View:
        gone, moved = self._rest.keys() - self._poses.keys(), self._moved()
        self._beside |= {tag: pose for tag, pose in self._poses.items() if tag not in self._rest and tag not in moved}
        if self._cluster.sure and not gone:
            # A waiting tile that was lifted is placed wherever it comes down, even as it lay before.
            self._beside = {
                tag: pose for tag, pose in self._beside.items() if tag in self._poses or not self._is_due(tag)
            }
        if self._is_covered and all(tag in self._rest for tag in moved):
            return self._relight(now)
        self._disordered |= len(moved) > 1 and self._cluster.sure
        if self._disordered or len(moved) > 1 or (moved and gone):
            return self._guide_back("More than one tile has moved", moved)
        if moved:
            return self._begin_move(moved[0], now)
        # When the cabled tile is lifted, it is all the others that seem to have gone.
        if len(gone) > 1 and len(self._poses) > 1:
            return self._guide_back("The tiles are split", [])
        return self._view(self._as_carried())

    def _moved(self) -> list[Tag]:
        """The tiles of the board that are on another cell, and waiting tiles that were put down in their turn."""
        moved = [tag for tag, pose in self._rest.items() if self._poses.get(tag, pose).cell != pose.cell]
        return moved + [tag for tag, pose in self._poses.items() if self._is_due(tag) and pose != self._beside.get(tag)]

    def _is_due(self, tag: Tag) -> bool:
        """It waits beside the board, and may now be put on it."""
        role = self._roles.get(tag)
        return bool(role and role.waiting and carrying(self._scene, role.ids[0]))

    def _begin_move(self, tag: Tag, now: int) -> View:
        pose, before = self._poses[tag], self._rest.get(tag)
        pick = self._tiles[before.cell].id if before else self._roles[tag].ids[0]
        turn = pose.turn - (before or Pose(pose.cell)).turn
        try:
            seat, action, preview = read_move(self._host, self._scene, pick, pose.cell, turn)
        except playmat.Refused as refusal:
            self._move = None
            return self._guide_back(f"Not allowed: {self._host.describe(refusal)}", [tag])
        others = self._move.others if self._move else self._others(tag)
        self._move = Move(tag, pose, seat, action, preview, self._scene, others, now + self._settle_ms)
        return self._follow_move(self._move, now) or View()

    def _others(self, tag: Tag) -> dict[Tag, Cell]:
        return {other: pose.cell for other, pose in self._poses.items() if other != tag}

    def _follow_move(self, move: Move, now: int) -> View | None:
        """Preview the move until it counts. `None` if its tile was lifted again or put back."""
        disturbed = self._others(move.tag) != move.others
        if move.tag not in self._poses and disturbed and self._scene == move.scene:
            return self._count(move)
        if move.tag not in self._moved():
            self._move = None
            return None
        if self._poses[move.tag] != move.pose or self._scene != move.scene:
            return self._begin_move(move.tag, now)
        if disturbed or now >= move.counts_at:
            if not move.checked:
                # The report of a last turn of the tile may have been lost.
                self._cluster.ask(move.tag)
                move.checked = True
            elif self._cluster.has_answered(move.tag) if disturbed else self._cluster.sure:
                return self._count(move)
        return self._view(self._previewed(move), look_again_at=None if move.checked else move.counts_at)

    def _count(self, move: Move) -> View:
        self._host.attempt(move.seat, move.action)
        self._rest_after(move)
        return View(look_again_at=0)

    def _rest_after(self, move: Move) -> None:
        self._rest[move.tag], self._move = move.pose, None

    def _relight(self, now: int) -> View:
        """The shape is right. Tiles that were turned or swapped in it take the picture of their cell."""
        if not self._rest.items() <= self._poses.items():
            if not (self._disordered or self._has_settled(now)):
                return self._view(self._as_carried(), look_again_at=self._settled_at(now))
            self._agree()
            self._assign_roles()
        self._disordered = False
        return self._view(self._as_carried())

    def _settled_at(self, now: int) -> int | None:
        at = self._cluster.still_since + self._settle_ms
        return at if at > now else None

    def _has_settled(self, now: int) -> bool:
        return self._cluster.sure and self._settled_at(now) is None

    # Lights

    def _view(self, pictures: dict[Tag, Picture], look_again_at: int | None = None) -> View:
        board = {
            tag: Role("", pictures.get(tag, DARK), (self._tiles[pose.cell].id,)) for tag, pose in self._rest.items()
        }
        return View(pictures, board | self._roles, look_again_at=look_again_at)

    def _pictures(self, tiles: dict[Cell, Tile], poses: Layout) -> dict[Tag, Picture]:
        pictures = {tag: self._roles[tag].picture if tag in self._roles else DARK for tag in self._poses}
        for tag, pose in poses.items():
            if tag in pictures and pose.cell in tiles:
                pictures[tag] = tile_picture(tiles[pose.cell], self._scene).on_tile_turned(pose.turn)
        return pictures

    def _as_carried(self) -> dict[Tag, Picture]:
        """Each tile keeps its paint, wherever it is now."""
        return self._pictures(self._tiles, self._rest)

    def _previewed(self, move: Move) -> dict[Tag, Picture]:
        after = tiles_of(move.preview)
        # A game with secrets previews nothing, and then the tile is not on its new cell yet.
        shows = move.pose.cell in after
        pictures = self._pictures(after, self._rest | {move.tag: move.pose}) if shows else self._as_carried()
        return pictures | {move.tag: pictures[move.tag]._replace(animation="pulse")}

    def _guide_back(self, why: str, moved: list[Tag]) -> View:
        if not (self._guiding or self._cluster.sure):  # Reports come one by one, and half of them can look like this.
            return self._view(self._as_carried())
        strays = [tag for tag in moved if self._poses[tag].cell not in self._tiles]
        advice = "Put the flashing tile somewhere else" if self._is_covered else _PUT_BACK
        return attrs.evolve(self._view(self._marked(self._as_carried(), strays)), remark=f"{why}. {advice}")

    def _guide_on(self) -> View:
        on_board = {tag: pose for tag, pose in self._poses.items() if pose.cell in self._tiles}
        kept = [role for role in roles_of(self._scene) if not role.button or role in self._roles.values()]
        self._roles = self._assignment.assign(kept, self._poses, on_board)
        free = self._poses.keys() - on_board.keys() - self._roles.keys()
        in_the_air = self._rest.keys() - self._poses.keys()
        strays = free - self._spare or (set() if in_the_air else free)
        return View(self._marked(self._pictures(self._tiles, on_board), strays), remark=_CARRY_OUT, holds=True)

    def _marked(self, pictures: dict[Tag, Picture], strays: Iterable[Tag]) -> dict[Tag, Picture]:
        """Tiles to be moved flash all over, and so do the edges round each cell that lacks a tile."""
        gaps = self._tiles.keys() - cells_of(self._poses)
        edges = {tag: [face for face in range(6) if pose.across(face) in gaps] for tag, pose in self._poses.items()}
        edges |= {tag: list(range(6)) for tag in strays}
        return {tag: picture.marked(edges[tag]) for tag, picture in pictures.items()}
