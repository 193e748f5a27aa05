"""A seat's scene as numbered places and named numbers. All that an agent is told comes through here.

The names of kinds and facts are sorted to give the order of the columns, so renaming one would change released vectors.
"""

from __future__ import annotations

import re
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, assert_never

from playmat import Match
from playmat.scene import Card, Colour, Face, Field, Hand, Line, Panel, Pile, Scene, Spot, Square, Thing, Tile
from playmat_lab import late_hooks

STATED = "stated"
"""The kind of the place that holds what `observation` rules state."""
_NO_OWNER = -1
_NUMBER = re.compile(r"\d+")
_SIGNED_NUMBER = re.compile(r"(?:(?<![\w)])-)?\d+")
"""A hyphen between two words or numbers, as in "3-1", is not a sign."""

Facts = dict[str, float]


class Group(NamedTuple):
    """Places of one kind and one owner, who is counted from the seat that looks: 0 is that seat itself."""

    kind: str
    owner: int = _NO_OWNER


class Place(NamedTuple):
    """Something that has columns of its own, such as the third slot of a hand."""

    group: Group
    number: int


class Choice(NamedTuple):
    """One way to carry out a gesture: a press on `pick`, or `pick` taken to `target` and turned."""

    pick: Place
    target: Place | None
    turn: int


