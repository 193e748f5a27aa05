"""Whether a slow link loses a race: Blink between equal modelled players at round trips of 20 and 150 ms.

    python benchmarks/web_fairness.py [--games N] [--no-equalising]

Each game is a served table with `no-guessing`, as the start screen sets it up. Messages go through the real parser,
lobby, equaliser, viewers and encoder, on virtual time, so the figures do not depend on this computer. Each message's
delay varies by a fifth either way, and one in fifty takes up to 60 ms more. The links change seats from game to game.
A play is punished if `no-guessing` keeps its player out; the players (tests/web/racer.py) only play what they saw fit.
"""

import argparse
import math
import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from web.racer import Racer
from web.virtual import VirtualTable

FAST_MS, SLOW_MS = 20, 150


def link(round_trip, dice):
    """Returns a function that gives the delay of each message, one way."""

    def delay_ms():
        delay = round_trip / 2 * dice.uniform(0.8, 1.2)
        if dice.random() < 0.02:
            delay += dice.uniform(0, 60)
        return delay

    return delay_ms


def race(number, folder, equalising):
    dice, slow = random.Random(number), number % 2
    table = VirtualTable(folder / str(number), "blink", variants=["no-guessing"], seed=number)
    phones = table.seated(*(link(SLOW_MS if seat == slow else FAST_MS, dice) for seat in range(2)))

    def ping():
        for phone in phones:
            phone.ping()
        table.at(table.now + 2000, ping)

    if equalising:
        ping()
    racers = [Racer(phone, dice, lambda: table.now, table.at) for phone in phones]
    for phone, racer in zip(phones, racers, strict=True):
        phone.on_message = racer.look
    table.run_until(lambda: phones[0].is_over)
    table.served.close()
    winners, answers = phones[0].view["winners"], racers[0].answers + racers[1].answers
    won = 0.5  # A tie, or a game with no winner, counts half.
    if len(winners) == 1:
        won = 1 if slow in winners else 0
    return Counter(won=won, punished=answers["not-made"], made=answers[None], sent=answers.total(), ms=table.now)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--no-equalising", action="store_true", help="judge plays in their order of arrival")
    arguments = parser.parse_args()
    games, total = arguments.games, Counter()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PLAYMAT_HOME"] = folder
        for number in range(games):
            total.update(race(number, Path(folder), not arguments.no_equalising))
    share = total["won"] / games
    margin = 1.96 * math.sqrt(share * (1 - share) / games)
    print(f"the slow link wins {share:.1%} of {games} games, within {margin:.1%} (target: 47 to 53%)")
    print(f"honest plays punished: {total['punished'] / games:.3f} a game (target: at most 0.1)")
    print(f"plays that bounce: {1 - total['made'] / total['sent']:.1%}")
    print(f"a player's pace: {2 * total['ms'] / total['made'] / 1000:.2f} s a card, countdowns and stalls included")


if __name__ == "__main__":
    main()
