"""Standing rules for drawing, and for a stock that runs out."""

from __future__ import annotations

from playmat import Result, Step
from playmat_crazy_eights.ending import holders_of_fewest
from playmat_crazy_eights.phrases.declaration import phrases
from playmat_crazy_eights.table import Table


@phrases.rule(
    "A player may play the card that they have just drawn",
    "A drawn card may be played at once",
    hook="may_play_drawn",
)
def plays_drawn_card(result: bool) -> bool:
    return True


@phrases.rule("A player who cannot play draws {number:1..10=2} [card|cards]", hook="least_drawn")
def draws_several(number: int) -> int:
    return number


@phrases.rule(
    "A player who cannot play draws until a card fits, but at most {number:2..10=3} cards",
    "A player who cannot play draws up to {number} cards",
    hook="most_drawn",
    also={"may_play_drawn": plays_drawn_card},
)
def draws_up_to(number: int) -> int:
    return number


@phrases.rule("A player may draw even if they can play", "Nobody has to play", hook="may_draw_freely")
def draws_freely() -> bool:
    return True


@phrases.rule("The pile is never reshuffled", "The pile is not reshuffled", hook="refill_stock")
def no_reshuffle() -> None:
    """The stock stays empty, so whoever cannot play passes."""


def wording(subject: object, result: str | None) -> str | None:
    if isinstance(subject, Result) and subject.reason == "stock-out":
        return f"{subject.headline}: the fewest cards when the stock ran out"
    return result


def _end_without_stock(step: Step[Table]) -> None:
    if not step.table.stock and all(step.table.hands) and not step.state.result:
        step.end(holders_of_fewest(step.table), "stock-out")


@phrases.rule(
    "The game ends when the stock runs out",
    hook="refill_stock",
    also={"settle": _end_without_stock, "wording": wording},
)
def ends_with_stock() -> None:
    """Whoever has the fewest cards then wins."""
