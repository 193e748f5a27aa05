"""How strong, how fair and how quick the bots are.

python benchmarks/bots.py [blink|paintbrush|think]... [--games N]
"""

import argparse
import math
import random
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import playmat

LADDER = [("normal", "random"), ("easy", "random"), ("normal", "easy"), ("hard", "normal")]


def play(game: str, bots: tuple[str, ...], seed: int, rules: dict) -> playmat.GameRecord:
    players = [playmat.Player(f"{bot} {seat}", bot) for seat, bot in enumerate(bots)]
    contest = playmat.Contest(playmat.Setup(game, players, seed=seed, **rules))
    contest.play_out()
    return contest.games[0]


def play_many(game: str, seatings: list[tuple[str, ...]], rules: dict) -> list[playmat.GameRecord]:
    count = len(seatings)
    with ProcessPoolExecutor() as pool:
        return list(pool.map(play, [game] * count, seatings, range(count), [rules] * count, chunksize=4))


def sign_test(wins: int, losses: int) -> float:
    """Returns the two-sided p-value."""
    games = wins + losses
    return min(1, 2 * sum(math.comb(games, k) for k in range(min(wins, losses) + 1)) / 2**games)


def outcome_for(seat: int, record: playmat.GameRecord) -> str:
    winners = record.result.winners
    if not winners:
        return "unfinished"
    if len(winners) > 1:
        return "tied"
    return "won" if seat in winners else "lost"


def report(title: str, records: list[playmat.GameRecord], seats: list[int]) -> None:
    """Prints how one player fared. `seats` has its seat in each game."""
    outcomes = Counter(map(outcome_for, seats, records))
    counts = ", ".join(f"{outcomes[word]} {word}" for word in ("won", "lost", "tied", "unfinished"))
    seconds = statistics.quantiles((record.time_ms / 1000 for record in records), n=20)
    actions = statistics.median(record.actions for record in records)
    print(
        f"  {title:28}{counts}; p = {sign_test(outcomes['won'], outcomes['lost']):.2g}; median {actions:.0f} actions, "
        f"{seconds[9]:.0f} s (5% {seconds[0]:.0f}, 95% {seconds[-1]:.0f})",
        flush=True,
    )


def ladder(game: str, pairs: list[tuple[str, str]], games: int, **rules: object) -> None:
    print(f"{game} {rules or ''}")
    for pair in pairs:
        if pair[0] == pair[1]:
            report(f"first seat, both {pair[0]}", play_many(game, [pair] * games, rules), [0] * games)
        else:
            seats = [number % 2 for number in range(games)]
            seatings = [pair if seat == 0 else pair[::-1] for seat in seats]
            report(" against ".join(pair), play_many(game, seatings, rules), seats)


def masher_loses(seed: int, penalty_ms: int | None, all_at_once: bool) -> bool:
    """Plays `normal` by pressing eight card keys a second at random, or all of them four times a second."""
    rules = {"variants": ["referee"], "options": {"referee": {"penalty_ms": penalty_ms}}} if penalty_ms else {}
    players = [playmat.Player("Masher"), playmat.Player("Bot", "normal")]
    host, keys = playmat.Host(playmat.Setup("blink", players, seed=seed, **rules)), random.Random(seed)
    while host.stage != "over":
        gestures = keys.sample(host.scene().gestures, len(host.scene().gestures))
        for gesture in gestures if all_at_once else gestures[:1]:
            host.attempt(0, host.aim(gesture))
        host.tick(250 if all_at_once else 125)
    return host.scene().winners == (1,)


def mashers(games: int) -> None:
    for penalty_ms in (None, 1000, 2000):
        lost = [sum(masher_loses(seed, penalty_ms, at_once) for seed in range(games)) for at_once in (True, False)]
        print(f"penalty_ms {penalty_ms}: of {games}, all keys at once loses {lost[0]}, one by one {lost[1]}")


def think() -> None:
    """Prints the time that `hard` takes over a move on 12 tiles, with a core to itself."""
    spent, last = [], time.process_time()

    def clock(event: playmat.Acted) -> None:
        nonlocal last
        spent.append(time.process_time() - last)
        last = time.process_time()

    options = {"paintbrush": {"tiles": 12}, "move-limit": {"moves": 40}}
    players = [playmat.Player(name, "hard") for name in "AB"]
    contest = playmat.Contest(playmat.Setup("paintbrush", players, variants=["move-limit"], options=options, seed=0))
    contest.bus.subscribe(playmat.Acted, clock)
    contest.play_out()
    print(f"hard on 12 tiles: median {statistics.median(spent):.2f} s a move, longest {max(spent):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["think", "blink", "paintbrush"])
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    games = arguments.games
    if "think" in arguments.parts:
        think()
    if "blink" in arguments.parts:
        mashers(games)
        ladder("blink", LADDER[2:], games)
        ladder("blink", [("normal", "normal")], 50 * games)
    if "paintbrush" in arguments.parts:
        ladder("paintbrush", LADDER[:3], games)
        limit = {"move-limit": {"moves": 40}}
        ladder("paintbrush", [LADDER[3], ("normal", "normal")], games, variants=["move-limit"], options=limit)


if __name__ == "__main__":
    main()
