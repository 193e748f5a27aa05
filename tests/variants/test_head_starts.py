"""Head starts with a number for each player."""

import contextlib

import pytest

import playmat
from playmat import ui

NAMES = ["Dad", "Lily", "Tom"]


def start(game, variant, options, players=NAMES, more=()):
    setup = playmat.Setup(game, players, variants=[variant, *more], options={variant: options}, seed=1)
    return playmat.Contest(setup)


def test_in_blink_the_players_without_one_take_the_cards():
    table = start("blink", "head-starts", {"cards": {"Lily": 9, "Tom": 4}}).match.state.table
    assert [table.cards_left(seat) for seat in range(3)] == [32, 10, 15]


def test_two_who_have_one_meet_with_the_difference():
    table = start("blink", "head-starts", {"cards": "Lily=9, Tom=4"}, NAMES[1:]).match.state.table
    assert [table.cards_left(seat) for seat in range(2)] == [24, 34]


def test_fewer_cards_and_squares_ahead():
    hands = start("crazy-eights", "fewer-cards", {"cards": {"Lily": 3}}).match.state.table.hands
    assert list(map(len, hands)) == [5, 2, 5]
    assert start("snakes-and-ladders", "squares-ahead", {"squares": {"Tom": 12}}).match.state.table.squares == (
        0,
        0,
        12,
    )


@pytest.mark.parametrize(("game", "score"), [("five-dice", 30), ("hearts", -30)])
def test_points_ahead_is_a_better_score(game, score):
    match = start(game, "points-ahead", {"points": {"Lily": 30}}).match
    assert list(match.rules.scores(match.state)) == [0, score, 0]


def test_points_ahead_is_not_for_a_game_without_scores():
    form = ui.SetupForm(setup=playmat.Setup("blink", NAMES), local=False)
    assert "variant.points-ahead" not in [row.id for row in form.rows]
    with pytest.raises(playmat.SetupError, match="needs a game with scores"):
        start("blink", "points-ahead", {})


@pytest.mark.parametrize(
    ("cards", "complaint"),
    [
        ({"Lilly": 1}, "one of the players .*Lilly"),
        ({"Lily": -1}, r"cards\.Lily.* 0 or more"),
        ({"Lily": "few"}, r"cards\.Lily.* whole number"),
        ({"Lily": 5}, r"cards\.Lily.* 4 or less"),
        (3, "names with their values"),
    ],
)
def test_a_bad_table_is_refused(cards, complaint):
    with pytest.raises(playmat.SetupError, match=complaint):
        start("crazy-eights", "fewer-cards", {"cards": cards})


def test_it_is_logged_shared_and_told(tmp_path):
    contest = start("crazy-eights", "fewer-cards", {"cards": {"Lily": 3}})
    with contextlib.closing(playmat.Recorder(tmp_path / "log.jsonl")) as recorder:
        recorder.record(contest)
        contest.advance(1)
    with contextlib.closing(playmat.Recorder()) as recorder:
        assert recorder.resume(tmp_path / "log.jsonl").match.state.table == contest.match.state.table
    assert "Cards fewer: Lily 3." in dict(playmat.Host(contest.setup).briefing())["Head start"]
    form = ui.SetupForm(local=False)
    form.open_shared(ui.SetupForm(setup=contest.setup, local=False).share())
    assert form.setup.options == {"fewer-cards": {"cards": {"Lily": 3}}}


def test_on_a_start_screen_each_number_follows_its_player():
    form = ui.SetupForm(setup=playmat.Setup("crazy-eights", NAMES), local=False)
    form.set("variant.fewer-cards", "on")
    form.set("options.fewer-cards.cards.Tom", "1")
    form.set("options.fewer-cards.cards.Lily", "9")
    assert [row.id for row in form.rows if row.problem] == ["options.fewer-cards.cards.Lily", "start"]
    form.set("options.fewer-cards.cards.Lily", "2")
    form.set("player.1.name", "Lil")
    form.set("count", "2")
    assert form.setup.rules() and form.setup.options == {"fewer-cards": {"cards": {"Lil": "2"}}}
