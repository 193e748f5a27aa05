"""What a worker notes about one game, for the study. It is small, so the moves need not leave the worker."""

from __future__ import annotations

from typing import NamedTuple

from playmat_lab.played import PlayedGame
from playmat_lab.study.kinds import Chances, count_chances
from playmat_lab.study.standings import Lead, Yardstick, follow_lead


class Notes(NamedTuple):
    bots: tuple[str, ...]
    winners: tuple[int, ...]
    """The seats of the one player or team that won, if any did."""
    scores: tuple[float, ...]
    leads: dict[Yardstick, Lead]
    chances: Chances


def take_notes(game: PlayedGame) -> Notes:
    return Notes(game.bots, game.winners, game.result.scores, follow_lead(game), count_chances(game))
