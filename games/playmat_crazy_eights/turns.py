"""A turn: playing or drawing, perhaps playing on, and then any choices that the cards call for."""

from __future__ import annotations

import functools
from collections.abc import Callable

import attrs

import playmat
from playmat import Action, Refused, Rules, State, Step
from playmat.scene import SUITS, PlayingCard
from playmat_crazy_eights.effects import ask, draw_cards, swap_hands
from playmat_crazy_eights.events import Answered, Drew, Played
from playmat_crazy_eights.table import Cards, Demand, Question, Table, Turn

RANKS = range(1, 14)
_SUIT = Question("suit")
_NEW_TURN = Turn()

_GoesDown = Callable[[State[Table], int, PlayingCard], bool]


@attrs.frozen
class Play(Action):
    card: PlayingCard

    def check(self, state: State[Table], seat: int, rules: Rules) -> None:
        table = state.table
        if self.card not in table.hands[seat]:
            raise Refused("not-in-hand", "that card is not in your hand")
        goes_down, cards = _test_for_cards(table, seat, rules)
        if self.card in cards and goes_down(state, seat, self.card):
            return
        if table.turn.played:
            raise Refused("mismatch", "that card does not go with the one that you played")
        if table.turn.drawn:
            raise Refused("mismatch", "you may play only a card that you have just drawn, if it fits")
        if table.owed_by(seat):
            raise Refused("mismatch", "that card does not answer the penalty")
        raise Refused("mismatch", "that card does not fit")

    def apply(self, step: Step[Table], seat: int, rules: Rules) -> None:
        play_card(step, seat, self.card, rules)


_play_of = functools.cache(Play)
"""Listing the legal plays is the game's busiest job, so each is made only once."""


@attrs.frozen
class Draw(Action):
    """Takes a card or the penalty. With nothing left to take, it is a pass."""

    def check(self, state: State[Table], seat: int, rules: Rules) -> None:
        if playable(state, seat, rules) and not _may_draw_anyway(state, seat, rules):
            raise Refused("must-play", "you have a card that fits, so you must play")

    def apply(self, step: Step[Table], seat: int, rules: Rules) -> None:
        owed = step.table.owed_by(seat)
        if owed:
            step.table = step.table._replace(penalty=None)
        drawn = draw_cards(step, seat, owed, rules) if owed else _draw_for_turn(step, seat, rules)
        table = step.table
        plays_on = drawn > 0 and not owed and rules.may_play_drawn(step.state, seat)
        step.table = table._replace(
            turn=table.turn._replace(drawn=drawn, is_over=not plays_on),
            last_draw=drawn,
            passes=0 if drawn or owed else table.passes + 1,
        )
        if drawn:
            step.emit(Drew(seat, is_penalty=owed > 0))


@attrs.frozen
class EndTurn(Action):
    """Keeps a card that could still be played."""

    def apply(self, step: Step[Table]) -> None:
        step.table = step.table._replace(turn=step.table.turn._replace(is_over=True))


@attrs.frozen
class NameSuit(Action):
    suit: str

    def apply(self, step: Step[Table]) -> None:
        _take_question(step)
        step.table = step.table._replace(named_suit=self.suit)


@attrs.frozen
class NameRank(Action):
    rank: int

    def apply(self, step: Step[Table], seat: int) -> None:
        _take_question(step)
        step.table = step.table._replace(demand=Demand(self.rank, seat))


@attrs.frozen
class SwapWith(Action):
    other: int

    def apply(self, step: Step[Table], seat: int) -> None:
        _take_question(step)
        swap_hands(step, seat, self.other)


@attrs.frozen
class MakeDraw(Action):
    other: int

    def apply(self, step: Step[Table], rules: Rules) -> None:
        draw_cards(step, self.other, _take_question(step).cards, rules)


