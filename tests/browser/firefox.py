"""Drives Firefox over WebDriver BiDi, which it speaks with no driver."""

import contextlib
import itertools
import json
import re
import subprocess

from websockets.sync.client import connect

from web.phones import PATIENCE, eventually

# All that is not for loopback goes to a proxy that is not there, so nothing can leave the machine.
PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_port": 1,
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.failover_direct": False,
    "ui.prefersReducedMotion": 1,
}


class Firefox:
    """One tab. What its scripts throw, or log as an error, goes into `faults`."""

    def __init__(self, program, profile):
        self.faults, self._ids = [], itertools.count()
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items()]
        (profile / "user.js").write_text("".join(lines))
        self._printed = profile / "printed"
        command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
        with self._printed.open("w") as printed:
            self._process = subprocess.Popen(command, stdout=printed, stderr=printed)
        self._closing = contextlib.ExitStack()

    def open(self, url, width, height, script):
        """`script` is run in the page once it has loaded."""
        address = eventually(lambda: re.search(r"ws://[\w.]+:\d+", self._printed.read_text()))[0]
        self._socket = self._closing.enter_context(connect(f"{address}/session", proxy=None))
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        self._ask("browsingContext.setViewport", context=self._tab, viewport={"width": width, "height": height})
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")
        self.evaluate(f"() => {{ {script} }}")

    def evaluate(self, function):
        call = f"Promise.resolve(({function})()).then((value) => JSON.stringify(value ?? null))"
        answer = self._ask("script.evaluate", expression=call, target={"context": self._tab}, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self._perform({"type": "pointer", "id": "mouse", "actions": steps})

    def type(self, text):
        steps = [{"type": kind, "value": letter} for letter in text for kind in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keys", "actions": steps})

    def close(self):
        self._closing.close()
        self._process.terminate()
        self._process.wait(PATIENCE)

    def _perform(self, actions):
        self._ask("input.performActions", context=self._tab, actions=[actions])

    def _ask(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            if message.get("method") == "log.entryAdded" and message["params"]["level"] == "error":
                self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]
