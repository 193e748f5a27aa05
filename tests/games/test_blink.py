import copy
import json
import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import playmat
from playmat.testing import play
from playmat_blink import DECK, Card, Stalled
from playouts import heard, legal, players, random_steps, refusal

seeds = st.integers(0, 2**32)


def blink(piles, hands, draw=("", ""), **setup):
    rows = {"piles": piles, "hands": hands, "draw": draw}
    return playmat.new_match(
        "blink", position={key: [cards.split() for cards in row] for key, row in rows.items()}, **setup
    )


def test_the_deck_is_balanced():
    assert len(set(DECK)) == 60
    assert [set(Counter(getattr(card, part) for card in DECK).values()) for part in ("colour", "shape", "count")] == [
        {10},
        {10},
        {12},
    ]
    assert {Card.parse("red-crescent-1"), Card.parse("blue-crescent-1"), Card.parse("brown-star-2")} <= set(DECK)


def test_a_card_is_a_value():
    card = Card("grey", "star", 3)
    assert card == Card.parse("Gray_Star_3") == pickle.loads(pickle.dumps(card)) == copy.deepcopy(card)


def test_the_centre_is_hidden_until_the_countdown_ends():
    match = playmat.new_match("blink", seed=1)
    position = match.position()
    assert [[len(cards) for cards in position[key]] for key in ("piles", "hands", "draw")] == [[1, 1], [3, 3], [26, 26]]
    match.advance(2999)
    assert (match.view(0)["tops"], legal(match, 0), match.scene().countdown) == ([None, None], set(), 1)
    assert refusal(match, 0, f"play {position['hands'][0][0]} 0").code == "wrong-phase"
    match.advance(1)
    assert match.view(0)["tops"] == [pile[0] for pile in position["piles"]]


def test_colour_shape_or_count_match_and_the_hand_refills_in_place():
    match = blink(
        ["red-star-3", "blue-drop-1"],
        ["red-flower-2 grey-star-5 green-drop-3", "yellow-crescent-1"],
        ["brown-triangle-2", ""],
    )
    assert legal(match, 0) == {
        "play red-flower-2 0",
        "play grey-star-5 0",
        "play green-drop-3 0",
        "play green-drop-3 1",
    }
    mismatch = refusal(match, 0, "play red-flower-2 1")
    assert (mismatch.code, str(mismatch)) == ("mismatch", "red-flower-2 does not match blue-drop-1")
    assert refusal(match, 0, "play yellow-crescent-1 1").code == "not-in-hand"
    assert refusal(match, 0, "play red-flower-2 2").code == "out-of-reach"
    assert refusal(match, 0, "play red-flower-6 0").code == "malformed"
    match.submit(0, "play grey-star-5 0")
    assert match.position()["hands"][0] == ["red-flower-2", "brown-triangle-2", "green-drop-3"]
    match.submit(1, "play yellow-crescent-1 1")
    assert match.result == playmat.Result([1], "out")


def test_cards_keep_their_slots_when_the_hand_shrinks():
    match = blink(["red-star-3", "blue-drop-1"], ["red-flower-2 grey-star-5 green-drop-3", "yellow-crescent-1"])
    before = {card.id: at for card, at in match.scene().cards()}
    match.submit(0, "play red-flower-2 0")
    after = {card.id: at for card, at in match.scene().cards()}
    assert (after["grey-star-5"], after["green-drop-3"]) == (before["grey-star-5"], before["green-drop-3"])


RACE = (["red-star-3", "blue-drop-1"], ["red-flower-2 grey-crescent-5", "green-star-4 yellow-flower-3"])


def test_two_plays_of_one_moment_both_land_if_both_fit():
    match = play(blink(*RACE), (0, "play red-flower-2 0"), (1, "play yellow-flower-3 0"))
    assert match.position()["piles"][0] == ["red-star-3", "red-flower-2", "yellow-flower-3"]


@pytest.mark.parametrize(("ms", "code"), [(0, "too-late"), (300, "too-late"), (301, "mismatch")])
def test_a_play_for_a_card_just_covered_is_too_late(ms, code):
    refused = refusal(play(blink(*RACE), (0, "play red-flower-2 0"), ms), 1, "play green-star-4 0")
    assert (refused.code, refused.late) == (code, code == "too-late")


