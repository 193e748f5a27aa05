"""Where piles and hands go, with the largest cards that leave none on top of another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from playmat.scene import Hand, Pile, Point
from playmat_terminal.canvas import Box

Stack = Pile | Hand
Size = tuple[int, int]

_SIZES = ((13, 7), (9, 5), (7, 5), (5, 5), (9, 4), (7, 4), (7, 3), (5, 3), (3, 3), (5, 2), (3, 2))


class CardLayout:
    """The box of each pile and hand. Under each is a row for its keys or its size."""

    def __init__(self, stacks: Sequence[Stack], area: Box) -> None:
        self._stacks = stacks
        # The rows at the top and the bottom are for names.
        self._area = Box(area.x, area.y + 1, area.width, area.height - 2)
        self.fits = any(self._try(places, size) for places in self._plans() for size in _SIZES)

    def card(self, stack: Stack, slot: int = 0) -> Box:
        box, (width, height) = self.boxes[stack.id], self._size
        return Box(box.x + slot * (width + 1), box.y, width, height)

    def name_box(self, seat: int, at: Point, width: int) -> Box | None:
        """The row for a seat's badge: above or below its cards, as the scene has it."""
        own = [stack for stack in self._stacks if stack.seat == seat]
        if not own:
            return None
        boxes = [self.boxes[stack.id] for stack in own]
        left, right = min(box.x for box in boxes), max(box.right for box in boxes) - 1
        above = self._in_rows or at[1] < _places(own[0])[0][1]
        y = min(box.y for box in boxes) - 1 if above else max(box.bottom for box in boxes)
        width = min(width, max(right - left + 2, self._area.width // 3))
        return Box((left + right - width) // 2, y, width, 1).moved_into(self._area._replace(y=y, height=1))

    def _plans(self) -> Iterator[dict[str, Sequence[Point]]]:
        """The places that the scene gives, and failing those a row for each seat."""
        self._in_rows = False
        yield {stack.id: _places(stack) for stack in self._stacks}
        self._in_rows = True
        rows: dict[str, Sequence[Point]] = {}
        owners = list(dict.fromkeys(stack.seat for stack in self._stacks))
        for row, owner in enumerate(owners):
            left = 0
            for stack in (stack for stack in self._stacks if stack.seat == owner):
                rows[stack.id] = [(1.2 * (left + slot), 2.0 * row) for slot in range(len(_places(stack)))]
                left += len(rows[stack.id])
        yield rows

    def _try(self, places: dict[str, Sequence[Point]], size: Size) -> bool:
        self._size, area, (width, height) = size, self._area, size
        xs, ys = ([point[axis] for points in places.values() for point in points] for axis in (0, 1))
        across = min((area.width - width) / max(max(xs) - min(xs), 1), (width + 1) / 1.1)
        down = min((area.height - height - 1) / max(max(ys) - min(ys), 1), (height + 2) / 1.8)
        self.boxes: dict[str, Box] = {}
        for name, points in places.items():
            x = (points[0][0] + points[-1][0] - max(xs) - min(xs)) / 2 * across + area.x + area.width / 2
            y = (points[0][1] - (max(ys) + min(ys)) / 2) * down + area.y + area.height / 2
            span = len(points) * (width + 1)
            box = Box(int(x - span / 2 + 1), int(y - height / 2), span, height + 1)
            self.boxes[name] = box.moved_into(area._replace(width=area.width + 1))
        for pile in (stack for stack in self._stacks if stack.seat is None):
            self._nudge(pile.id)
        boxes = [box._replace(height=box.height + self._in_rows) for box in self.boxes.values()]
        return all(box.width <= area.width + 1 and box.height <= area.height for box in boxes) and not any(
            one.overlaps(other) for one, other in combinations(boxes, 2)
        )

    def _nudge(self, name: str) -> None:
        """A pile that is a row out of place matters less than smaller cards would."""
        box, others = self.boxes[name], [box for other, box in self.boxes.items() if other != name]
        near = (box._replace(y=box.y + rows).moved_into(self._area) for rows in (-1, 1))
        self.boxes[name] = next((one for one in (box, *near) if not any(map(one.overlaps, others))), box)


def _places(stack: Stack) -> Sequence[Point]:
    return (stack.at,) if isinstance(stack, Pile) else stack.places
