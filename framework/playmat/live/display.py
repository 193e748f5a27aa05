"""What a renderer opens, and the controls that it offers beside the game's own gestures."""

from __future__ import annotations

from typing import Literal

import attrs

ControlName = Literal[
    "pause", "resume", "undo", "reset", "next", "skip", "again", "quit",
    "back", "step", "slower", "faster",
    "ready", "reveal", "allow", "refuse", "concede", "replay", "leave-replay", "menu", "close-menu",
]  # fmt: skip


class Display:
    """An open renderer. Override what you need; none of it may block.

    In every frame the host calls `poll` on each display, lets time pass, and calls `show` on each.

    A display whose library must own the event loop also defines `run(self)`, which calls `host.tick()`
    about 60 times a second until `host.closed`. Only one of those can be open, unless the others
    set `needs_loop` to false.
    """

    needs_loop = True
    """False for a display that has a `run`, but also works when another display's `run` ticks the host."""

    def poll(self) -> None:
        """Read input and pass it to the host."""

    def show(self) -> None:
        """Draw `host.scene()`. It is the same object for as long as nothing has changed."""

    def close(self) -> None:
        """Give back the window, the port or the terminal. Always called."""


@attrs.frozen
class Control:
    """Something to do to the match rather than in it. Pass `name` to `Host.control`."""

    name: str
    label: str
    key: str
    """The usual key: a character, or f4, space, enter, escape, tab, backspace, delete, left, right, up, down."""


CONTROLS = {
    control.name: control
    for control in (
        Control("pause", "Pause", "space"),
        Control("resume", "Resume", "space"),
        Control("undo", "Undo", "backspace"),
        Control("reset", "Reset", "delete"),
        Control("next", "Continue", "enter"),
        Control("skip", "Skip this pairing", "tab"),
        Control("again", "Play again", "enter"),
        Control("back", "Back", "left"),
        Control("step", "Step", "right"),
        Control("slower", "Slower", "down"),
        Control("faster", "Faster", "up"),
        Control("ready", "Ready", "enter"),
        Control("reveal", "Show my cards", "enter"),
        Control("allow", "Allow it", "enter"),
        Control("refuse", "Play on", "escape"),
        Control("concede", "Concede", "f4"),
        Control("replay", "Watch the replay", "v"),
        Control("leave-replay", "Back to the result", "escape"),
        Control("menu", "New game", "n"),
        Control("close-menu", "Back", "escape"),
        Control("quit", "Quit", "escape"),
    )
}
