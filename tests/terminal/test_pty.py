"""The real command in a real pseudo-terminal."""

import contextlib
import json
import os
import select
import signal
import subprocess
import sys
import time

import pyte
import pytest

termios = pytest.importorskip("termios", reason="needs a pseudo-terminal")

pytestmark = pytest.mark.slow

PLAYMAT = [sys.executable, "-m", "playmat"]
TERMINAL = ("--renderer", "terminal")


class Session:
    def __init__(self, *arguments, stdout=None, size=(24, 80), **environment):
        self.master, self.slave = os.openpty()
        termios.tcsetwinsize(self.slave, size)
        self.modes, self.output = termios.tcgetattr(self.slave), b""
        self.screen = pyte.Screen(*size[::-1])
        self.stream = pyte.ByteStream(self.screen)
        unset = ("DISPLAY", "WAYLAND_DISPLAY", "NO_COLOR", "COLUMNS", "LINES")
        self.process = subprocess.Popen(
            [*PLAYMAT, *map(str, arguments)],
            stdin=self.slave,
            stdout=stdout or self.slave,
            stderr=self.slave,
            env={name: value for name, value in os.environ.items() if name not in unset}
            | {
                "SSH_TTY": "keeps the tests silent",
                "TERM": "xterm-256color",
                "COLORTERM": "truecolor",
                "PYTHONUTF8": "1",
            }
            | environment,
        )

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def until(self, done):
        patience = time.monotonic() + 30
        while not done():
            assert time.monotonic() < patience, self.text
            if self.process.poll() is not None:
                patience = min(patience, time.monotonic() + 1)
            self.read(0.05)

    def read(self, seconds):
        while select.select([self.master], [], [], seconds)[0]:
            data, seconds = os.read(self.master, 65536), 0
            self.output += data
            self.stream.feed(data)

    def see(self, text):
        self.until(lambda: text in self.text)

    def send(self, text):
        os.write(self.master, text if isinstance(text, bytes) else text.encode())

    def begin(self):
        self.see("Ready?")
        self.send("\r")
        self.see("Pause")
        self.until(lambda: "Ready?" not in self.text)

    def find(self, text):
        self.see(text)
        return next((line.index(text), y) for y, line in enumerate(self.screen.display) if text in line)

    def click(self, x, y):
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def end(self):
        """The exit code and what was printed afterwards, having checked that the terminal is as it was."""
        self.until(lambda: self.process.poll() is not None)
        self.read(0)
        assert termios.tcgetattr(self.slave) == self.modes
        for on, off in ((b"?1049h", b"?1049l"), (b"?25l", b"?25h"), (b"?1003h", b"?1003l")):
            assert self.output.rfind(on) <= self.output.rfind(off)
        assert b"Traceback" not in self.output
        return self.process.returncode, self.output.rpartition(b"?1049l")[2].decode()

    def close(self):
        self.process.kill()
        self.process.communicate()
        if self.master is not None:
            os.close(self.master)
        os.close(self.slave)


@pytest.fixture
def start():
    with contextlib.ExitStack() as sessions:
        yield lambda *arguments, **more: sessions.enter_context(contextlib.closing(Session(*arguments, **more)))


@pytest.fixture
def last_cards(tmp_path):
    """A match file in which Ann wins by playing her first two cards."""
    path = tmp_path / "last.toml"
    path.write_text(
        'game = "blink"\nplayers = ["Ann", "[blink]Bo"]\n[position]\npiles = [["red-star-3"], ["blue-drop-1"]]\n'
        'hands = [["red-flower-2", "blue-star-5"], ["yellow-crescent-1"]]\ndraw = [[], []]\n'
    )
    return path


def test_blink_is_won_by_keys_with_json_piped_and_then_replayed(start, last_cards, tmp_path):
    session = start("play", last_cards, *TERMINAL, "--json", "--log", tmp_path / "log", stdout=subprocess.PIPE)
    session.begin()
    session.see("[blink]Bo")
    session.until(lambda: "Get ready" not in session.text)
    assert "e23438" in {cell.bg for line in session.screen.buffer.values() for cell in line.values()}
    session.send("as")
    session.see("Play again")
    session.send("\x1b")
    assert session.end()[0] == 0
    assert json.loads(session.process.stdout.read())["winners"] == [0]

    replay = start("replay", tmp_path / "log", *TERMINAL)
    replay.see("Ann  0 left")
    replay.send("\x1b[D")
    replay.see("Ann  1 left")
    replay.see("Step")
    replay.send("\x1b[C")
    replay.see("Ann  0 left")


def test_tic_tac_toe_is_won_by_mouse_with_no_colour_at_all(start, examples):
    players = ("--player", "Ann", "--player", "Bo")
    session = start("play", "tic-tac-toe", "--plugin", examples / "tic_tac_toe.py", *players, *TERMINAL, NO_COLOR="1")
    session.begin()
    session.see("▶ Ann")
    # A half-drawn screen can show both players' arrows, so each click waits for words that no earlier screen had.
    for name, row, column in (("Ann", 1, 1), ("Bo", 2, 1), ("Ann", 1, 2), ("Bo", 2, 2)):
        session.click(25 + 12 * column, 6 * row - 2)
        session.see(f"{name} marked row {row}, column {column}")
    session.click(61, 4)
    session.see("★ Ann")
    cells = [cell for line in session.screen.buffer.values() for cell in line.values()]
    assert {colour for cell in cells for colour in (cell.fg, cell.bg)} == {"default"}


