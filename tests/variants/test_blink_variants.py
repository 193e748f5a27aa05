import random

import pytest

import playmat
from playmat.testing import play
from playmat_variants.blink.referee import CALL_MS, RESTART_MS
from playouts import heard, legal, players, refusal

PAUSE = CALL_MS + RESTART_MS
TABLE = {
    "piles": [["red-star-3"], ["blue-drop-1"]],
    "hands": [["red-flower-2", "grey-crescent-5"], ["green-star-4", "yellow-triangle-4"]],
}


def test_three_players_turn_on_their_variant_and_reach_two_piles_each():
    match = playmat.new_match("blink", 3, seed=1)
    assert [variant.name for variant in match.rules.variants] == ["three-player"]
    assert match.view(0)["draw_sizes"] == [16] * 3
    position = {"piles": [[f"red-star-{n}"] for n in (1, 2, 3)], "hands": [[f"red-drop-{n}"] for n in (1, 2, 3)]}
    match = playmat.new_match("blink", variants=["three-player"], position=position)
    assert [{action[-1] for action in legal(match, seat)} for seat in range(3)] == [{"0", "2"}, {"1", "0"}, {"2", "1"}]
    assert refusal(match, 0, "play red-drop-1 1").code == "out-of-reach"


def test_a_fit_out_of_reach_does_not_prevent_a_stall():
    piles = [["red-star-1"], ["blue-drop-2"], ["red-star-3"]]
    position = {"piles": piles, "hands": [["blue-flower-4"], ["grey-flower-4"], ["grey-flower-5"]]}
    assert playmat.new_match("blink", 3, position=position).state.phase == "stall"


@pytest.mark.parametrize("viewer", [0, 1, 2])
def test_each_seat_sits_nearest_to_the_piles_that_it_reaches(viewer):
    scene = play(playmat.new_match("blink", 3, seed=1), 3000).scene(viewer)
    piles = {thing.id: thing.at for thing in scene.things if thing.id.startswith("pile")}
    for gesture in scene.gestures:
        x, y = scene.badges[gesture.seat].at
        assert max(piles, key=lambda pile: (piles[pile][0] - x) ** 2 + (piles[pile][1] - y) ** 2) not in gesture.targets


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"players": 3, "without": ["three-player"]}, "needs the variant three-player"),
        ({"players": 2, "variants": ["three-player"]}, "three-player is for 3 players"),
        ({"players": 4}, "tournament is a series"),
        ({"variants": ["four-moves"]}, "is for paintbrush, not blink"),
        ({"variants": ["handicap"], "options": {"handicap": {"cards": 29}}}, "cards must be 28 or less, got 29"),
        ({"variants": ["handicap"], "options": {"handicap": {"seat": 2}}}, "seat must be 1 or less"),
        ({"variants": ["hints"], "options": {"hints": {"seats": [2]}}}, "seats must be 1 or less"),
    ],
)
def test_refused_set_ups(setup, cause):
    with pytest.raises(playmat.SetupError, match=cause):
        playmat.new_match("blink", **setup)


def refereed(position=TABLE, **options):
    return playmat.new_match("blink", variants=["referee"], options={"referee": options}, position=position)


def test_a_mismatch_is_called_and_the_offender_stays_out_longer():
    match = refereed(penalty_ms=800)
    before, events = match.position(), heard(match.bus)
    match.submit(0, "play grey-crescent-5 0")
    assert match.position() == before
    assert str(events[0]) == "Referee: <seat 0>, grey-crescent-5 does not match red-star-3"
    assert match.scene().banner == "Referee: <seat 0>, five grey crescents on three red stars is no match"
    assert not any(isinstance(event, playmat.Acted) for event in events)
    assert not legal(play(match, PAUSE - 1), 1) and match.scene().countdown == 1
    assert legal(play(match, 1), 1) and refusal(match, 0, "play red-flower-2 0").code == "wait"
    assert not legal(play(match, 799), 0)
    assert legal(play(match, 1), 0)


def test_a_penalty_is_not_served_during_another_call():
    match = play(refereed(penalty_ms=800), (0, "play grey-crescent-5 0"), PAUSE + 300, (1, "play green-star-4 1"))
    assert not legal(play(match, PAUSE + 499), 0)
    assert legal(play(match, 1), 0)


def test_too_late_is_never_called():
    assert refusal(play(refereed(), (0, "play red-flower-2 0")), 1, "play green-star-4 0").code == "too-late"


def test_a_seat_that_is_locked_out_causes_no_stall():
    match = refereed(TABLE | {"hands": [TABLE["hands"][0], ["yellow-triangle-4"]]})
    assert play(match, (0, "play grey-crescent-5 0"), PAUSE + 10).state.phase == "race"


def mashers_losses(games, **setup):
    """Eight card keys a second at random, each going to whichever pile fits, against `normal`."""
    losses = 0
    for seed in range(games):
        host = playmat.Host(playmat.Setup("blink", players("Masher", "Bot:normal"), seed=seed, **setup))
        keys = random.Random(seed)
        while host.stage != "over":
            if gestures := host.scene().gestures:
                host.attempt(0, host.aim(keys.choice(gestures)))
            host.tick(125)
        if host.scene().winners == (1,):
            losses += 1
    return losses


@pytest.mark.slow
def test_the_referee_makes_a_player_who_hits_every_key_lose_to_normal():
    assert mashers_losses(5) == 0
    assert mashers_losses(40, variants=["referee"]) > 20
    assert mashers_losses(40, variants=["referee"], options={"referee": {"penalty_ms": 2000}}) > 32


@pytest.mark.slow
def test_no_guessing_makes_that_player_lose_four_games_in_five():
    assert mashers_losses(20, variants=["no-guessing"]) >= 16


@pytest.mark.parametrize(("seats", "left"), [(2, [19, 39]), (3, [9, 24, 24])])
def test_a_handicap_hands_cards_to_the_others(seats, left):
    match = playmat.new_match("blink", seats, variants=["handicap"])
    assert [match.state.table.cards_left(seat) for seat in range(seats)] == left


def test_only_the_chosen_seats_get_hints_and_they_follow_the_rules():
    match = playmat.new_match("blink", variants=["hints"], options={"hints": {"seats": 1}}, position=TABLE)
    hints = {gesture.pick: gesture.hints for gesture in match.scene().gestures}
    assert hints == {
        "red-flower-2": None,
        "grey-crescent-5": None,
        "green-star-4": {"pile-0"},
        "yellow-triangle-4": set(),
    }
    assert all(gesture.hints is None for gesture in match.scene(0).gestures)
