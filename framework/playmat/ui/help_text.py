"""How to play with keys, a mouse or a finger, in words that fit the things on the table."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, assert_never

from playmat.live.viewer import Viewer
from playmat.scene import Hand, Panel, Pile, Scene, Spot, Square, Thing, Tile
from playmat.ui.keys import Keys, key_label

_Topic = Literal["hands and piles", "hands", "piles", "tiles", "pieces", "places", "buttons"]

_CARDS_BY_KEYS = "The arrows and Enter reach every card too."
_USE = "Click what you want to use, or choose it with the arrows and press Enter."
_HELP: dict[_Topic, list[tuple[str, str]]] = {
    "hands and piles": [("Mouse", f"Click a card to play it, or drag it to a pile. {_CARDS_BY_KEYS}")],
    "hands": [("Mouse", f"Click a card to play it. {_CARDS_BY_KEYS}")],
    "piles": [("Play", "Click a pile or a button, or choose with the arrows and press Enter.")],
    "tiles": [
        ("Mouse", "Drag a tile, or click it and then a cell. The wheel or the right button turns it."),
        ("Keys", "Arrows choose, Enter lifts and puts down, R and Shift+R turn, Esc puts back."),
    ],
    "pieces": [("Play", f"{_USE} If it lifts, choose where it is to go.")],
    "places": [("Play", _USE)],
    "buttons": [("Play", "Click a button, or press its key.")],
}
_TOUCH_HELP: dict[_Topic, str] = {
    "hands and piles": "Tap a card to play it, or drag it to a pile.",
    "hands": "Tap a card to play it.",
    "piles": "Tap a pile or a button.",
    "tiles": "Drag a tile, or tap it and then a cell. It shows what it would do: turn it with the arrows, "
    "and tap it again to put it down.",
    "pieces": "Tap what you want to use. If it lifts, tap where it is to go.",
    "places": "Tap what you want to use.",
    "buttons": "Tap a button.",
}


def own_keys(viewer: Viewer, keys: Mapping[int, Keys]) -> Iterator[tuple[str, str]]:
    """Yields headings and texts on who has which keys, and on the plainest way to move."""
    scene = viewer.covered_scene()
    for seat, seat_keys in keys.items():
        if text := _card_keys(scene, seat, seat_keys, viewer.real_time):
            yield viewer.players[seat].name, text
    if keys:
        for topic in _topics(viewer):
            yield from _HELP[topic]


def shared_keys(viewer: Viewer, people_play: bool) -> Iterator[tuple[str, str]]:
    """Yields headings and texts on the keys and clicks that belong to nobody."""
    if people_play and "tiles" in _topics(viewer):
        yield "Clicks", "A double click on a tile takes a move back, and a triple click starts again."
    yield "Colour and sound", "F2 gives each colour a second cue. F3 turns the sound off and on."


def touch(viewer: Viewer) -> Iterator[tuple[str, str]]:
    """Yields a heading and a text on how to move on a touch screen."""
    topics = _topics(viewer)
    sentences = [_TOUCH_HELP[topic] for topic in topics]
    if "hands and piles" in topics and viewer.real_time:
        sentences.insert(1, "If it fits several it goes on the marked one; tap a pile to move the mark.")
    yield "Touch", " ".join(sentences)


def _card_keys(scene: Scene, seat: int, keys: Keys, real_time: bool) -> str:
    """Returns a text on the keys of the seat's cards, which is empty if it has none."""
    slots = [card for thing in scene.things if isinstance(thing, Hand) and thing.seat == seat for card in thing.cards]
    # In a race an empty slot is soon filled again, so its key is worth knowing.
    while slots and slots[-1] is None and not real_time:
        slots.pop()
    labels = " ".join(key_label(keys.for_slot(slot, real_time)) for slot in range(len(slots))).strip()
    if not labels:
        return ""
    text = f"{labels} play a card."
    if real_time and keys.pile:
        text += f" If it fits several piles it goes on the marked one, and {key_label(keys.pile)} moves the mark."
    return text


def _topics(viewer: Viewer) -> list[_Topic]:
    """Returns what the help must cover, with hands first."""
    topics = {_topic(thing) for thing in viewer.covered_scene().things}
    if "hands" in topics and "piles" in topics:
        topics -= {"hands", "piles"}
        topics.add("hands and piles")
    if "tiles" in topics:  # The text on tiles covers their places.
        topics.discard("places")
    if "places" in topics and viewer.has_carries:
        topics.remove("places")
        topics.add("pieces")
    return [topic for topic in _HELP if topic in topics] or ["buttons"]


def _topic(thing: Thing) -> _Topic:
    match thing:
        case Hand():
            return "hands"
        case Pile():
            return "piles"
        case Tile():
            return "tiles"
        case Spot() | Square() | Panel():
            # Squares may be a board, dice or cards laid out, so the words do not say which.
            return "places"
        case _:
            assert_never(thing)
