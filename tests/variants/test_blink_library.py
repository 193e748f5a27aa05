"""Blink's rules that change the cards, the piles, the sides or the deal."""

import math
import pickle

import pytest

import playmat
from playmat import PastGame
from playmat.scene import Pile
from playmat.testing import play
from playmat_blink import Card
from playouts import heard, legal, played_out, random_steps, refusal

PILES = ["red-star-3", "blue-drop-1"]


def blink(rules, hands, piles=PILES, draw=None, seed=1, **options):
    rows = {"piles": piles, "hands": hands, "draw": draw or [""] * len(hands)}
    position = {key: [cards.split() for cards in row] for key, row in rows.items()}
    first, *_ = names = rules.split()
    return playmat.new_match("blink", variants=names, position=position, options={first: options}, seed=seed)


def left(match):
    return [match.state.table.cards_left(seat) for seat in range(match.state.seats)]


def locks(match):
    return [(lock.seat, lock.seconds) for lock in match.scene().locks]


@pytest.mark.parametrize(
    ("options", "fit"),
    [({"by": ["shape"]}, {"red-star-5", "grey-star-2"}), ({"at_least": 2}, {"red-star-5"})],
)
def test_matching(options, fit):
    match = blink("matching", ["red-star-5 grey-star-2 red-flower-4", "green-flower-4"], **options)
    assert {str(action.card) for action in match.legal_actions(0)} == fit


@pytest.mark.parametrize(
    "options", [{"by": []}, {"by": "shape", "at_least": 2}, {"by": "shape,shape"}, {"at_least": 3}]
)
def test_matching_that_nothing_could_meet_is_refused(options):
    with pytest.raises(playmat.SetupError, match=r"options\.matching"):
        playmat.new_match("blink", variants=["matching"], options={"matching": options})


def test_neighbours():
    assert legal(blink("neighbours", ["grey-flower-4 grey-flower-5", "red-drop-5"]), 0) == {"play grey-flower-4 0"}


@pytest.mark.parametrize("count", [1, 2, 3, 8])
def test_any_number_of_piles_is_dealt_evenly_shown_apart_and_played_out(count):
    setup = {"variants": ["piles"], "options": {"piles": {"count": count}}}
    match = play(playmat.new_match("blink", seed=count, **setup), 3000)
    xs = [thing.at[0] for thing in match.scene().things if isinstance(thing, Pile) and thing.seat is None]
    assert len(set(xs)) == count and sum(xs) == pytest.approx(0) and len(set(left(match))) == 1
    assert playmat.new_match("blink", position=match.position(), **setup).position() == match.position()
    assert list(random_steps(match, count)) and match.result


def test_a_stall_on_three_piles_costs_each_seat_one_card():
    piles = ["red-star-1", "red-star-2", "red-star-3"]
    hands = ["blue-drop-4 blue-drop-5 blue-flower-4", "grey-drop-4 grey-drop-5 grey-flower-4"]
    match = play(blink("piles", hands, piles, ["blue-star-5", "grey-star-4"]), 1500)
    assert match.view(0)["tops"] == ["blue-star-5", "grey-star-4", "red-star-3"]


def test_lots_say_whose_offer_tops_a_single_pile():
    def top(seed):
        match = blink(
            "piles", ["blue-drop-4 blue-drop-2", "grey-drop-5 grey-drop-2"], ["red-star-1"], None, seed, count=1
        )
        return play(match, 1500, (0, "offer blue-drop-4"), (1, "offer grey-drop-5")).view(0)["tops"][0]

    assert set(map(top, range(12))) == {"blue-drop-4", "grey-drop-5"}


def test_a_snowflake_freezes_the_opponent_visibly_and_causes_no_stall():
    match = play(blink("freeze", ["blue-freeze-1 grey-flower-5", "red-drop-5"]), (0, "play blue-freeze-1 1"))
    assert (locks(match), match.state.phase, refusal(match, 1, "play red-drop-5 0").code) == ([(1, 2)], "race", "wait")
    assert not legal(play(match, 1999), 1) and legal(play(match, 1), 1)


def test_a_special_card_has_a_name_a_look_and_one_identity():
    match, card = playmat.new_match("blink", variants=["freeze"]), Card.parse("blue-freeze-1")
    assert (left(match), match.rules.card_name(card)) == ([32, 32], "blue snowflake")
    assert pickle.loads(pickle.dumps(card)) is card is Card("blue", "freeze", 1)
    with pytest.raises(playmat.SetupError, match="blue-freeze-1 is a special card of a variant that is not on"):
        blink("wild", ["blue-freeze-1", "red-drop-5"])


