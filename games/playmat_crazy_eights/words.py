"""Prompts, moves and results in the players' words."""

from __future__ import annotations

from collections.abc import Iterable

import playmat
from playmat import Acted, Action, Refused, Result, Rules, State, counted, listed, who
from playmat.scene import DECK, RANK_NAMES, SUITS, PlayingCard
from playmat_crazy_eights.calling import LastCard
from playmat_crazy_eights.table import Table
from playmat_crazy_eights.turns import Draw, EndTurn, MakeDraw, NameRank, NameSuit, Play, SwapWith, playable

_RESULTS = {"out": "no cards left", "blocked": "the fewest cards when nobody could play"}
_MOST_NAMED = 4


def rank_name(rank: int) -> str:
    return RANK_NAMES[rank - 1]


def a_rank(rank: int) -> str:
    name = rank_name(rank)
    return f"an {name}" if name[0] in "ae" else f"a {name}"


def card_names(cards: Iterable[PlayingCard], otherwise: str) -> list[str]:
    """Returns names such as "an eight" and "the two of clubs", or just `otherwise` if they would be too many."""
    members = set(cards)
    names = []
    for rank in sorted({card.rank for card in members}):
        of_rank = sorted(card for card in members if card.rank == rank)
        names += [a_rank(rank)] if len(of_rank) == len(SUITS) else [f"the {card.name}" for card in of_rank]
    return names if len(names) <= _MOST_NAMED else [otherwise]


def wild_names(rules: Rules) -> list[str]:
    return card_names(filter(rules.is_wild, DECK), "a wild card")


def prompt(state: State[Table], viewer: int | None, rules: Rules) -> str:
    table, seat = state.table, state.turn or 0
    if viewer != seat:
        return f"Waiting for {who(seat)}"
    if state.phase == "choosing":
        question = table.turn.questions[0]
        return {
            "suit": "Name the suit to follow",
            "rank": "Name the rank that must be played",
            "swap": "Choose whose hand to swap with",
            "draw": f"Choose who draws {counted(question.cards, 'card')}",
        }[question.about]
    if state.phase == "playing-on":
        return "Play another card, or end your turn" if table.turn.played else "Play the new card, or end your turn"
    plays = playable(state, seat, rules)
    if table.owed_by(seat):
        draw = f"Draw {counted(table.owed_by(seat), 'card')}"
        answers = card_names((play.card for play in plays), "an answer")
        return f"{draw}, or play {listed(answers, 'or')}" if answers else draw
    if not plays:
        return "You cannot play, so draw"
    wanted = a_rank(table.demand.rank) if table.demand else f"a {table.suit.removesuffix('s')}"
    return f"Play {listed(dict.fromkeys([wanted, a_rank(table.top.rank), *wild_names(rules)]), 'or')}"


@playmat.rule
def wording(state: State[Table], subject: object) -> str | None:
    match subject:
        case Result(reason=reason) if reason in _RESULTS:
            return f"{subject.headline}: {_RESULTS[reason]}"
        case Refused(code="wrong-phase"):
            return "make your choice first" if state.phase == "choosing" else None
        case Acted(seat, action):
            deed = _deed(state.table, action)
            return deed and f"{who(seat)} {deed}"
        case Action():
            return _label(subject)
    return None


def _label(action: Action) -> str | None:
    match action:
        case Play(card):
            return f"Play the {card.name}"
        case Draw():
            return "Draw"
        case EndTurn():
            return "End turn"
        case NameSuit(suit) if suit in SUITS:
            return f"{SUITS[suit].glyph.character} {suit.capitalize()}"
        case NameRank(rank) if 1 <= rank <= len(RANK_NAMES):
            return rank_name(rank).capitalize()
        case SwapWith(other) | MakeDraw(other):
            return who(other)
        case LastCard():
            return "Last card!"
    return None


def _deed(table: Table, action: Action) -> str | None:
    match action:
        case Play(card):
            return f"played the {card.name}"
        case Draw():
            return f"drew {counted(table.last_draw, 'card')}" if table.last_draw else "passed"
        case EndTurn():
            return "ended the turn"
        case NameSuit(suit):
            return f"named {suit}"
        case NameRank(rank):
            return f"asked for {a_rank(rank)}"
        case SwapWith(other):
            return f"swapped hands with {who(other)}"
        case MakeDraw(other):
            return f"made {who(other)} draw"
        case LastCard():
            return 'called "Last card!"'
    return None
