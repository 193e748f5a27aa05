"""What the lab's looking over each game costs, as processor time beside the same games played plainly."""

import argparse
import time

import attrs

import playmat
from playmat_lab.tally import Tally
from playmat_lab.trial import Trial

ROUNDS = 5
CASES = [
    ("blink", "normal", 2, {"house_rules": ["Stars go on anything."]}, 40),
    ("snakes-and-ladders", "normal", 2, {"variants": ["bumping"]}, 20),
    ("crazy-eights", "normal@40", 2, {"variants": ["twos-stack"]}, 6),
    ("hearts", "random", 4, {"variants": ["omnibus"]}, 2),
    ("paintbrush", "normal@40", 2, {"variants": ["wet-paint"]}, 2),
]


def seconds(trial: Trial, games: int) -> float:
    tally = Tally(trial.setups[0], rotate=False)
    start = time.process_time()
    batch = trial.play(range(games))
    for (outcome,) in batch.games:
        tally.add(outcome)
    if batch.failure:
        raise SystemExit(batch.failure.cause)
    return time.process_time() - start


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(f"{'':32}{'ms a game':>10}{'counting rules':>16}{'--study':>10}")
    for game, bot, seats, rules, games in CASES:
        setup = playmat.Setup(game, [f"Bot {seat}:{bot}" for seat in range(seats)], seed=1, **rules)
        plain = Trial.of([setup], rotate=False)
        trials = [plain, attrs.evolve(plain, counts_rules=True), attrs.evolve(plain, counts_rules=True, studies=True)]
        rounds = [[seconds(trial, games) for trial in trials] for _ in range(ROUNDS)]
        usual, counting, studying = map(min, zip(*rounds, strict=True))
        print(f"{f'{game}, {bot}':32}{1000 * usual / games:10.1f}{counting / usual:15.2f}x{studying / usual:9.2f}x")


if __name__ == "__main__":
    main()
