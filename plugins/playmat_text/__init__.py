"""The renderers `text` and `none`."""

from __future__ import annotations

import sys

import playmat
from playmat.scene import Scene


class _Commentary(playmat.Display):
    """A line for each event, with any note that is new."""

    def __init__(self, host: playmat.Host) -> None:
        self._host = host
        self._notes: dict[str, str] = {}
        self._failure: OSError | None = None
        host.bus.subscribe(playmat.Event, self._tell)

    def show(self) -> None:
        """The bus would swallow a listener's error, so it is raised from here."""
        if self._failure:
            raise playmat.PlaymatError(f"cannot write the output: {self._failure.strerror or self._failure}")

    def _tell(self, event: playmat.Event) -> None:
        if isinstance(event, playmat.PhaseEntered):
            return
        if isinstance(event, playmat.GameStarted | playmat.SeriesEnded) and (table := event.bracket or event.standings):
            self._print("\n" + "\n".join(table.lines()) + "\n")
        line = f"{self._host.time / 1000:7.2f}  {self._host.say(event)}"
        if not isinstance(event, playmat.SeriesEnded):
            notes = self._notes_of(self._host.scene(settled=True))
            before = {} if isinstance(event, playmat.GameStarted) else self._notes
            line += "".join(f"  [{text}]" for key, text in notes.items() if key not in before)
            self._notes = notes
        self._print(line)

    def _notes_of(self, scene: Scene) -> dict[str, str]:
        """The teams, the notes and the locks, each under a key that stays the same while a lock counts down."""
        names = [player.name for player in self._host.players]
        sides: dict[int | None, list[str]] = {}
        for badge in scene.badges:
            sides.setdefault(badge.side, []).append(names[badge.seat])
        teams = "" if None in sides else " against ".join(map(" and ".join, sides.values()))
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
