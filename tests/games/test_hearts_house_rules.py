"""Each house rule of Hearts at work, beside the same position under the standard rules."""

import pytest

import playmat
from playmat import Refused, SetupError
from playmat.scene import DECK

HEARTS = [str(card) for card in DECK if card.suit == "hearts"]


def start(rule, seats=4, **keywords):
    """A rule is a sentence, the name of a variant, or `None` for the standard game."""
    if rule:
        keywords["house_rules" if " " in rule else "variants"] = [rule]
    return playmat.new_match("hearts", seats, **keywords)


def after(rule, position, cards):
    match = start(rule, position=position)
    for card in cards.split():
        match.submit(match.state.turn, f"play {card}")
    return match


def legal(match):
    return {str(action.card) for action in match.legal_actions(match.state.turn)}


def scores(match):
    return match.view(0)["scores"]


def passed(match):
    for seat in match.state.choosers:
        match.submit(seat, match.legal_actions(seat)[0])
    return match


# Under the standard rules the hand scores 14, 3, 0 and 0.
LAST_TRICK = {"hands": ["AC", "QS", "9H", "10C"], "taken": ["", "2H KH AH JD", "KS AS 2D 3D", ""], "to_move": 0}


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        (None, [14, 3, 0, 0]),
        ("The jack of diamonds scores -10.", [14, -7, 0, 0]),
        ("omnibus", [14, -7, 0, 0]),
        ("black-maria", [14, 3, 17, 0]),
        ("The queen of spades is worth 25 points.", [26, 3, 0, 0]),
        ("Black kings and twos score 5.", [14, 7, 10, 0]),
        ("Each heart costs its face value.", [22, 29, 0, 0]),
        ("The ten of clubs doubles a player's points.", [28, 3, 0, 0]),
        ("A player who takes no tricks scores -5.", [14, 3, 0, -5]),
        ("A player who takes no points scores -3.", [14, 3, -3, -3]),
        ("Each trick scores 2.", [16, 5, 2, 0]),
        ("When a player takes the last trick, they score 5 extra points.", [19, 3, 0, 0]),
        ("When a player takes a heart and they have taken the queen of spades, they lose 4 points.", [10, 3, 0, 0]),
        ("When a player takes a trick and they have taken at least 2 tricks, they lose 4 points.", [14, 3, 0, 0]),
        ("When a player takes a trick and they have taken at least 1 trick, they lose 4 points.", [10, 3, 0, 0]),
        ("When a player cannot follow suit, they score 1 point.", [14, 4, 1, 0]),
        ("When a player cannot follow suit and hearts are broken, they score 1 point.", [14, 3, 1, 0]),
        ("When a player cannot follow suit and hearts are not broken, they score 1 point.", [14, 4, 0, 0]),
        ("When a player leads a club, they score 1 point.", [15, 3, 0, 0]),
        ("When a player plays a club, they score 1 point.", [15, 3, 0, 1]),
        ("When a player breaks hearts, they score 2 points.", [14, 3, 2, 0]),
        ("When a hand ends, Player 4 scores 2 points.", [14, 3, 0, 2]),
        ("Hearts are trumps.", [0, 3, 14, 0]),
        ("Aces are low.", [0, 3, 0, 14]),
    ],
)
def test_points(rule, expected):
    assert scores(after(rule, LAST_TRICK, "AC QS 9H 10C")) == expected


MOON = {"hands": ["AC", "QS", "2C", "3C"], "taken": [HEARTS, "", "", ""], "totals": [30] * 4, "to_move": 0}


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        (None, [30, 56, 56, 56]),
        ("Shooting the moon takes the points off the shooter's score.", [4, 30, 30, 30]),
        ("Shooting the moon is worth 50 points.", [30, 80, 80, 80]),
        ("Taking every trick doubles the moon.", [30, 82, 82, 82]),
        ("Nobody can shoot the moon.", [56, 30, 30, 30]),
        ("Hearts score 2.", [30, 69, 69, 69]),
    ],
)
def test_the_moon(rule, expected):
    assert scores(after(rule, MOON, "AC QS 2C 3C")) == expected