@pytest.mark.parametrize(("how", "code"), [("\x03", 130), (signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_an_interruption_restores_the_terminal_and_says_how_to_resume(start, how, code):
    # Linux alone can be told that there is no display, which makes the terminal the default.
    session = start("play", "paintbrush", *(() if sys.platform == "linux" else TERMINAL))
    session.begin()
    session.send(how) if isinstance(how, str) else session.process.send_signal(how)
    exit_code, printed = session.end()
    assert exit_code == code
    assert "playmat resume" in printed


def test_a_failure_in_a_frame_and_what_was_printed_come_after_the_terminal_is_restored(start, tmp_path):
    (tmp_path / "faulty.py").write_text(
        "import playmat\n"
        "class Faulty(playmat.Display):\n"
        "    def show(self):\n"
        "        print('a crackle')\n"
        "        raise ValueError('a blown fuse')\n"
        "renderer = playmat.Renderer('faulty', lambda host, options: Faulty())\n"
    )
    others = ("--renderer", "faulty")
    code, printed = start("play", "blink", "--plugin", tmp_path / "faulty.py", *TERMINAL, *others).end()
    assert code == 1
    assert "a blown fuse" in printed
    assert "a crackle" in printed


def test_no_bytes_end_the_match_and_an_old_style_mouse_works_past_column_95(start):
    session = start("play", "paintbrush", *TERMINAL, size=(24, 200))
    session.begin()
    session.send(b"\xe9\xff\xc3\x1b[M\x00\x00\x00\x1b[1;2:3u\x1b[99999999999999;1;99999999999999u")
    time.sleep(0.3)
    x, y = session.find("Help")
    assert x > 95
    session.send(b"".join(b"\x1b[M" + bytes([32 + button, 33 + x, 33 + y]) for button in (0, 3)))
    session.see("Back to the game")
    session.send("\x03")
    assert session.end()[0] == 130


@pytest.mark.parametrize("signals", [(), (signal.SIGCONT, signal.SIGHUP)])
def test_when_the_terminal_goes_the_match_is_left_and_can_be_resumed(start, tmp_path, signals):
    session = start("play", "paintbrush", *TERMINAL, "--log", tmp_path / "log")
    session.begin()
    session.send("q")
    session.until((tmp_path / "log").exists)
    os.close(session.master)
    session.master = None
    for number in signals:
        session.process.send_signal(number)
    assert session.process.wait(30) == 129
    if not signals:
        start("resume", tmp_path / "log", *TERMINAL).begin()


def test_the_screen_comes_back_after_a_stop_and_a_stray_sigcont_does_no_harm(start):
    session = start("play", "paintbrush", *TERMINAL)
    session.begin()
    session.process.send_signal(signal.SIGTSTP)
    session.until(lambda: os.waitpid(session.process.pid, os.WUNTRACED | os.WNOHANG)[0])
    session.read(0)
    assert termios.tcgetattr(session.slave) == session.modes
    session.screen.reset()
    session.process.send_signal(signal.SIGCONT)
    session.see("Pause")
    session.process.send_signal(signal.SIGCONT)
    session.send("\x03")
    assert session.end()[0] == 130


@pytest.mark.parametrize("how", ["\x03", "\x1b", signal.SIGTERM])
def test_a_rule_that_loops_for_ever_can_be_left_and_is_named(start, tmp_path, how):
    (tmp_path / "spin.py").write_text(
        "import pathlib, playmat\n"
        "variant = playmat.Variant('spin')\n"
        "@playmat.rule\n"
        "def after_action():\n"
        "    pathlib.Path(__file__).with_suffix('.began').touch()\n"
        "    while True: pass\n"
    )
    rule = ("--plugin", tmp_path / "spin.py", "--variant", "spin")
    session = start("play", "paintbrush", *rule, *TERMINAL, PLAYMAT_PATIENCE="inf")
    session.begin()
    session.send("q")
    session.until((tmp_path / "spin.began").exists)
    session.send(how) if isinstance(how, str) else session.process.send_signal(how)
    code, printed = session.end()
    assert code == 1
    assert "variant spin does not return (spin.py, line 6" in printed


def test_a_dumb_terminal_is_refused(start):
    code, printed = start("play", "blink", *TERMINAL, TERM="dumb").end()
    assert code == 2
    assert "TERM is dumb" in printed


def test_a_pipe_is_refused_without_importing_textual():
    command = [sys.executable, "-X", "importtime", *PLAYMAT[1:], "play", "blink", *TERMINAL]
    done = subprocess.run(command, input="", capture_output=True, text=True)
    assert done.returncode == 2
    assert "standard input is not a terminal" in done.stderr
    assert "textual" not in done.stderr
