"""How often a player who never looks at the cards loses at Blink, on virtual time.

As at a keyboard, a key's card goes to whichever pile it fits. Usage: guessing.py [GAMES [BOT ...]]
"""

import itertools
import random
import sys
from collections.abc import Callable, Iterator

import playmat
from playmat_blink import Offer, Play

Keys = Callable[[random.Random], Iterator[int]]
Guesser = tuple[Keys, bool, int]
"""The slots that it presses, whether it waits until it is let in again, and the milliseconds between keys."""


def at_random(rng: random.Random) -> Iterator[int]:
    return (rng.randrange(3) for _ in itertools.count())


def in_turn(_: random.Random) -> Iterator[int]:
    return itertools.cycle(range(3))


GUESSERS: dict[str, Guesser] = {
    "mashing at random": (at_random, False, 125),
    "cycling the keys": (in_turn, False, 125),
    "waiting out, at random": (at_random, True, 125),
    "waiting out, the next key": (in_turn, True, 125),
    "waiting out, a key a second": (in_turn, True, 1000),
}
RULES = {"standard": (), "referee": ("referee",), "no-guessing": ("no-guessing",)}


def loses(guesser: Guesser, variants: tuple[str, ...], bot: str, seed: int) -> bool:
    keys, waits, ms = guesser
    players = [playmat.Player("Guesser"), playmat.Player("Bot", bot)]
    contest, rng = playmat.Contest(playmat.Setup("blink", players, variants=variants, seed=seed)), random.Random(seed)
    match, rules, slots = contest.match, contest.rules, keys(rng)
    while not contest.game_over:
        state, attempts = match.state, []
        if state.phase in ("race", "offer") and not (waits and rules.must_wait(state, 0)):
            hand = state.table.hand(0)
            card = hand[next(slots) % len(hand)]
            tries = [Offer(card)] if state.phase == "offer" else [Play(card, pile) for pile in rules.reach(state, 0)]
            attempts = [(0, min(tries, key=lambda action: harm(rules.refusal(state, 0, action))))]
        contest.advance(0, attempts)
        if not contest.game_over:
            contest.advance(rng.randint(ms * 3 // 4, ms * 5 // 4))
    return match.result.winners == (1,)


def harm(refusal: playmat.Refused | None) -> int:
    """Ranks an attempt: a legal one is best, and one that a house rule punishes is worst."""
    if refusal is None:
        return 0
    return 2 if refusal.code == "mismatch" else 1


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 200
    for bot in sys.argv[2:] or ["normal"]:
        print(f"{f'Losses to {bot} in {games} games':32}" + "".join(f"{name:>13}" for name in RULES))
        for name, guesser in GUESSERS.items():
            lost = (sum(loses(guesser, variants, bot, seed) for seed in range(games)) for variants in RULES.values())
            print(f"{name:32}" + "".join(f"{count / games:13.1%}" for count in lost), flush=True)
    print("With no-guessing, each must lose at least 80% to normal.")


if __name__ == "__main__":
    main()
