"""A seat's scene as numbered places and named numbers. All that an agent is told comes through here."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from playmat import Match
from playmat.scene import Card, Face, Hand, Pile, Spot, Square, Thing, Tile
from playmat_lab import late_hooks

STATED = "stated"
"""The kind of the place that holds what `observation` rules state."""
_NUMBER = re.compile(r"\d+")

Facts = dict[str, float]


class Group(NamedTuple):
    """Places of one kind and one owner, who is counted from the seat that looks: 0 is that seat itself."""

    kind: str
    owner: int = -1


class Place(NamedTuple):
    group: Group
    number: int


class Reach(NamedTuple):
    """A gesture carried out: a press on `pick`, or `pick` taken to `target` and turned."""

    pick: Place
    target: Place | None
    turn: int


class Observation:
    def __init__(self, match: Match, seat: int) -> None:
        self.facts: dict[Place, Facts] = {}
        self._seat, self._seats = seat, match.rules.seats
        self._scene = scene = match.scene(seat)
        self._places: dict[str, Place] = {}
        self._sizes: Counter[Group] = Counter()
        # An agent should learn "my colour", whichever that is.
        self._colours = {badge.colour: f"seat {self._owner(badge.seat)}" for badge in scene.badges if badge.colour}
        cells = [thing.cell for thing in scene.things if isinstance(thing, Tile | Spot | Square) and thing.cell]
        self._corner = min((cell[0] for cell in cells), default=0), min((cell[1] for cell in cells), default=0)

        table = {f"seat={seat}": 1, f"phase={match.state.phase}": 1, "seconds": match.time / 1000}
        self._add(Group("table"), table | {"to move": scene.turn == seat} | _note_facts(scene.notes))
        for badge in scene.badges:
            self._add(Group("badge", self._owner(badge.seat)), _text_facts(badge.text))
        for thing in scene.things:
            self._add_thing(thing)
        if stated := late_hooks.observation(match.rules, match.state, seat):
            self._add(Group(STATED), stated)

    def reaches(self) -> Iterator[tuple[str, Reach]]:
        """Each attempt that the seat's gestures can make, legal or not, with its notation."""
        for gesture in self._scene.gestures:
            pick = self._places.get(gesture.pick or "")
            if gesture.seat != self._seat or pick is None:
                continue
            if not gesture.targets:
                yield gesture.action(), Reach(pick, None, 0)
            for target in filter(self._places.__contains__, gesture.targets):
                for turn in range(6 if gesture.turns else 1):
                    yield gesture.action(target, turn), Reach(pick, self._places[target], turn)

    def _owner(self, seat: int | None) -> int:
        return -1 if seat is None else (seat - self._seat) % self._seats

    def _add(self, group: Group, facts: Facts, *ids: str) -> None:
        place = Place(group, self._sizes[group])
        self._sizes[group] += 1
        self.facts[place] = facts
        self._places |= dict.fromkeys(ids, place)

    def _add_thing(self, thing: Thing) -> None:
        match thing:
            case Hand():
                for card in thing.cards:
                    self._add(Group("hand", self._owner(thing.seat)), self._card(card), *([card.id] if card else []))
            case Pile():
                top = thing.cards[-1:]
                facts = self._card(top[0] if top else None) | {"size": thing.size}
                self._add(Group("pile", self._owner(thing.seat)), facts, thing.id, *(card.id for card in top))
            case Tile():
                facts = {f"face {d}={self._colours.get(c, c.name)}": 1 for d, c in enumerate(thing.faces) if c}
                facts |= {f"owner={self._owner(thing.seat)}": 1, "emblem": thing.emblem is not None}
                self._add(Group("tile"), facts | self._cell(thing.cell), thing.id)
            case Spot():
                self._add(Group("spot"), self._cell(thing.cell) | self._face(thing.face), thing.id)
            case Square():
                self._add(Group("square"), self._cell(thing.cell) | self._face(thing.face), thing.id)

    def _card(self, card: Card | None) -> Facts:
        return {"card": 1} | self._face(card.face) if card else {}

    def _face(self, face: Face | None) -> Facts:
        if face is None:
            return {}
        colour = self._colours.get(face.colour, face.colour.name)
        facts: Facts = {f"colour={colour}": 1, f"glyph={face.glyph.name}": 1, f"count={face.count}": 1}
        return facts | {f"text={face.text}": 1} if face.text else facts

    def _cell(self, cell: tuple[int, int] | None) -> Facts:
        """Counted from the corner of the board, since a shape of tiles wanders."""
        return {} if cell is None else {"on board": 1, "x": cell[0] - self._corner[0], "y": cell[1] - self._corner[1]}


def _text_facts(text: str) -> Facts:
    numbers = {f"number {index}": float(number) for index, number in enumerate(_NUMBER.findall(text))}
    return numbers | {f"text={_NUMBER.sub('#', text)}": 1}


def _note_facts(notes: tuple[str, ...]) -> Facts:
    """Notes are how a house rule shows what it remembers, as in "Moves left: 12"."""
    return {f"{_NUMBER.sub('#', note)}: {name}": value for note in notes for name, value in _text_facts(note).items()}
