"""The display that the host polls. It only hands over what to show, and never waits for the port."""

from __future__ import annotations

import logging

import playmat
from playmat.scene import Scene, lights_problem
from playmat_adalight.lamps import Lamp, Places
from playmat_adalight.options import Options
from playmat_adalight.strip import Strip


class Lights(playmat.Display):
    def __init__(self, host: playmat.Host, options: Options) -> None:
        self._host, self._places = host, Places()
        self._scene: Scene | None = None
        self._may_refuse, self._warning = True, ""
        """Once play has begun, or the start screen has been up, the match matters more than the lights."""
        self._check(host.scene())
        self._strip = Strip(options)
        host.bus.subscribe(playmat.Acted, self._begin)

    def poll(self) -> None:
        while self._strip.news:
            self._tell(self._strip.news.popleft())

    def show(self) -> None:
        if (scene := self._host.scene()) is not self._scene:
            self._check(scene)
            # The example on the ready screen must not take the tiles that the game's own things will have.
            self._scene, lamps = scene, self._places.lamps(scene if self._host.showing == "table" else Scene())
            # Frames never get shorter, or the LEDs past the end would stay as they were.
            self._strip.lamps = lamps + (Lamp(),) * (len(self._strip.lamps or ()) - len(lamps))

    def close(self) -> None:
        self._strip.close()

    def _begin(self, _: playmat.Acted) -> None:
        self._may_refuse = False

    def _check(self, scene: Scene) -> None:
        host = self._host
        self._may_refuse &= host.showing != "menu"
        if host.showing != "table":
            return
        if (problem := lights_problem(scene)) and self._may_refuse:
            raise playmat.SetupError(f"adalight cannot show {host.title}: {problem}. Leave out --renderer adalight")
        has_only_buttons = scene.gestures and not scene.things
        warning = f"The lights cannot show all of {host.title}"
        if (problem or has_only_buttons) and warning != self._warning:
            self._warning = warning
            self._tell(f"{warning}: {problem or 'it has buttons, and no pieces to light'}")

    def _tell(self, text: str) -> None:
        logging.getLogger("playmat").warning("%s", text)  # There may be no other renderer to show a notice.
        self._host.bus.publish(playmat.Notice(text))
