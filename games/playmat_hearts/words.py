"""The results, actions and events of Hearts in the players' words."""

from __future__ import annotations

import playmat
from playmat import Acted, Result, Rules, State, who
from playmat_hearts.deal import Pass, Received, receiver_of
from playmat_hearts.scoring import Add, HandScored, MoonShot, Subtract
from playmat_hearts.table import Cards, Table
from playmat_hearts.tricks import HeartsBroken, Play, TrickTaken


def points_in_words(points: int) -> str:
    return f"{points} point" if abs(points) == 1 else f"{points} points"


def _short_names(cards: Cards) -> str:
    return " ".join(card.face.text + card.face.glyph.character for card in cards)


@playmat.rule
def wording(state: State[Table], subject: object, rules: Rules) -> str | None:
    match subject:
        case Result(reason="target" | "last-hand"):
            return f"{subject.headline}, with {points_in_words(rules.scores(state)[subject.winners[0]])}"
        case Play(card):
            return f"Play the {card.name}"
        case Pass(cards):
            return f"Pass {_short_names(cards)}"
        case Add():
            return f"Give the others {rules.moon_points(state)}"
        case Subtract():
            return f"Take {rules.moon_points(state)} off my score"
        case Acted(seat, Play(card)):
            return f"{who(seat)} played the {card.name}"
        case Acted(seat, Pass(cards)):
            return f"{who(seat)} passed {_short_names(cards)} to {who(receiver_of(state, seat, rules))}"
        case Acted(seat, Add()):
            return f"{who(seat)} gave the others {rules.moon_points(state)}"
        case Acted(seat, Subtract()):
            return f"{who(seat)} took {rules.moon_points(state)} off"
        case Received(seat, giver, cards):
            return f"{who(seat)} got {_short_names(cards)} from {who(giver)}"
        case HeartsBroken():
            return "Hearts are broken"
        case TrickTaken(seat, cards):
            return _trick_in_words(seat, cards, state.seats, rules)
        case MoonShot(seat):
            return f"{who(seat)} shot the moon"
        case HandScored(points):
            return "This hand: " + ", ".join(f"{who(seat)} {gain}" for seat, gain in enumerate(points))
    return None


def _trick_in_words(seat: int, cards: Cards, seats: int, rules: Rules) -> str:
    words = f"{who(seat)} took the trick"
    if spare := cards[seats:]:
        words += f" and the spare {_short_names(spare)}"
    points = sum(rules.card_points(card) for card in cards)
    return f"{words}, for {points_in_words(points)}" if points else words
