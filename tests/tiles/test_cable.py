"""Real ports, and the commands."""

import contextlib
import errno
import os
import subprocess
import sys
import threading
import time

import pytest
import serial
import serial.tools.list_ports
from click.testing import CliRunner
from serial.tools.list_ports_common import ListPortInfo

import playmat
from playmat.cli.main import main
from playmat_tiles.cable import SerialCable
from playmat_tiles.emulator.socket_port import SocketPort
from playmat_tiles.lights import HUES
from playmat_tiles.self_test import SelfTest
from tiles.rig import CARD_ROWS, EmulatedCluster, Wire

needs_terminals = pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs pseudo-terminals")


@pytest.fixture
def terminal():
    ends = os.openpty()
    yield os.ttyname(ends[1])
    for end in ends:
        os.close(end)


def eventually(condition):
    for _ in range(3000):
        if condition():
            return True
        time.sleep(0.01)
    return False


def run(*arguments):
    return CliRunner().invoke(main, arguments)


@pytest.mark.parametrize(
    ("port", "advice"),
    [
        ("", "--set tiles.port=PORT"),
        ("{folder}/unplugged", "no such port"),
        pytest.param(
            "{folder}",
            "Is it a serial port?",
            marks=pytest.mark.skipif(os.name == "nt", reason="Windows gives one error for a folder and a busy port"),
        ),
        ("sockit://127.0.0.1:1", "A URL looks like"),
        ("socket://127.0.0.1:port", "A URL looks like"),
    ],
)
def test_a_bad_port_is_a_set_up_error_with_advice(port, advice, tmp_path):
    result = run("play", "blink", "--renderer", "tiles", "--set", f"tiles.port={port.format(folder=tmp_path)}")
    assert result.exit_code == 2
    assert advice in result.output


def test_an_emulator_that_has_gone_is_named():
    port = SocketPort(0)
    port.close()
    with pytest.raises(playmat.SetupError, match="playmat tiles emulate"):
        SerialCable(port.url)


@needs_terminals
def test_a_busy_port_says_so(terminal):
    with contextlib.closing(SerialCable(terminal)), pytest.raises(playmat.SetupError, match="it is busy"):
        SerialCable(terminal)


def test_a_forbidden_port_names_the_group(monkeypatch):
    def forbid(*arguments, **options):
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial, "serial_for_url", forbid)
    with pytest.raises(playmat.SetupError, match="dialout"):
        SerialCable("a port")


@needs_terminals
def test_writing_to_a_port_that_takes_nothing_does_not_wait(terminal):
    with contextlib.closing(SerialCable(terminal)) as cable:
        for _ in range(200):
            cable.write(bytes(10_000))
        assert cable.read() == b""


@needs_terminals
def test_an_unplugged_port_is_opened_again(tmp_path):
    def plug_in():
        far_end, near_end = os.openpty()
        (tmp_path / "port").symlink_to(os.ttyname(near_end))
        return far_end, near_end

    def carries(far_end, word):
        return eventually(lambda: os.write(far_end, word) and word in cable.read())

    def unplug(ends):
        (tmp_path / "port").unlink()
        for end in ends:
            os.close(end)

    ends = plug_in()
    with contextlib.closing(SerialCable(str(tmp_path / "port"))) as cable:
        assert carries(ends[0], b"before")
        unplug(ends)
        cable.write(b"into the void")
        ends = plug_in()
        assert carries(ends[0], b"after")
    unplug(ends)


def test_ports_are_listed(monkeypatch):
    port = ListPortInfo("COM7")
    port.description = "FT232R USB UART"
    monkeypatch.setattr(serial.tools.list_ports, "comports", lambda: [port])
    assert run("tiles", "ports").stdout == "COM7  FT232R USB UART\n"
    monkeypatch.setattr(serial.tools.list_ports, "comports", list)
    assert "no serial ports" in run("tiles", "ports").stderr


def test_the_self_test_lights_each_face_and_echoes_presses():
    table, said = EmulatedCluster(CARD_ROWS), []
    self_test = SelfTest(Wire(table), said.append)
    for now in range(0, 15_000, 20):
        if now == 10_000:
            table.press(5)
        table.run(20)
        self_test.step(now)
    assert {picture.faces for picture in table.pictures()} == {tuple(HUES.values())}
    assert "Tiles in reach: 8" in said
    assert said[-2:] == [f"tile {table.tiles[5].tag.hex()}: {what}" for what in ("pressed", "single click")]


def test_the_self_test_of_a_silent_port_fails():
    result = run("tiles", "test", "loop://", "--seconds", "0.2")
    assert result.exit_code == 2
    assert "no answer" in result.output


def test_the_example_match_file_refuses_too_few_tiles_on_a_socket(examples, monkeypatch):
    monkeypatch.setattr("playmat_tiles.bridge._REFUSE_AFTER_MS", 0)
    table, port, done = EmulatedCluster(CARD_ROWS[:3]), SocketPort(0), threading.Event()

    def serve():
        while not done.wait(0.005):
            table.write(port.read())
            table.run(5)
            port.write(table.read())

    server = threading.Thread(target=serve, daemon=True)
    server.start()
    result = run("play", str(examples / "tiles.toml"), "--set", f"tiles.port={port.url}")
    done.set()
    server.join()
    port.close()
    assert result.exit_code == 2
    assert "at least 6 tiles" in result.output


@pytest.mark.slow
def test_the_command_imports_nothing_heavy():
    code = "import sys, playmat_tiles.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"serial", "pyglet", "attrs", "playmat"}.intersection(loaded)