@pytest.mark.parametrize(("ms", "code"), [(100, "too-late"), (101, "mismatch")])
def test_the_grace_is_an_option_and_reaches_under_a_second_card(ms, code):
    hands = ["red-flower-2 red-flower-4 red-flower-5", "green-star-1 blue-crescent-2"]
    match = blink(RACE[0], hands, options={"blink": {"grace_ms": 500}})
    play(match, (0, "play red-flower-2 0"), 400, (0, "play red-flower-4 0"), ms)
    assert refusal(match, 1, "play green-star-1 0").code == code


def test_covering_a_card_yourself_is_no_excuse():
    assert refusal(play(blink(*RACE), (1, "play yellow-flower-3 0")), 1, "play green-star-4 0").code == "mismatch"


def test_too_late_holds_when_a_stall_has_just_begun():
    match = blink(RACE[0], ["red-flower-2 grey-crescent-5", "green-star-4"])
    match.submit(0, "play red-flower-2 0")
    assert (match.state.phase, refusal(match, 1, "play green-star-4 0").code) == ("stall", "too-late")
    assert refusal(match, 1, "play green-star-4 1").code == "wrong-phase"


STUCK = (
    ["red-star-1", "red-star-2"],
    ["blue-drop-3 blue-drop-4 blue-drop-5", "green-flower-3 green-flower-4 green-flower-5"],
)


def test_a_stall_turns_the_draw_piles_and_may_follow_a_stall():
    match = blink(*STUCK, ["grey-star-1 blue-star-1", "grey-star-2 brown-star-2"])
    stalls = heard(match.bus, Stalled)
    assert play(match, 1499).view(0)["tops"] == ["red-star-1", "red-star-2"]
    assert play(match, 1).view(0)["tops"] == ["grey-star-1", "grey-star-2"]
    assert (len(stalls), play(match, 1500).state.phase) == (1, "race")


def test_with_a_draw_pile_empty_each_offers_a_card_in_secret():
    match = play(blink(*STUCK, ["grey-star-1", ""]), 1500)
    events = heard(match.bus)
    match.submit(0, "offer blue-drop-4")
    assert refusal(match, 0, "offer blue-drop-3").code == "already-chosen"
    assert (match.view(0)["offer"], match.view(1)["offer"], match.view(1)["chosen"]) == ("blue-drop-4", None, [0])
    other = play(blink(*STUCK, ["grey-star-1", ""]), 1500, (0, "offer blue-drop-5"))
    assert (match.view(1), match.scene(1), match.scene()) == (other.view(1), other.scene(1), other.scene())
    assert "blue-drop-4" not in str([event for event in events if event.seen_by(1) or event.seen_by(None)])
    match.submit(1, "offer green-flower-3")
    assert match.view(0)["tops"] == ["blue-drop-4", "green-flower-3"]
    assert match.position()["hands"][0] == ["blue-drop-3", "grey-star-1", "blue-drop-5"]


@pytest.mark.parametrize(("more", "result"), [("", ([0, 1], "tie")), (" green-flower-4", ([0], "out"))])
def test_seats_stuck_on_their_last_cards(more, result):
    match = blink(STUCK[0], ["blue-drop-3", "green-flower-3" + more])
    play(match, 1500, (1, "offer green-flower-3"), (0, "offer blue-drop-3"))
    assert match.result == playmat.Result(*result)


def test_a_position_fills_short_hands():
    match = blink(STUCK[0], ["", "red-drop-1"], ["red-drop-2 red-drop-3 red-drop-4 red-drop-5", ""])
    assert match.position()["hands"][0] == ["red-drop-2", "red-drop-3", "red-drop-4"]


@pytest.mark.parametrize(
    ("piles", "hands", "cause"),
    [
        (["red-star-1", ""], ["red-drop-1", "red-drop-2"], "centre pile 1 is empty"),
        (STUCK[0], ["red-drop-1", ""], "seat 1 has no cards"),
        (STUCK[0], ["red-drop-1", "red-star-1"], "red-star-1 is there more than once"),
        (STUCK[0], ["red-drop-1", "pink-star-1"], "'pink-star-1' is not a card"),
        (STUCK[0], ["red-drop-1", "red-drop-2", "red-drop-3"], "must be 2 lists"),
        (STUCK[0], ["red-drop-1", "red-drop-2 red-drop-3 red-drop-4 red-drop-5"], "a hand is 3 at most"),
    ],
)
def test_an_impossible_position_is_refused(piles, hands, cause):
    with pytest.raises(playmat.SetupError, match=cause):
        blink(piles, hands)


