"""Cards turn over by themselves. Call snap when two in a row are alike, and win the pile."""

from typing import NamedTuple

import attrs

import playmat
from playmat.scene import Badge, Card, Colour, Face, Glyph, Pile, Scene

TURN_MS = 1200
BLOCK = Glyph("block", (((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)),), "■")
GREEN = Colour("green", (16, 150, 110), (0, 255, 0))


class Table(NamedTuple):
    stock: tuple
    pile: tuple
    won: tuple


@attrs.frozen
class Snap(playmat.Action):
    def allowed(self, state):
        pile = state.table.pile
        return len(pile) > 1 and pile[-1] % 4 == pile[-2] % 4

    def apply(self, step, seat):
        table = step.table
        won = tuple(count + len(table.pile) * (one == seat) for one, count in enumerate(table.won))
        step.table = Table(table.stock, (), won)


game = playmat.Game("snap", players=[2, 3, 4], real_time=True, secrets=True, actions=[Snap])


@playmat.rule
def set_up(step):
    step.start_timer("turn", TURN_MS)
    return Table(step.random.shuffled(range(24)), (), (0,) * step.seats)


@playmat.rule
def on_timer(step):
    stock, pile, won = step.table
    if stock:
        step.table = Table(stock[1:], (*pile, stock[0]), won)
        step.start_timer("turn", TURN_MS)
    else:
        step.end([seat for seat, count in enumerate(won) if count == max(won)], "most-cards")


@playmat.rule
def view(state):
    return {"pile": list(state.table.pile), "won": list(state.table.won)}


@playmat.rule
def disguise(step):
    step.table = step.table._replace(stock=step.random.shuffled(step.table.stock))


@playmat.rule
def scene(state):
    stock, pile, won = state.table
    tops = tuple(Card(f"card-{card}", Face(BLOCK, GREEN, card % 4 + 1), "stock") for card in pile[-2:])
    piles = (
        Pile("stock", (-0.7, 0), len(stock), (Card("back"),) if stock else ()),
        Pile("pile", (0.7, 0), len(pile), tops),
    )
    return Scene(piles, badges=tuple(Badge(seat, f"{count} won") for seat, count in enumerate(won)))
