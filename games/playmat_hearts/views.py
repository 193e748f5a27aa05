"""What each seat knows and is shown."""

from __future__ import annotations

from typing import Any

import attrs

import playmat
from playmat import Rules, State, Step, who
from playmat.scene import SEAT_COLOURS, Choice, Mark, Panel, Pick, Scene, card_table, score_sheet, trick
from playmat_hearts.art import MOON_PANEL
from playmat_hearts.deal import Pass, cards_to_pass, giver_to, passable, receiver_of
from playmat_hearts.positions import written
from playmat_hearts.table import Cards, Table, in_order
from playmat_hearts.tricks import playable


def _received(state: State[Table], seat: int, rules: Rules) -> Cards:
    passed = state.table.passed
    return passed[giver_to(state, seat, rules)] if passed else ()


@playmat.rule
def view(state: State[Table], seat: int, rules: Rules) -> dict[str, Any]:
    table = state.table
    return {
        "hand": written(table.hands[seat]),
        "passed": written(table.passed[seat]) if table.passed else [],
        "received": written(_received(state, seat, rules)),
        "held": [len(hand) for hand in table.hands],
        "trick": [[player, str(card)] for player, card in table.trick],
        "last_trick": [[player, str(card)] for player, card in table.last_trick],
        "taken": [written(cards) for cards in table.taken],
        "broken": table.is_broken,
        "number": table.number,
        "scores": list(rules.scores(state)),
    }


@playmat.rule
def disguise(step: Step[Table], seat: int, rules: Rules) -> None:
    """The seat knows its own hand, where the cards that it passed are, and who holds the opening card."""
    table = step.table
    known = {*table.hands[seat], table.opening, *(table.passed[seat] if table.passed else ())}
    unknown = in_order(card for cards in (*table.hands, table.spare) for card in cards if card not in known)
    guesses = iter(step.random.shuffled(unknown))

    def guessed(cards: Cards) -> Cards:
        return in_order(card if card in known else next(guesses) for card in cards)

    giver = giver_to(step.state, seat, rules)
    step.table = table._replace(
        hands=tuple(guessed(hand) for hand in table.hands),
        spare=guessed(table.spare),
        passed=tuple(cards if other in (seat, giver) else () for other, cards in enumerate(table.passed)),
    )


@playmat.rule
def scene(state: State[Table], viewer: int | None, rules: Rules) -> Scene:
    seats = card_table(
        viewer,
        hands=state.table.hands,
        action="play {card}" if state.phase == "play" else "",
        status=[_status(state, seat, rules) for seat in range(state.seats)],
        prompt=_prompt(state, viewer, rules),
    )
    hands = seats.things if any(state.table.hands) else ()
    return attrs.evolve(
        seats,
        things=(*_middle(state, viewer, rules), *hands),
        badges=tuple(attrs.evolve(badge, colour=SEAT_COLOURS[badge.seat]) for badge in seats.badges),
        marks=(*_trick_marks(state.table), *_hand_marks(state, viewer, rules)),
        choices=_choices(state, viewer, rules),
    )


def _status(state: State[Table], seat: int, rules: Rules) -> str:
    """Returns the score, with what the seat has taken in a hand that is not scored yet."""
    score = rules.scores(state)[seat]
    taken = sum(rules.card_points(card) for card in state.table.taken[seat])
    return f"{score} ({taken:+})" if taken and state.phase != "scores" else str(score)


def _middle(state: State[Table], viewer: int | None, rules: Rules) -> list[Panel]:
    """A trick stays until the next lead. From a new deal to its first lead, the scores lie there."""
    table = state.table
    plays = table.trick or table.last_trick
    if not plays and table.last_points:
        rows = {f"Hand {table.number - 1}": table.last_points, "Total": rules.scores(state)}
        (sheet,) = score_sheet(rows, sums=["Total"])
        x, y = sheet.box.centre
        return [sheet.moved(lambda point: (point[0] - x, point[1] - y))]
    panels = [trick(dict(plays), seats=state.seats, viewer=viewer)]
    if rules.moon_shooter(state) is not None:
        panels.append(MOON_PANEL)
    return panels


def _trick_marks(table: Table) -> list[Mark]:
    """Rings the lead, and then the card that took the trick. A word on the ring would hide the card's corner."""
    if table.trick:
        return [Mark(f"trick-{table.trick[0][0]}")]
    return [Mark(f"trick-{table.last_taker}")] if table.last_trick else []


def _hand_marks(state: State[Table], viewer: int | None, rules: Rules) -> list[Mark]:
    """Marks the cards that the viewer is passing, and then those that came, until the viewer has played."""
    if viewer is None:
        return []
    table = state.table
    choice = state.choice_of(viewer)
    if isinstance(choice, Pass):
        return [Mark(str(card)) for card in choice.cards]
    if not table.is_first_trick or viewer in dict(table.trick):
        return []
    return [Mark(str(card)) for card in _received(state, viewer, rules)]


def _choices(state: State[Table], viewer: int | None, rules: Rules) -> list[Choice]:
    if state.phase != "pass" or viewer is None:
        return []
    pick = Pick(passable(state, viewer, rules), cards_to_pass(state, rules))
    return [Choice(viewer, "pass {cards}", {"cards": pick}, label="Pass")]


def _prompt(state: State[Table], viewer: int | None, rules: Rules) -> str:
    table = state.table
    if state.phase == "pass":
        where = pass_direction(state, rules) if viewer is None else f"to {who(receiver_of(state, viewer, rules))}"
        return f"Pick {playmat.counted(cards_to_pass(state, rules), 'card')} to pass {where}"
    if state.phase == "scores":
        return f"Hand {table.number} is over"
    if state.phase == "moon":
        return f"{who(table.leader)} shot the moon, and chooses the reward"
    if state.turn is None:
        return ""
    if viewer != state.turn:
        return f"{who(state.turn)} to play" if table.trick else f"{who(state.turn)} to lead"
    if table.opening:
        return f"Lead the {table.opening.name}"
    return _advice(table.hands[viewer], playable(state, viewer, rules), table)


def _advice(hand: Cards, allowed: Cards, table: Table) -> str:
    if not table.trick:
        if allowed == hand:
            return "Lead any card"
        if set(allowed) == {card for card in hand if card.suit != "hearts"}:
            return "Lead any card but a heart"
        return "Lead a card"
    led = table.trick[0][1].suit
    if all(card.suit == led for card in allowed):
        return f"Follow suit: play a {led.removesuffix('s')}"
    if any(card.suit == led for card in hand):
        return f"The lead is {led}: play a card"
    return f"You have no {led}: play {'any card' if allowed == hand else 'another suit'}"


def pass_direction(state: State[Table], rules: Rules) -> str:
    receiver = receiver_of(state, 0, rules)
    return {1: "to the left", state.seats - 1: "to the right"}.get(receiver, "across")


@playmat.rule
def note(state: State[Table], rules: Rules) -> str:
    table = state.table
    limit, target = rules.hand_limit(state), rules.target_score(state)
    parts = [f"Hand {table.number}" if limit is None else f"Hand {table.number} of {limit}"]
    if target is not None:
        parts.append(f"game to {target}")
    if table.is_broken and any(table.hands):
        parts.append("hearts are broken")
    elif state.phase == "play" and table.is_first_trick and cards_to_pass(state, rules) == 0:
        parts.append("no passing")
    return ", ".join(parts)
