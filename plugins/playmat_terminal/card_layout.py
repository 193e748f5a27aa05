"""Where piles, hands and their owners' names go: in bands from top to bottom, with the largest cards that fit."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

import attrs

from playmat.scene import Hand, Pile, Point
from playmat_terminal.canvas import Rect

Stack = Pile | Hand
Size = tuple[int, int]
Bands = list[list[Stack]]

_SIZES = ((17, 9), (13, 7), (11, 6), (9, 5), (7, 5), (9, 4), (7, 4), (5, 5), (5, 4), (7, 3), (5, 3))
_CRAMPED = ((3, 3), (5, 2), (3, 2))
_INDEX_WIDTH = 3  # What must show of a card in a fan: its edge, and a rank such as 10.
_HIDDEN_STEPS = (0.2, 2)
_NAME_WIDTH = 13
_GAP = 3  # Between seats, and between piles.
_CARD_HEIGHT, _CARD_PITCH = 1.4, 1.16  # In table units.


@attrs.define
class _Block:
    """A stack at one size of card: how many cards lie in each of its rows, and how far apart."""

    stack: Stack
    rows: list[int]
    card_width: int
    least_width: int
    steps: tuple[float, float]
    """The least and the most columns from one card to the next."""
    is_hidden: bool
    step: float = 0

    @property
    def width(self) -> int:
        return max(self.least_width, self.span)

    @property
    def span(self) -> int:
        return int((max(self.rows) - 1) * self.step) + self.card_width

    def wrap(self) -> None:
        cards, rows = sum(self.rows), len(self.rows) + 1
        self.rows = [(cards + rows - 1 - row) // rows for row in range(rows)]


class CardLayout:
    """Under each row of cards is a row for their keys. `labels` has the width that a pile's label needs."""

    def __init__(self, stacks: Sequence[Stack], area: Rect, labels: Mapping[str, int], may_fan: bool) -> None:
        self._area, self._labels, self._may_fan = area, labels, may_fan
        xs = [x for stack in stacks for x, _ in _places(stack)]
        self._middle = (min(xs) + max(xs)) / 2
        self._named = {stack.seat: stack.id for stack in sorted(stacks, key=lambda stack: isinstance(stack, Hand))}
        """For each seat, the stack that its name goes with: its hand, if it has one."""
        self.cards: dict[str, list[Rect]] = {}
        """For each stack, the box of each slot."""
        self.names: dict[int, Rect] = {}
        self.fits = any(self._try(*plan, beside) for plan in _plans(stacks, area.width) for beside in (False, True))

    def _try(self, bands: Bands, size: Size, names_beside: bool) -> bool:
        self.cards, self.names = {}, {}
        area, heights, fits = self._area, [], True
        for number, band in enumerate(bands):
            blocks = [self._block(stack, size[0]) for stack in band]
            named = [stack.seat for stack in band if stack.seat is not None and self._named[stack.seat] == stack.id]
            beside = names_beside and len(named) == 1 and band[0].seat == named[0]
            room = area._replace(x=_NAME_WIDTH, width=area.width - _NAME_WIDTH) if beside else area._replace(x=0)
            if not _squeeze(blocks, room.width):
                fits = False
            heights.append(self._place(blocks, room, size, named, beside, is_upper=2 * number < len(bands)))
        spare = area.height - sum(heights)
        gap = max(0, min(spare // (len(bands) + 1), 3))
        top = area.y + max(0, spare - gap * (len(bands) - 1) + 1) // 2
        for band, height in zip(bands, heights, strict=True):
            self._shift(band, area.x, top)
            top += height + gap
        return fits and spare >= 0

    def _block(self, stack: Stack, width: int) -> _Block:
        places, apart = _places(stack), width + 1
        is_fan = any(math.dist(place, following) < 1 for place, following in pairwise(places))
        may_fan = isinstance(stack, Hand) and (is_fan or self._may_fan)
        is_hidden = may_fan and isinstance(stack, Hand) and not any(card and card.face for card in stack.cards)
        rows = [len(list(row)) for _, row in groupby(places, key=lambda place: round(place[1] / _CARD_HEIGHT))]
        if is_fan or is_hidden or max(rows) == 1:
            rows = [len(places)]
        if is_hidden:
            steps = _HIDDEN_STEPS
        elif may_fan:
            steps = _INDEX_WIDTH, apart
        else:
            steps = apart, apart
        return _Block(stack, rows, width, self._labels.get(stack.id, 0), steps, is_hidden)

    def _place(
        self, blocks: list[_Block], room: Rect, size: Size, named: list[int], beside: bool, is_upper: bool
    ) -> int:
        """Lays a band out from row 0. Returns its height."""
        only_backs = is_upper and all(block.is_hidden for block in blocks)
        width, height = size[0], max(2, size[1] // 2) if only_backs else size[1]
        name_rows = 1 if named and not beside else 0
        top, down = name_rows if is_upper else 0, height + 1
        bottom = top + down * max(len(block.rows) for block in blocks)
        groups = _groups(blocks)
        widths = [sum(block.width + 1 for block in group) - 1 for group in groups]
        wanted = [self._column(group, width) for group in groups]
        for index, (group, left) in enumerate(zip(groups, _spread(wanted, widths, room), strict=True)):
            if (seat := group[0].stack.seat) in named and seat is not None:
                share = max(widths[index], (room.width - 1) // len(groups))
                row = Rect(left + (widths[index] - share) // 2, 0 if is_upper else bottom, share, 1)
                row = row._replace(x=max(0, min(row.x, room.right - share)))
                self.names[seat] = Rect(max(0, left - 19), 0, min(left, 19) - 1, max(2, height)) if beside else row
            for block in group:
                inset = (block.width - block.span) // 2
                self.cards[block.stack.id] = [
                    Rect(left + inset + int(slot * block.step), top + row * down, width, height)
                    for row, slots in enumerate(block.rows)
                    for slot in range(slots)
                ]
                left += block.width + 1
        return bottom if is_upper else bottom + name_rows

    def _column(self, group: list[_Block], card_width: int) -> float:
        """Returns the column at which the scene would have the group's middle."""
        xs = [x for block in group for x, _ in _places(block.stack)]
        return self._area.width / 2 + ((min(xs) + max(xs)) / 2 - self._middle) * (card_width + 1) / _CARD_PITCH

    def _shift(self, band: list[Stack], across: int, down: int) -> None:
        for stack in band:
            self.cards[stack.id] = [rect.moved(across, down) for rect in self.cards[stack.id]]
            if stack.seat in self.names and stack.seat is not None and self._named[stack.seat] == stack.id:
                self.names[stack.seat] = self.names[stack.seat].moved(across, down)


def _plans(stacks: Sequence[Stack], width: int) -> Iterator[tuple[Bands, Size]]:
    """Yields layouts to try, best first. The scene's own is kept for as long as the cards can be read."""
    bands = _bands(stacks)
    plans = [bands] if (merged := _with_one_middle(bands)) == bands else [bands, merged]
    yield from ((plan, size) for size in _SIZES for plan in plans)
    for size in (*_SIZES[-2:], *_CRAMPED):
        yield from ((plan, size) for plan in (*plans, _by_owner(bands, max(1, width // (size[0] + _GAP)))))


def _bands(stacks: Sequence[Stack]) -> Bands:
    bands: Bands = []
    for stack in sorted(stacks, key=lambda stack: _centre(stack)[1]):
        # A pile in the middle is not to be taken for one of a seat's cards.
        is_alike = bool(bands) and (stack.seat is None) == (bands[-1][0].seat is None)
        if not bands or _centre(stack)[1] - _centre(bands[-1][0])[1] > (1.2 if is_alike else 0.6):
            bands.append([])
        bands[-1].append(stack)
    return [sorted(band, key=_centre) for band in bands]


def _with_one_middle(bands: Bands) -> Bands:
    """A few piles in the middle may as well lie in one row."""
    middle = [band for band in bands if all(stack.seat is None for stack in band)]
    piles = sorted((stack for band in middle for stack in band), key=_centre)
    if middle == bands or not 0 < len(piles) <= 5:
        return bands
    return [piles if band is middle[0] else band for band in bands if band not in middle[1:]]


def _by_owner(bands: Bands, most: int) -> Bands:
    stacks = [stack for band in bands for stack in band]
    seats = dict.fromkeys(stack.seat for stack in stacks)
    rows = [[stack for stack in stacks if stack.seat == seat] for seat in seats]
    return [row[start : start + most] for row in rows for start in range(0, len(row), most)]


def _groups(blocks: list[_Block]) -> list[list[_Block]]:
    """A seat's stacks stay together, and each pile in the middle is by itself."""
    runs = groupby(blocks, key=lambda block: block.stack.id if block.stack.seat is None else block.stack.seat)
    return [list(run) for _, run in runs]


def _squeeze(blocks: list[_Block], width: int) -> bool:
    """Closes the fans until the band fits, and failing that wraps its widest hand. Returns whether it fits."""
    gaps = len(blocks) - 1 + (_GAP - 1) * (len(_groups(blocks)) - 1)
    while True:
        for step in (*range(blocks[0].card_width + 1, 0, -1), 0.5, 0):
            for block in blocks:
                block.step = max(block.steps[0], min(step, block.steps[1]))
            if sum(block.width for block in blocks) + gaps <= width:
                return True
        widest = max(blocks, key=lambda block: block.width)
        if max(widest.rows) <= 3:
            return False
        widest.wrap()


def _spread(wanted: list[float], widths: list[int], room: Rect) -> list[int]:
    """Returns the left edge of each group, with its middle as near as possible to the wanted column."""
    before = [sum(widths[:index]) + _GAP * index for index in range(len(widths))]
    # Groups that would overlap are pooled, and share the error.
    pools: list[list[float]] = []
    for middle, width, taken in zip(wanted, widths, before, strict=True):
        pools.append([middle - width / 2 - taken])
        while len(pools) > 1 and sum(pools[-2]) / len(pools[-2]) > sum(pools[-1]) / len(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    starts = [math.floor(sum(pool) / len(pool) + 0.501) for pool in pools for _ in pool]
    last = room.right - before[-1] - widths[-1]
    return [max(room.x, min(start, last)) + taken for start, taken in zip(starts, before, strict=True)]


def _places(stack: Stack) -> Sequence[Point]:
    return (stack.at,) if isinstance(stack, Pile) else stack.places


def _centre(stack: Stack) -> Point:
    xs, ys = zip(*_places(stack), strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
