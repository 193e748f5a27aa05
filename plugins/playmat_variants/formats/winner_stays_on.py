"""The winner stays at the table, and the loser goes to the back of the queue."""

from collections.abc import Generator

import attrs

import playmat
from playmat import Dice, Fixture, Result, Standing
from playmat.scene import Standings
from playmat_variants.formats.tally import Tally


@attrs.frozen
class Options:
    wins: int = playmat.option(3, "Wins to be champion", least=1, most=99)
    ties: int = playmat.option(10, "Most ties", least=1, most=99)


variant = playmat.Variant(
    "winner-stays-on",
    title="Winner stays on",
    options=Options,
    players=range(2, 65),
    seats=2,
    conflicts=["league", "tournament"],
)


@playmat.rule
def series(entrants: tuple[str, ...], random: Dice, options: Options) -> Generator[Fixture, Result, Standing]:
    tally, (holder, *queue), games, ties = Tally(), entrants, 0, 0

    def standings(title: str, order: tuple[str, ...], current: tuple[str, ...] = ()) -> Standings:
        names = sorted(order, key=lambda name: -tally.won[name])
        rows = tuple((name, str(tally.played[name]), str(tally.won[name])) for name in names)
        return Standings(title, ("Played", "Won"), rows, current)

    goal = f"First to {options.wins} win{'s' * (options.wins > 1)}"
    while max(tally.won.values(), default=0) < options.wins and ties < options.ties:
        names, games = (queue.pop(0), holder), games + 1  # The challenger has the first seat.
        winner = tally.add(names, (yield Fixture(names, f"Game {games}", standings=standings(goal, entrants, names))))
        ties += winner is None
        holder = winner or names[0]  # After a tie, whoever has been on for longer makes way.
        queue += [name for name in names if name != holder]
    lots = random.shuffled(entrants)
    first, second, *_ = sorted(lots, key=lambda name: -tally.won[name])
    how = ", won by lot" if tally.won[first] == tally.won[second] else ""
    return Standing(first, standings=standings(f"Final table{how}", lots))
