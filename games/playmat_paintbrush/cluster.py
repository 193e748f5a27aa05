"""The shape that the tiles make: which tiles may be lifted, and where they may land.

A set of cells is kept as the bits of one number. Shifting that number moves every cell one step at once, so a few
dozen operations do for the whole shape what would otherwise take a loop over each tile's six neighbours.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from playmat_paintbrush.hexes import Cell

K = TypeVar("K")
V = TypeVar("V")


class _Memo(dict[K, V], Generic[K, V]):
    """Remembers a function's results, and looks them up at the speed of a dict."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, key: K) -> V:
        self[key] = self._function(key)
        return self[key]


class Frame:
    """A patch of cells with a bit for each. A shape that wanders to the edge of its frame gets a new one.

    Adding 1 to a cell's `r` moves its bit up by one place, and adding 1 to its `q` moves it up by `stride` places.
    """

    __slots__ = ("bit", "cell", "interior", "neighbours", "qs", "rs", "stride")

    def __init__(self, qs: range, rs: range) -> None:
        self.qs = qs
        self.rs = rs
        self.stride = len(rs)
        self.bit = _Memo[Cell, int](self._bit_of)
        """The bit of each cell."""
        self.neighbours = _Memo[Cell, int](lambda cell: self.touching(self.bit[cell]))
        """The bits of each cell's six neighbours."""
        self.cell = _Memo[int, Cell](self._cell_of)
        """Each cell, by the `bit_length` of its bit."""
        inside_of_a_row = ((1 << (self.stride - 2)) - 1) << 1
        self.interior = sum(inside_of_a_row << (row * self.stride) for row in range(1, len(qs) - 1))
        """The bits of all the cells that are not on the edge."""

    def __reduce__(self) -> tuple[Callable[[range, range], Frame], tuple[range, range]]:
        return _frame, (self.qs, self.rs)

    def __repr__(self) -> str:
        return f"Frame({self.qs}, {self.rs})"

    def touching(self, bits: int) -> int:
        """Returns the bits of the cells that touch any of these."""
        same_q = bits << 1 | bits >> 1
        return same_q | (bits | bits >> 1) << self.stride | (bits | bits << 1) >> self.stride

    def cells(self, bits: int) -> Iterator[Cell]:
        """Yields the cells of these bits, highest bit first."""
        while bits:
            cell = self.cell[bits.bit_length()]
            yield cell
            bits ^= self.bit[cell]

    def _bit_of(self, cell: Cell) -> int:
        return 1 << (self.qs.index(cell.q) * self.stride + self.rs.index(cell.r))

    def _cell_of(self, bit_length: int) -> Cell:
        q_index, r_index = divmod(bit_length - 1, self.stride)
        return Cell(self.qs[q_index], self.rs[r_index])


@functools.lru_cache(maxsize=256)
def _frame(qs: range, rs: range) -> Frame:
    return Frame(qs, rs)


def _range_around(coordinates: Sequence[int]) -> range:
    """Returns a range with room on both sides. Its ends are multiples of six, so that a few frames serve every game."""
    return range((min(coordinates) - 3) // 6 * 6, (max(coordinates) + 9) // 6 * 6)


class Cluster(NamedTuple):
    """The cells that hold tiles, and what follows from them. Each `int` is a set of bits of the frame."""

    frame: Frame
    tiles: int
    shore: int
    """The empty cells that touch a tile."""
    touching_one: int
    """The empty cells that touch exactly one tile."""
    loose: int
    """The tiles whose neighbours form one unbroken run. Lifting one of these cannot split the shape."""
    has_hole: bool

    @staticmethod
    def of(cells: Collection[Cell]) -> Cluster:
        qs, rs = zip(*cells, strict=True)
        frame = _frame(_range_around(qs), _range_around(rs))
        return _cluster_of_bits(frame, sum([frame.bit[cell] for cell in cells]))

    def moved(self, source: Cell, target: Cell, cells: Collection[Cell]) -> Cluster:
        """Returns the cluster after a move. `cells` is where all the tiles then lie."""
        frame = self.frame
        target_bit = frame.bit[target]
        if target_bit & frame.interior:
            return _cluster_of_bits(frame, self.tiles ^ frame.bit[source] ^ target_bit)
        return Cluster.of(cells)

    def would_split(self, cell: Cell) -> bool:
        """Returns whether lifting that tile would split the shape."""
        tile = self.frame.bit[cell]
        if tile & self.loose:
            return False
        # The tile joins two runs of neighbours. Only a path round a hole can join them as well.
        if not self.has_hole:
            return True
        rest = self.tiles ^ tile
        reached = 0
        grown = rest & -rest  # The search starts from the lowest bit.
        while grown != reached:
            reached = grown
            grown = (reached | self.frame.touching(reached)) & rest
        return reached != rest

    def can_land(self, target: Cell, lifted: Cell | None) -> bool:
        """Returns whether the cell is empty and touches a tile other than the one that is lifted."""
        frame = self.frame
        if target.q not in frame.qs or target.r not in frame.rs:
            return False
        landings = self.shore
        if lifted is not None:
            landings ^= self.touching_one & frame.neighbours[lifted]
        return bool(frame.bit[target] & landings)


def _cluster_of_bits(frame: Frame, tiles: int) -> Cluster:
    # This runs for every move. It writes "a without b" as `a ^ (a & b)`, since `~` makes slow negative numbers.

    # For each direction of the compass, the cells that have a tile on that side.
    stride = frame.stride
    e = tiles >> stride
    se = tiles >> 1
    sw = se << stride
    w = tiles << stride
    nw = tiles << 1
    ne = nw >> stride

    # The six sides are taken in three pairs.
    pair_1 = e | se
    pair_2 = sw | w
    pair_3 = nw | ne
    shore = (pair_1 | pair_2 | pair_3 | tiles) ^ tiles
    touching_several = (e & se) | (sw & w) | (nw & ne) | (pair_1 & pair_2) | ((pair_1 | pair_2) & pair_3)
    touching_one = shore ^ (shore & touching_several)

    # A run of neighbours ends at a side that has a tile where the next side has none. The two sides of a pair
    # cannot both end a run, so one number serves for each pair.
    ends_1 = pair_1 ^ (se & sw)
    ends_2 = pair_2 ^ (w & nw)
    ends_3 = pair_3 ^ (ne & e)
    several_runs = (ends_1 & ends_2) | ((ends_1 | ends_2) & ends_3)
    loose = tiles ^ (tiles & several_runs)

    # By Euler's formula for a shape in one piece, tiles - edges + corners = 1 - holes. An edge is where two tiles
    # touch, and a corner is where three meet.
    edges = (tiles & e).bit_count() + (tiles & se).bit_count() + (tiles & sw).bit_count()
    corners = (tiles & e & se).bit_count() + (tiles & se & sw).bit_count()
    has_hole = tiles.bit_count() + corners <= edges

    # This takes half as long as calling `Cluster(...)`.
    return tuple.__new__(Cluster, (frame, tiles, shore, touching_one, loose, has_hole))
