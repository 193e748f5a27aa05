"""What the bus carries. Games and variants add events of their own."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs

from playmat.model.actions import Action
from playmat.support.text import kebab, listed, literal, who

if TYPE_CHECKING:
    from playmat.model.state import Result
    from playmat.scene import Bracket, Standings


@attrs.frozen
class Event:
    """Something that happened. Subclass it with `@attrs.frozen`; `str(event)` is its line of text."""

    def seen_by(self, seat: int | None) -> bool:
        """Whether a seat, or with `None` an onlooker, may know of it."""
        return True

    def __str__(self) -> str:
        details = attrs.asdict(self, recurse=False)
        subject = f"{who(details.pop('seat'))}: " if "seat" in details else ""
        words = [kebab(type(self).__name__).replace("-", " "), *(f"{key} {value}" for key, value in details.items())]
        return subject + ", ".join(words)


@attrs.frozen
class Acted(Event):
    """A seat's action was carried out. The events that it caused follow."""

    seat: int
    action: Action
    is_choice: bool = attrs.field(default=False, kw_only=True, repr=False)
    """It was chosen in a phase where everybody acts at once, and has no effect until all have chosen."""

    def seen_by(self, seat: int | None) -> bool:
        return seat == self.seat or not (self.action.secret or self.is_choice)

    def __str__(self) -> str:
        return f"{who(self.seat)}: {self.action}"


@attrs.frozen
class ChoiceMade(Event):
    """A seat has chosen, in a phase where everybody acts at once."""

    seat: int

    def __str__(self) -> str:
        return f"{who(self.seat)} has chosen"


@attrs.frozen
class ChoiceRevealed(Event):
    """Everybody has chosen, and this seat's choice is carried out."""

    seat: int
    action: Action

    def seen_by(self, seat: int | None) -> bool:
        return Acted(self.seat, self.action).seen_by(seat)

    def __str__(self) -> str:
        return str(Acted(self.seat, self.action))


@attrs.frozen
class ActionRefused(Event):
    """An attempt was refused where nobody could catch `Refused`: from a listener, a bot or a renderer."""

    seat: int
    action: str
    code: str
    message: str
    secret: bool = False

    def seen_by(self, seat: int | None) -> bool:
        return seat == self.seat or not self.secret

    def __str__(self) -> str:
        return f"{who(self.seat)}: {self.action} is refused: {self.message}"


@attrs.frozen
class PhaseEntered(Event):
    phase: str

    def __str__(self) -> str:
        return f"-- {self.phase} --"


@attrs.frozen
class Undone(Event):
    def __str__(self) -> str:
        return "Taken back"


@attrs.frozen
class Reset(Event):
    def __str__(self) -> str:
        return "Back to the start"


@attrs.frozen
class GameStarted(Event):
    """A game of a contest is on the table. `names` are by seat; `title` is empty outside a series."""

    names: tuple[str, ...]
    title: str = ""
    bracket: Bracket | None = None
    standings: Standings | None = attrs.field(default=None, kw_only=True)

    def __str__(self) -> str:
        players = " against ".join(self.names)
        return literal(f"{self.title}: {players}" if self.title else players)


@attrs.frozen
class GameEnded(Event):
    result: Result

    def __str__(self) -> str:
        return str(self.result)


@attrs.frozen
class SeriesEnded(Event):
    champion: str
    bracket: Bracket | None = None
    standings: Standings | None = attrs.field(default=None, kw_only=True)

    def __str__(self) -> str:
        return literal(f"Champion: {self.champion}")


@attrs.frozen
class Notice(Event):
    """A line for the people at the table."""

    text: str

    def __str__(self) -> str:
        return self.text


@attrs.frozen
class Rolled(Event):
    """A seat has rolled dice. `numbers` are what they all show, any that were kept included."""

    seat: int
    numbers: tuple[int, ...]

    def __str__(self) -> str:
        return f"{who(self.seat)} rolled {listed(map(str, self.numbers))}"


@attrs.frozen
class ListenerFailed(Event):
    listener: str
    error: str

    def __str__(self) -> str:
        return f"listener {self.listener} failed: {self.error}"
