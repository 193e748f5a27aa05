"""The bytes on the port."""

import socket
import subprocess
import sys

import pytest

import playmat
from playmat_adalight.options import Options

RED, BLUE, BLANK, OFF = (255, 0, 0), (0, 40, 255), (24, 24, 24), (0, 0, 0)
PEOPLE = [playmat.Player("Ann"), playmat.Player("Bo")]
TILES = {"0,0": ".1...0", "0,1": "....1.", "1,1": "......", "2,1": "000000", "3,0": "......", "3,1": "111111"}
PAINTBRUSH = playmat.Setup("paintbrush", PEOPLE, position={"tiles": TILES, "to_move": 0})
STILL = playmat.Setup(
    "blink",
    PEOPLE,
    position={
        "piles": [["red-triangle-3"], ["blue-triangle-1"]],
        "hands": [["blue-triangle-5", "red-triangle-2"], ["red-triangle-4"]],
        "draw": [[], []],
    },
)


def test_a_frame_has_six_leds_for_each_tile_from_the_east_clockwise(light, cable):
    port, board = cable
    light(PAINTBRUSH, port)
    leds = board.frame()
    assert len(leds) == 36
    assert leds[:12] == [BLANK, BLUE, BLANK, BLANK, BLANK, RED, BLANK, BLANK, BLANK, BLANK, BLUE, BLANK]


def test_the_options_follow_the_wiring(light, cable):
    port, board = cable
    light(PAINTBRUSH, port, leds_per_face=20, face_order=(5, 4, 3, 2, 1, 0), tile_order=(1, 0, 9), brightness=20)
    red, blue, blank = (51, 0, 0), (0, 8, 51), (5, 5, 5)
    faces = [blank, blue, *[blank] * 4, red, *[blank] * 3, blue, blank, *[OFF] * 6]
    assert board.frame() == [face for face in faces for _ in range(20)]


def test_a_play_reaches_the_lights_and_closing_puts_them_out(light, cable):
    port, board = cable
    host, lights = light(STILL, port)
    assert board.frame()[:12] == [*[RED] * 3, *[OFF] * 3, BLUE, *[OFF] * 5]
    host.attempt(0, "play blue-triangle-5 1")
    host.tick(16)
    board.until(lambda leds: leds[6:12] == [*[BLUE] * 5, OFF])
    lights.close()
    assert len(board.until(lambda leds: set(leds) == {OFF})) == 60


def test_a_still_picture_is_sent_again_to_keep_wled_live(light, cable):
    port, board = cable
    light(STILL, port)
    assert board.frame() == board.frame()


def test_a_board_that_stops_reading_holds_up_no_frame_and_gets_none_cut_short(light, cable):
    port, board = cable
    setup = playmat.Setup("paintbrush", PEOPLE, options={"paintbrush": {"tiles": 100}})
    host, _ = light(setup, port, leds_per_face=50, baud=4_000_000)
    board.unread = board.take(1) + board.unread  # A frame is more than the port holds, so the write is now stuck.
    for _ in range(10):
        host.tick(16)
    assert host.time == 160
    assert len(board.frame()) == len(board.frame()) == 30_000


def test_play_goes_on_through_a_pulled_cable_and_the_lights_catch_up(light, board):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        host, _ = light(STILL, f"socket://127.0.0.1:{server.getsockname()[1]}")
        notices = []
        host.bus.subscribe(playmat.Notice, lambda notice: notices.append(notice.text))
        with server.accept()[0] as end:
            board(end).frame()
        host.attempt(0, "play blue-triangle-5 1")
        host.tick(16)
        with server.accept()[0] as end:
            board(end).until(lambda leds: leds[6:12] == [*[BLUE] * 5, OFF])
            host.tick(16)
    assert "not connected" in notices[0]
    assert "back" in notices[1]


@pytest.mark.parametrize(
    ("port", "advice"), [("", "--set adalight.port"), ("{}/nothing", "no such port"), ("wrong://x", "not known")]
)
def test_a_port_that_cannot_be_opened_is_refused_with_advice(light, tmp_path, port, advice):
    with pytest.raises(playmat.SetupError, match=advice):
        light(STILL, port.format(tmp_path))


def test_a_port_in_use_is_refused_with_advice(light, cable):
    light(STILL, cable[0])
    with pytest.raises(playmat.SetupError, match="in use"):
        light(STILL, cable[0])


def test_a_face_order_must_have_every_face():
    with pytest.raises(ValueError, match="each of 0 to 5 once"):
        Options(face_order=(0, 1, 2, 3, 4, 4))


@pytest.mark.slow
def test_the_command_lights_a_game_of_bots(cable):
    port, board = cable
    command = "-m playmat play paintbrush --player A:random --player B:random --renderer adalight"
    settings = ["--set", f"adalight.port={port}", "--set", "adalight.start_ms=0", "--set", "adalight.tile_order=7,6,0"]
    with subprocess.Popen([sys.executable, *command.split(), *settings]) as process:
        try:
            leds = board.frame()
        finally:
            process.kill()
    assert len(leds) == 18
    assert leds[0][0] == 0 < leds[0][2]
    assert leds[6][2] == 0 < leds[6][0]
