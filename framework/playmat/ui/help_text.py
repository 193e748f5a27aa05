"""How to play at a keyboard, in words."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from playmat.live.viewer import Viewer
from playmat.scene import Hand, Scene, Tile
from playmat.ui.keys import Keys, key_label


def own_keys(viewer: Viewer, keys: Mapping[int, Keys], scene: Scene) -> Iterator[tuple[str, str]]:
    """Who has which keys, and the plainest way to move."""
    hands = [thing for thing in scene.things if isinstance(thing, Hand)]
    for seat, own in keys.items():
        held = [card for hand in hands if hand.seat == seat for card in hand.cards]
        slots = len(held) if viewer.real_time else max((slot for slot, card in enumerate(held, 1) if card), default=0)
        if cards := " ".join(key_label(own.for_slot(slot, viewer.real_time)) for slot in range(slots)).strip():
            pile = f" If it fits several piles it goes on the marked one, and {key_label(own.pile)} moves the mark."
            yield viewer.players[seat].name, f"{cards} play a card.{pile if own.pile and viewer.real_time else ''}"
    if keys and hands:
        yield "Mouse", "Click a card to play it, or drag it to a pile. The arrows and Enter reach every card too."
    if keys and any(isinstance(thing, Tile) for thing in scene.things):
        yield "Mouse", "Drag a tile, or click it and then a cell. The wheel or the right button turns it."
        yield "Keys", "Arrows or Tab choose, Enter lifts and puts down, R and Shift+R turn, Esc puts back."
    elif keys and not hands:
        yield (
            "Play",
            "Click, or choose with the arrows and press Enter. To move a piece, pick it and then its place.",
        )


def shared_keys(people_play: bool, scene: Scene) -> Iterator[tuple[str, str]]:
    if people_play and any(isinstance(thing, Tile) for thing in scene.things):
        yield "Clicks", "A double click on a tile takes a move back, and a triple click starts again."
    yield "Colour and sound", "F2 gives each colour a second cue. F3 turns the sound off and on."
