"""What each seat may know, and what it is shown."""

from __future__ import annotations

from typing import Any

import attrs

import playmat
from playmat import Rules, State, Step, counted
from playmat.scene import (
    DECK,
    SEAT_COLOURS,
    SUITS,
    Card,
    Choice,
    Mark,
    Pile,
    PlayingCard,
    Scene,
    Stepper,
    Thing,
    card_table,
)
from playmat_crazy_eights.table import Table
from playmat_crazy_eights.turns import RANKS
from playmat_crazy_eights.words import prompt, rank_name

_SUIT_ORDER = ("clubs", "diamonds", "spades", "hearts")
"""In a hand, black and red take turns."""
_WARNING = SEAT_COLOURS[0]


@playmat.rule
def view(state: State[Table], seat: int) -> dict[str, Any]:
    table = state.table
    return {
        "hand": list(map(str, table.hands[seat])),
        "sizes": list(map(len, table.hands)),
        "stock": len(table.stock),
        "top": str(table.top),
        "suit": table.suit,
        "rank": table.demand.rank if table.demand else None,
        "penalty": table.penalty.cards if table.penalty else 0,
    }


@playmat.rule
def disguise(step: Step[Table], seat: int) -> None:
    table = step.table
    if step.state.result:
        return  # The hands have been shown, to be scored.
    others = [other for other in range(step.seats) if other != seat]
    unseen = step.random.shuffled(sorted([*table.stock, *(card for other in others for card in table.hands[other])]))
    hands = list(table.hands)
    for other in others:
        size = len(hands[other])
        hands[other], unseen = unseen[:size], unseen[size:]
    step.table = table._replace(hands=tuple(hands), stock=unseen)


@playmat.rule
def observation(state: State[Table]) -> dict[str, float]:
    table = state.table
    facts = {f"played {card}": float(table.pile.count(card)) for card in DECK}
    facts |= {f"follow {suit}": float(suit == table.suit) for suit in SUITS}
    facts["penalty"] = table.penalty.cards if table.penalty else 0
    facts["rank"] = table.demand.rank if table.demand else 0
    return facts


@playmat.rule
def scene(state: State[Table], viewer: int | None, rules: Rules) -> Scene:
    table = state.table

    def place_in_hand(card: PlayingCard) -> tuple[bool, int, int]:
        return rules.is_wild(card), _SUIT_ORDER.index(card.suit), card.rank

    shown = card_table(
        viewer,
        hands=[sorted(hand, key=place_in_hand) for hand in table.hands],
        face_down={"stock": table.stock},
        face_up={"pile": table.pile},
        action="play {card}",
        onto=["pile"],
        presses={"stock": "draw"} if state.phase == "turn" else {},
        status=_statuses(state, rules),
        prompt=prompt(state, viewer, rules),
    )
    draw_label = _draw_label(state, viewer)
    return attrs.evolve(
        shown,
        things=tuple(_with_named_suit(thing, table) for thing in shown.things),
        gestures=tuple(
            attrs.evolve(gesture, label=draw_label) if gesture.pick == "stock" else gesture
            for gesture in shown.gestures
        ),
        choices=_choices(state, viewer),
        marks=() if state.result else _marks(state, viewer),
    )


def _choices(state: State[Table], viewer: int | None) -> list[Choice]:
    """Thirteen ranks are too many for buttons. The stepper starts at the one that the player holds most of."""
    table = state.table
    if viewer is None or viewer != state.turn or state.phase != "choosing" or table.turn.questions[0].about != "rank":
        return []
    held = [card.rank for card in table.hands[viewer]]
    stepper = Stepper("Rank", {rank_name(rank): rank for rank in RANKS}, start=rank_name(max(RANKS, key=held.count)))
    return [Choice(viewer, "name-rank {rank}", {"rank": stepper}, label="Demand")]


def _statuses(state: State[Table], rules: Rules) -> list[str]:
    if state.result:
        return [counted(points, "point") for points in rules.scores(state)]
    statuses = [counted(len(hand), "card") for hand in state.table.hands]
    if state.seats > 2:
        following = rules.next_player(state, state.turn)
        # A badge on a phone has no room for the word "cards" as well.
        statuses[following] = f"{len(state.table.hands[following])}, next"
    return statuses


def _draw_label(state: State[Table], viewer: int | None) -> str:
    table = state.table
    if viewer is not None and viewer == state.turn and table.owed_by(viewer):
        return f"Draw {table.owed_by(viewer)}"
    return "Draw" if table.stock or len(table.pile) > 1 else "Pass"


def _with_named_suit(thing: Thing, table: Table) -> Thing:
    """The top card is shown in the suit that was named for it."""
    if not (isinstance(thing, Pile) and thing.id == "pile" and table.named_suit):
        return thing
    face = PlayingCard(table.top.rank, table.named_suit).face
    face = attrs.evolve(face, name=f"{table.top.name}, naming {table.named_suit}")
    return attrs.evolve(thing, cards=(Card(thing.cards[-1].id, face),))


def _marks(state: State[Table], viewer: int | None) -> tuple[Mark, ...]:
    table, marks = state.table, []
    if table.penalty:
        marks.append(Mark("stock", f"+{table.penalty.cards}", _WARNING))
    if table.demand:
        marks.append(Mark("pile", rank_name(table.demand.rank)))
    elif table.named_suit:
        marks.append(Mark("pile", SUITS[table.named_suit].glyph.character))
    if viewer is not None and viewer == state.turn and table.turn.drawn and not table.turn.played:
        marks.append(Mark(str(table.hands[viewer][-1]), "new"))
    return tuple(marks)
