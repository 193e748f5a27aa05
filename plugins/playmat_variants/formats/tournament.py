"""Play off in pairs, and the winners go on until one is left."""

from collections.abc import Generator

import attrs

import playmat
from playmat import Dice, Fixture, Result, Standing
from playmat.scene import Bracket, Pairing
from playmat_variants.formats.tally import sole_winner

_ROUND_TITLES = {1: "Final", 2: "Semi-finals", 4: "Quarter-finals"}
"""The rounds that have names, by their number of pairings."""


@attrs.frozen
class Options:
    best_of: int = playmat.option(3, "Best of", least=1, most=99)
    ties: int = playmat.option(5, "Most ties in a pairing", least=1, most=99)

    def __attrs_post_init__(self) -> None:
        if self.best_of % 2 == 0:
            raise playmat.SetupError(f"must be an odd number, got {self.best_of}", option="tournament.best_of")


variant = playmat.Variant(
    "tournament", title="Knock-out tournament", options=Options, players=range(2, 257), seats=2, needed_by=["blink"]
)


@playmat.rule
def series(entrants: tuple[str, ...], random: Dice, options: Options) -> Generator[Fixture, Result, Standing]:
    rounds = [_first_round(random.shuffled(entrants))]
    while len(rounds[-1]) > 1:
        rounds.append([Pairing((None, None))] * (len(rounds[-1]) // 2))
    titles = tuple(_ROUND_TITLES.get(len(pairings), f"Round of {2 * len(pairings)}") for pairings in rounds)

    def bracket(current: tuple[int, int] | None) -> Bracket:
        return Bracket(tuple(tuple(pairings) for pairings in rounds), titles, current)

    def record(round_number: int, index: int, pairing: Pairing) -> None:
        """Puts the pairing in the bracket, and its winner, if it has one, in the next round."""
        pairings = rounds[round_number]
        pairings[index] = pairing
        if pairing.winner and round_number + 1 < len(rounds):
            next_index = index // 2
            upper, lower = pairings[2 * next_index], pairings[2 * next_index + 1]
            rounds[round_number + 1][next_index] = Pairing((upper.winner, lower.winner))

    # Those with a bye are shown in the second round from the start.
    for index, pairing in enumerate(rounds[0]):
        record(0, index, pairing)
    for round_number, pairings in enumerate(rounds):
        for index, pairing in enumerate(pairings):
            games = 0
            while not pairing.winner:
                games += 1
                names = tuple(str(name) for name in pairing.names)
                if games % 2 == 0:
                    names = tuple(reversed(names))  # The two take turns to have the first seat.
                title = f"{titles[round_number].removesuffix('s')}, game {games}"
                result = yield Fixture(names, title, bracket((round_number, index)))
                pairing = _after_game(pairing, sole_winner(names, result), games, random, options)
                record(round_number, index, pairing)
    final = rounds[-1][0]
    return Standing(str(final.winner), bracket(None))


def _first_round(drawn: tuple[str, ...]) -> list[Pairing]:
    """Returns the first pairings. All the byes are in this round, spread over the bracket as evenly as they can be."""
    pairing_count = 1
    while 2 * pairing_count < len(drawn):
        pairing_count *= 2
    byes = 2 * pairing_count - len(drawn)

    names = iter(drawn)
    pairings = []
    byes_given = 0
    for number in range(1, pairing_count + 1):
        name = next(names)
        byes_due = number * byes // pairing_count
        if byes_given < byes_due:
            pairings.append(Pairing((name,), winner=name))
            byes_given += 1
        else:
            pairings.append(Pairing((name, next(names))))
    return pairings


def _after_game(pairing: Pairing, winner: str | None, games: int, random: Dice, options: Options) -> Pairing:
    """Returns the pairing with one more game counted, and with its winner if that settles it."""
    wins = tuple(won + 1 if name == winner else won for name, won in zip(pairing.names, pairing.wins, strict=True))
    ties = games - sum(wins)
    leader = pairing.names[wins.index(max(wins))]
    if max(wins) > options.best_of // 2:
        return Pairing(pairing.names, wins, leader)
    if ties < options.ties:
        return Pairing(pairing.names, wins)
    if wins[0] != wins[1]:
        return Pairing(pairing.names, wins, leader, f"after {options.ties} ties")
    return Pairing(pairing.names, wins, random.choice(pairing.names), "by lot")
