"""Each viewer knows what its seats may know, and does what they may do. Every guard of a secret has a test here."""

import sys

import pytest

import playmat
from framework.secret_games import HANDS
from playouts import heard, players


@pytest.fixture
def hands(plugin):
    def start(real_time, *specs):
        file = plugin("hands", HANDS.format(real_time=real_time))
        return playmat.Contest(playmat.Setup("hands", players(*specs or ("Ann", "Bo")), plugins=[file], seed=1))

    return start


@pytest.fixture
def tally_host(tally_file, tally, plugin):
    def start(source, *specs):
        files = [tally_file, tally.file("extra", source)]
        return playmat.Host(playmat.Setup("tally", players(*specs), variants="extra", plugins=files, seed=1))

    return start


@pytest.mark.parametrize("real_time", [True, False])
def test_buttons_name_no_hidden_card_of_another_seat(hands, real_time):
    contest = hands(real_time)
    host = playmat.Host(contest)
    assert "ann-0" in repr(contest.match.scene(0)) and "bo-" not in repr(contest.match.scene(0))
    assert "ann-" not in repr(contest.match.scene(1)) + repr(contest.match.scene()) + repr(host.viewer().scene())
    assert "ann-" not in repr(host.viewer("Bo").scene())
    assert "ann-0" in repr(host.viewer("Ann").scene())


def test_two_people_in_a_race_at_one_screen_both_get_their_buttons(hands):
    assert {gesture.seat for gesture in playmat.Host(hands(True)).scene().gestures} == {0, 1}


def test_a_viewer_gets_no_gesture_of_another_seat(tally_host):
    host = tally_host("@playmat.rule\ndef note():\n    pass", "Ann", "Bo")
    assert host.viewer("Ann").scene().gestures
    assert not host.viewer("Bo").scene().gestures


def test_the_scene_rule_is_asked_for_the_viewers_own_seat(tally_host):
    source = "@playmat.rule\ndef scene(viewer):\n    return playmat.scene.Scene(prompt=f'for {viewer}')"
    host = tally_host(source, "Ann", "Bo")
    prompts = [one.scene().prompt for one in (host, host.viewer("Ann"), host.viewer("Bo"), host.viewer())]
    assert prompts == ["for 0", "for 0", "for 1", "for None"]


def test_a_secret_event_reaches_the_mover_and_nobody_else(hands):
    host = playmat.Host(hands(False))
    viewers = [host, host.viewer("Ann"), host.viewer("Bo"), host.viewer()]
    logs = [heard(viewer.bus, playmat.Event) for viewer in viewers]
    viewers[1].attempt(0, "play ann-0")
    host.tick(0)
    assert ["ann-1" in repr(events) for events in logs] == [True, True, False, False]


def test_a_wrong_attempt_is_told_only_to_its_own_viewer(hands):
    host = playmat.Host(hands(False))
    ann, bo = host.viewer("Ann"), host.viewer("Bo")
    logs = [heard(viewer.bus, playmat.ActionRefused) for viewer in (ann, bo)]
    bo.attempt(1, "play bo-0")
    host.tick(0)
    assert list(map(len, logs)) == [0, 1]


def test_a_preview_shows_nothing_new_in_a_game_with_secrets(hands):
    assert playmat.Host(hands(False)).preview(0, "play ann-0").notes == ("8 cards",)


def test_a_preview_does_not_foretell_the_dice(tally_host):
    source = """
        @playmat.rule
        def after_action(step):
            step.remember(variant, step.random.randint(1, 10**9))

        @playmat.rule
        def note(memory):
            return str(memory)
    """
    host = tally_host(source, "Ann", "Bo")
    foretold = host.preview(0, "add 1").notes
    host.attempt(0, "add 1")
    host.tick(0)
    assert ("None",) != host.scene().notes != foretold


def test_a_viewer_can_neither_act_for_another_seat_nor_probe_its_hand(hands):
    contest = hands(False)
    host = playmat.Host(contest)
    bo = host.viewer("Bo")
    bo.attempt(0, "play ann-0")
    host.tick(0)
    assert contest.match.state.turn == 0
    assert bo.refusal(0, "play ann-0").code == bo.refusal(0, "play bo-0").code == "not-your-seat"
    with pytest.raises(playmat.Refused, match="not your seat"):
        bo.preview(0, "play ann-0")


def test_a_viewer_has_only_the_controls_that_it_was_given_and_none_once_it_leaves(hands):
    host = playmat.Host(hands(False))
    guest, opener = host.viewer("Bo"), host.viewer("Ann", controls=["pause", "resume"])
    for name in ("pause", "quit"):
        guest.control(name)
    guest.hold("key", "Wait")
    assert (host.stage, host.closed, host.scene().banner) == ("running", False, "")
    opener.control("pause")
    assert host.stage == "paused"
    opener.leave()
    assert (opener.people, opener.controls) == ((), ())
    with pytest.raises(playmat.SetupError, match="did you mean 'Ann'"):
        host.viewer("Anne")


