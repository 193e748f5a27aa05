"""The stages that a table goes through."""

from playmat.model.state_machine import Phase, StateMachine

PLAYING = (
    Phase("set-up", to=["running", "over"]),
    Phase("running", to=["paused", "over"]),
    Phase("paused", to=["running", "over"]),
    Phase("over", to=["set-up", "running"]),
)
REPLAYING = (
    *PLAYING,
    # A replay can be stepped through, from one game into the next.
    Phase("set-up", to="paused"),
    Phase("running", to="set-up"),
    Phase("paused", to="set-up"),
    Phase("over", to="paused"),
)

LINGER_MS = 4000
"""With nobody to press a key, a result or a bracket stays up this long."""
RESULT_MS = 2000
"""The result of the last game of a series stays up this long, and then the champion is shown."""
CHAMPION_MS = RESULT_MS + 1000
"""A key that was meant for that result must not start a new series before this."""


class Stage:
    def __init__(self, phases: tuple[Phase, ...]) -> None:
        self._machine = StateMachine(phases)
        self.name = self._machine.start
        self.ms = 0
        """For how long it has lasted."""

    def enter(self, name: str) -> None:
        if name != self.name:
            self.name, self.ms = self._machine.go(self.name, name).name, 0