class Observation:
    def __init__(self, match: Match, seat: int) -> None:
        scene = match.scene(seat)
        self.facts: dict[Place, Facts] = {}
        self._scene = scene
        self._seat = seat
        self._seat_count = match.rules.seats
        self._places_by_id: dict[str, Place] = {}
        self._group_sizes: Counter[Group] = Counter()
        self._seat_colours = {badge.colour: f"seat {self._owner(badge.seat)}" for badge in scene.badges if badge.colour}
        self._corner = _corner_of_board(scene)

        general: Facts = {
            f"seat={seat}": 1,
            f"phase={match.state.phase}": 1,
            "seconds": match.time / 1000,
            "to move": 1 if scene.turn == seat or seat in match.state.choosers else 0,
        }
        self._add(Group("table"), general | _note_facts(scene.notes))
        for badge in scene.badges:
            self._add(Group("badge", self._owner(badge.seat)), _text_facts(badge.text))
        for thing in scene.things:
            self._add_thing(thing)
        if stated := late_hooks.observation(match.rules, match.state, seat):
            self._add(Group(STATED), stated)

    def choices(self) -> Iterator[tuple[str, Choice]]:
        """Yields each attempt that the seat's gestures can make, legal or not: its notation and its `Choice`."""
        for gesture in self._scene.gestures:
            pick = self._places_by_id.get(gesture.pick or "")
            if gesture.seat != self._seat or pick is None:
                continue
            if not gesture.targets:
                yield gesture.action(), Choice(pick, None, 0)
            for target_id in gesture.targets:
                if target := self._places_by_id.get(target_id):
                    for turn in range(6 if gesture.turns else 1):
                        yield gesture.action(target_id, turn), Choice(pick, target, turn)

    def _owner(self, seat: int | None) -> int:
        return _NO_OWNER if seat is None else (seat - self._seat) % self._seat_count

    def _add(self, group: Group, facts: Facts, *ids: str) -> None:
        """Adds the next place of a group. Gestures name it by any of `ids`."""
        place = Place(group, self._group_sizes[group])
        self._group_sizes[group] += 1
        self.facts[place] = facts
        self._places_by_id |= dict.fromkeys(ids, place)

    def _add_thing(self, thing: Thing) -> None:
        match thing:
            case Hand():
                self._add_hand(thing)
            case Pile():
                self._add_pile(thing)
            case Tile():
                self._add(Group("tile"), self._cell_facts(thing.cell) | self._tile_facts(thing), thing.id)
            case Spot():
                self._add(Group("spot"), self._cell_facts(thing.cell) | self._face_facts(thing.face), thing.id)
            case Square():
                self._add(Group("square"), self._cell_facts(thing.cell) | self._face_facts(thing.face), thing.id)
            case Panel():
                self._add_panel(thing)
            case _:
                assert_never(thing)

    def _add_hand(self, hand: Hand) -> None:
        group = Group("hand", self._owner(hand.seat))
        for card in hand.cards:
            if card:
                self._add(group, self._card_facts(card), card.id)
            else:
                self._add(group, {})

    def _add_pile(self, pile: Pile) -> None:
        group = Group("pile", self._owner(pile.seat))
        if pile.cards:
            top = pile.cards[-1]
            self._add(group, self._card_facts(top) | {"size": pile.size}, pile.id, top.id)
        else:
            self._add(group, {"size": pile.size}, pile.id)

    def _add_panel(self, panel: Panel) -> None:
        owner = self._owner(panel.seat)
        self._add(Group("panel", owner), {"panel": 1}, panel.id)
        _, *field_parts = panel.parts()
        for field, part in zip(panel.fields, field_parts, strict=True):
            self._add(Group("field", owner), self._field_facts(field), part.id)
        for line in panel.lines:
            self._add(Group("line", owner), self._line_facts(line))

    def _field_facts(self, field: Field) -> Facts:
        """A field's place is among its facts, since a track may show a pawn by moving one field along."""
        facts: Facts = {"field": 1, "x": field.box.left, "y": field.box.top}
        facts |= {"width": field.box.width, "height": field.box.height}
        facts |= self._face_facts(field.face)
        if field.text:
            facts |= {f"label: {name}": value for name, value in _text_facts(field.text, _SIGNED_NUMBER).items()}
        if field.colour:
            facts[f"background={self._colour_name(field.colour)}"] = 1
        if field.picture:
            facts[f"picture={zlib.crc32(field.picture.png)}"] = 1
        return facts

    def _line_facts(self, line: Line) -> Facts:
        facts: Facts = {"line": 1, "x1": line.start[0], "y1": line.start[1], "x2": line.end[0], "y2": line.end[1]}
        if line.colour:
            facts[f"colour={self._colour_name(line.colour)}"] = 1
        return facts

    def _tile_facts(self, tile: Tile) -> Facts:
        facts: Facts = {f"owner={self._owner(tile.seat)}": 1, "emblem": 1 if tile.emblem else 0}
        for direction, colour in enumerate(tile.faces):
            if colour:
                facts[f"face {direction}={self._colour_name(colour)}"] = 1
        return facts

    def _card_facts(self, card: Card) -> Facts:
        return {"card": 1} | self._face_facts(card.face)

    def _face_facts(self, face: Face | None) -> Facts:
        if face is None:
            return {}
        names = [f"colour={self._colour_name(face.colour)}", f"glyph={face.glyph.name}", f"count={face.count}"]
        if face.text:
            names.append(f"text={face.text}")
        return dict.fromkeys(names, 1)

    def _cell_facts(self, cell: tuple[int, int] | None) -> Facts:
        """Cells are counted from the corner of the board, since a shape of tiles wanders."""
        if cell is None:
            return {}
        return {"on board": 1, "x": cell[0] - self._corner[0], "y": cell[1] - self._corner[1]}

    def _colour_name(self, colour: Colour) -> str:
        """A seat's colour is named after the seat, so that an agent learns "my colour", whichever that is."""
        return self._seat_colours.get(colour, colour.name)


def _corner_of_board(scene: Scene) -> tuple[int, int]:
    cells = [thing.cell for thing in scene.things if isinstance(thing, Tile | Spot | Square) and thing.cell]
    return min((x for x, _ in cells), default=0), min((y for _, y in cells), default=0)


def _text_facts(text: str, number_pattern: re.Pattern[str] = _NUMBER) -> Facts:
    """Returns a fact for each number in a text, and one for the wording round them."""
    numbers = {f"number {index}": float(number) for index, number in enumerate(number_pattern.findall(text))}
    return numbers | {f"text={number_pattern.sub('#', text)}": 1}


def _note_facts(notes: tuple[str, ...]) -> Facts:
    """Notes are how a house rule shows what it remembers, as in "Moves left: 12"."""
    facts = {}
    for note in notes:
        wording = _NUMBER.sub("#", note)
        for name, value in _text_facts(note).items():
            facts[f"{wording}: {name}"] = value
    return facts