def play_card(step: Step[Table], seat: int, card: PlayingCard, rules: Rules) -> None:
    table = step.table
    penalty, turn = table.penalty, table.turn
    if penalty and penalty.sender != seat:
        step.emit(Answered(seat, card, penalty.sender))
        penalty = penalty._replace(sender=seat)
    step.emit(Played(seat, card, table.top))
    # Of several cards, only the last can name the suit.
    questions = tuple([question for question in turn.questions if question != _SUIT])
    step.table = table.without(seat, [card])._replace(
        pile=(*table.pile, card),
        named_suit=None,
        demand=None,
        penalty=penalty,
        turn=turn._replace(played=turn.played + 1, questions=questions),
        passes=0,
    )
    if rules.names_suit(card):
        ask(step, seat, _SUIT)


def playable(state: State[Table], seat: int, rules: Rules) -> list[Play]:
    """Returns the plays that are open to the seat on its turn, vetoes included."""
    goes_down, cards = _test_for_cards(state.table, seat, rules)
    plays = [_play_of(card) for card in dict.fromkeys(cards) if goes_down(state, seat, card)]
    return [play for play in plays if not rules.veto(state, seat, play)]


def _test_for_cards(table: Table, seat: int, rules: Rules) -> tuple[_GoesDown, Cards]:
    """Returns the hook that says whether a card can go down just now, and the seat's cards that it is asked about."""
    hand, turn = table.hands[seat], table.turn
    if turn.played:
        return rules.follows_on, hand
    cards = hand[-turn.drawn :] if turn.drawn else hand
    if table.penalty and table.owed_by(seat):
        return rules.answers, cards
    return rules.fits, cards


def _may_draw_anyway(state: State[Table], seat: int, rules: Rules) -> bool:
    """Nobody has to answer a penalty."""
    return state.table.owed_by(seat) > 0 or bool(rules.may_draw_freely(state, seat))


def _draw_for_turn(step: Step[Table], seat: int, rules: Rules) -> int:
    """Returns how many cards were drawn."""
    drawn = draw_cards(step, seat, rules.least_drawn(step.state, seat), rules)
    while drawn < rules.most_drawn(step.state, seat):
        newest = Play(step.table.hands[seat][-1])
        if (drawn and newest in playable(step.state, seat, rules)) or not draw_cards(step, seat, 1, rules):
            break
        drawn += 1
    return drawn


def _take_question(step: Step[Table]) -> Question:
    turn = step.table.turn
    step.table = step.table._replace(turn=turn._replace(questions=turn.questions[1:]))
    return turn.questions[0]


@playmat.rule
def actions(state: State[Table], seat: int, rules: Rules) -> list[Action]:
    if state.phase == "choosing":
        return _choices(state, seat)
    plays: list[Action] = [*playable(state, seat, rules)]
    if state.phase == "playing-on":
        return [*plays, EndTurn()]
    if not plays or _may_draw_anyway(state, seat, rules):
        return [*plays, Draw()]
    return plays


def _choices(state: State[Table], seat: int) -> list[Action]:
    others = [other for other in range(state.seats) if other != seat]
    match state.table.turn.questions[0].about:
        case "suit":
            return [NameSuit(suit) for suit in SUITS]
        case "rank":
            return [NameRank(rank) for rank in RANKS]
        case "swap":
            return [SwapWith(other) for other in others]
        case "draw":
            return [MakeDraw(other) for other in others]


@playmat.rule
def settle(step: Step[Table], rules: Rules) -> None:
    """The turn passes here, and not in an action, so that house rules can add to it first."""
    turn, seat = step.table.turn, step.turn or 0
    has_begun = turn.played or turn.drawn or turn.is_over
    if not has_begun or step.table.is_finished:
        return
    if not turn.is_over and playable(step.state, seat, rules):
        phase = "playing-on"
    elif turn.questions:
        step.table = step.table._replace(turn=turn._replace(is_over=True))
        phase = "choosing"
    else:
        _pass_turn(step)
        phase = "turn"
    if phase != step.phase:
        step.enter(phase)


def _pass_turn(step: Step[Table]) -> None:
    turn, demand = step.table.turn, step.table.demand
    if turn.goes_to is None:
        for _ in range(1 + turn.skips):
            step.next_turn()
    else:
        step.turn = turn.goes_to
    if demand and demand.seat == step.turn:
        demand = None
    step.table = step.table._replace(turn=_NEW_TURN, demand=demand)
