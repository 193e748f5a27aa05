"""Snakes and Ladders: the standard rules, and each house rule at work."""

import pytest

import playmat
import playmat.testing
from playmat import Refused, SetupError

GAME = "snakes-and-ladders"


def play(squares, rolls, *sentences):
    """Starts from those squares, and has the dice show each of `rolls` in turn. Text among them is an action."""
    throws = iter(roll if isinstance(roll, tuple) else (roll,) for roll in rolls if not isinstance(roll, str))
    loaded = playmat.Variant("loaded", rules={"throw": lambda: next(throws)})
    match = playmat.new_match(
        GAME, len(squares), position={"squares": squares}, house_rules=sentences, variants=[loaded], seed=1
    )
    for roll in rolls:
        match.submit(match.state.turn, roll if isinstance(roll, str) else "roll")
    return match


def squares_of(match):
    return list(match.state.table.squares)


def test_ladders_go_up_and_snakes_go_down():
    assert squares_of(play([0, 35, 1], [4, 3, 2])) == [25, 18, 3]


def test_the_finish_needs_an_exact_roll():
    match = play([97, 0], [4, 1])
    assert (squares_of(match), match.result) == ([97, 1], None)
    assert play([97, 0], [3]).scene().banner == "A win for <seat 0>, first to 100"


def test_a_six_gives_another_turn_only_by_a_house_rule():
    assert play([0, 0], [6]).state.turn == 1
    assert squares_of(play([0, 0], [6, 1, 2], "When a player rolls a six, they play again.")) == [7, 2]


def test_three_sixes_running_send_you_home():
    sentences = ["When a player rolls a six, they play again.", "When a player rolls three sixes running, they go home"]
    assert squares_of(play([10, 0], [6, 6], *sentences)) == [22, 0]
    assert squares_of(play([10, 0], [6, 6, 6], *sentences)) == [0, 0]
    assert squares_of(play([10, 0], [6, 6, 1, 1, 6], *sentences)) == [29, 1]
    assert play([82, 0], [6, 6, 6], *sentences).result is None


@pytest.mark.parametrize(
    ("sentence", "before", "rolls", "after"),
    [
        ("Landing on somebody sends them home.", [0, 25, 24], [4], [25, 0, 24]),
        ("Overshooting the end bounces you back.", [97, 98], [5, 3], [98, 43]),
        ("No exact roll is needed to finish.", [97, 0], [6], [100, 0]),
        ("Throw two dice, one for you and one for a rival.", [0, 0, 35], [(3, 4), "share 4 2 3"], [25, 0, 18]),
        ("A player needs a six to start.", [0, 0], [5, 6, 1, 1], [0, 7]),
        ("A player needs a one or a six to start.", [0, 0], [1, 2], [1, 0]),
        ("There are no snakes.", [35, 0], [3, 4], [38, 25]),
        ("There are no ladders.", [35, 0], [3, 4], [18, 4]),
        ("Snakes and ladders change places.", [15, 22], [3, 3], [38, 4]),
        ("There is a ladder from 2 to 84.", [0, 0], [2], [84, 0]),
        ("Player 1 is safe from snakes.", [35, 35], [3, 3], [38, 18]),
        ("Player 1 may not climb ladders.", [0, 0], [4, 4], [4, 25]),
        ("A player who rolls a six is safe from snakes.", [32, 35], [6, 3], [38, 18]),
        ("Rolling a one moves a player backwards.", [12, 12], [1, 2], [11, 14]),
        ("Sixes count double.", [0, 0], [6, 5], [12, 5]),
        ("When a player lands on somebody, whoever was there goes home.", [1, 3, 2], [2], [3, 0, 2]),
        ("When a player lands on somebody, whoever was there goes back 2 squares.", [1, 3], [2], [3, 1]),
        ("When a player climbs a ladder, they go forward 1 square.", [0, 0], [4], [6, 0]),
        ("When a player slides down a snake, their opponents go back 3 squares.", [35, 2, 10], [3], [18, 0, 7]),
        ("When a player lands on square 13, they go to square 2.", [10, 0], [3], [2, 0]),
        ("When a player lands on a multiple of 10, they climb the next ladder.", [8, 0], [2], [46, 0]),
        ("When a player overshoots the end, they slide down the nearest snake.", [97, 0], [6], [75, 0]),
        ("When a player rolls a one and they are last, they swap places with the leader.", [0, 5, 8], [1], [8, 5, 1]),
        ("When a player rolls a one and they are ahead, they go home.", [1, 10], [1, 1], [2, 0]),
        ("When a player rolls a one and they are past square 5, they go home.", [1, 10], [1, 1], [2, 0]),
        ("When a player rolls a double, they move again.", [0, 0], [(1, 1), (1, 2)], [5, 0]),
    ],
)
def test_a_house_rule_moves_the_pawns(sentence, before, rolls, after):
    assert squares_of(play(before, rolls, sentence)) == after


def test_shared_dice_must_be_shared_before_the_next_roll():
    match = play([0, 0, 0], [(3, 4)], "Throw two dice, one for you and one for a rival.")
    assert [str(action) for action in match.legal_actions(0)] == [
        "share 4 1 3",
        "share 4 2 3",
        "share 3 1 4",
        "share 3 2 4",
    ]
    with pytest.raises(Refused, match="share the dice first"):
        match.submit(0, "roll")


def test_a_bot_takes_the_ladder_and_gives_the_snake():
    match = play([0, 33], [(4, 5)], "Throw two dice, one for you and one for a rival.")
    rules, state = match.rules, match.state
    best = max(match.legal_actions(0), key=lambda action: rules.evaluate(rules.apply(state, 0, action), 0))
    assert str(best) == "share 4 1 5"


def test_the_board_the_start_and_the_dice_can_be_changed():
    sentences = ["The board has 30 squares.", "Player 2 starts on square 20.", "Player 1 rolls 2 dice."]
    match = playmat.new_match(GAME, house_rules=sentences, seed=1)
    assert (squares_of(match), match.view(0)["jumps"]) == ([0, 20], {"4": 25, "26": 6})
    match.submit(0, "roll")
    assert len(match.state.table.dice) == 2
    assert play([29, 0], [1], sentences[0]).result.winners == (0,)


def test_a_surprise_board_differs_and_no_jump_leads_to_another():
    boards = [playmat.new_match(GAME, variants=["surprise-board"], seed=seed).state.table.jumps for seed in range(5)]
    assert len({tuple(jumps) for jumps in boards}) == 5
    assert all(len({*jumps, *jumps.values()}) == 28 for jumps in boards)


@pytest.mark.parametrize("position", [{}, {"squares": [1]}, {"squares": [1, 100]}, {"squares": [1, "2"]}, {"x": 1}])
def test_an_impossible_position_is_refused(position):
    with pytest.raises(SetupError, match=r"position|pawn"):
        playmat.new_match(GAME, position=position)


def test_a_ladder_off_the_board_is_refused():
    with pytest.raises(SetupError, match="from 2 to 84 on a board of 50"):
        playmat.new_match(GAME, house_rules=["The board has 50 squares.", "There is a ladder from 2 to 84."])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "variants"), [(2, []), (6, ["bounce-back", "surprise-board"]), (3, ["share-the-dice", "bumping"])]
)
def test_check_passes(players, variants):
    playmat.testing.check(GAME, players=players, variants=variants, house_rules=["The board has 40 squares."], games=1)
