"""The keys that are worth showing just now."""

from __future__ import annotations

from collections.abc import Iterator

from playmat import ui
from playmat_terminal.canvas import Key, cut
from playmat_terminal.margins import Legend


def for_commands(controller: ui.Controller) -> list[Legend]:
    """Patterns are left to the help, for want of room."""
    shown = [one for one in controller.commands if one.id != "patterns" or controller.helping]
    return [Legend(ui.key_label(one.key), one.label, one.id) for one in shown]


def for_game(controller: ui.Controller) -> Iterator[Legend]:
    selection = controller.selection
    for seat, keys in controller.keys.items():
        if keys.pile and selection.favourite(seat):
            name = cut(controller.viewer.players[seat].name, 10)
            label = f"{name}: pile" if len(controller.keys) > 1 else "Other pile when both fit"
            yield Legend(ui.key_label(keys.pile), label, Key(keys.pile))
    for tip in controller.tips():
        yield Legend(ui.key_label(tip.key), tip.label, None if tip.key == "arrows" else Key(tip.key))
    for button in controller.buttons:
        pointed_at = button.id == selection.focus and not selection.is_private(selection.gestures.of(button.id))
        yield Legend(ui.key_label(button.key) or "·", button.label, button.id, pointed_at)
