"""The cost of games between bots under three sentences, beside the same three rules written in Python.

Both play the same seeds in turns, and must come to the same results. The figure is processor time, set-up included.
"""

import statistics
import time

import playmat
from playmat_blink import Play
from playmat_paintbrush import BrushMade

ROUNDS = 15

# Blink


def matches(card, result):
    return result or card.shape == "star"


def freeze_after_red(step, seat, action):
    if isinstance(action, Play) and action.card.colour == "red":
        step.start_timer(f"frozen-{1 - seat}", 2000)
        step.emit(playmat.Notice(f"{playmat.who(1 - seat)} is frozen for 2 seconds"))


def must_wait(state, seat):
    return "frozen" if state.time_left(f"frozen-{seat}") is not None else None


BLINK_VARIANTS = [
    playmat.Variant("stars", rules=[matches]),
    playmat.Variant("red-freezes", rules={"after_action": freeze_after_red, "must_wait": must_wait}),
    "hat-trick",
]
BLINK_SENTENCES = [
    "Stars go on anything.",
    "When a player plays a red card, their opponents are frozen for 2 seconds.",
    "When a player plays 3 cards in a row, they give 1 card to the next player.",
]

# Paintbrush


def on_event(step, event):
    if isinstance(event, BrushMade) and event.mover == event.seat and step.phase == "moving":
        step.turn = event.seat
        step.emit(playmat.Notice(f"{playmat.who(event.seat)} moves again"))


def pinned(state, seat, cell):
    return "you may not lift your own brush" if state.table.brush_at(cell) == seat else None


PAINTBRUSH_VARIANTS = [playmat.Variant("again", rules=[on_event]), playmat.Variant("own", rules=[pinned]), "first-to"]
PAINTBRUSH_SENTENCES = [
    "When a player makes a brush, they move again.",
    "Nobody may lift their own brush.",
    "The first to 3 brushes wins.",
]


def play(game: str, bot: str, seeds: range, **rules) -> tuple[float, list[object]]:
    """Returns the seconds that the games took, and how each went."""
    start = time.process_time()
    games = []
    for seed in seeds:
        contest = playmat.Contest(playmat.Setup(game, [f"A:{bot}", f"B:{bot}"], seed=seed, **rules))
        contest.play_out()
        games += [(record.result.winners, record.actions) for record in contest.games]
    return time.process_time() - start, games


def compare(game: str, bot: str, games: int, variants: list, sentences: list[str]) -> None:
    ratios = []
    for round_number in range(ROUNDS):
        seeds = range(round_number * games, (round_number + 1) * games)
        play(game, bot, seeds, variants=variants)  # This fills the game's caches for both alike.
        python_seconds, python_games = play(game, bot, seeds, variants=variants)
        sentence_seconds, sentence_games = play(game, bot, seeds, house_rules=sentences)
        if python_games != sentence_games:
            raise SystemExit(f"{game}: the sentences and the Python rules gave different games")
        ratios.append(sentence_seconds / python_seconds)
    print(
        f"{game}, {ROUNDS * games} games of `{bot}` bots: {statistics.median(ratios):.2f}x (median of {ROUNDS} rounds)"
    )


if __name__ == "__main__":
    compare("blink", "normal", 20, BLINK_VARIANTS, BLINK_SENTENCES)
    compare("paintbrush", "easy", 1, PAINTBRUSH_VARIANTS, PAINTBRUSH_SENTENCES)
