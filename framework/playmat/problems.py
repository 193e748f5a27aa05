"""What can be wrong with a set-up, as data. A `SetupError` carries one, and its text is made from it.

The texts here use the names that a match file has. The start screen words the same data for players.
"""

from __future__ import annotations

from typing import NamedTuple


class Clash(NamedTuple):
    """Two variants that cannot both be on."""

    variant: str
    other: str
    reason: str = "cannot be played together"

    def __str__(self) -> str:
        return f"variants {self.variant} and {self.other} {self.reason}"


class BadSentence(NamedTuple):
    """A house rule that is not understood."""

    sentence: str
    complaint: str
    advice: str = ""
    """For somebody at the command line."""

    def __str__(self) -> str:
        return f'the house rule "{self.sentence}" {self.complaint} {self.advice}'.rstrip()


class SentenceClash(NamedTuple):
    """A house rule that cannot be played together with another, or with a variant."""

    sentence: str
    other_sentence: str | None = None
    variant: str | None = None

    def __str__(self) -> str:
        other = f'"{self.other_sentence}"' if self.other_sentence else f"the variant {self.variant}"
        return f'the house rule "{self.sentence}" cannot be played together with {other}'


class MissingVariant(NamedTuple):
    variant: str
    required: str

    def __str__(self) -> str:
        return f"variant {self.variant} requires the variant {self.required}, which is not on"


class WrongCount(NamedTuple):
    """A variant that is not for this many players."""

    variant: str
    allowed: str
    """The numbers that it is for, in words."""
    players: int
    series: str | None = None
    """The series that puts that many players in each game, if one does."""

    def __str__(self) -> str:
        cause = f"{self.series} seats {self.players}" if self.series else f"got {self.players}"
        return f"variant {self.variant} is for {self.allowed} players, but {cause}"


class CannotSeat(NamedTuple):
    """A game that is not for this many players."""

    game: str
    allowed: str
    players: int
    advice: str = ""

    def __str__(self) -> str:
        text = f"{self.game} is for {self.allowed} players, got {self.players}"
        return f"{text}; {self.advice}" if self.advice else text


class NeedsVariant(NamedTuple):
    """A variant that is turned off, although the game needs it to seat the players."""

    game: str
    variant: str
    players: int

    def __str__(self) -> str:
        return f"{self.game} needs the variant {self.variant} for {self.players} players"


class BadName(NamedTuple):
    """A player's name that is empty, too long or taken twice."""

    name: str
    complaint: str

    def __str__(self) -> str:
        return self.complaint


class BadValue(NamedTuple):
    key: str
    """As a match file has it, such as `options.handicap.cards`."""
    complaint: str

    def __str__(self) -> str:
        joint = " " if self.complaint.startswith("must ") else ": "
        return f"{self.key}{joint}{self.complaint}"


class WrongType(NamedTuple):
    key: str
    expected: str
    got: str
    advice: str = ""

    def __str__(self) -> str:
        text = f"{self.key} must be {self.expected}, got {self.got}"
        return f"{text}; {self.advice}" if self.advice else text


class OutOfRange(NamedTuple):
    key: str
    limit: float
    direction: str
    """Which side of the limit is allowed: "more" or "less"."""
    got: str

    def __str__(self) -> str:
        return f"{self.key} must be {self.limit} or {self.direction}, got {self.got}"


Problem = (
    Clash
    | BadSentence
    | SentenceClash
    | MissingVariant
    | WrongCount
    | CannotSeat
    | NeedsVariant
    | BadName
    | BadValue
    | WrongType
    | OutOfRange
)
