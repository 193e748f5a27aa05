"""Full play in a terminal, by keyboard and mouse."""

from __future__ import annotations

import os
import sys

import playmat
from playmat_terminal.options import Options

__all__: list[str] = []


def _terminal_problem() -> str | None:
    """Returns why there is no terminal to play in, or `None`."""
    # textual draws on the process's own standard error, or on Windows its standard output.
    screen = sys.__stdout__ if os.name == "nt" else sys.__stderr__
    drawn_on = "standard output" if os.name == "nt" else "standard error"
    for name, stream in (("standard input", sys.__stdin__), ("standard output", sys.stdout), (drawn_on, screen)):
        if stream is None or stream.closed or not stream.isatty():
            return f"{name} is not a terminal"
    if (term := os.environ.get("TERM")) in ("dumb", "unknown"):
        return f"TERM is {term}, which cannot move the cursor"
    if screen and not screen.encoding.lower().startswith("utf"):
        return f"its encoding is {screen.encoding}, not UTF-8"
    return None


def _open(host: playmat.Host, options: Options) -> playmat.Display:
    if problem := _terminal_problem():
        raise playmat.SetupError(
            f"the renderer terminal needs a terminal, but {problem}; run it in one, or watch bots with --renderer text"
        )
    from playmat_terminal.display import Terminal

    return Terminal(host, options)


_renderer = playmat.Renderer(
    "terminal",
    _open,
    options=Options,
    takes_input=True,
    guided=True,
    preference=lambda: 0 if _terminal_problem() else 20,
)
