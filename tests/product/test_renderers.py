"""One scripted match gives the same events under every renderer, through the real command.

`tiles` waits for hands to move the tiles, so `tests/tiles/test_link.py` makes the same comparison for it.
"""

import contextlib
import os
import shutil
import subprocess
import sys
import threading

import pytest

pty = pytest.importorskip("pty")

SCRIPT = """
    class Script(playmat.Display):
        def __init__(self, host, options):
            self.host, self.steps, self.events = host, {steps!r}, []
            host.bus.subscribe(playmat.Event, self.events.append)

        def poll(self):
            if self.host.stage == "over":
                self.host.control("quit")
            elif self.steps and self.host.scene().gestures:
                self.host.attempt(*self.steps.pop(0))

        def close(self):
            with open({output!r}, "w") as file:
                print(*map(repr, self.events), sep="\\n", file=file)

    renderer = playmat.Renderer("script", Script, takes_input=True)
"""

MATCHES = {
    "blink": (
        'piles = [["red-star-3"], ["blue-drop-1"]]\n'
        'hands = [["red-drop-2", "grey-star-5"], ["blue-crescent-5", "grey-flower-4"]]',
        [
            (1, "play grey-flower-4 0"),
            (1, "play blue-crescent-5 1"),
            (0, "play red-drop-2 0"),
            (0, "play grey-star-5 1"),
        ],
    ),
    "paintbrush": (
        'tiles = {"0,0" = "000100", "1,0" = "000100", "2,0" = "000000", "3,0" = "111111", "2,1" = "000000"}',
        [(0, "move 1,0 5,5 0"), (0, "move 3,0 3,1 0"), (1, "move 3,1 3,0 0"), (0, "move 2,1 -1,0 0")],
    ),
}


@contextlib.contextmanager
def terminal():
    """A pseudo-terminal whose output is read and dropped."""
    ours, theirs = pty.openpty()

    def drain():
        with contextlib.suppress(OSError):
            while os.read(ours, 65536):
                pass

    reader = threading.Thread(target=drain)
    reader.start()
    try:
        yield theirs
    finally:
        os.close(theirs)
        reader.join()
        os.close(ours)


@pytest.mark.parametrize("game", MATCHES)
@pytest.mark.slow
def test_the_same_script_gives_the_same_events_under_every_renderer(game, plugin, tmp_path, require):
    require(shutil.which("xvfb-run"), "Xvfb")
    position, steps = MATCHES[game]
    file, output = tmp_path / "match.toml", tmp_path / "events"
    file.write_text(f'game = "{game}"\nplayers = ["A", "B"]\nseed = 1\n[position]\n{position}')
    play = [sys.executable, "-m", "playmat", "play", file, "--renderer", "script"]
    play += ["--plugin", plugin("script", SCRIPT.format(steps=steps, output=str(output)))]
    env = os.environ | {"TERM": "xterm-256color", "PYTHONUTF8": "1"}
    heard = {}
    for renderer in ("none", "text", "terminal", "adalight", "pyglet"):
        with terminal() as screen, terminal() as port:
            command = [*play, "--renderer", renderer]
            if renderer == "pyglet":
                command = ["xvfb-run", "-a", *command]
            if renderer == "adalight":
                command += ["--set", f"adalight.port={os.ttyname(port)}"]
            subprocess.run(command, stdin=screen, stdout=screen, stderr=screen, env=env, check=True, timeout=60)
        heard[renderer] = output.read_text()
        output.unlink()
    assert "ActionRefused" in heard["none"] and "GameEnded" in heard["none"]
    assert heard == dict.fromkeys(heard, heard["none"])
