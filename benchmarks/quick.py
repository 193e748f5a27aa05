"""How soon `simulate --quick` has its answer for each game, and how its bots do against `random`.

python benchmarks/quick.py [NAME]... [--seed N] [--rivals GAMES]

The time is on the clock, with the usual limit and a worker for each core, so run it on an idle machine.
It ends at the first answer: stronger bots would use the rest.
Against `random`, one quick bot takes each seat in turn.
"""

import argparse
import time
from pathlib import Path

import attrs

from playmat import Player, Setup
from playmat.cli import read_setup
from playmat_lab import batches, flags, stats
from playmat_lab.cli import simulate
from playmat_lab.quick.inquiry import Inquiry
from playmat_lab.quick.strength import Strength
from playmat_lab.trial import Trial

ROOT = Path(__file__).parents[1]
SHIPPED = {"blink": 2, "paintbrush": 2, "crazy-eights": 2, "five-dice": 2, "hearts": 4, "snakes-and-ladders": 2}
FILES = {
    "examples/tic_tac_toe.py": 2,
    "examples/pig.py": 2,
    "examples/checkers.py": 2,
    "examples/crazy_eights.py": 2,
    "benchmarks/games/connect_four.py": 2,
    "benchmarks/games/reversi.py": 2,
    "benchmarks/games/hex.py": 2,
    "benchmarks/games/memory.py": 2,
    "benchmarks/games/toggle_dice.py": 2,
}


def setups() -> dict[str, Setup]:
    def bots(count: int) -> list[Player]:
        return [Player(f"Bot {number + 1}", flags.STAND_IN) for number in range(count)]

    found = {game: Setup(game, bots(count)) for game, count in SHIPPED.items()}
    for file, count in FILES.items():
        found[file] = Setup(Path(file).stem.replace("_", "-"), bots(count), plugins=[ROOT / file])
    for path in sorted(ROOT.glob("examples/*.toml")):
        found[f"examples/{path.name}"] = flags.with_stand_ins(read_setup(simulate.make_context("", [str(path)]).params))
    return found


def first_answer(setup: Setup) -> tuple[Strength, float]:
    start = time.monotonic()
    effort = flags.Effort(flags.MAX_GAMES, flags.USUAL_SECONDS, flags.cores(), None)
    inquiry = Inquiry(Trial.of([setup], rotate=False), effort, lambda *_: None)
    inquiry.answer()
    if inquiry.error:
        raise inquiry.error
    return inquiry.first, time.monotonic() - start


def against_random(setup: Setup, bot: str, games: int) -> str:
    """Returns the bot's share of the games, where a tie is shared out."""
    players = [Player("Quick", bot), *(Player(player.name, "random") for player in setup.players[1:])]
    shares = []

    def take(game: batches.Game) -> None:
        winners = [game[0].players[seat].name for seat in game[0].winners] or [player.name for player in players]
        shares.append(winners.count("Quick") / len(winners))

    trial = Trial.of([attrs.evolve(setup, players=players)], rotate=True)
    if error := batches.run(trial, flags.Effort(games, None, flags.cores(), None), take, lambda *_: None).error:
        raise error
    low, high = stats.share_interval(sum(shares), games)
    return f"{sum(shares) / games:.0%} ({low:.0%} to {high:.0%}) against random"


def main() -> None:
    cases = setups()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(cases), metavar="NAME", help=", ".join(cases))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rivals", type=int, default=200, metavar="GAMES", help="0 plays none against random")
    arguments = parser.parse_args()
    for name in arguments.names:
        setup = attrs.evolve(cases[name], seed=arguments.seed)
        first, seconds = first_answer(setup)
        verdict, (low, high) = first.verdict, first.verdict.interval
        line = f"{name:36}{seconds:5.1f} s {first.tally.games:5} games of {', '.join(first.bots)}: "
        line += f"{verdict.finding}, seat {verdict.side[0]} wins {low:.0%} to {high:.0%}"
        is_searched = "@" in first.bots[0] and first.tally.has_decisions
        if arguments.rivals and is_searched and not name.endswith(".toml"):
            line += f"; {against_random(setup, first.bots[0], arguments.rivals)}"
        print(line, flush=True)


if __name__ == "__main__":
    main()
