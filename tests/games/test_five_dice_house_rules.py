"""Five Dice: the standard rules, each house rule at work, and its bots."""

import itertools
from collections import Counter

import attrs
import pytest

import playmat
import playmat.testing
from playmat import Refused, Setup, SetupError, who
from playmat_five_dice import LOWER, UPPER, Score

GAME = "five-dice"
BONUS_BUT_SIXES = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15}


def holding(dice, *sentences, sheet=None, rolls=1):
    position = {"dice": [int(die) for die in dice], "rolls": rolls, "sheets": [sheet or {}, {}]}
    return playmat.new_match(GAME, 2, position=position, house_rules=sentences, seed=1)


def gain(match, box):
    before = match.rules.scores(match.state)[0]
    match.submit(0, f"score {box}")
    return match.rules.scores(match.state)[0] - before


def boxes(match):
    return [str(action.box) for action in match.legal_actions(0) if isinstance(action, Score)]


def rolls_in_turn(match, seat):
    match.submit(seat, "roll")
    while not match.rules.refusal(match.state, seat, "keep -"):
        match.submit(seat, "keep -")
    return match.state.table.rolls


def test_each_box_takes_as_many_rolls_as_the_odds_say():
    """Of the 7,776 ways in which five dice can fall."""
    rules = playmat.new_match(GAME).rules
    counts = Counter(tuple(sorted(dice)) for dice in itertools.product(range(1, 7), repeat=5))
    ways = [sum(count for dice, count in counts.items() if rules.fits(row, dice)) for row in LOWER]
    assert ways == [1656, 156, 300, 1200, 240, 6, 7776]


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("33536", "threes", 9),
        ("33536", "three-of-a-kind", 20),
        ("33536", "four-of-a-kind", 0),
        ("25252", "full-house", 25),
        ("44444", "full-house", 0),
        ("13246", "small-straight", 30),
        ("65432", "large-straight", 40),
        ("44444", "five-of-a-kind", 50),
        ("12256", "chance", 16),
    ],
)
def test_the_usual_points(dice, box, points):
    assert gain(holding(dice), box) == points


def test_63_in_the_upper_half_earns_35():
    assert gain(holding("66612", sheet=BONUS_BUT_SIXES), "sixes") == 18 + 35
    assert gain(holding("66612", sheet=BONUS_BUT_SIXES | {"ones": 2}), "sixes") == 18


def test_the_joker_rule_and_100_for_each_further_five_of_a_kind():
    scored = {"five-of-a-kind": 50}
    assert boxes(holding("44444", sheet=scored)) == ["fours"]
    assert gain(holding("44444", sheet=scored), "fours") == 20 + 100
    assert boxes(holding("44444", sheet=scored | {"fours": 8})) == [row for row in LOWER if row not in scored]
    assert gain(holding("44444", sheet=scored | {"fours": 8}), "large-straight") == 40 + 100
    assert gain(holding("44444", sheet={"five-of-a-kind": 0, "fours": 8}), "full-house") == 25
    assert gain(holding("44444", sheet=dict.fromkeys(LOWER, 0) | scored | {"fours": 8}), "ones") == 100


def test_kept_dice_stay_and_are_still_picked():
    match = holding("12345")
    match.submit(0, "keep 4;1")
    assert (match.state.table.dice[1], match.state.table.dice[4]) == (2, 5)
    assert match.scene(0).choices[0].fields["places"].start == ("die-1", "die-4")


@pytest.mark.parametrize(
    ("action", "rolls", "code"),
    [
        ("keep 0", 3, "no-rolls"),
        ("keep 0;1;2;3;4", 1, "all-kept"),
        ("keep 1;1", 1, "illegal"),
        ("keep 7", 1, "illegal"),
        ("roll", 1, "wrong-phase"),
        ("score ones", 1, "box-filled"),
        ("score chance/2", 1, "illegal"),
    ],
)
def test_refusals(action, rolls, code):
    with pytest.raises(Refused) as caught:
        holding("12345", sheet={"ones": 1}, rolls=rolls).submit(0, action)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("sentence", "dice", "sheet", "box", "points"),
    [
        ("A full house scores 30.", "25252", {}, "full-house", 30),
        ("A full house scores 30.", "25251", {}, "full-house", 0),
        ("A full house is a flat 30", "25252", {}, "full-house", 30),
        ("Five of a kind scores 100 points.", "22222", {}, "five-of-a-kind", 100),
        ("A full house scores the total of the dice.", "25252", {}, "full-house", 16),
        ("Four of a kind scores the total of the dice plus 10.", "22225", {}, "four-of-a-kind", 23),
        ("Three of a kind scores only the matching dice.", "22225", {}, "three-of-a-kind", 6),
        ("Chance scores double.", "22225", {}, "chance", 26),
        ("Any box scores double on the first roll.", "12345", {}, "large-straight", 80),
        ("Five of a kind counts as a full house.", "22222", {}, "full-house", 25),
        ("The upper bonus is 50.", "66612", BONUS_BUT_SIXES, "sixes", 68),
        ("There is no upper bonus.", "66612", BONUS_BUT_SIXES, "sixes", 18),
        ("The upper bonus needs 57 points.", "66112", BONUS_BUT_SIXES, "sixes", 47),
        ("Each further five of a kind adds 100", "22222", {"five-of-a-kind": 50}, "twos", 110),
        ("Each further five of a kind adds 50.", "22222", {"five-of-a-kind": 50}, "twos", 60),
        ("A further five of a kind earns no bonus.", "22222", {"five-of-a-kind": 50}, "twos", 10),
        ("There are no jokers.", "22222", {"five-of-a-kind": 0, "twos": 2}, "full-house", 0),
        ("A joker may go in any box.", "22222", {"five-of-a-kind": 0}, "chance", 10),
        ("There is a box for a pair and two pairs.", "22556", {}, "two-pairs", 14),
        ("There is a box for a pair.", "22556", {}, "pair", 10),
        ("Three columns count single, double and treble", "25252", {"full-house": 25}, "full-house/3", 75),
        ("Three columns count single, double and treble", "25252", {}, "full-house/2", 50),
        ("When a player scores a straight in one roll, they score 5 points.", "12345", {}, "small-straight", 35),
        ("When a player scores nothing, they lose 10 points.", "12345", {}, "sixes", -10),
        ("When a player scores at least 25 in one box, they score 1 point.", "25252", {}, "full-house", 26),
        ("When a player earns the upper bonus, they score 1 point.", "66612", BONUS_BUT_SIXES, "sixes", 54),
    ],
)
def test_a_house_rule_changes_the_points(sentence, dice, sheet, box, points):
    assert gain(holding(dice, sentence, sheet=sheet), box) == points


