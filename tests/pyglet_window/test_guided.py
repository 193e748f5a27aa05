"""The start screen, the ready screen, and sound."""

import array
import os
import subprocess
import sys

import pytest

from pyglet_window.desk import xdotool

LISTENER = """
import time
from playmat_pyglet.speaker import Speaker

speaker = Speaker()
speaker.start()
for _ in range(25):
    speaker.play(["go"])
    time.sleep(0.1)
speaker.close()
"""


def at_the_menu(sit):
    desk = sit("blink", "Ann", "Robin:easy", guided=True)
    desk.keys("n")
    return desk


@pytest.mark.slow
def test_the_ready_screen_shows_the_rules_and_the_example_and_waits(sit):
    desk = sit("blink", "Ann", "Robin:hard", variants=["wild"], guided=True)
    written = " ".join(desk.texts())
    lines = [line for heading, text in desk.state.page for line in (heading, *text.splitlines())]
    assert [line for line in lines if line not in written] == []
    assert desk.host.scene().prompt in written
    desk.wait(1000)
    assert desk.host.time == 0
    desk.click(desk.button("ready"))
    desk.wait(500)
    assert desk.host.time > 0


@pytest.mark.slow
def test_a_match_is_set_up_by_mouse_and_typing(sit):
    desk = at_the_menu(sit)
    desk.click(desk.button("player.0.name"))
    desk.do("type", "Zoe Q?x")
    desk.keys("BackSpace", "Return")
    desk.click(desk.button("player.1.bot>"))
    assert not any(name.startswith("variant.") for _, name in desk.state.clickable)
    freeze = next(row for row in desk.state.menu.form.rows if row.id == "variant.freeze")
    desk.click(desk.button(f"group.{freeze.group}"))
    desk.click(desk.button("variant.freeze"))
    in_sight = {name for _, name in desk.state.clickable}
    assert all(
        row.help in " ".join(desk.texts())
        for row in desk.state.menu.rows
        if row.id in in_sight and row.kind == "toggle"
    )
    desk.do("click", "--repeat", 20, "--delay", 0, 5)
    desk.click(desk.button("group.Several games"))
    desk.click(desk.button("variant.league"))
    desk.click(desk.button("start"))
    setup = desk.host.setup
    assert [(player.name, player.bot) for player in setup.players] == [("Zoe Q?", None), ("Robin", "normal")]
    assert {"freeze", "league"} <= {*setup.variants}


@pytest.mark.slow
def test_the_focus_stays_in_view_with_its_help_and_a_problem_shows_in_place(sit):
    desk = at_the_menu(sit)
    for key in ("End", "Prior", "Prior", "Home", "Next"):
        desk.keys(key)
        assert desk.state.menu.focus in {name for _, name in desk.state.clickable}
        assert desk.state.menu.focused.help in " ".join(desk.texts())
    desk.click(desk.button("player.0.name"))
    desk.do("type", "Robin")
    desk.keys("Return")
    problem = next(row.problem for row in desk.state.menu.rows if row.id.startswith("player.") and row.problem)
    assert problem in " ".join(desk.texts())


@pytest.mark.slow
def test_the_window_takes_the_name_of_the_game_that_is_started(sit):
    desk = at_the_menu(sit)
    desk.keys("Right", "Return")
    desk.paint()
    assert xdotool("getwindowname", desk.id).strip() == "Paintbrush - playmat"


@pytest.mark.slow
def test_cues_reach_the_speaker_until_it_is_muted(sit):
    desk, heard = sit("paintbrush", "Ann", "Bob"), []
    desk.window._speaker.play = heard.extend
    desk.keys("q", "F3", "q")
    assert len(desk.acted) == 2
    assert heard == ["play"]


@pytest.mark.slow
def test_sound_comes_out_of_a_device(tmp_path, require):
    """OpenAL Soft has a device that writes to a file."""
    from ctypes.util import find_library

    require(sys.platform == "linux" and find_library("openal"), "OpenAL Soft")
    (tmp_path / "conf").write_text(f"[general]\nsample-type=int16\n[wave]\nfile={tmp_path / 'heard.wav'}\n")
    settings = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(tmp_path / "conf"), "PYGLET_SHADOW_WINDOW": "0"}
    done = subprocess.run([sys.executable, "-c", LISTENER], env=os.environ | settings, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    assert max(array.array("h", (tmp_path / "heard.wav").read_bytes()[100:])) > 2000


def test_the_ready_screen_asks_only_while_it_waits_for_somebody_at_the_window(sit):
    desk = sit("blink", "Ann", "Bob", guided=True)
    desk.host.elsewhere = {"Bob"}
    assert "Press Enter when you are ready" in desk.texts()
    desk.keys("Return")
    texts = desk.texts()
    assert "Waiting for Bob" in texts
    assert "Press Enter when you are ready" not in texts
