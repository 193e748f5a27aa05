"""What a family does with playmat, by the real commands. `.ci/windows` and `.ci/newest` run this folder too."""

import contextlib
import json
import subprocess
import sys

import pytest

from web.phones import Server

pytestmark = pytest.mark.slow

BOTS = ["--player", "Zoë:easy", "--player", "Łukasz:random"]
"""Only the first name is in Windows-1252, in which Python on Windows writes to a pipe."""


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "Zoë Łoś" / "home"
    monkeypatch.setenv("PLAYMAT_HOME", str(folder))
    monkeypatch.setenv("PYTHONWARNINGS", "error::DeprecationWarning")
    return folder


@pytest.fixture
def serve(home):
    with contextlib.ExitStack() as closing:
        yield lambda: closing.enter_context(contextlib.closing(Server(home, "serve", "--port", 0)))


def run(*arguments):
    command = [sys.executable, "-m", "playmat", *map(str, arguments)]
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
    assert result.returncode == 0 and b"Deprecat" not in result.stderr, result.stderr
    return result.stdout


def test_a_match_is_played_and_resumed_from_half_of_its_log(home):
    home.mkdir(parents=True)
    log = home / "match.jsonl"
    played = run("play", "blink", *BOTS, "--seed", 1, "--renderer", "none", "--log", log, "--json")
    assert json.loads(played)["winners"]
    whole = log.read_bytes()
    log.write_bytes(whole[: len(whole) // 2])
    assert b"Winner" in run("resume", log, "--renderer", "text")
    assert log.read_bytes() == whole


def test_a_simulation_is_played_by_two_workers():
    report = json.loads(run("simulate", "blink", *BOTS, "--games", 40, "--workers", 2, "--seed", 1, "--json"))
    assert report["games"] == 40


def test_is_it_fair_is_answered_on_a_page(serve):
    server = serve()
    page = server.open("blink", "hard", "random")
    page.send("form-press", row="adviser.fairness")

    def answer():
        label = page.form.get("advice.fairness", {}).get("label", "")
        return label if "fair" in label or "failed" in label else None

    assert page.until(answer).startswith("Not fair")
    assert "Traceback" not in server.errors


def place_brush(phone):
    brush = phone.until(lambda: phone.view.get("waiting"))
    assert phone.ask(phone.attempt_with(brush, phone.view["carries"][brush]["hints"][0]))["ok"]
    return brush


def test_a_served_table_is_played_and_outlives_its_server(serve):
    first = serve()
    assert first.get("/main.js")[1]["content-type"].startswith("text/javascript")
    ann, bob = first.seated("paintbrush")
    brush = place_brush(ann)
    first.kill()

    second = serve()
    ann, bob = (second.phone(phone.code, phone.token) for phone in (ann, bob))
    bob.until(lambda: brush in bob.things and bob.things[brush]["cell"])
    place_brush(bob)
    assert "Traceback" not in first.errors + second.errors