def test_the_moon_may_need_another_card():
    position = MOON | {"taken": [HEARTS, "JD 2D 3D 4D", "", ""]}
    assert scores(after("Shooting the moon needs the jack of diamonds too.", position, "AC QS 2C 3C"))[0] == 56


@pytest.mark.parametrize("rule", ["moon-choice", "The shooter of the moon chooses whether to add or subtract."])
@pytest.mark.parametrize(("choice", "expected"), [("add", [30, 56, 56, 56]), ("subtract", [4, 30, 30, 30])])
def test_the_shooter_chooses(rule, choice, expected):
    match = after(rule, MOON, "AC QS 2C 3C")
    assert [button.label for button in match.scene(0).gestures] == ["Give the others 26", "Take 26 off my score"]
    match.submit(0, choice)
    assert scores(match) == expected


@pytest.mark.parametrize(
    ("rule", "totals", "winners"),
    [
        (None, [86, 0, 9, 9], (1,)),
        ("When a player reaches exactly 100 points, they win.", [86, 0, 9, 9], (0,)),
        ("When a player reaches exactly 100 points, they win.", [87, 0, 9, 9], (1,)),
        ("When a player reaches exactly 100 points, they go back to 50 points.", [86, 0, 9, 9], None),
        ("The game is played to 150 points.", [86, 0, 9, 9], None),
        ("play-to", [36, 0, 9, 9], (1,)),
        ("The game ends after 1 hand.", [0, 0, 9, 9], (1,)),
        ("The game ends after 2 hands.", [99, 0, 9, 9], None),
        ("A tie is settled by another hand.", [99, 6, 9, 10], None),
        ("A tie is settled by another hand.", [99, 5, 9, 10], (1,)),
        ("The highest score wins.", [86, 0, 9, 9], (0,)),
    ],
)
def test_the_end(rule, totals, winners):
    match = after(rule, LAST_TRICK | {"totals": totals}, "AC QS 9H 10C")
    assert (match.result and match.result.winners) == winners


def test_shooting_the_moon_may_win():
    assert after("When a player shoots the moon, they win.", MOON, "AC QS 2C 3C").result.winners == (0,)


FIRST_TRICK = {"hands": ["2C 3C 2H 2S", "QS 3H AD 4D", "AC 4H 3S 2D", "4C 5C KS 5H"]}
LATER = {"hands": ["AC 2H 2S", "QS 3H 4D", "3C 4H 2D", "4C 5C KS"], "taken": ["KD QD JD 10D", "", "", ""], "to_move": 0}


@pytest.mark.parametrize(
    ("rule", "position", "played", "usual", "changed"),
    [
        ("Points may be played on the first trick.", FIRST_TRICK, "2C", "AD 4D", "QS 3H AD 4D"),
        ("Aces may not be played on the first trick.", FIRST_TRICK, "2C", "AD 4D", "4D"),
        ("The two of diamonds leads.", FIRST_TRICK, "", "2C", "2D"),
        ("The first lead goes round the table.", FIRST_TRICK | {"number": 2}, "", "2C", "AD 4D"),
        ("Player 4 goes first.", FIRST_TRICK, "", "2C", "4C 5C KS"),
        ("Hearts may be led at any time.", LATER, "", "AC 2S", "AC 2H 2S"),
        ("Spades may not be led until hearts are broken.", LATER, "", "AC 2S", "AC"),
        ("The queen of spades breaks hearts.", LATER, "AC QS 3C 4C", "2S", "2H 2S"),
        ("When a player takes a trick, hearts count as broken.", LATER, "AC 4D 3C 4C", "2S", "2H 2S"),
        ("A player who cannot follow suit must play the queen of spades.", LATER, "AC", "QS 3H 4D", "QS"),
        ("Twos may be played on any suit.", LATER, "AC 4D", "3C", "3C 2D"),
        ("When a player takes a trick, the next player leads the next trick.", LATER, "AC 4D 3C 4C", "2S", "QS"),
        ("When a player plays a diamond, they lead the next trick.", LATER, "AC 4D 3C 4C", "2S", "QS"),
        ("Play goes the other way round.", LATER, "AC", "QS 3H 4D", "4C 5C"),
    ],
)
def test_what_may_be_played(rule, position, played, usual, changed):
    assert legal(after(None, position, played)) == set(usual.split())
    assert legal(after(rule, position, played)) == set(changed.split())