@pytest.mark.parametrize(
    ("sentence", "allowed"),
    [
        ("The boxes are filled from top to bottom", ["twos"]),
        ("The boxes are filled from bottom to top.", ["chance"]),
        ("The upper half must be filled first.", UPPER[1:]),
        ("Only the upper half is played.", UPPER[1:]),
        ("Chance must be filled last.", UPPER[1:] + LOWER[:-1]),
        ("There is no box for chance.", UPPER[1:] + LOWER[:-1]),
    ],
)
def test_a_house_rule_closes_boxes(sentence, allowed):
    assert boxes(holding("12345", sentence, sheet={"ones": 3})) == list(allowed)


@pytest.mark.parametrize(
    ("sentences", "rolls"),
    [
        ([], [3, 3]),
        (["Everybody has 2 rolls in a turn.", "Player 1 has 5 rolls in a turn."], [2, 5]),
        (["Unused rolls are saved for later turns."], [3, 5]),
        (["When Player 1 scores nothing, they get 1 more roll."], [3, 4]),
    ],
)
def test_the_rolls_in_the_next_two_turns(sentences, rolls):
    match = holding("12345", *sentences)
    match.submit(0, "score sixes")
    second_players = rolls_in_turn(match, 1)
    match.submit(1, "score chance")
    assert [second_players, rolls_in_turn(match, 0)] == rolls


def test_a_player_whose_sheet_is_full_is_passed_over():
    all_but_chance = dict.fromkeys(UPPER + LOWER[:-1], 0)
    match = holding("12345", "When a player scores any box, they move again.", sheet=all_but_chance)
    match.submit(0, "score chance")
    for row in UPPER + LOWER:
        match.submit(1, "roll")
        match.submit(1, f"score {row}")
    assert match.result.reason == "sheets-full"


def test_a_short_game_goes_to_the_lowest_score_if_that_is_the_rule():
    match = holding("12345", "The game ends after 1 round.", "The lowest score wins.")
    for seat, action in [(0, "score large-straight"), (1, "roll"), (1, "score ones")]:
        match.submit(seat, action)
    assert match.result.winners == (1,)


@pytest.mark.parametrize(
    "position",
    [{"dice": [1, 2]}, {"dice": [1, 2, 3, 4, 7]}, {"rolls": 2}, {"sheets": [{"pair": 2}]}, {"sheets": [{"ones": "1"}]}],
)
def test_an_impossible_position_is_refused(position):
    with pytest.raises(SetupError, match="position"):
        playmat.new_match(GAME, position=position)


@attrs.frozen
class Finish(playmat.Action):
    def apply(self, step):
        step.end([0], "mine")


@pytest.mark.parametrize("name", [GAME, "snakes-and-ladders"])
def test_a_users_game_of_the_same_name_plays_without_our_bots_and_phrases(name):
    own = playmat.Game(name, actions=[Finish], rules={"set_up": lambda: 0})
    contest = playmat.Contest(Setup(name, ["Ann:hard", "Bo:hard"], plugins=[own]))
    contest.play_out()
    assert contest.summary()["reason"] == "mine"
    with pytest.raises(SetupError, match="understood"):
        playmat.new_match(name, plugins=[own], house_rules=["There are no snakes.", "A full house scores 30."])


@pytest.mark.slow
def test_normal_beats_random():
    contest = playmat.Contest(Setup(GAME, ["Ann:normal", "Bo:random"], seed=1))
    contest.play_out()
    normal, random = contest.summary()["scores"]
    assert normal > 150 > random


@pytest.mark.slow
@pytest.mark.parametrize(("players", "variants"), [(1, ["three-columns"]), (3, ["top-to-bottom", "saved-rolls"])])
def test_check_passes(players, variants):
    playmat.testing.check(GAME, players=players, variants=variants, games=1)


def test_a_sheet_for_six_shows_the_viewer_and_the_mover_until_the_end():
    match = playmat.new_match(GAME, 6, house_rules=["The game ends after 1 round."], seed=1)

    def headings(viewer):
        return [field.text for field in match.scene(viewer).things[0].fields if field.box.top == 0]

    for seat in range(6):
        if seat == 2:
            assert headings(4) == [who(4), who(2)]
            assert headings(2) == headings(None) == [who(2), who(1)]
        match.submit(seat, "roll")
        match.submit(seat, "score chance")
    assert len(headings(4)) == 6
