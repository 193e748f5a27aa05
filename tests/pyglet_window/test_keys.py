"""Keys as the X server sends them: with modifiers, without the focus, and on other layouts."""

import shutil
import subprocess

import pytest

import playmat

SEMICOLON, SHIFT, TOP_ROW = 47, 50, (10, 11, 12, 13)  # Key codes, which stand for places on the keyboard.
NO_WINDOW, POINTER_ROOT = 0, 1


def attempts(desk):
    return [event.seat for event in desk.events if isinstance(event, playmat.Acted | playmat.ActionRefused)]


def racing(sit, *players, **settings):
    desk = sit("blink", *players, variants=["hand-of-five"], **settings)
    desk.wait_for(lambda: desk.host.scene().gestures)
    return desk


@pytest.fixture
def azerty(screen, require):
    require(shutil.which("setxkbmap"), "setxkbmap")
    subprocess.run(["xdotool", "key", str(SHIFT)], check=True)  # Its first key would undo the layout.
    subprocess.run(["setxkbmap", "fr"], check=True)
    yield
    subprocess.run(["setxkbmap", "us"], check=True)


@pytest.mark.slow
def test_a_key_let_go_under_shift_counts_again_and_so_does_one_pressed_under_it(sit):
    desk = racing(sit, "Ann", "Bob")
    desk.do("keydown", SEMICOLON, "keydown", SHIFT, "keyup", SEMICOLON, "keyup", SHIFT)
    desk.do("key", SEMICOLON)
    desk.do("keydown", SHIFT, "key", SEMICOLON, "keyup", SHIFT)
    assert attempts(desk) == [1, 1, 1]


def test_a_key_let_go_in_another_window_counts_again(sit, x_server):
    from pyglet.libs.x11 import xlib

    def focus(window):
        xlib.XSetInputFocus(x_server[1]._display, window, 0, 0)
        xlib.XSync(x_server[1]._display, False)

    desk = racing(sit, "Ann", "Bob")
    focus(int(desk.id))
    desk.do("keydown", "a")
    focus(NO_WINDOW)
    desk.do("keyup", "a")
    focus(POINTER_ROOT)
    desk.keys("a")
    assert attempts(desk) == [0, 0]


@pytest.mark.slow
def test_the_top_row_is_the_third_players_on_azerty(sit, azerty):
    desk = racing(sit, "Ann", "Bob", "Cy")
    desk.keys(*TOP_ROW)
    assert attempts(desk) == [2] * 4


@pytest.mark.slow
def test_a_sign_of_azertys_top_row_can_still_be_chosen_as_a_key(sit, azerty):
    desk = racing(sit, "Ann", "Bob", "Cy", window={"keys": ("&é'", "jkl")})
    desk.keys(TOP_ROW[0], TOP_ROW[1], TOP_ROW[3])
    assert attempts(desk) == [0] * 3


@pytest.mark.slow
def test_a_held_arrow_goes_on_until_it_is_let_go_and_a_question_mark_is_help(sit):
    desk, seen = sit("paintbrush", "Ann", "Bob"), set()
    desk.do("keydown", "Right")
    for _ in range(10):
        desk.tick(100)
        seen.add(desk.state.selection.held.target)
    desk.do("keyup", "Right")
    last = desk.state.selection.held.target
    desk.wait(500)
    assert len(seen) > 3
    assert desk.state.selection.held.target == last
    desk.keys("question")
    assert desk.state.helping
