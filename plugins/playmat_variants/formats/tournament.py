"""Play off in pairs, and the winners go on until one is left."""

from collections.abc import Generator, Iterator

import attrs

import playmat
from playmat import Dice, Fixture, Result, Standing
from playmat.scene import Bracket, Pairing


@attrs.frozen
class Options:
    best_of: int = playmat.option(3, "Best of", least=1, most=99)
    ties: int = playmat.option(5, "Most ties in a pairing", least=1, most=99)

    def __attrs_post_init__(self) -> None:
        if self.best_of % 2 == 0:
            raise ValueError(f"best_of must be an odd number, got {self.best_of}")


variant = playmat.Variant(
    "tournament", title="Knock-out tournament", options=Options, players=range(2, 257), seats=2, needed_by=["blink"]
)


@playmat.rule
def series(entrants: tuple[str, ...], random: Dice, options: Options) -> Generator[Fixture, Result, Standing]:
    rounds = [_first_round(random.shuffled(entrants))]
    while len(rounds[-1]) > 1:
        rounds.append([Pairing((None, None))] * (len(rounds[-1]) // 2))
    titles = tuple(
        {1: "Final", 2: "Semi-finals", 4: "Quarter-finals"}.get(len(one), f"Round of {2 * len(one)}") for one in rounds
    )

    def bracket(current: tuple[int, int] | None) -> Bracket:
        return Bracket(tuple(map(tuple, rounds)), titles, current)

    def record(number: int, index: int, pairing: Pairing) -> None:
        rounds[number][index] = pairing
        if pairing.winner and number + 1 < len(rounds):
            feeders = rounds[number][index // 2 * 2 :][:2]
            rounds[number + 1][index // 2] = Pairing(tuple(feeder.winner for feeder in feeders))

    for index, pairing in enumerate(rounds[0]):
        record(0, index, pairing)
    for number, pairings in enumerate(rounds):
        for index, pairing in enumerate(pairings):
            games = 0
            while not pairing.winner:
                names = tuple(map(str, pairing.names))[:: -1 if games % 2 else 1]
                games += 1
                title = f"{titles[number].removesuffix('s')}, game {games}"
                result = yield Fixture(names, title, bracket((number, index)))
                winner = names[result.winners[0]] if len(result.winners) == 1 else None
                pairing = _scored(pairing, winner, games, random, options)
                record(number, index, pairing)
    return Standing(str(rounds[-1][0].winner), bracket(None))


def _first_round(drawn: tuple[str, ...]) -> list[Pairing]:
    """Byes go by lot, are all in this round, and are spread over the bracket as evenly as they can be."""
    boxes = 2 ** (len(drawn) - 1).bit_length() // 2
    byes, names = 2 * boxes - len(drawn), iter(drawn)

    def box(index: int, names: Iterator[str]) -> Pairing:
        name = next(names)
        is_bye = (index + 1) * byes // boxes > index * byes // boxes
        return Pairing((name,), winner=name) if is_bye else Pairing((name, next(names)))

    return [box(index, names) for index in range(boxes)]


def _scored(pairing: Pairing, winner: str | None, games: int, random: Dice, options: Options) -> Pairing:
    wins = tuple(won + (name == winner) for name, won in zip(pairing.names, pairing.wins, strict=True))
    leader = pairing.names[wins.index(max(wins))]
    if max(wins) > options.best_of // 2:
        return Pairing(pairing.names, wins, leader)
    if games - sum(wins) < options.ties:
        return Pairing(pairing.names, wins)
    if wins[0] != wins[1]:
        return Pairing(pairing.names, wins, leader, f"after {options.ties} ties")
    return Pairing(pairing.names, wins, random.choice(pairing.names), "by lot")