def test_one_seats_flood_does_not_use_up_anothers_attempts(hands):
    host = playmat.Host(hands(True))
    refusals, acted = heard(host.bus, playmat.ActionRefused), heard(host.bus, playmat.Acted)
    for _ in range(150):
        host.attempt(0, "play nothing")
    host.attempt(1, "play bo-0")
    host.tick(0)
    assert {one.seat for one in refusals} == {0}
    assert [one.seat for one in acted] == [1]


def test_a_persons_play_does_not_wait_for_a_slow_bots_thought(plugin):
    source = """
        def think(sight):
            for _ in range(100_000):
                playmat.steps.append(1)
                yield
            return playmat.Plan(sight.actions[0], 500)
        bot = playmat.Bot("slow", think)
    """
    files = [
        plugin("hands", HANDS.format(real_time=True)),
        plugin("slow", source.replace("playmat.steps", "STEPS") + "    STEPS = []\n"),
    ]
    setup = playmat.Setup("hands", players("Ann", "Bot:slow"), plugins=files, seed=1)
    host = playmat.Host(setup)
    acted = heard(host.bus, playmat.Acted)
    host.attempt(0, "play ann-0")
    host.tick(16, think_ms=0)
    (steps,) = (m.STEPS for m in list(sys.modules.values()) if getattr(m, "__file__", "") == files[1])
    assert len(acted) == 1 and len(steps) < 10
    host.tick(16)
    assert len(steps) == 100_000


def test_a_scene_that_reads_the_time_keeps_up_with_it(tally_host):
    source = "@playmat.rule\ndef scene(state):\n    return playmat.scene.Scene(prompt=f'{state.time // 1000} s')"
    host = tally_host(source, "Ann", "Bo")
    first = host.scene()
    host.tick(100)
    assert host.scene() is first
    host.tick(2000)
    assert host.scene().prompt == "2 s"
    assert 0 < host.next_due <= 1000


def test_the_host_says_when_something_is_next_due(tally_host):
    host = tally_host("@playmat.rule\ndef on_start(step):\n    step.start_timer('bell', 5000)", "Ann", "Bot:normal")
    host.tick(0)
    assert host.next_due == 5000
    host.attempt(0, "add 1")
    assert host.next_due == 0
    host.tick(0)
    assert host.next_due == 100
    host.tick(6000)
    assert host.next_due is None


def test_a_viewers_set_up_has_no_seed(hands):
    assert playmat.Host(hands(False)).viewer("Ann").setup.seed is None


def test_a_bot_gets_no_state_in_a_game_with_secrets(plugin):
    spy = "bot = playmat.Bot('spy', lambda sight: playmat.Plan(sight.actions[0] if sight.state is None else 'peek'))"
    files = [plugin("hands", HANDS.format(real_time=False)), plugin("spy", spy)]
    contest = playmat.Contest(playmat.Setup("hands", players("Bot:spy", "Ann"), plugins=files))
    contest.advance(10)
    assert contest.match.state.turn == 1


def test_a_shared_screen_names_no_hidden_card_of_a_person_who_may_act_out_of_turn(plugin):
    source = HANDS.format(real_time=False).replace("card: str\n", "card: str\n        out_of_turn = True\n", 1)
    scene = playmat.Host(playmat.Setup("hands", players("Ann", "Bo"), plugins=[plugin("hands", source)])).scene()
    assert "ann-0" in repr(scene) and "bo-0" not in repr(scene)


def test_the_second_seats_own_screen_shows_a_board_with_sides_turned_round(tally_host):
    source = """
        @playmat.rule
        def scene():
            return attrs.evolve(playmat.scene.grid([0, None] * 3, columns=3, action="add 1", seat=0), has_sides=True)
    """
    host = tally_host(source, "Ann", "Bo")
    assert [one.scene().things[0].cell for one in (host, host.viewer("Ann"), host.viewer("Bo"))] == [
        (0, 0),
        (0, 0),
        (2, 1),
    ]


def test_a_board_of_hexes_with_sides_is_turned_round_too(tally_host):
    source = """
        from playmat.scene import Cell, board, pawn

        @playmat.rule
        def scene():
            return board({Cell(0, 0): pawn(1), Cell(1, 2): pawn(0)}, columns=4, rows=3, hexes=True, has_sides=True)
    """
    host = tally_host(source, "Ann", "Bo")
    ann, bo = (host.viewer(name).scene().things for name in ("Ann", "Bo"))
    assert [spot.cell for spot in ann if spot.face] == [(0, 0), (1, 2)]
    assert [spot.cell for spot in bo if spot.face] == [(3, 2), (2, 0)]
    assert {spot.cell for spot in ann} == {spot.cell for spot in bo}


def test_a_scene_rule_that_has_failed_is_not_asked_again(tally_host, capsys):
    host = tally_host("@playmat.rule\ndef note():\n    print('asked')\n    return 1 / 0", "Ann", "Bo")
    assert "ZeroDivisionError" in host.scene().banner
    assert capsys.readouterr().out == "asked\n" * 2  # The failed call is run once more, to look for its cause.
    assert all("ZeroDivisionError" in host.scene().banner for _ in range(3))
    assert capsys.readouterr().out == ""
