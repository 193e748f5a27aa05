"""Join your two sides of the board: the first player top and bottom, the second left and right."""

import attrs

import playmat
from playmat.scene import HEX_STEPS, Badge, Colour, Gesture, Scene, Spot, Tile

SIZE = 7
CELLS = [(q, r) for r in range(SIZE) for q in range(SIZE)]
COLOURS = [Colour("red", (230, 70, 60), (255, 0, 0), 0), Colour("blue", (60, 140, 240), (0, 0, 255), 1)]


@attrs.frozen
class Claim(playmat.Action):
    q: int
    r: int

    def apply(self, step, seat):
        step.table = (*step.table, ((self.q, self.r), seat))
        step.next_turn()


@attrs.frozen
class Swap(playmat.Action):
    """The second player may take over the first stone."""

    def allowed(self, state, seat):
        return len(state.table) == 1 and seat == 1

    def apply(self, step, seat):
        (((q, r), _),) = step.table
        step.table = (((r, q), seat),)
        step.next_turn()


game = playmat.Game("hex", players=2, actions=[Claim, Swap])


@playmat.rule
def set_up():
    return ()


@playmat.rule
def actions(state):
    taken = dict(state.table)
    return [Claim(*cell) for cell in CELLS if cell not in taken]


@playmat.rule
def outcome(state):
    for seat in (0, 1):
        own = {cell for cell, owner in state.table if owner == seat}
        reached = [cell for cell in own if cell[1 - seat] == 0]
        for q, r in reached:
            reached += [cell for cell in ((q + x, r + y) for x, y in HEX_STEPS) if cell in own and cell not in reached]
        if any(cell[1 - seat] == SIZE - 1 for cell in reached):
            return playmat.Result([seat], "joined")
    return None


@playmat.rule
def scene(state):
    taken = dict(state.table)
    stones = [Tile(f"stone-{q},{r}", (q, r), (COLOURS[seat],) * 6) for (q, r), seat in state.table]
    spots = [Spot(f"spot-{q},{r}", (q, r)) for q, r in CELLS if (q, r) not in taken]
    presses = [Gesture(state.turn, "claim {} {}".format(*spot.cell), spot.id) for spot in spots]
    return Scene(
        (*stones, *spots), tuple(presses), (Badge(0, "top to bottom", COLOURS[0]), Badge(1, "across", COLOURS[1]))
    )
