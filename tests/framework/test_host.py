import pytest

import playmat
from playouts import heard, played_out, players


@pytest.fixture
def host(tally_file, tally):
    def start(*specs, **variants):
        files = [tally_file, *(tally.file(name, source) for name, source in variants.items())]
        return playmat.Host(playmat.Setup("tally", players(*specs), variants=[*variants], plugins=files, seed=1))

    return start


TOTAL = "@playmat.rule\ndef note(state):\n    return f'{state.table}'"


def total(host):
    return int(host.scene().notes[0])


def move(host, seat, action, wait=0):
    host.attempt(seat, action)
    host.tick(0)
    host.tick(wait)


def offered(host):
    return {control.name for control in host.controls}


def test_undo_against_a_bot_goes_back_to_your_own_turn(host):
    host = host("Ada", "Bot:normal", total=TOTAL)
    assert "undo" not in offered(host)
    move(host, 0, "add 1", 100)
    after_one_round = total(host)
    move(host, 0, "add 1", 100)
    assert total(host) >= after_one_round + 2 >= 4
    host.control("undo")
    host.tick(1000)
    assert (total(host), host.scene().turn) == (after_one_round, 0)


def test_the_end_can_be_undone_and_a_reset_too(host):
    host = host("Ada", "Bo", total=TOTAL)
    for turn in range(5):
        move(host, turn % 2, "add 2")
    assert (host.stage, host.scene().banner, host.scene().gestures) == ("over", "A win for Ada", ())
    host.control("undo")
    host.control("reset")
    assert (host.stage, total(host)) == ("running", 0)
    host.control("undo")
    assert total(host) == 8


def test_people_cannot_play_a_bots_seat_nor_while_play_is_stopped(host):
    host = host("Bot:normal", "Ada", total=TOTAL)
    move(host, 0, "add 1")
    host.control("pause")
    host.tick(5000)
    assert (host.time, total(host), host.scene().banner) == (0, 0, "Paused")
    host.control("resume")
    host.hold("cable", "The cable is out")
    host.tick(5000)
    assert (host.time, host.scene().banner) == (0, "The cable is out")
    host.hold("cable", None)
    host.tick(100)
    assert host.scene().turn == 1


def test_a_preview_changes_nothing_and_a_scene_is_kept_until_something_does(host):
    host = host("Ada", "Bo", total=TOTAL)
    scene = host.scene()
    assert host.preview(0, "add 2").notes == ("2",)
    with pytest.raises(playmat.Refused) as caught:
        host.preview(1, "add 2")
    assert host.say(caught.value) == "it is the turn of Ada"
    host.tick(500)
    assert host.scene() is scene


def test_keyframes_are_shown_on_the_way(host):
    host = host(
        "Ada",
        "Bo",
        total=TOTAL,
        slow="@playmat.rule\ndef after_action(step):\n    step.keyframe()\n    step.table += 5",
    )
    move(host, 0, "add 1")
    assert (total(host), host.scene(settled=True).notes) == (1, ("6",))
    host.tick(1000)
    assert total(host) == 6


def test_a_rule_that_raises_is_shown_and_play_goes_on(host):
    host = host("Ada", "Bo", total=TOTAL, picky="@playmat.rule\ndef worth(amount):\n    return 1 // (2 - amount)")
    notices = heard(host.bus, playmat.Notice)
    move(host, 0, "add 2")
    move(host, 0, "add 1")
    assert "variant picky failed (picky.py, line 4" in str(notices[0])
    assert total(host) == 1


def test_play_again_picks_up_an_edited_rule_and_survives_a_broken_one(host, tally):
    host = host("Ada", "Bo", total=TOTAL, rich="@playmat.rule\ndef worth():\n    return 10")
    notices = heard(host.bus, playmat.Notice)
    move(host, 0, "add 1")
    tally.file("rich", "def worth(:")
    host.control("again")
    assert host.stage == "over" and "SyntaxError" in str(notices[0])
    tally.file("rich", "@playmat.rule\ndef worth():\n    return 7")
    host.control("again")
    move(host, 0, "add 1")
    assert (host.stage, total(host)) == ("running", 7)


@pytest.mark.parametrize(
    ("source", "actions"),
    [("@playmat.rule\ndef worth():\n    return 0", 2000), ("@playmat.rule\ndef veto():\n    return 'no'", 0)],
)
def test_a_game_of_bots_always_stops(tally, tally_file, source, actions):
    contest = played_out("tally", "A:normal", "B:normal", variants=["x"], plugins=[tally_file, tally.file("x", source)])
    summary = contest.summary()
    assert (summary["winners"], summary["reason"], summary["actions"]) == ([], "unfinished", actions)


def test_a_bot_that_raises_is_named(plugin, tally_file):
    bot = plugin("dud", 'def think(sight):\n    return 1 / 0\nbot = playmat.Bot("dud", think)')
    with pytest.raises(playmat.RuleError, match=r"bot dud failed \(dud.py, line 3"):
        played_out("tally", "A:dud", "B:normal", plugins=[tally_file, bot])


def test_a_bot_never_sees_the_matchs_chance(plugin, tally_file):
    source = """
        def think(sight):
            return playmat.Plan(f"add {2 if sight.state.luck == 12345 else 1}")
        bot = playmat.Bot("spy", think)
    """
    contest = played_out("tally", "A:spy", "B:spy", plugins=[tally_file, plugin("spy", source)], seed=12345)
    assert contest.match.state.luck == 12345
    assert contest.games[0].actions == 10


def test_a_flood_of_attempts_is_refused(host):
    host = host("Ada", "Bo")
    refusals = heard(host.bus, playmat.ActionRefused)
    for _ in range(101):
        host.attempt(1, "add 1")
    assert [event.code for event in refusals] == ["too-fast"]