FOUR_PILES = ["red-star-1", "red-star-2", "red-star-3", "red-star-4"]


def test_a_snowflake_spares_a_partner():
    hands = ["red-freeze-2 red-drop-1", "red-drop-2", "red-drop-3", "red-drop-4"]
    assert locks(play(blink("freeze teams", hands, FOUR_PILES), (0, "play red-freeze-2 0"))) == [(1, 2), (3, 2)]


def test_a_team_wins_when_both_are_out():
    match = blink("teams", [f"red-drop-{count}" for count in (1, 2, 3, 4)], FOUR_PILES)
    assert not play(match, (0, "play red-drop-1 0"), (1, "play red-drop-2 1")).result
    result = play(match, (2, "play red-drop-3 2")).result
    assert (result.winners, result.reason, result.is_tie) == ((0, 2), "out", False)


def test_partners_share_their_draw_piles():
    hands = ["red-drop-1 blue-drop-1 grey-drop-1", "red-drop-2", "red-drop-3 blue-drop-3 grey-drop-3", "red-drop-4"]
    match = blink("teams", hands, FOUR_PILES, ["", "", " ".join(f"red-flower-{n}" for n in (1, 2, 3, 4)), ""])
    assert left(play(match, (0, "play red-drop-1 0"))) == [4, 1, 5, 1]


def test_time_up_counts_the_cards_of_a_team_together():
    hands = ["red-drop-1", "red-drop-2 blue-drop-2", "red-drop-3 blue-drop-3 grey-drop-3", "red-drop-4"]
    assert play(blink("teams sixty-seconds", hands, FOUR_PILES), 60_000).result.winners == (1, 3)


@pytest.mark.parametrize("rule", ["three-player", "teams"])
def test_each_pile_says_whose_it_is_and_lies_nearest_to_them(rule):
    match = playmat.new_match("blink", variants=[rule], seed=1)
    seats = match.state.seats
    for viewer in range(seats):
        scene = match.scene(viewer)
        for number, pile in enumerate(scene.things[:seats]):
            nearest = sorted(scene.badges, key=lambda badge: math.dist(badge.at, pile.at))[:2]
            assert set(pile.shared_by) == {number, (number + 1) % seats} == {badge.seat for badge in nearest}


def test_each_slip_keeps_only_the_offender_out_and_for_longer():
    match = blink("no-guessing", ["grey-flower-5 red-flower-2", "red-drop-5"])
    before, events, waits = match.position(), heard(match.bus), []
    for _ in range(7):
        match.submit(0, "play grey-flower-5 0")
        assert [seat for seat, _ in locks(match)] == [0] and legal(match, 1) and match.position() == before
        assert refusal(match, 0, "play grey-flower-5 0").code == "wait"
        waits.append(match.next_timer)
        match.advance(waits[-1])
    assert waits == [500, 1500, 4500, 13_500, 40_500, 60_000, 60_000]
    assert str(events[0]) == "<seat 0>: out for 0.5 s, as grey-flower-5 does not match red-star-3"


def test_too_late_is_no_slip():
    match = play(blink("no-guessing", ["red-flower-2 red-flower-4", "green-star-4"]), (0, "play red-flower-2 0"))
    assert refusal(match, 1, "play green-star-4 0").code == "too-late"


@pytest.mark.parametrize(
    ("earlier", "cards"),
    [
        ([], [29, 29]),
        ([PastGame([0, 1], [0]), PastGame([0, 1], [1])], [25, 33]),
        ([PastGame([0, 1], [0, 1], "tie", True)], [29, 29]),
        ([PastGame([0], [0]), PastGame([1], [])], [33, 25]),
        ([PastGame([0], [0]), PastGame([1], [1])], [29, 29]),
    ],
)
def test_catch_up_goes_by_each_players_own_last_game(earlier, cards):
    match = playmat.new_match("blink", variants=["catch-up"], earlier=earlier)
    assert left(match) == cards and bool(match.scene().notes) == (cards[0] != 29)


def test_catch_up_follows_the_winner_through_a_format():
    contest = played_out("blink", "A:hard", "B:easy", variants=["winner-stays-on", "catch-up"], seed=1)
    start = contest.rules.start(1, earlier=contest.match.state.earlier)
    assert start.table.cards_left(contest.games[-1].names.index("A")) == 33
