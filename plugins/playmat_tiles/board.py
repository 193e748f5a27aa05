"""Plays a scene of hex tiles, on real tiles that must lie in the same shape.

Real tiles are all alike, and any can show anything. So they agree with the game as soon as every cell of the board
has a tile on it. Which tile that is, and how it is turned, matter only for reading the next move.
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
from playmat_tiles.packets import MOST_TILES, Tag
from playmat_tiles.poses import Cell, Layout, Pose, aligned, cells_of, fits, outermost
from playmat_tiles.roles import Role, RoleAssignment, roles_of, tile_picture
from playmat_tiles.view import LOOKING, Shortage, View

_CARRY_OUT = "Move a flashing tile to where the edges flash"
_ATTACH = "Put another tile where the edges flash"
_TAKE_AWAY = "Take the flashing tile away. If it has the cable, attach it somewhere else beside the board"
_PUT_BACK = "Put things back where the edges flash"


def tiles_of(scene: Scene) -> dict[Cell, Tile]:
    """Returns the tiles that are on the scene's board, by their cells."""
    return {thing.cell: thing for thing in scene.things if isinstance(thing, Tile) and thing.cell is not None}


class Board:
    def __init__(self, host: playmat.Host, cluster: Cluster, settle_ms: int) -> None:
        self._host = host
        self._cluster = cluster
        self._settle_ms = settle_ms
        self._assignment = RoleAssignment()
        self._is_laid_out = False
        self._agreed: dict[Tag, Pose] = {}
        """The tiles of the board, as they lay when they last agreed with the game."""
        self._beside: dict[Tag, Pose] = {}
        """The other tiles, as they were last seen."""
        self._spare: set[Tag] = set()
        self._move: Move | None = None
        self._is_showing_the_way = False
        self._is_disordered = False
        """Several tiles have moved, and putting back all but one must not make a move of that one."""

        # These are set by each call of `follow`.
        self._scene = Scene()
        self._tiles: dict[Cell, Tile] = {}
        self._poses: dict[Tag, Pose] = {}
        self._roles: dict[Tag, Role] = {}

    def follow(self, scene: Scene, now: int) -> View:
        """Compares the real tiles with the scene, attempts any move that was made, and returns what to show."""
        # A move starts to settle again when the scene changes, so a clock that ticks must not count as a change.
        self._scene, self._tiles = attrs.evolve(scene, notes=(), locks=()), tiles_of(scene)
        view = self._compare(now)
        self._is_showing_the_way = bool(view.remark) and not view.holds
        return view

    def _compare(self, now: int) -> View:
        scene = self._scene
        if not self._is_laid_out or (scene.arrange and self._is_behind):
            return self._lay_out(now) if self._cluster.sure else LOOKING
        self._poses = aligned(self._cluster.layout, self._beside | self._agreed)
        if self._is_behind:
            self._move = None
            if not self._is_covered:
                return self._show_the_way_on()
            if taken_away := self._taken_away():
                pictures = self._marked(self._pictures(self._tiles, self._poses), taken_away)
                return View(pictures, remark=_TAKE_AWAY, holds=True)
            self._agree()
        self._assign_roles()
        if self._move and (view := self._follow_move(self._move, now)):
            return view
        if scene.arrange and cells_of(self._blanks()) != self._tiles.keys():
            return self._rearrange(now)
        return self._look_for_move(now)

    def take_back_preview(self) -> bool:
        """Cancels a move that does not count yet, and returns whether there was one. The lights lead it back."""
        move = self._move
        if move:
            self._accept(move)
        return bool(move)

    @property
    def _is_behind(self) -> bool:
        """The game has gone on without the real tiles: a bot has moved, or a move was undone."""
        return cells_of(self._agreed) != self._tiles.keys()

    @property
    def _is_covered(self) -> bool:
        """Every cell of the board has a real tile on it."""
        return self._tiles.keys() <= cells_of(self._poses)

    def _taken_away(self) -> list[Tag]:
        """Returns the tiles that still lie where the board has lost one. Left dark, they would pass for blanks."""
        if len(self._tiles) >= len(self._agreed) or any(role.waiting for role in roles_of(self._scene)):
            return []
        lost_cells = cells_of(self._agreed) - self._tiles.keys()
        return [tag for tag, pose in self._poses.items() if pose.cell in lost_cells]

    def _agree(self) -> None:
        self._agreed = {tag: pose for tag, pose in self._poses.items() if pose.cell in self._tiles}
        self._beside = {tag: pose for tag, pose in (self._beside | self._poses).items() if tag not in self._agreed}
        self._is_disordered = False

    def _assign_roles(self) -> None:
        self._roles = self._assignment.assign(roles_of(self._scene), self._poses, self._agreed)
        self._spare = self._poses.keys() - self._agreed.keys() - self._roles.keys()

    # The starting shape

    def _lay_out(self, now: int) -> View:
        """Starts the game on the real tiles' shape, if it allows that. Otherwise finds its shape among them."""
        layout, roles = self._cluster.layout, roles_of(self._scene)
        needed = [role for role in roles if role.waiting or role.needed]
        cabled = next(iter(layout))
        self._poses = max(fits(layout, self._tiles), key=lambda poses: poses[cabled].cell in self._tiles)
        is_in_shape = self._is_covered and self._poses[cabled].cell in self._tiles
        self._assignment = RoleAssignment()
        self._beside = {}
        self._move = None
        if self._scene.arrange and not (is_in_shape and len(layout) == len(self._tiles) + len(roles)):
            try:
                return self._arrange_all_but(roles)
            except Shortage:
                return self._arrange_all_but(needed)
        if len(layout) < len(self._tiles) + len(needed):
            raise Shortage.of(len(self._tiles) + len(needed), len(layout))
        self._agree()
        self._is_laid_out = True
        return self._compare(now)

    def _arrange_all_but(self, roles: list[Role]) -> View:
        self._poses = dict(self._cluster.layout)
        aside = outermost(self._poses, len(roles))
        self._arrange({tag: pose for tag, pose in self._poses.items() if tag not in aside})
        self._assignment.give(roles, aside)
        self._beside = {tag: self._poses[tag] for tag in aside}
        self._is_laid_out = True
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
        self._agreed = dict(blanks)

    # Moves

    def _look_for_move(self, now: int) -> View:
        gone, moved = self._agreed.keys() - self._poses.keys(), self._moved()
        self._beside |= {tag: pose for tag, pose in self._poses.items() if tag not in self._agreed and tag not in moved}
        if self._cluster.sure and not gone:
            # A waiting tile that was lifted is placed wherever it comes down, even as it lay before.
            self._beside = {
                tag: pose for tag, pose in self._beside.items() if tag in self._poses or not self._may_be_placed(tag)
            }
        if self._is_covered and all(tag in self._agreed for tag in moved):
            return self._relight(now)
        if len(moved) > 1 and self._cluster.sure:
            self._is_disordered = True
        if self._is_disordered or len(moved) > 1 or (moved and gone):
            return self._show_the_way_back("More than one tile has moved", moved)
        if moved:
            return self._begin_move(moved[0], now)
        # When the cabled tile is lifted, it is all the others that seem to have gone.
        if len(gone) > 1 and len(self._poses) > 1:
            return self._show_the_way_back("The tiles are split", [])
        return self._view(self._as_carried())

    def _moved(self) -> list[Tag]:
        """Returns the board's tiles that are on another cell, and waiting tiles that were put down in their turn."""
        moved = [tag for tag, pose in self._agreed.items() if self._poses.get(tag, pose).cell != pose.cell]
        return moved + [
            tag for tag, pose in self._poses.items() if self._may_be_placed(tag) and pose != self._beside.get(tag)
        ]

    def _may_be_placed(self, tag: Tag) -> bool:
        """Returns whether the tile waits beside the board, and may now be put on it."""
        role = self._roles.get(tag)
        return bool(role and role.waiting and carrying(self._scene, role.ids[0]))

    def _begin_move(self, tag: Tag, now: int) -> View:
        pose, before = self._poses[tag], self._agreed.get(tag)
        pick = self._tiles[before.cell].id if before else self._roles[tag].ids[0]
        turn = pose.turn - (before or Pose(pose.cell)).turn
        try:
            seat, action, preview = read_move(self._host, self._scene, pick, pose.cell, turn)
        except playmat.Refused as refusal:
            self._move = None
            return self._show_the_way_back(f"Not allowed: {self._host.describe(refusal)}", [tag])
        others = self._move.others if self._move else self._others(tag)
        self._move = Move(tag, pose, seat, action, preview, self._scene, others, now + self._settle_ms)
        return self._follow_move(self._move, now) or View()

    def _others(self, tag: Tag) -> dict[Tag, Cell]:
        return {other: pose.cell for other, pose in self._poses.items() if other != tag}

    def _follow_move(self, move: Move, now: int) -> View | None:
        """Previews the move until it counts. Returns `None` if its tile was lifted again or put back."""
        has_next_move_begun = self._others(move.tag) != move.others
        if move.tag not in self._poses and has_next_move_begun and self._scene == move.scene:
            return self._attempt(move)
        if move.tag not in self._moved():
            self._move = None
            return None
        if self._poses[move.tag] != move.pose or self._scene != move.scene:
            return self._begin_move(move.tag, now)
        if has_next_move_begun or now >= move.counts_at:
            is_confirmed = self._cluster.has_answered(move.tag) if has_next_move_begun else self._cluster.sure
            if not move.is_checked:
                # The report of a last turn of the tile may have been lost.
                self._cluster.ask(move.tag)
                move.is_checked = True
            elif is_confirmed:
                return self._attempt(move)
        return self._view(self._previewed(move), look_again_at=None if move.is_checked else move.counts_at)

    def _attempt(self, move: Move) -> View:
        self._host.attempt(move.seat, move.action)
        self._accept(move)
        return View(look_again_at=0)

    def _accept(self, move: Move) -> None:
        self._agreed[move.tag] = move.pose
        self._move = None

    def _relight(self, now: int) -> View:
        """Gives tiles that were turned or swapped, within the right shape, the picture of their cell."""
        if not self._agreed.items() <= self._poses.items():
            if not (self._is_disordered or self._has_settled(now)):
                return self._view(self._as_carried(), look_again_at=self._settled_at(now))
            self._agree()
            self._assign_roles()
        self._is_disordered = False
        return self._view(self._as_carried())

    def _settled_at(self, now: int) -> int | None:
        at = self._cluster.still_since + self._settle_ms
        return at if at > now else None

    def _has_settled(self, now: int) -> bool:
        return self._cluster.sure and self._settled_at(now) is None

    # Lights

    def _view(self, pictures: dict[Tag, Picture], look_again_at: int | None = None) -> View:
        board = {
            tag: Role("", pictures.get(tag, DARK), (self._tiles[pose.cell].id,)) for tag, pose in self._agreed.items()
        }
        return View(pictures, board | self._roles, look_again_at=look_again_at)

    def _pictures(self, tiles: dict[Cell, Tile], poses: Layout) -> dict[Tag, Picture]:
        pictures = {tag: self._roles[tag].picture if tag in self._roles else DARK for tag in self._poses}
        for tag, pose in poses.items():
            if tag in pictures and pose.cell in tiles:
                pictures[tag] = tile_picture(tiles[pose.cell], self._scene).on_tile_turned(pose.turn)
        return pictures

    def _as_carried(self) -> dict[Tag, Picture]:
        """Returns pictures in which each tile keeps its paint, wherever it is now."""
        return self._pictures(self._tiles, self._agreed)

    def _previewed(self, move: Move) -> dict[Tag, Picture]:
        after = tiles_of(move.preview)
        # A game with secrets previews nothing, and then the tile is not on its new cell yet.
        is_previewed = move.pose.cell in after
        pictures = self._pictures(after, self._agreed | {move.tag: move.pose}) if is_previewed else self._as_carried()
        return pictures | {move.tag: pictures[move.tag]._replace(animation="pulse")}

    def _show_the_way_back(self, why: str, moved: list[Tag]) -> View:
        # Reports come one by one, so a legal move can look wrong until all are in.
        if not (self._is_showing_the_way or self._cluster.sure):
            return self._view(self._as_carried())
        strays = [tag for tag in moved if self._poses[tag].cell not in self._tiles]
        advice = "Put the flashing tile somewhere else" if self._is_covered else _PUT_BACK
        return attrs.evolve(self._view(self._marked(self._as_carried(), strays)), remark=f"{why}. {advice}")

    def _show_the_way_on(self) -> View:
        if len(self._tiles) > MOST_TILES:
            raise Shortage.of(len(self._tiles), len(self._poses))
        on_board = {tag: pose for tag, pose in self._poses.items() if pose.cell in self._tiles}
        kept = [role for role in roles_of(self._scene) if not role.button or role in self._roles.values()]
        self._roles = self._assignment.assign(kept, self._poses, on_board)
        free = self._poses.keys() - on_board.keys() - self._roles.keys()
        in_the_air = self._agreed.keys() - self._poses.keys()
        strays = free - self._spare
        if not strays and not in_the_air:
            strays = free
        remark = _CARRY_OUT if strays or in_the_air else _ATTACH
        return View(self._marked(self._pictures(self._tiles, on_board), strays), remark=remark, holds=True)

    def _marked(self, pictures: dict[Tag, Picture], strays: Iterable[Tag]) -> dict[Tag, Picture]:
        """Tiles to be moved flash all over, and so do the edges round each cell that lacks a tile."""
        gaps = self._tiles.keys() - cells_of(self._poses)
        edges = {tag: [face for face in range(6) if pose.across(face) in gaps] for tag, pose in self._poses.items()}
        edges |= {tag: list(range(6)) for tag in strays}
        return {tag: picture.marked(edges[tag]) for tag, picture in pictures.items()}
