"""The phrases that every game has, with no code of its own."""

from playmat_phrases.general import phrases as general
from playmat_phrases.turns import phrases as turns

__all__ = ["general", "turns"]
