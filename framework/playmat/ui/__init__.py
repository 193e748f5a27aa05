"""What keys, clicks and drags mean, for any renderer. A renderer supplies the hit-testing and the pictures."""

from typing import TYPE_CHECKING

from playmat.support import lazy_names

if TYPE_CHECKING:
    from playmat.support.serial_ports import port_advice
    from playmat.ui.controller import Button, Controller
    from playmat.ui.form import SetupForm
    from playmat.ui.gestures import Gestures, arrangement
    from playmat.ui.keyboard import Keyboard
    from playmat.ui.keys import key_label, keys_option
    from playmat.ui.messages import Message, Messages
    from playmat.ui.mouse import Mouse, undo_or_reset
    from playmat.ui.names import name_problem
    from playmat.ui.row_lines import PlacedRow
    from playmat.ui.rows import Row
    from playmat.ui.rule_editor import RuleEditor
    from playmat.ui.selection import Held, Selection
    from playmat.ui.sounds import SOUNDS, Sounds, sound_wave

__all__ = [
    "SOUNDS",
    "Button",
    "Controller",
    "Gestures",
    "Held",
    "Keyboard",
    "Message",
    "Messages",
    "Mouse",
    "PlacedRow",
    "Row",
    "RuleEditor",
    "Selection",
    "SetupForm",
    "Sounds",
    "arrangement",
    "key_label",
    "keys_option",
    "name_problem",
    "port_advice",
    "sound_wave",
    "undo_or_reset",
]

# Every process loads the renderers' declarations, which need only `keys_option`. So names are imported on first use.
_HOMES = {
    "support.serial_ports": "port_advice",
    "ui.controller": "Button Controller",
    "ui.form": "SetupForm",
    "ui.gestures": "Gestures arrangement",
    "ui.keyboard": "Keyboard",
    "ui.keys": "key_label keys_option",
    "ui.messages": "Message Messages",
    "ui.mouse": "Mouse undo_or_reset",
    "ui.names": "name_problem",
    "ui.row_lines": "PlacedRow",
    "ui.rows": "Row",
    "ui.rule_editor": "RuleEditor",
    "ui.selection": "Held Selection",
    "ui.sounds": "SOUNDS Sounds sound_wave",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        return lazy_names.import_name(__name__, name, _HOMES)

    def __dir__():
        return __all__
