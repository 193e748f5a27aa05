"""The phrases about turns, in one-file games that have no code for them."""

import pytest

import playmat
import playmat.testing


@pytest.fixture
def start(examples):
    def start(file, *sentences, players=3, seed=1):
        plugins = [examples / f"{file}.py"]
        return playmat.new_match(file.replace("_", "-"), players, seed=seed, plugins=plugins, house_rules=sentences)

    return start


def turns_taken(match, count):
    """Returns who has each turn of Pig, where everybody holds after one roll."""
    seats = []
    for _ in range(count):
        seat = match.state.turn
        seats.append(seat)
        match.submit(seat, "roll")
        if match.state.table.at_stake:
            match.submit(seat, "hold")
    return seats


def test_somebody_goes_first_by_name(examples):
    setup = playmat.Setup("pig", ["Ann", "Lily"], plugins=[examples / "pig.py"], house_rules=["Lily goes first."])
    assert playmat.Contest(setup).match.state.turn == 1


def test_chance_can_choose_who_goes_first(start):
    assert {start("pig", "Chance decides who goes first", seed=seed).state.turn for seed in range(20)} == {0, 1, 2}


def test_the_loser_can_go_first(examples):
    earlier = [playmat.PastGame([0, 1], [0])]
    rules = ["The loser goes first"]
    assert playmat.new_match("pig", plugins=[examples / "pig.py"], earlier=earlier, house_rules=rules).state.turn == 1


@pytest.mark.parametrize(
    ("sentences", "seats"),
    [
        ([], [0, 1, 2, 0, 1, 2]),
        (["Play goes the other way round."], [0, 2, 1, 0, 2, 1]),
        (["When Player 1 chooses to roll, the next player misses a turn."], [0, 2, 0, 2, 0, 2]),
        (["When Player 2 chooses to roll, they miss 2 turns."], [0, 1, 2, 0, 2, 0]),
        (["When Player 3 chooses to roll, play changes direction."], [0, 1, 2, 1, 0, 2]),
        (["When Player 1 chooses to roll, the player before moves again."], [0, 1, 2, 2, 0, 1]),
        (
            [
                "When Player 1 chooses to roll, Player 3 misses a turn.",
                "When Player 1 chooses to roll, Player 2 is skipped",
            ],
            [0, 0, 0, 0, 0, 0],
        ),
    ],
)
def test_the_order_of_play(start, sentences, seats):
    assert turns_taken(start("pig", *sentences), 6) == seats


def test_an_effect_on_the_turn_waits_until_an_eight_has_named_its_suit(examples, plugin):
    phrases = plugin(
        "eights",
        """
        from crazy_eights import Play
        phrases = playmat.Phrases("eights")
        @phrases.when("a player plays an eight")
        def eight(action):
            return isinstance(action, Play) and action.card.rank == 8
        """,
    )
    rules, plugins = (
        ["When a player plays an eight, the next player misses a turn."],
        [examples / "crazy_eights.py", phrases],
    )
    matches = (
        playmat.new_match("crazy-eights", 3, seed=seed, plugins=plugins, house_rules=rules) for seed in range(50)
    )
    match, eight = next((match, play) for match in matches for play in match.legal_actions(0) if " 8" in str(play))
    match.submit(0, eight)
    assert match.state.turn == 0
    match.submit(0, "name hearts")
    assert match.state.turn == 2


def test_a_turn_that_runs_out_is_played_to_its_end_by_the_seed(start, notices):
    match, again = (start("pig", "A turn lasts 30 seconds.") for _ in range(2))
    said, acted = notices(match), []
    match.bus.subscribe(playmat.Acted, acted.append)
    match.advance(29_999)
    assert (match.state.turn, match.scene().notes, acted) == (0, ("Seconds for this turn: 1",), [])
    match.advance(1)
    assert (match.state.turn, match.next_timer, {move.seat for move in acted}) == (1, 30_000, {0})
    assert said == ["Time is up for <seat 0>, so a move is made by chance"]
    again.advance(30_000)
    assert again.state == match.state


def test_the_clock_runs_for_the_whole_turn_and_starts_again_with_the_next(start):
    match = start("pig", "A turn lasts 30 seconds.")
    playmat.testing.play(match, 10_000, (0, "roll"))
    assert (match.state.turn, match.next_timer) == (0, 20_000)
    match.submit(0, "hold")
    assert match.next_timer == 30_000


def test_a_game_that_nobody_plays_still_ends(start):
    match = start("tic_tac_toe", "A turn lasts 5 seconds.", players=2)
    match.advance(45_000)
    assert match.result is not None


def test_running_out_of_time_can_lose_the_game(start):
    match = start("pig", "A turn lasts 5 seconds.", "When a player runs out of time, they lose.", players=2)
    match.advance(5000)
    assert match.result == playmat.Result([1], "house-rule")


def test_something_can_happen_again_and_again(start, notices):
    match = start("pig", "When another 10 seconds has gone by, play changes direction.")
    said = notices(match)
    match.advance(35_000)
    assert said == ["Play changes direction"] * 3


@pytest.mark.slow
def test_a_race_has_no_phrases_about_turns():
    with pytest.raises(playmat.SetupError, match="not understood"):
        playmat.new_match("blink", house_rules=["A turn lasts 30 seconds."])


def test_a_rule_can_say_who_plays_next(examples):
    by_twos = playmat.Variant("by-twos", rules={"next_player": lambda state, seat: (seat + 2) % state.seats})
    match = playmat.new_match("pig", 3, seed=1, plugins=[examples / "pig.py"], variants=[by_twos])
    assert turns_taken(match, 4) == [0, 2, 1, 0]


def test_a_next_player_who_has_no_seat_is_blamed_on_the_rule(examples):
    nobody = playmat.Variant("nobody", rules={"next_player": lambda: 7})
    with pytest.raises(playmat.RuleError, match=r"must be a seat, got 7.+nobody"):
        turns_taken(playmat.new_match("pig", seed=1, plugins=[examples / "pig.py"], variants=[nobody]), 1)


def test_missed_turns_do_not_pile_up_while_nobody_plays(start):
    match = start("pig", "When another 3 seconds has gone by, Player 2 misses 5 turns.", players=2)
    match.advance(600_000)
    assert turns_taken(match, 12) == [0] * 11 + [1]
