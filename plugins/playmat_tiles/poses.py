"""Where tiles lie and how they are turned, and how to compare clusters that were slid or turned whole."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from playmat.scene import HEX_STEPS, Point
from playmat_tiles.packets import Tag

Cell = tuple[int, int]


class Pose(NamedTuple):
    """Face `f` of the tile points in direction `f + turn`. A pose also stands for a slide and a turn."""

    cell: Cell
    turn: int = 0

    def across(self, face: int) -> Cell:
        q, r = HEX_STEPS[(face + self.turn) % 6]
        return self.cell[0] + q, self.cell[1] + r

    def neighbour(self, face: int, their_face: int) -> Pose:
        return Pose(self.across(face), (face + self.turn + 3 - their_face) % 6)

    def carried(self, by: Pose) -> Pose:
        q, r = _turned(self.cell, by.turn)
        return Pose((q + by.cell[0], r + by.cell[1]), (self.turn + by.turn) % 6)


Layout = Mapping[Tag, Pose]


def _turned(cell: Cell, turn: int) -> Cell:
    q, r = cell
    for _ in range(turn):
        q, r = -r, q + r
    return q, r


def _motion(start: Cell, end: Cell, turn: int) -> Pose:
    """Returns the slide which, with that turn, takes `start` to `end`."""
    q, r = _turned(start, turn)
    return Pose((end[0] - q, end[1] - r), turn)


def carried(layout: Layout, by: Pose) -> dict[Tag, Pose]:
    return {tag: pose.carried(by) for tag, pose in layout.items()}


def cells_of(layout: Layout) -> set[Cell]:
    return {pose.cell for pose in layout.values()}


def centre(cell: Cell) -> Point:
    """Returns the middle of a cell, where neighbours are 1 apart and y is down."""
    return cell[0] + cell[1] / 2, cell[1] * 3**0.5 / 2


def aligned(layout: Layout, before: Layout) -> dict[Tag, Pose]:
    """Returns `layout`, slid and turned so that as many tiles as possible have not moved since `before`."""
    votes = Counter(
        _motion(pose.cell, before[tag].cell, (before[tag].turn - pose.turn) % 6)
        for tag, pose in layout.items()
        if tag in before
    )
    most = max(votes.values(), default=0)
    return max(
        (carried(layout, motion) for motion, count in votes.items() if count == most),
        key=lambda poses: sum(1 for tag in poses.keys() & before.keys() if poses[tag].cell == before[tag].cell),
        default=dict(layout),
    )


def fits(layout: Layout, shape: Collection[Cell]) -> Iterator[dict[Tag, Pose]]:
    """Returns `layout` slid and turned in each way that covers the most cells of `shape`."""
    votes = Counter(_motion(pose.cell, cell, turn) for turn in range(6) for pose in layout.values() for cell in shape)
    most = max(votes.values(), default=0)
    best_motions = [motion for motion, count in votes.items() if count == most]
    no_motion = Pose((0, 0))
    return (carried(layout, motion) for motion in best_motions or [no_motion])


def is_one_piece(cells: Collection[Cell]) -> bool:
    unreached = set(cells)
    edge = [unreached.pop()] if unreached else []
    while edge:
        touching = unreached.intersection(map(Pose(edge.pop()).across, range(6)))
        unreached -= touching
        edge += touching
    return not unreached


def outermost(layout: Layout, count: int) -> list[Tag]:
    """Returns tiles that can be taken away without splitting the rest. The first, which is cabled, stays."""
    kept = dict(layout)
    taken: list[Tag] = []
    while len(taken) < count and len(kept) > 1:
        cells = cells_of(kept)
        _, *uncabled = kept
        costs = {}
        for tag in reversed(uncabled):
            remaining = cells - {kept[tag].cell}
            if is_one_piece(remaining):
                # Those already taken should still touch what is left, or they could not be reached.
                stranded = [other for other in taken if not _neighbour_count(layout[other], remaining)]
                costs[tag] = len(stranded), _neighbour_count(kept[tag], cells)
        cheapest = min(costs, key=costs.__getitem__)
        taken.append(cheapest)
        del kept[cheapest]
    return taken


def _neighbour_count(pose: Pose, cells: set[Cell]) -> int:
    return len(cells.intersection(map(pose.across, range(6))))
