"""What goes wrong only on Windows. Those tests that can are run on every system."""

import asyncio
import errno
import json
import socket
import subprocess
import sys
import time
from urllib.parse import urlsplit

import pytest

import playmat
from platforms.children import read_stdin_in_a_grandchild
from playmat_web.net.connection import Connection
from playmat_web.net.listening import USUAL_PORT, listen
from playmat_web.net.rates import Clients
from web.phones import get

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="only Windows has this event loop")

ABORT_THE_NEXT_ACCEPT = """
import asyncio

register = asyncio.IocpProactor._register

def abort(*_):
    asyncio.IocpProactor._register = register
    raise OSError(None, "The specified network name is no longer available", None, 64)

def register_and_abort(proactor, overlapped, target, callback):
    return register(proactor, overlapped, target, abort if callback.__name__ == "finish_accept" else callback)

asyncio.IocpProactor._register = register_and_abort
"""


@windows_only
@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["play", "--renderer", "web", "--set", "web.port=0"]])
def test_the_server_goes_on_accepting_after_an_aborted_connection(command):
    script = ABORT_THE_NEXT_ACCEPT + "from playmat.cli.main import main; main()"
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, *command], text=True, **pipes) as server:
        try:
            port = urlsplit(server.stdout.readline()).port
            with socket.create_connection(("127.0.0.1", port)):
                assert get(port, "/healthz")[0] == 200
        finally:
            server.kill()
        assert "Traceback" not in server.stderr.read()


@pytest.mark.slow
def test_what_a_child_starts_does_not_inherit_the_pipe_that_the_child_watches():
    with playmat.ChildProcess(read_stdin_in_a_grandchild) as child:
        assert child.connection.poll(60), "the grandchild is waiting on the pipe"
        assert child.connection.recv() == b""


def test_a_round_trip_is_measured_more_finely_than_the_monotonic_clock_steps(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(time, "perf_counter", lambda: now[0])
    monotonic = time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: monotonic() // (1 / 64) / 64)

    class Page:
        """Stands for the socket of a page 5 ms away, and for the tables, which hear of its round trip."""

        def __init__(self):
            self.lags = []

        def listen(self, on_message):
            self._on_message = on_message
            on_message(json.dumps({"type": "hello"}))

        def write(self, texts):
            now[0] += 0.005
            self._on_message(json.dumps(json.loads(texts[0]) | {"type": "pong"}))

        def tell(self, connection, kind, detail):
            self.lags.append(detail)
            connection.close()

        def join(self, connection): ...
        def leave(self, connection): ...

    page = Page()
    asyncio.run(asyncio.wait_for(Connection(page, None, "127.0.0.1", page, Clients()).run(), 10))
    assert page.lags == [5]


def test_a_busy_port_is_named_as_the_cause():
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(playmat.SetupError) as refusal:
        listen(None, other.getsockname()[1], lan=False)
    assert str(refusal.value).endswith(": another program is using that port")


def test_another_port_is_taken_if_the_system_has_reserved_the_usual_one(monkeypatch):
    create_server = socket.create_server

    def refuse_the_usual_port(address, **options):
        if address[1]:
            raise PermissionError(errno.EACCES, "forbidden by its access permissions")
        return create_server(address, **options)

    monkeypatch.setattr(socket, "create_server", refuse_the_usual_port)
    with listen(None, None, lan=False).socket as listening:
        assert listening.getsockname()[1] != USUAL_PORT
    with pytest.raises(playmat.SetupError, match="does not allow that port"):
        listen(None, USUAL_PORT, lan=False)


def test_a_file_is_replaced_although_somebody_is_reading_it_for_a_moment(tmp_path, monkeypatch):
    path = tmp_path / "table.json"
    path.write_text("old")
    with path.open() as reader:
        monkeypatch.setattr(time, "sleep", lambda seconds: reader.close())
        playmat.write_text(path, "new")
    assert path.read_text() == "new"
