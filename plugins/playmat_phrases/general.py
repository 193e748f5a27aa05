"""Phrases for any game: buttons, time, chance, who wins, and forfeits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import attrs

import playmat
from playmat import Action, Rules, SlotChoice, State, Step

phrases = playmat.Phrases("any-game")

_FORFEITS = {
    "howl": "howl like a wolf",
    "moo": "moo like a cow",
    "sing": "sing a song",
    "joke": "tell a joke",
    "face": "pull a funny face",
    "clap": "clap three times",
    "spin": "stand up and spin round",
    "compliment": "say something nice",
}


def still_decided(result: Sequence[int] | None) -> Sequence[int] | None:
    """A `decided` rule for a phrase under which a lead that cannot be caught still decides the game."""
    return result


@phrases.choices("button")
def buttons(rules: Rules) -> Iterator[SlotChoice]:
    """The actions that have no fields, such as a roll or a pass."""
    for owner in (rules.game, *rules.variants):
        for kind in (*owner.actions, *(kind for phase in owner.phases for kind in phase.allows)):
            if not attrs.fields(kind) and not kind.secret:  # type: ignore[arg-type]
                yield SlotChoice(kind.verb, kind.verb.replace("-", " "), kind)


@phrases.when("a player chooses to {button}")
def chooses(action: Action, button: type[Action]) -> bool:
    return type(action) is button


def _start_counting(step: Step[Any], this: playmat.This, time: int) -> None:
    step.start_timer(this.name, time)


def _count_again(step: Step[Any], timer: str, this: playmat.This, time: int) -> None:
    if timer == this.name:
        step.start_timer(this.name, time)


@phrases.when(
    "another {time:3s..60m=20s} has gone by",
    "another {time} have gone by",
    also={"on_start": _start_counting, "on_timer": _count_again},
)
def time_passes(timer: str, this: playmat.This) -> bool:
    return timer == this.name


@phrases.condition("they lost the last game")
def lost_last_game(state: State[Any], seat: int) -> bool:
    own_games = [game for game in state.earlier if seat in game.seats]
    return bool(own_games) and seat not in own_games[-1].winners


@phrases.condition("they won the last game")
def won_last_game(state: State[Any], seat: int) -> bool:
    own_games = [game for game in state.earlier if seat in game.seats]
    return bool(own_games) and seat in own_games[-1].winners and not own_games[-1].is_tie


@phrases.then("{players} [wins|win]", "{players} [wins|win] the game")
def wins(step: Step[Any], players: Sequence[int]) -> None:
    step.end(players, "house-rule", shared=len(players) == step.seats > 1)


@phrases.then("{players} [loses|lose]", "{players} [loses|lose] the game")
def loses(step: Step[Any], players: Sequence[int], rules: Rules) -> None:
    """A partner loses too, and all the others share the win."""
    winners = [seat for side in rules.sides(step.state) if set(side).isdisjoint(players) for seat in side]
    step.end(winners, "house-rule", shared=len(players) == step.seats > 1)


@phrases.choices("forfeit")
def forfeits(rules: Rules) -> list[SlotChoice]:
    return [SlotChoice(id, text, id) for id, text in _FORFEITS.items()]


@phrases.then("{players} must {forfeit}", "{players} [has|have] to {forfeit}")
def pays_forfeit() -> None:
    """The table is told, as it is of every effect. The rest is up to the people in the room."""
