"""The renderers `text` and `none`."""

from __future__ import annotations

import sys

import playmat
from playmat.scene import Panel, Scene
from playmat_text.panels import panel_rows

_INDENT = " " * 11  # Past the time that starts the line of an event.


class _Commentary(playmat.Display):
    """A line for each event, with any note that is new, and below it the rows of panels that have changed."""

    def __init__(self, host: playmat.Host) -> None:
        self._host = host
        self._notes: dict[str, str] = {}
        self._rows: dict[str, list[str]] = {}
        """The rows of each panel, as they were after the last event."""
        self._failure: OSError | None = None
        host.bus.subscribe(playmat.Event, self._tell)

    def show(self) -> None:
        """The bus would swallow a listener's error, so it is raised from here."""
        if self._failure:
            raise playmat.PlaymatError(f"cannot write the output: {self._failure.strerror or self._failure}")

    def _tell(self, event: playmat.Event) -> None:
        if isinstance(event, playmat.PhaseEntered) or not str(event):
            return
        if isinstance(event, playmat.GameStarted | playmat.SeriesEnded) and (chart := event.bracket or event.standings):
            self._print("\n" + "\n".join(chart.lines()) + "\n")
        line = f"{self._host.time / 1000:7.2f}  {self._host.say(event)}"
        if isinstance(event, playmat.SeriesEnded):
            self._print(line)
            return
        if isinstance(event, playmat.GameStarted):
            self._notes, self._rows = {}, {}
        scene = self._host.scene(settled=True)
        notes = self._notes_of(scene)
        self._print(line + "".join(f"  [{text}]" for key, text in notes.items() if key not in self._notes))
        self._notes = notes
        for thing in scene.things:
            if isinstance(thing, Panel):
                self._print_changes(thing)

    def _print_changes(self, panel: Panel) -> None:
        rows, before = panel_rows(panel), self._rows.get(panel.id, [])
        self._rows[panel.id] = rows
        for number, row in enumerate(rows):
            if number >= len(before) or row != before[number]:
                self._print(f"{_INDENT}{panel.name or panel.id}: {row}")

    def _notes_of(self, scene: Scene) -> dict[str, str]:
        """The teams, the notes and the locks, each under a key that stays the same while a lock counts down."""
        names = [player.name for player in self._host.players]
        sides: dict[int | None, list[str]] = {}
        for badge in scene.badges:
            sides.setdefault(badge.side, []).append(names[badge.seat])
        has_teams = None not in sides
        teams = " against ".join(" and ".join(partners) for partners in sides.values()) if has_teams else ""
        locks = {f"{lock.seat} {lock.reason}": f"{names[lock.seat]} must wait: {lock}" for lock in scene.locks}
        return {note: note for note in (teams, *scene.notes) if note} | locks

    def _print(self, text: str) -> None:
        if self._failure or not sys.stdout:
            return
        encoding = sys.stdout.encoding or "utf-8"
        try:
            print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
        except BrokenPipeError:
            self._host.control("quit")
        except OSError as error:
            self._failure = error


_text = playmat.Renderer(
    "text",
    lambda host, options: _Commentary(host),
    live=False,
    preference=lambda: 1,
    help="A line for each event",
)
_none = playmat.Renderer("none", lambda host, options: playmat.Display(), live=False, help="Shows nothing")
