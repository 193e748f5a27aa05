"""Jumping in: playing out of turn, after which play goes on from whoever did it."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

import playmat
from playmat import Acted, Action, Refused, Rules, State, Step, who
from playmat.scene import PlayingCard, Scene
from playmat_crazy_eights.phrases.declaration import Likeness, phrases
from playmat_crazy_eights.table import Table, Turn
from playmat_crazy_eights.turns import Play, play_card


@attrs.frozen
class JumpIn(Action):
    card: PlayingCard

    optional = True
    out_of_turn = True

    def apply(self, step: Step[Table], seat: int, rules: Rules) -> None:
        # There is no time to call "last card" first.
        step.table = step.table._replace(turn=Turn(has_called=True))
        step.turn = seat
        play_card(step, seat, self.card, rules)


def actions(result: Sequence[Action]) -> Sequence[Action]:
    """Each sentence lists the cards that it lets a seat jump in with."""
    return result


def scene(state: State[Table], viewer: int | None, result: Scene) -> Scene:
    """On another's turn, a card that is played attempts to jump in."""
    if viewer == state.turn or state.phase != "turn":
        return result
    gestures = [
        attrs.evolve(gesture, template=gesture.template.replace("play ", "jump-in ")) for gesture in result.gestures
    ]
    return attrs.evolve(result, gestures=tuple(gestures))


def wording(state: State[Table], subject: object, result: str | None) -> str | None:
    match subject:
        case JumpIn(card):
            return f"Jump in with the {card.name}"
        case Acted(seat, JumpIn(card)):
            return f"{who(seat)} jumped in with the {card.name}"
        case Refused(code="illegal") if state.phase == "turn":
            return "that card cannot jump in"
    return result


_JUMPING = playmat.Variant(
    "jumping-in", rules=[actions, scene, wording], phases=[playmat.Phase("turn", allows=[JumpIn])]
)


@phrases.rule(
    "Anybody may jump in with a card of {likeness=the same rank}",
    "A card of {likeness} may be played out of turn",
    hook="actions",
    brings=[_JUMPING],
    needs_people=True,
)
def jumps_in(
    state: State[Table], seat: int, likeness: Likeness, rules: Rules, result: Sequence[Action]
) -> Sequence[Action]:
    table = state.table
    if seat == state.turn or state.phase != "turn":
        return result
    cards = [card for card in dict.fromkeys(table.hands[seat]) if likeness(card, table.top)]
    if table.penalty:
        cards = [card for card in cards if rules.answers(state, seat, card)]
    return [*result, *(JumpIn(card) for card in cards if not rules.veto(state, seat, Play(card)))]