def test_a_player_who_misses_a_turn_plays_last_to_the_trick():
    match = after("When a player plays an ace, the next player misses a turn.", LATER, "AC 3C 4C 4D")
    assert match.view(0)["last_trick"] == [[0, "AC"], [2, "3C"], [3, "4C"], [1, "4D"]]


def test_the_first_trick_and_a_revoke_may_cost_points():
    rule = "When a player takes the first trick, they score 3 points."
    assert scores(after(rule, FIRST_TRICK, "2C 4D AC 4C 3S KS 2S QS")) == [0, 0, 3, 0]
    match = after("When a player tries not to follow suit, they score 5 points.", LATER, "AC 4D 2D")
    assert (scores(match), match.state.turn) == ([0, 0, 5, 0], 2)


def test_chance_may_decide_who_leads():
    rules = ["Chance decides who goes first.", "Nobody passes cards."]
    for house_rules in (rules, rules[:1]):
        matches = [
            start(None, seed=seed, position=FIRST_TRICK | {"passing": True}, house_rules=house_rules)
            for seed in range(12)
        ]
        assert len({passed(match).state.turn for match in matches}) > 2


@pytest.mark.parametrize(
    ("rule", "seats", "left_out", "opening"),
    [
        ("With three players the two of clubs is left out.", 3, {"2C"}, "3C"),
        ("With three players the two of clubs is left out.", 4, set(), "2C"),
        ("Twos are left out.", 4, {"2C", "2D", "2H", "2S"}, "3C"),
    ],
)
def test_cards_are_left_out_and_the_lowest_club_leads(rule, seats, left_out, opening):
    match = passed(start(rule, seats, seed=1))
    assert set(map(str, DECK)).difference(*match.position()["hands"]) == left_out
    assert legal(match) == {opening}


def test_the_spare_card_goes_with_the_first_trick():
    match = passed(start("Three players use every card.", 3, seed=1))
    (spare,) = match.position()["spare"]
    for _ in range(3):
        match.submit(match.state.turn, match.legal_actions(match.state.turn)[0])
    assert match.view(0)["taken"][match.state.turn][3:] == [spare]


@pytest.mark.parametrize(
    ("rule", "number", "receiver", "count"),
    [
        ("Everybody passes 2 cards.", 1, 1, 2),
        ("Cards are always passed to the right.", 1, 3, 3),
        ("Cards are passed in every hand.", 4, 1, 3),
    ],
)
def test_passing(rule, number, receiver, count):
    match = passed(start(rule, position=FIRST_TRICK | {"passing": True, "number": number}))
    assert match.view(receiver)["received"] == ["2C", "3C", "2S"][:count]


@pytest.mark.parametrize("rule", ["no-passing", "Nobody passes cards."])
def test_no_passing(rule):
    assert legal(start(rule, seed=1)) == {"2C"}


def test_a_card_may_have_to_be_kept():
    match = start("The queen of spades may not be passed.", position=FIRST_TRICK | {"passing": True})
    assert list(map(str, match.legal_actions(1))) == ["pass 4D;AD;3H"]
    with pytest.raises(Refused, match="the queen of spades may not be passed"):
        match.submit(1, "pass QS;3H;AD")


@pytest.mark.parametrize(("rule", "problem"), [("Hearts score -1.", "never end"), ("Cards are left out.", "too few")])
def test_rules_that_leave_no_game_are_refused(rule, problem):
    with pytest.raises(SetupError, match=problem):
        start(rule)


def test_the_instructions_follow_the_rules():
    match = start("omnibus")
    assert "-10 for the jack of diamonds" in match.rules.instructions(match.state)
