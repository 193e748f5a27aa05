from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("no_processes")


def changed(arm):
    return {(row["kind"], row["name"]): row["change"] for row in arm["changes"] if row["changed"]}


@pytest.mark.slow
def test_the_last_variant_is_compared_and_the_rest_stay_on(report):
    Path("m.toml").write_text('game = "blink"\nvariants = ["handicap", "hints"]\n[options.handicap]\nseat = 1')
    same = "--games 40 --seed 1 --workers 1 --variant referee"
    found = report(f"compare m.toml {same} --variant Handicap --set handicap.cards=15")
    without, with_it = found["arms"]
    assert found["compared"] == "handicap"
    assert without["variants"] == ["hints", "referee"]
    assert with_it["wins"] == [0, 40]
    assert changed(with_it)["player", "Bot 2"] == pytest.approx((40 - without["wins"][1]) / 40)
    alone = report(f"simulate m.toml {same} --without handicap")
    assert all(without[key] == alone[key] for key in ("wins", "actions", "events"))


@pytest.mark.slow
def test_a_default_variant_is_turned_off_and_the_change_is_put_in_words(cli):
    line = "compare paintbrush --player A:random --player B:random --variant four-moves --set four-moves.count=1"
    text = cli(line, "--games", 24, "--seed", 1, "--workers", 1).stdout
    assert "paintbrush without and with four-moves: 24 games each" in text
    assert "Games end with 'four-moves' more often, by 100.0 points." in text
    assert "fewer actions." in text
    assert "Within noise: " in text


def test_a_rule_that_bots_never_meet_is_said_to_change_nothing(cli):
    text = cli("compare blink --variant hints --games 3 --seed 1 --workers 1").stdout
    assert "Nothing differs in any game" in text


@pytest.mark.slow
def test_a_sweep_finds_the_handicap_that_evens_a_game_and_draws_it(cli):
    pytest.importorskip("matplotlib")
    line = "compare blink --variant handicap --sweep handicap.cards=20,0,1 --games 40 --seed 1 --plot out.svg"
    text = cli(line, "--player", r"_$\oops$:normal", "--player", "[/b]小:normal").stdout
    assert "most even at handicap.cards=0" in text or "most even at handicap.cards=1:" in text
    assert "At 0. Nothing differs in any game." in text
    assert r"At 20. Up: wins of _$\oops$" in text
    assert r"_$\oops$ (normal)" in Path("out.svg").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_handicap_stays_with_the_weaker_player(report):
    line = "compare blink --player Child:easy --player Parent:hard --variant handicap --sweep handicap.cards=2,28"
    arms = report(line, "--games", 20, "--seed", 1)["arms"]
    assert [arm["label"] for arm in arms] == ["without", "2", "28"]
    assert arms[1]["players"][0]["wins"] < 5
    assert arms[2]["players"][0]["wins"] > 12


def test_a_games_own_option_is_measured_against_its_first_value(report):
    line = "compare paintbrush --player A:random --player B:random --sweep paintbrush.tiles=6,12 --games 30 --seed 1"
    small, large = report(line, "--workers", 1)["arms"]
    assert (small["label"], small["changes"], large["label"]) == ("6", [], "12")
    assert changed(large)["length", "actions"] > 0


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "name the variant to compare"),
        ("--variant three-player", "there is no game without three-player"),
        ("--variant handicap --sweep handicap.cards", "--sweep takes NAME.KEY=A,B,C"),
        ("--variant handicap --sweep handicap.cards=1,,2", "--sweep takes NAME.KEY=A,B,C"),
        ("--variant handicap --sweep handicap.cards=1,2,1", "the value '1' twice"),
        ("--variant handicap --sweep handicap.cards=1,99", "must be 28 or less"),
        ("--variant handicap --sweep handicap.card=1,2", "did you mean 'cards'"),
        ("--sweep handicap.cards=1,2", "that variant is off"),
        ("--players 4 --sweep tournament.best_of=1", "needs at least two values"),
        ("--variant referee --plot out.txt", "ending in .png"),
    ],
)
def test_bad_input_is_refused_before_the_work(cli, flags, cause):
    assert cause in cli(f"compare blink {flags}", code=2).stderr
