"""Real servers on loopback, and stand-ins for the pages that connect to them."""

import contextlib
import http.client
import itertools
import json
import os
import signal
import subprocess
import sys
import threading
import time

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from web.mirror import NAMES, Mirror, set_up

PATIENCE = 60


def eventually(condition, every=0.02):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(every)
    return found


def get(port, path, **headers):
    """The status, headers and body of a request, which goes to loopback whatever URL was printed."""
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read().decode()


class Server:
    """A `playmat` command that prints a URL."""

    def __init__(self, home, *arguments):
        self.home, self.phones = home, []
        home.mkdir(parents=True, exist_ok=True)
        self._errors = home / f"stderr-{time.monotonic_ns()}"
        with self._errors.open("w") as errors:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "playmat", *map(str, arguments)],
                env=os.environ | {"PLAYMAT_HOME": str(home), "PYTHONUTF8": "1"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
                start_new_session=True,
            )
        self.printed = self.process.stdout.readline().strip()
        assert self.printed.startswith("http"), self.errors
        self.url, _, self.code = self.printed.rpartition("/")
        self.url += "/"

    @property
    def port(self):
        return int(self.url.split(":")[2].split("/")[0])

    @property
    def errors(self):
        return self._errors.read_text(encoding="utf-8")

    def read_host_key(self):
        """The secret in the console's link. It can be read once."""
        return next(line for line in self.process.stdout if "#host=" in line).strip().partition("#host=")[2]

    def phone(self, code=None, token=None, **more):
        self.phones.append(Phone(self.url, code, token, **more))
        return self.phones[-1]

    def open(self, game, *bots, address=None, **rules):
        """The opener's page, in the lobby."""
        with self.phone(remember=set_up(game, bots, **rules), address=address) as home:
            home.send("open")
            opened = home.until(lambda: home.opened or home.errors)
        assert not home.errors
        opener = self.phone(opened["code"], opened["token"], address=address)
        opener.until(lambda: opener.showing == "lobby" and opener.form)
        return opener

    def seated(self, game, *bots, **more):
        """The pages of Ann, who opened the table, and of the other people, once play has begun."""
        opener = self.open(game, *bots, **more)
        places = [number for number, place in enumerate(opener.table["places"]) if place["free"]]
        phones = [opener, *(self.phone(opener.code) for _ in places[1:])]
        for phone, place, name in zip(phones, places, NAMES, strict=False):
            phone.sit(place, name)
        opener.until(lambda: opener.table["can_start"])
        opener.send("start")
        for phone in phones if places else ():
            phone.control("ready")
        for phone in phones:
            phone.until(lambda phone=phone: phone.showing == "table" and phone.view.get("stage") == "running")
        return phones

    def racing(self, *bots):
        """Likewise for the race in plugins/buzzer.py, once it has been counted in."""
        phones = self.seated("buzzer", *bots)
        for phone in phones:
            phone.until(lambda phone=phone: phone.view["presses"])
        return phones

    def get(self, path, **headers):
        return get(self.port, path, **headers)

    def kill(self):
        """Ends it without warning. Its workers end with it."""
        self.process.kill()
        self.process.wait()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def close(self):
        for phone in self.phones:
            phone.close()
        self.kill()
        self.process.stdout.close()


class Phone(Mirror):
    """It answers pings after `lag` seconds, or with `None` not at all."""

    def __init__(self, url, code, token, *, remember=None, address=None, lag=0, hello=True, page=None, **options):
        super().__init__()
        self.code, self.token, self.lag = code, token, lag
        self.frames, self.closed, self.pongs = [], False, 0
        self._ids, self._lock = itertools.count(), threading.Lock()
        headers = {"X-Forwarded-For": address} if address else {}
        where = f"ws{url[4:]}ws" + (f"/{code}" if code else "") + (f"?page={page}" if page else "")
        self._closing = contextlib.ExitStack()
        self.socket = self._closing.enter_context(
            connect(where, additional_headers=headers, proxy=None, close_timeout=1, open_timeout=PATIENCE, **options)
        )
        threading.Thread(target=self._listen, daemon=True).start()
        if hello:
            self.send("hello", token=token, remember=remember)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._closing.close()

    def send(self, type, **fields):
        with contextlib.suppress(ConnectionClosed):
            self.socket.send(json.dumps({"type": type, **fields}))

    def until(self, condition):
        def check():
            with self._lock:
                found = condition()
                assert found or not self.closed, f"the socket closed: {self.errors}"
                return found

        try:
            return eventually(check)
        except AssertionError as error:
            raise AssertionError(f"{error}\n{self.errors}\n{self.table}\n{self.view}") from None

    def ask(self, message):
        """The answer to an attempt, a press or a preview."""
        number = next(self._ids)
        self.send(**message | {"id": number})
        return self.until(lambda: self.replies.get(number))

    def sit(self, place, name):
        self.send("sit", place=place, name=name)
        self.until(lambda: self.table and self.table["you"]["place"] == place)

    def control(self, name):
        self.until(lambda: name in self.controls)
        self.send("control", name=name)

    def refused(self, type, **fields):
        """The text of the error that the message gets."""
        seen = len(self.errors)
        self.send(type, **fields)
        return self.until(lambda: self.errors[seen:])[0]["text"]

    def last_word(self):
        """The code of the error with which the socket closes."""
        self.until(lambda: self.closed)
        return self.errors[-1]["code"] if self.errors else None

    def _listen(self):
        with contextlib.suppress(ConnectionClosed):
            for frame in self.socket:
                message = json.loads(frame)
                with self._lock:
                    self.frames.append(frame)
                    self.take(message)
                if message["type"] == "ping" and self.lag is not None:
                    time.sleep(self.lag)
                    self.send("pong", n=message["n"])
                    self.pongs += 1
        with self._lock:
            self.closed = True
