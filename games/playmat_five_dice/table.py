"""The dice and the score sheets."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

from playmat_five_dice.boxes import Box, Dice


@attrs.frozen
class Sheet:
    """One player's."""

    written: Mapping[Box, int] = attrs.field(factory=dict, hash=False)
    """The points in each filled box, before its column multiplies them."""
    extra: int = 0
    """The points for further fives of a kind."""
    spare_rolls: int = 0
    """Rolls that house rules have given. They last until the player next fills a box."""


@attrs.frozen
class Table:
    sheets: tuple[Sheet, ...]
    dice: Dice = ()
    """There are none before the first roll of a turn."""
    rolls: int = 0
    """How many have been made in this turn."""
    kept: tuple[int, ...] = ()
    """The places, from 0, of the dice that were kept from the roll before."""
    latest: tuple[int, Box] | None = None
    """The seat that filled a box last, and that box."""

    def with_sheet(self, seat: int, sheet: Sheet) -> Table:
        sheets = list(self.sheets)
        sheets[seat] = sheet
        return attrs.evolve(self, sheets=tuple(sheets))

    def with_spare_rolls(self, seat: int, more: int) -> Table:
        sheet = self.sheets[seat]
        return self.with_sheet(seat, attrs.evolve(sheet, spare_rolls=sheet.spare_rolls + more))
