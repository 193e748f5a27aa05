"""The phrases that every game has, with no code of its own."""

from playmat_phrases.dice import phrases as dice
from playmat_phrases.general import phrases as general
from playmat_phrases.points_ahead import variant as points_ahead
from playmat_phrases.scores import phrases as scores
from playmat_phrases.turns import phrases as turns

__all__ = ["dice", "general", "points_ahead", "scores", "turns"]
