"""The general kind of thing: a panel of placed fields. A score sheet or a track is a function that returns one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

import attrs

from playmat import limits
from playmat.scene.geometry import Box, Move, Point
from playmat.scene.looks import Colour, Face, spoken_name
from playmat.scene.parts import BaseThing, Part
from playmat.support.text import shown

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def _read_box(given: Iterable[float]) -> Box:
    box = Box(*given)
    if not (box.width > 0 and box.height > 0):
        raise ValueError(f"a box is (left, top, width, height), with a size above 0; got {shown(tuple(box))}")
    return box


@attrs.frozen
class Picture:
    """A PNG image. `text` is shown in its place where there can be no pictures, as in a terminal."""

    png: bytes = attrs.field(repr=False)
    text: str

    def __attrs_post_init__(self) -> None:
        if not (isinstance(self.png, bytes) and self.png.startswith(_PNG_SIGNATURE)):
            raise ValueError(f"the picture {shown(self.text)} must be the bytes of a PNG file, from Path.read_bytes()")
        # The signature is followed by the length and the name of the header, and then by the width and the height.
        longest_side = max(int.from_bytes(self.png[16:20]), int.from_bytes(self.png[20:24]))
        if len(self.png) > limits.PICTURE_BYTES or longest_side > limits.PICTURE_PIXELS:
            raise ValueError(
                f"the picture {shown(self.text)} is too large: the limit is {limits.PICTURE_BYTES:,} bytes, "
                f"and {limits.PICTURE_PIXELS:,} pixels each way"
            )


@attrs.frozen
class Field:
    """A rectangle of a panel. From the bottom up it shows its `colour`, `picture`, `face` and `text`."""

    box: Box = attrs.field(converter=_read_box)
    """Measured from the top left corner of the panel."""
    text: str = attrs.field(default="", converter=str)
    """One line, made small enough to fit."""
    id: str = attrs.field(default="", kw_only=True)
    """Needed only if a gesture or a mark names the field."""
    face: Face | None = attrs.field(default=None, kw_only=True)
    picture: Picture | None = attrs.field(default=None, kw_only=True)
    colour: Colour | None = attrs.field(default=None, kw_only=True)
    align: Literal["left", "centre", "right"] = attrs.field(
        default="centre", kw_only=True, validator=attrs.validators.in_(("left", "centre", "right"))
    )
    name: str = attrs.field(default="", kw_only=True)
    """What a screen reader says, if what the field shows is not enough."""


@attrs.frozen
class Line:
    """A straight line between two places of a panel. It lies over the fields' colours and under what they show."""

    start: Point
    end: Point
    colour: Colour | None = None
    width: float = attrs.field(default=0.05, kw_only=True)


@attrs.frozen
class Panel(BaseThing):
    """A sheet on the table, with fields and lines on it. It is always upright."""

    id: str
    box: Box = attrs.field(converter=_read_box)
    fields: tuple[Field, ...] = attrs.field(default=(), converter=tuple[Field, ...])
    lines: tuple[Line, ...] = attrs.field(default=(), converter=tuple[Line, ...])
    seat: int | None = attrs.field(default=None, kw_only=True)
    """The seat whose secrets it holds. It is then hidden whenever that seat's cards would be."""
    name: str = attrs.field(default="", kw_only=True)
    """What a screen reader says, such as "score sheet"."""

    def parts(self) -> Iterator[Part]:
        """The panel, and then one part for each of its fields, in their order."""
        yield Part(self.id, self.box, None, self.name or "panel")
        for number, field in enumerate(self.fields):
            box = field.box._replace(left=self.box.left + field.box.left, top=self.box.top + field.box.top)
            yield Part(field.id or f"{self.id}/{number}", box, field.face, _field_name(field), self.id)

    def covered(self, everything: bool) -> Panel:
        """A blank sheet, since even the place of a field may be a secret."""
        if everything or self.seat is not None:
            return attrs.evolve(self, fields=(), lines=(), name="")
        return self

    def moved(self, move: Move) -> Panel:
        return attrs.evolve(self, box=Box.around(move(self.box.centre), self.box.width, self.box.height))

    def reworded(self, reword: Callable[[str], str]) -> Panel:
        fields = [_reworded_field(field, reword) for field in self.fields]
        return attrs.evolve(self, fields=fields, name=reword(self.name))


def _reworded_field(field: Field, reword: Callable[[str], str]) -> Field:
    """Returns the same field if its words stay the same, as nearly all do."""
    text, name = field.text and reword(field.text), field.name and reword(field.name)
    if text is field.text and name is field.name and not field.picture:
        return field
    picture = field.picture and attrs.evolve(field.picture, text=reword(field.picture.text))
    return attrs.evolve(field, text=text, name=name, picture=picture)


def _field_name(field: Field) -> str:
    if field.name:
        return field.name
    words = []
    if field.picture:
        words.append(field.picture.text)
    if field.face:
        words.append(spoken_name(field.face))
    if field.text:
        words.append(field.text)
    return ", ".join(words) or "empty field"
