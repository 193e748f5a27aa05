"""What both the ready-made variants and the phrases do to a game of Blink."""

from __future__ import annotations

from playmat import Rules, Step
from playmat_blink.table import Table

Run = tuple[int | None, int]
"""The seat that played last, and how many cards it has played in a row."""


def next_run(run: Run | None, seat: int, length: int) -> Run:
    """Returns the run after one more play by the seat. Once it has reached that length, it starts again from one."""
    last_seat, cards = run or (None, 0)
    return (seat, cards % length + 1) if seat == last_seat else (seat, 1)


def start_clock(step: Step[Table], timer: str, ms: int) -> None:
    """Starts a timer that runs from the end of the countdown. A game from a position has no countdown."""
    step.start_timer(timer, ms + (step.state.time_left("countdown") or 0))


def end_on_fewest_cards(step: Step[Table], rules: Rules) -> None:
    cards_left = {}
    for side in rules.sides(step.state):
        for seat in side:
            cards_left[seat] = sum(step.table.cards_left(partner) for partner in side)
    fewest = min(cards_left.values())
    step.end([seat for seat, count in cards_left.items() if count == fewest], "time-up")


def shuffle_piles(step: Step[Table]) -> None:
    for pile, cards in enumerate(step.table.piles):
        step.table = step.table.with_pile(pile, step.random.shuffled(cards))
