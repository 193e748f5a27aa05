"""Keeps an option such as a head start with the person who was given it, and not with their seat."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import Any

import attrs

from playmat.errors import SetupError
from playmat.live.briefing import SEAT_OPTIONS, player_option_for
from playmat.loading.declarations import RuleSet
from playmat.loading.options import by_player, field_types, fields_naming_players, is_by_player, items_of


def name_the_players(owner: RuleSet, given: dict[str, Any], names: Sequence[str]) -> None:
    """Replaces each option of seats in `given` by its option of names, and drops those who have left from lists."""
    if owner.options is None:
        return
    fields = attrs.fields_dict(owner.options)
    for option in given.keys() & fields_naming_players(owner.options):
        if is_by_player(field_types(owner.options)[option]):
            with contextlib.suppress(SetupError):  # The reader of options will say what is wrong.
                given[option] = {name: item for name, item in by_player(given[option], "").items() if name in names}
    for seat_option in SEAT_OPTIONS.keys() & fields.keys():
        player_option = player_option_for(owner.options, seat_option)
        if player_option is None:
            continue
        seats = items_of(given.pop(seat_option, fields[seat_option].default))
        seated = [name for seat, name in enumerate(names) if seat in seats]
        if seat_option == "seats":
            given[player_option] = [name for name in items_of(given.get(player_option, seated)) if name in names]
        elif player_option not in given:
            given[player_option] = seated[0] if seated else names[0]


def leave_unchosen(owner: RuleSet, given: dict[str, Any]) -> None:
    """Gives the options that name players to nobody yet, so that a head start cannot go to the host by default."""
    for seat_option in SEAT_OPTIONS if owner.options else ():
        player_option = owner.options and player_option_for(owner.options, seat_option)
        if player_option and seat_option not in given:
            given.setdefault(player_option, [] if seat_option == "seats" else "")


def follow_rename(owner: RuleSet, given: dict[str, Any], old_name: str, new_name: str) -> None:
    for option in fields_naming_players(owner.options) if owner.options else ():
        value = given.get(option)
        if value == old_name:
            given[option] = new_name
        elif isinstance(value, dict):
            given[option] = {new_name if name == old_name else name: item for name, item in value.items()}
        elif isinstance(value, list | tuple):
            given[option] = [new_name if name == old_name else name for name in value]
