"""The penalty that waits for the next player: what adds to it, and what answers it."""

from __future__ import annotations

from playmat import Event, Notice, Rules, SlotChoice, State, Step, counted, who
from playmat.scene import PlayingCard
from playmat_crazy_eights.effects import add_penalty
from playmat_crazy_eights.events import Answered
from playmat_crazy_eights.phrases.declaration import Pattern, phrases, powers_of_cards
from playmat_crazy_eights.table import Table


@phrases.then(
    "the next player draws {number:1..10=2} [card|cards] unless they play {card=a two} too",
    "the next player draws {number} [card|cards] unless they play {card}",
    "the next player [takes|picks up] {number} [card|cards] unless they play {card} too",
    "the next player [takes|picks up] {number} [card|cards] unless they play {card}",
)
def draws_unless(step: Step[Table], seat: int, number: int, card: Pattern, rules: Rules) -> str | bool:
    if step.table.is_finished:
        return False
    return f"the penalty stands at {counted(add_penalty(step, seat, number, card, rules), 'card')}"


@phrases.choices("response")
def responses(rules: Rules) -> list[SlotChoice]:
    texts = {"back": "send{} a penalty back", "on": "pass{} a penalty on", "cancel": "cancel{} a penalty"}
    return [
        SlotChoice(id, f"may {text.format('')}", id, synonyms=[text.format(ending) for ending in ("", "s", "es")])
        for id, text in texts.items()
    ]


def _respond(step: Step[Table], event: Event, cards: Pattern, response: str) -> None:
    """Any answer passes the penalty on, unless something is done about it here."""
    if not isinstance(event, Answered) or event.card not in cards:
        return
    if response == "cancel":
        step.table = step.table._replace(penalty=None)
        step.emit(Notice("The penalty is cancelled"))
    elif response == "back":
        step.table = step.table._replace(turn=step.table.turn._replace(goes_to=event.sender))
        step.emit(Notice(f"The penalty goes back to {who(event.sender)}"))


_ANSWERING = {"on_event": _respond, "is_power_card": powers_of_cards}


@phrases.rule("{cards=jacks} {response=may cancel a penalty}", hook="answers", also=_ANSWERING)
def responds(card: PlayingCard, cards: Pattern, result: bool) -> bool:
    return result or card in cards


@phrases.rule("{cards=tens} of the same suit {response}", hook="answers", also=_ANSWERING)
def responds_in_suit(state: State[Table], card: PlayingCard, cards: Pattern, result: bool) -> bool:
    return result or (card in cards and card.suit == state.table.suit)


@phrases.rule("An answer to a penalty must fit the pile", hook="answers", forbids=True)
def answer_must_fit(state: State[Table], seat: int, card: PlayingCard, rules: Rules, result: bool) -> bool:
    return result and rules.fits(state, seat, card)


@phrases.rule("Penalties do not add up", "Penalties do not stack", hook="penalty_total")
def no_stacking(added: int) -> int:
    return added


@phrases.rule("A penalty is never more than {number:2..20=6} cards", hook="penalty_total", sets="largest penalty")
def largest_penalty(number: int, result: int) -> int:
    return min(result, number)
