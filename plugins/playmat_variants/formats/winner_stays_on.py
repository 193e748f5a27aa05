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
    tally = Tally()
    holder, *queue = entrants
    games = 0
    ties = 0
    goal = f"First to {playmat.counted(options.wins, 'win')}"
    while max(tally.won.values(), default=0) < options.wins and ties < options.ties:
        games += 1
        challenger = queue.pop(0)
        names = (challenger, holder)
        result = yield Fixture(names, f"Game {games}", standings=_standings(goal, tally, entrants, names))
        winner = tally.add(names, result)
        if winner is None:
            ties += 1
        if winner == holder:
            queue.append(challenger)
        else:
            # After a tie too, whoever has been on for longer makes way.
            queue.append(holder)
            holder = challenger

    drawn = random.shuffled(entrants)
    first, second, *_ = _most_wins_first(tally, drawn)
    title = "Final table, won by lot" if tally.won[first] == tally.won[second] else "Final table"
    return Standing(first, standings=_standings(title, tally, drawn))


def _most_wins_first(tally: Tally, names: tuple[str, ...]) -> list[str]:
    return sorted(names, key=lambda name: tally.won[name], reverse=True)


def _standings(title: str, tally: Tally, names: tuple[str, ...], playing: tuple[str, ...] = ()) -> Standings:
    rows = tuple((name, str(tally.played[name]), str(tally.won[name])) for name in _most_wins_first(tally, names))
    return Standings(title, ("Played", "Won"), rows, playing)