@given(seeds, st.sampled_from([2, 3]))
def test_every_card_is_in_one_place_no_hand_exceeds_three_and_the_game_ends(seed, seats):
    match = playmat.new_match("blink", seats, seed=seed)
    for _ in random_steps(match, seed):
        position = match.position()
        assert sorted(card for row in position.values() for cards in row for card in cards) == sorted(map(str, DECK))
        assert all(
            len(hand) == 3 or (len(hand) < 3 and not draw)
            for hand, draw in zip(position["hands"], position["draw"], strict=True)
        )
    assert match.result


@given(seeds, st.integers(0, 60))
def test_what_is_not_listed_is_refused_and_changes_nothing(seed, steps):
    match = playmat.new_match("blink", seed=seed)
    list(random_steps(match, seed, steps))
    for seat, hand in enumerate(match.position()["hands"]):
        attempts = {f"{form.format(card)}" for card in hand for form in ("play {} 0", "play {} 1", "offer {}")}
        assert all(refusal(match, seat, action).code for action in attempts - legal(match, seat))


@given(seeds, st.integers(1, 30))
def test_states_that_differ_only_in_secrets_look_the_same(seed, steps):
    played = playmat.new_match("blink", seed=seed)
    list(random_steps(played, seed, steps))
    position = played.position()
    # The next card of each draw pile stays, so that one more step shows the same in both.
    left, right = position["draw"]
    rest = left[1:] + right[1:]
    swapped = [left[:1] + rest[::-1][: len(left) - 1], right[:1] + rest[::-1][len(left) - 1 :]]
    twins = [
        playmat.new_match("blink", seed=s, position=p) for s, p in ((1, position), (2, position | {"draw": swapped}))
    ]
    seen = []
    for twin in twins:
        events = heard(twin.bus)
        next(random_steps(twin, seed))
        seen.append([(json.dumps(twin.view(seat)), twin.scene(seat), events) for seat in (0, 1)] + [twin.scene()])
    assert twins[0].position() != twins[1].position()
    assert seen[0] == seen[1]


def test_the_check_finds_a_view_that_shows_the_draw_pile(plugin):
    peek = plugin(
        "peek", 'v = playmat.Variant("peek")\n@playmat.rule\ndef note(state):\n    return str(state.table.draw[0][:1])'
    )
    with pytest.raises(playmat.testing.Fault, match="secret"):
        playmat.testing.check("blink", variants=["peek"], plugins=[peek], games=1)


@pytest.mark.slow
def test_no_seat_is_favoured_within_one_millisecond():
    position = blink(*RACE).position()
    late = Counter()
    for seed in range(400):
        contest = playmat.Contest(playmat.Setup("blink", players("A", "B"), position=position, seed=seed))
        contest.bus.subscribe(playmat.ActionRefused, lambda event: late.update([(event.seat, event.code)]))
        contest.advance(10, [(0, "play red-flower-2 0"), (1, "play green-star-4 0")])
    assert set(late) == {(0, "too-late"), (1, "too-late")}
    assert 160 < late[0, "too-late"] < 240


def test_a_key_goes_to_the_pile_that_fits_and_a_late_one_is_not_blamed():
    position = blink(
        ["red-star-3", "red-drop-1"], ["red-flower-2 grey-crescent-5", "green-drop-4 yellow-flower-2"]
    ).position()
    host = playmat.Host(playmat.Setup("blink", players("A", "B"), position=position))
    gestures = {gesture.pick: gesture for gesture in host.scene().gestures}
    assert [host.aim(gestures["red-flower-2"], pile)[-1] for pile in ("pile-0", "pile-1")] == ["0", "1"]
    host.attempt(0, "play red-flower-2 1")
    host.tick(16)
    assert host.refusal(1, host.aim(gestures["green-drop-4"], "pile-0")).code == "too-late"


def test_play_resumes_with_a_countdown_that_is_not_game_time():
    host = playmat.Host(playmat.Setup("blink", players("A", "B:normal"), seed=1))
    host.tick(3100)
    host.control("pause")
    host.control("resume")
    host.tick(1000)
    assert (host.scene().countdown, host.scene().gestures, host.time) == (2, (), 3100)
    host.tick(2000)
    assert host.scene().gestures and "undo" not in {control.name for control in host.controls}


@pytest.mark.parametrize(("optional", "phase"), [(True, "stall"), (False, "race")])
def test_an_optional_action_does_not_put_off_a_stall(plugin, optional, phase):
    source = f"""
        @attrs.frozen
        class Wave(playmat.Action):
            optional = {optional}

            def apply(self):
                pass

        variant = playmat.Variant("wave", actions=[Wave])
    """
    assert blink(*STUCK, variants=["wave"], plugins=[plugin("wave", source)]).state.phase == phase
