"""Changes to the table that the game and its house rules share."""

from __future__ import annotations

from collections.abc import Iterable

from playmat import Rules, Step
from playmat.scene import PlayingCard
from playmat_crazy_eights.table import Penalty, Question, Table


def draw_cards(step: Step[Table], seat: int, count: int, rules: Rules) -> int:
    """Gives the seat cards from the stock. Returns how many there were."""
    for drawn in range(count):
        if not step.table.stock:
            rules.refill_stock(step)
        table = step.table
        if not table.stock:
            return drawn
        step.table = table.with_hand(seat, (*table.hands[seat], table.stock[-1]))._replace(stock=table.stock[:-1])
    return count


def add_penalty(step: Step[Table], sender: int, count: int, answers: Iterable[PlayingCard], rules: Rules) -> int:
    """Makes the next player draw, unless they play one of `answers`. Returns the size of the whole penalty."""
    waiting = step.table.penalty.cards if step.table.penalty else 0
    total: int = rules.penalty_total(waiting, count)
    step.table = step.table._replace(penalty=Penalty(total, sender, tuple(sorted(answers))))
    return total


def skip_players(step: Step[Table], count: int, rules: Rules) -> list[int]:
    """Has that many more players passed over when this turn ends, and returns their seats."""
    turn = step.table.turn
    step.table = step.table._replace(turn=turn._replace(skips=turn.skips + count))
    seats = [step.turn or 0]
    for _ in range(turn.skips + count):
        seats.append(rules.next_player(step.state, seats[-1]))
    return seats[-count:]


def ask(step: Step[Table], seat: int, question: Question) -> bool:
    """Has the seat choose something at the end of its turn. Returns whether it will be asked."""
    turn = step.table.turn
    if seat != step.turn or question in turn.questions or step.table.is_finished:
        return False
    step.table = step.table._replace(turn=turn._replace(questions=(*turn.questions, question)))
    return True


def swap_hands(step: Step[Table], seat: int, other: int) -> None:
    hands = step.table.hands
    step.table = step.table.with_hand(seat, hands[other]).with_hand(other, hands[seat])
