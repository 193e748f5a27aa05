"""The display that the host polls. It only hands over what to show, and never waits for the port."""

from __future__ import annotations

import logging

import playmat
from playmat.scene import Scene, lights_problem
from playmat_adalight.lamps import LampOrder, padded
from playmat_adalight.options import Options
from playmat_adalight.strip import Strip


class Lights(playmat.Display):
    def __init__(self, host: playmat.Host, options: Options) -> None:
        self._host = host
        self._order = LampOrder()
        self._scene: Scene | None = None
        self._may_refuse = True
        """Once play has begun, or the start screen has been up, the match matters more than the lights."""
        self._last_warning = ""
        self._check(host.scene())
        self._strip = Strip(options)
        host.bus.subscribe(playmat.Acted, self._on_action)

    def poll(self) -> None:
        while self._strip.notices:
            self._notify(self._strip.notices.popleft())

    def show(self) -> None:
        scene = self._host.scene()
        if scene is self._scene:
            return
        self._check(scene)
        self._scene = scene
        # A thing keeps the LED tile that it gets first, so the ready screen's example must not be given any.
        lamps = self._order.lamps(scene if self._host.showing == "table" else Scene())
        # Frames never get shorter, or the LEDs past the end would stay as they were.
        self._strip.lamps = padded(lamps, len(self._strip.lamps or ()))

    def close(self) -> None:
        self._strip.close()

    def _on_action(self, event: playmat.Acted) -> None:
        self._may_refuse = False

    def _check(self, scene: Scene) -> None:
        """Refuses a game that lights cannot show. If it is too late for that, it warns once."""
        host = self._host
        if host.showing == "menu":
            self._may_refuse = False
        if host.showing != "table":
            return
        problem = lights_problem(scene)
        if problem and self._may_refuse:
            raise playmat.SetupError(f"adalight cannot show {host.title}: {problem}. Leave out --renderer adalight")
        if scene.gestures and not scene.things:
            problem = "it has buttons, and no pieces to light"
        warning = f"The lights cannot show all of {host.title}"
        if problem and warning != self._last_warning:
            self._last_warning = warning
            self._notify(f"{warning}: {problem}")

    def _notify(self, text: str) -> None:
        logging.getLogger("playmat").warning("%s", text)  # There may be no other renderer to show a notice.
        self._host.bus.publish(playmat.Notice(text))
