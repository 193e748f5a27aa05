"""Our bots against rules of thumb of a few lines, in games of secrets and dice.

python benchmarks/bots_targets.py GAME [--bot NAME] [--games N] [--first-seed N]

Our bot takes each seat in turn, with the same deal for a whole round of the seats. Intervals are 95%, by the normal
approximation over those rounds. A game of `hearts` is its first hand, with the pass to the left.
"""

import argparse
import functools
import math
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import playmat
from playmat import Action, Sight
from playmat.scene import PlayingCard
from playmat_hearts import Pass

ROOT = Path(__file__).parents[1]
GAMES_BETWEEN_REPORTS = 20


def first_that_fits(sight: Sight) -> Action:
    """Makes the first legal action, so it draws only when it must."""
    return sight.actions[0]


def height(card: PlayingCard) -> int:
    return 14 if card.rank == 1 else card.rank


def badness(card: PlayingCard) -> tuple[bool, bool, int]:
    return card == PlayingCard(12, "spades"), card.suit == "hearts", height(card)


def ducker(sight: Sight) -> Action:
    """Passes its highest cards, leads its lowest, ducks as high as it can, and dumps its worst card."""
    table = sight.sample().table
    if sight.actions[0].verb == "pass":
        return Pass(sorted(table.hands[sight.seat], key=lambda card: (badness(card)[0], height(card)))[-3:])
    plays = sorted(sight.actions, key=lambda play: height(play.card))
    trick = [card if isinstance(card, PlayingCard) else card[1] for card in table.trick]
    if not trick:
        return plays[0]
    if plays[0].card.suit != trick[0].suit:
        return max(plays, key=lambda play: badness(play.card))
    to_beat = max(height(card) for card in trick if card.suit == trick[0].suit)
    ducks = [play for play in plays if height(play.card) < to_beat]
    return ducks[-1] if ducks else plays[0]


def never_forgets(sight: Sight) -> Action:
    """Takes a pair that it knows of, and otherwise turns up a new card."""
    cards, first = sight.view["cards"], sight.view["first"]
    for flip in sight.actions:
        card = cards[flip.place]
        if card != "?" and cards.count(card) == 2 and (first is None or cards[first] == card):
            return flip
    return next((flip for flip in sight.actions if cards[flip.place] == "?"), sight.actions[0])


def counts_its_dice(sight: Sight) -> Action:
    """Calls a bid that is a die or more above what it expects, and otherwise makes the safest bid."""
    view = sight.view

    def excess(count: int, face: int) -> float:
        return count - view["dice"].count(face) - (sum(view["cups"]) - len(view["dice"])) / 6

    bids = [action for action in sight.actions if action.verb == "bid"]
    if view["bid"] and (excess(*view["bid"]) > 0.5 or not bids):
        return next(action for action in sight.actions if action.verb == "challenge")
    return min(bids, key=lambda bid: excess(bid.count, bid.face))


class Target(NamedTuple):
    seats: int
    rival: Callable[[Sight], Action] | None = None
    file: str | None = None
    by_points: bool = False
    rules: dict | None = None


TARGETS = {
    "five-dice": Target(1, by_points=True),
    "toggle-dice": Target(1, file="benchmarks/games/toggle_dice.py", by_points=True),
    "hearts": Target(4, ducker, by_points=True, rules={"house_rules": ["The game ends after 1 hand."]}),
    "plain-hearts": Target(4, ducker, "benchmarks/games/plain_hearts.py", by_points=True),
    "crazy-eights": Target(2, first_that_fits, rules={"variants": ["twos-stack"]}),
    "memory": Target(2, never_forgets, "benchmarks/games/memory.py"),
    "liars-dice": Target(2, counts_its_dice, "tests/sentences/liars_dice.py"),
}


def play(game: str, bot: str, number: int, first_seed: int, seconds: list[float]) -> tuple[int, playmat.Result]:
    """Returns our bot's seat and the result. The time of each of its moves goes into `seconds`."""
    target = TARGETS[game]
    seat = number % target.seats
    players = [playmat.Player(f"Rival {other}", "rival") for other in range(target.seats)]
    players[seat] = playmat.Player("Ours", bot)
    plugins = [rival_bot(target.rival), *([ROOT / target.file] if target.file else [])]
    seed = first_seed + number // target.seats
    contest = playmat.Contest(playmat.Setup(game, players, seed=seed, plugins=plugins, **(target.rules or {})))
    last = time.process_time()

    def clock(event: playmat.Acted) -> None:
        nonlocal last
        if event.seat == seat:
            seconds.append(time.process_time() - last)
            last = time.process_time()

    contest.bus.subscribe(playmat.Acted, clock)
    contest.play_out()
    return seat, contest.games[0].result


@functools.cache
def rival_bot(choose: Callable[[Sight], Action]) -> playmat.Bot:
    return playmat.Bot("rival", lambda sight: playmat.Plan(choose(sight)))


def with_interval(values: list[float], seats: int) -> str:
    rounds = [statistics.mean(values[start : start + seats]) for start in range(0, len(values), seats)]
    if len(rounds) < 2:
        return f"{rounds[0]:.1f}"
    return f"{statistics.mean(values):.1f} ± {1.96 * statistics.stdev(rounds) / math.sqrt(len(rounds)):.1f}"


def summary(target: Target, games: list[tuple[int, playmat.Result]], seconds: list[float]) -> str:
    if target.by_points:
        figure = f"{with_interval([result.scores[seat] for seat, result in games], target.seats)} points"
        if target.seats > 1:
            rivals = [(sum(result.scores) - result.scores[seat]) / (target.seats - 1) for seat, result in games]
            figure += f", and each rival {with_interval(rivals, target.seats)}"
    else:
        shares = [(seat in result.winners) / len(result.winners) if result.winners else 0.5 for seat, result in games]
        figure = f"{with_interval([100 * share for share in shares], target.seats)}%"
    return f"{len(games)} games: {figure}; {statistics.mean(seconds):.3f} s a move, {max(seconds):.2f} s at most"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TARGETS)
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--first-seed", type=int, default=10_000)
    arguments = parser.parse_args()
    target, games, seconds = TARGETS[arguments.game], [], []
    for number in range(arguments.games):
        games.append(play(arguments.game, arguments.bot, number, arguments.first_seed, seconds))
        if len(games) % GAMES_BETWEEN_REPORTS == 0 or len(games) == arguments.games:
            print(f"{arguments.game}, {arguments.bot}, {summary(target, games, seconds)}", flush=True)


if __name__ == "__main__":
    main()
