"""The points that a bot takes in a hand of Hearts against three `random` bots, level with them or far behind.

python benchmarks/bots_hearts.py [--bot NAME] [--behind POINTS] [--hands N] [--first-seed N]

Each seed is one deal, with its pass to the left. The bot's seat goes round with the seed.
"""

import argparse
import math
import statistics
import time

import playmat
from playmat_hearts import HandScored

SEATS = 4


def play_hand(bot: str, behind: int, seed: int) -> tuple[int, float]:
    """Returns the bot's points, and the mean points of the others."""
    seat = seed % SEATS
    players = [playmat.Player(f"Random {number}", "random") for number in range(SEATS)]
    players[seat] = playmat.Player("Ours", bot)
    position = playmat.new_match("hearts", SEATS, seed=seed).position()
    position["totals"][seat] = behind
    contest = playmat.Contest(playmat.Setup("hearts", players, seed=seed, position=position))
    scored = []
    contest.bus.subscribe(HandScored, scored.append)
    while not scored:
        contest.advance(700)
    others = list(scored[0].points)
    own = others.pop(seat)
    return own, statistics.mean(others)


def with_interval(values: list[float]) -> str:
    """Returns the mean and its 95% interval, by the normal approximation."""
    margin = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.mean(values):.1f} ± {margin:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--behind", type=int, default=0)
    parser.add_argument("--hands", type=int, default=12)
    parser.add_argument("--first-seed", type=int, default=1000)
    arguments = parser.parse_args()
    hands = []
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.hands):
        own, others = play_hand(arguments.bot, arguments.behind, seed)
        print(f"seed {seed}: {own} against {others:.1f}", flush=True)
        hands.append((own, others))
    print(
        f"{arguments.bot}, {arguments.behind} behind: {with_interval([own for own, _ in hands])} points a hand, "
        f"against {with_interval([others for _, others in hands])}; "
        f"{with_interval([others - own for own, others in hands])} fewer; "
        f"{time.process_time() / len(hands):.1f} s a hand"
    )


if __name__ == "__main__":
    main()
