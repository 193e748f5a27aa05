"""A whole scene: its things, what can be done with them, and the words around them."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from playmat.scene.cards import Card, Hand, Pile
from playmat.scene.cells import Spot, Square, Tile
from playmat.scene.choices import Choice
from playmat.scene.geometry import Point
from playmat.scene.looks import Colour, Face, not_a_face
from playmat.scene.parts import Part
from playmat.scene.series import Bracket, Standings
from playmat.scene.things import Thing


@attrs.frozen
class Gesture:
    """A template for attempts, which the rules then judge.

    Without `targets` it is a press on `pick`; without `pick` too it is a button that reads `label`.
    With `targets`, `pick` is carried to one of them, and turned on the way if `turns`.
    """

    seat: int
    template: str
    """An action's notation, where `{target}` and `{turn}` stand for what the player chooses."""
    pick: str | None = None
    targets: dict[str, str] = attrs.field(factory=dict, hash=False)
    """The id of each target, and its word in the notation."""
    turns: bool = False
    label: str = ""
    hints: frozenset[str] | None = None
    """The targets that are legal (for a press: `pick` if it is legal), or `None` for no hints."""
    secret: bool = False
    """Do not let a shared screen show which thing was picked."""
    allowed_turns: tuple[int, ...] | None = attrs.field(default=None, kw_only=True)
    """With `turns`: the only turns that are legal, or `None` for all."""
    disabled: bool = attrs.field(default=False, kw_only=True)
    """A button that cannot be used just now, and keeps its place. The framework fills this in."""
    picked: bool | None = attrs.field(default=None, kw_only=True)
    """For a press that only changes a `Choice`: whether its option is picked. The framework fills this in."""
    about: str | None = attrs.field(default=None, kw_only=True)
    """For a button whose action names just one cell: the id of what lies there. The framework fills this in."""

    def action(self, target: str | None = None, turn: int = 0) -> str:
        """The attempt, for a target's id and a turn in sixths clockwise."""
        attempt = self.template.replace("{target}", "" if target is None else self.targets[target])
        return attempt.replace("{turn}", str(turn % 6)) if "{turn}" in attempt else attempt


@attrs.frozen
class Badge:
    """What is shown beside a seat's name: its score, or the cards that it has left."""

    seat: int
    text: str = ""
    colour: Colour | None = None
    at: Point | None = None
    """Its centre, or `None` to leave the place to the renderer."""
    side: int | None = attrs.field(default=None, kw_only=True)
    """Which team it plays in, from 0, if there are teams. The framework fills this in."""


@attrs.frozen
class Mark:
    """Points at a thing: a ring round it, perhaps with a few characters."""

    thing: str
    text: str = ""
    colour: Colour | None = None


@attrs.frozen
class Lock:
    """A seat that must wait."""

    seat: int
    reason: str
    seconds: int | None = None

    def __str__(self) -> str:
        return self.reason if self.seconds is None else f"{self.reason} ({self.seconds} s)"


@attrs.frozen
class Invitation:
    """How to join the table from a phone."""

    link: str
    code: str
    qr: tuple[str, ...]
    """The rows of a QR code for `link`, each of "0" and "1", with no quiet zone."""


@attrs.frozen
class Scene:
    things: tuple[Thing, ...] = ()
    gestures: tuple[Gesture, ...] = ()
    badges: tuple[Badge, ...] = ()
    banner: str = ""
    """What has stopped play: a stall, a call, a pause, the result. It must not hide the table."""
    prompt: str = ""
    """What the players are expected to do."""
    arrange: str | None = None
    """While the tiles may be laid out freely: an action, where `{cells}` stands for `q,r;q,r;...`."""
    marks: tuple[Mark, ...] = attrs.field(default=(), kw_only=True)
    has_sides: bool = attrs.field(default=False, kw_only=True)
    """Seat 0 plays from the bottom of its squares, so a screen that holds only seat 1 gets them turned round."""
    choices: tuple[Choice, ...] = attrs.field(default=(), kw_only=True, converter=tuple[Choice, ...])
    """Actions that are put together and then confirmed. A viewer adds gestures and marks for them."""

    # The framework fills in the rest.
    notes: tuple[str, ...] = ()
    turn: int | None = None
    countdown: int | None = None
    """Whole seconds until play starts."""
    winners: tuple[int, ...] | None = None
    bracket: Bracket | None = None
    """Between the games of a series: shown in place of the table."""
    standings: Standings | None = attrs.field(default=None, kw_only=True)
    """Likewise."""
    locks: tuple[Lock, ...] = attrs.field(default=(), kw_only=True)
    caption: str = attrs.field(default="", kw_only=True)
    """Where this game stands in the evening: the fixture's title, the score so far, a best time."""
    moves: tuple[str, ...] = attrs.field(default=(), kw_only=True)
    """At a live table with turns: the latest moves in words, oldest first, as this screen may know them."""
    invitation: Invitation | None = attrs.field(default=None, kw_only=True)

    def parts(self) -> Iterator[Part]:
        """The parts of all its things."""
        for thing in self.things:
            yield from thing.parts()

    def cards(self) -> Iterator[tuple[Card, Point]]:
        """Every card with its place, lowest first within a pile."""
        for thing in self.things:
            if isinstance(thing, Pile):
                yield from ((card, thing.at) for card in thing.cards)
            elif isinstance(thing, Hand):
                yield from ((card, at) for card, at in zip(thing.cards, thing.places, strict=True) if card)


def part_ids(scene: Scene) -> set[str]:
    """Returns the ids of `scene.parts()`, without working out boxes and names. Raises `RuleError` for a wrong face."""
    ids = set()
    for thing in scene.things:
        ids.add(thing.id)
        if isinstance(thing, (Pile, Hand)):
            for card in filter(None, thing.cards):
                ids.add(card.id)
                if card.face and not isinstance(card.face, Face):
                    raise not_a_face(card.face)
        elif isinstance(thing, (Spot, Square)):
            if thing.face and not isinstance(thing.face, Face):
                raise not_a_face(thing.face)
        elif not isinstance(thing, Tile):
            ids.update(part.id for part in thing.parts())
    return ids
