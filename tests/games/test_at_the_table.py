"""What a guided table remembers and says about the people who play the shipped games."""

import contextlib

import pytest

import playmat
from playouts import players


@pytest.mark.parametrize("picks", [[(0, "green")], [(0, "green"), (1, "red"), (0, "blue")]])
def test_play_again_keeps_the_colours_of_paintbrush_and_its_log_holds_them(home, picks):
    recorder = playmat.Recorder()
    host = playmat.Host(playmat.Setup("paintbrush", players("Ann", "Bo")), guided=True, recorder=recorder)
    host.control("ready")
    for seat, colour in picks:
        host.attempt(seat, f"colour {colour}")
        host.tick(0)
    chosen = [badge.colour.name for badge in host.scene().badges]
    host.control("concede")
    host.control("again")
    host.tick(0)
    assert host.stage == "running"
    assert [badge.colour.name for badge in host.scene().badges] == chosen != ["red", "blue"]
    recorder.close()
    with contextlib.closing(playmat.Recorder()) as reader:
        assert list(reader.resume(host.log).match.state.table.colours) == chosen


def test_the_ready_screen_names_your_partner():
    host = playmat.Host(playmat.Setup("blink", players("Ann", "Ben", "Cy", "Di"), variants=["teams"]), guided=True)
    assert host.viewer("Ben").scene().notes == ("You play with Di, against Ann and Cy",)
    assert host.scene().notes == ("Ann and Cy against Ben and Di",)
