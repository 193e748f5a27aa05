"""Controls, help, series, replays, names, and games that the window has never heard of."""

import pytest

import playmat
from playmat.live.replay import ReplayTable
from playmat.live.session import Session
from playmat.log.format import read_log
from playmat.log.playback import setup_of

COUNTING = """
import attrs, playmat

@attrs.frozen
class Add(playmat.Action):
    number: int

    def apply(self, step):
        step.table += self.number
        step.next_turn()

game = playmat.Game("counting", actions=[Add], how_to_play="Count on and on. " * 250 + "Finis.")

@playmat.rule
def set_up():
    return 0

@playmat.rule
def actions():
    return [Add(number) for number in range(1, 31)]
"""


@pytest.mark.slow
def test_pause_and_help_stop_the_clock_and_help_lists_the_rules(sit):
    desk = sit("blink", "You", "Bot:hard", variants=["referee"])
    desk.wait(3000)
    for stop, go in (("space", "space"), ("F1", "Escape")):
        desk.keys(stop)
        stopped, written = desk.host.time, desk.texts()
        desk.keys("a", "s", "d")
        desk.wait(1000)
        assert desk.host.time == stopped
        assert ("Paused" in written) == (stop == "space")
        assert ("Referee" in written) == (stop == "F1")
        desk.keys(go)
        desk.wait(3200)
        assert desk.host.time > stopped
    assert not [seat for seat, _ in desk.acted if seat == 0]


@pytest.mark.slow
def test_one_stray_escape_does_not_quit_but_two_do(sit):
    desk = sit("blink", "Left", "Right")
    desk.keys("Escape")
    assert "Quit this match?" in desk.texts()
    desk.keys("a", "Escape")
    assert not desk.host.closed
    desk.keys("Escape")
    assert desk.host.closed


def test_closing_the_window_quits_at_once(sit):
    desk = sit("blink", "Left", "Right")
    desk.window._native.dispatch_event("on_close")
    desk.tick()
    assert desk.host.closed


@pytest.mark.slow
def test_tic_tac_toe_is_played_by_mouse_and_keys_and_its_controls_are_buttons(sit, examples):
    desk = sit("tic-tac-toe", "X", "O", plugins=[examples / "tic_tac_toe.py"])
    desk.click("square-8")
    assert {control.label for control in desk.host.controls} | {"Bksp", "Del"} <= {*desk.texts()}
    desk.click(desk.button("undo"))
    for square in (0, 3, 1, 4):
        desk.click(f"square-{square}")
    desk.keys("Up", "Right", "Return")
    assert desk.host.scene().winners == (0,)
    assert desk.host.scene().banner in desk.texts()
    desk.click(desk.button("again"))
    assert not any(square.face for square in desk.host.scene().things)


@pytest.mark.slow
def test_a_game_with_no_scene_is_played_by_its_buttons_and_long_help_scrolls(sit, tmp_path):
    (tmp_path / "counting.py").write_text(COUNTING)
    desk = sit("counting", "Ann", "Bob", plugins=[tmp_path / "counting.py"])
    desk.keys("q", "o")
    desk.click(desk.button("add 30"))
    desk.keys("Left", "Return")
    assert desk.acted[:3] == [(0, "add 1"), (1, "add 2"), (0, "add 30")]
    assert desk.acted[3][0] == 1
    desk.keys("F1")
    assert "Finis." not in " ".join(desk.texts())
    desk.do("click", "--repeat", 40, "--delay", 0, 5)
    assert "Finis." in " ".join(desk.texts())


@pytest.mark.slow
def test_people_keep_their_keys_when_a_tournament_swaps_the_seats(sit):
    position = {
        "piles": [["red-star-3"], ["blue-drop-1"]],
        "hands": [["red-flower-2"], ["blue-crescent-4"]],
        "draw": [[], []],
    }
    desk = sit("blink", "Ann", "Bob", variants=["tournament"], position=position)
    first = desk.host.players[0].name

    def win_by_the_first_key():
        desk.keys("Return")
        desk.wait_for(lambda: desk.host.scene().gestures)
        desk.keys("a")

    assert "Final" in desk.texts()
    win_by_the_first_key()
    desk.keys("Return")
    assert {"Final", "1"} <= {*desk.texts()}
    win_by_the_first_key()
    assert [seat for seat, _ in desk.acted] == [0, 1]
    desk.wait(2500)
    assert {f"Champion: {first}", "Final", "2"} <= {*desk.texts()}


@pytest.mark.slow
def test_a_bracket_of_256_opens_at_the_next_pairing_and_every_name_can_be_reached(sit):
    names = {f"Player {number}" for number in range(256)}
    desk = sit("blink", *sorted(names))
    seen = {*desk.texts()}
    assert {player.name for player in desk.host.players} <= seen
    for _ in range(25):
        desk.do("key", "--delay", 0, "Next")
        seen |= {*desk.texts()}
    assert names | {"Final"} <= seen


@pytest.mark.slow
def test_a_replay_is_worked_by_keys(sit, launch, tmp_path):
    path = tmp_path / "bots.jsonl"
    bots = ("--player", "A:hard", "--player", "B:hard")
    assert launch("play", "blink", *bots, "--seed", 1, "--renderer", "none", "--log", path).wait(120) == 0
    log = read_log(path)
    desk = sit(playmat.Host(Session(ReplayTable(log, setup_of(log, [], bots=False)))))

    def status():
        return next(text for text in desk.texts() if text.startswith("Replay"))

    desk.keys("Up")
    assert "at 2x" in status()
    desk.keys("space")
    paused = status()
    desk.keys("Right", "Right")
    assert "paused" in paused
    assert status() != paused
    desk.keys("Left")
    desk.click(desk.button("back"))
    assert status() == paused
    desk.keys("Escape")
    assert desk.host.closed


@pytest.mark.slow
@pytest.mark.parametrize("game", ["blink", "paintbrush"])
def test_names_stay_text(sit, game):
    desk = sit(game, "{bold True}<b>", "Zoë 李\x1b[31m 🎲" + "W" * 25)
    written = desk.texts()
    assert any(text.startswith("{bold True}") for text in written)
    assert any(text.startswith("Zoë 李") and text.endswith("…") for text in written)


@pytest.mark.slow
def test_a_tiny_window_still_draws(sit):
    desk = sit("paintbrush", "Ann", "Bob")
    desk.do("windowsize", desk.id, 30, 20)
    desk.keys("F1", "F1", "Return")
    desk.wait(300)
    desk.do("windowsize", desk.id, 1040, 720)
    assert "Ann" in desk.texts()


@pytest.mark.slow
def test_the_latest_moves_are_listed(sit, examples):
    desk = sit("tic-tac-toe", "Ann", "Bot:random", plugins=[examples / "tic_tac_toe.py"])
    desk.host.attempt(0, "mark 4")
    desk.wait(1000)
    written = " ".join(desk.texts())
    assert "Ann marked row 2, column 2" in written and "Bot marked row" in written
