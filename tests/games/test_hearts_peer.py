"""Hearts against OpenSpiel's, move by move. It needs `pip install open_spiel`, which the `peers` extra has."""

import importlib.util
import random

import pytest

import playmat
from playmat.scene import DECK

pytestmark = pytest.mark.slow

# All of OpenSpiel's parameters, set to our standard rules. Only `qs_breaks_hearts` is not its default.
STANDARD = {
    "pass_cards": True,
    "no_pts_on_first_trick": True,
    "can_lead_any_club": False,
    "jd_bonus": False,
    "avoid_all_tricks_bonus": False,
    "must_break_hearts": True,
    "qs_breaks_hearts": False,
    "can_lead_hearts_instead_of_qs": False,
}
HAND_NUMBERS = {"Left": 1, "Right": 2, "Across": 3, "No Pass": 4}
NOTATIONS = {str(card).replace("10", "T"): str(card) for card in DECK}


@pytest.fixture
def pyspiel(require):
    require(importlib.util.find_spec("pyspiel"), "OpenSpiel")
    return importlib.import_module("pyspiel")


def their_cards(theirs):
    """Returns OpenSpiel's legal actions by our notation for their cards."""
    return {NOTATIONS[theirs.action_to_string(action)]: action for action in theirs.legal_actions()}


def deal(theirs, chance):
    """Lets OpenSpiel choose the passing and deal, and returns the same position for us."""
    direction = chance.choice(theirs.legal_actions())
    number = HAND_NUMBERS[theirs.action_to_string(direction)]
    theirs.apply_action(direction)
    hands = [[], [], [], []]
    for dealt in range(52):
        card, action = chance.choice(list(their_cards(theirs).items()))
        hands[dealt % 4].append(card)
        theirs.apply_action(action)
    return {"hands": hands, "number": number, "passing": True}


def compare_hand(game, seed, house_rules):
    """Plays one hand at random in both, and returns its points."""
    chance, theirs = random.Random(seed), game.new_initial_state()
    ours = playmat.new_match("hearts", 4, position=deal(theirs, chance), house_rules=house_rules)
    for seat in ours.state.choosers:
        assert theirs.current_player() == seat, f"the passing differs in hand {seed}"
        passes = ours.legal_actions(seat)
        assert len(passes) == 286
        assert {str(card) for action in passes for card in action.cards} == set(their_cards(theirs))
        chosen = chance.choice(passes)
        ours.submit(seat, chosen)
        for card in chosen.cards:
            theirs.apply_action(their_cards(theirs)[str(card)])
    while not theirs.is_terminal():
        seat, cards = theirs.current_player(), their_cards(theirs)
        legal = {str(action.card) for action in ours.legal_actions(seat)}
        assert legal == set(cards), f"the legal moves differ in hand {seed}"
        card = chance.choice(sorted(cards))
        ours.submit(seat, f"play {card}")
        theirs.apply_action(cards[card])
    points = ours.view(0)["scores"]
    assert points == [26 - reward for reward in theirs.returns()], f"the points differ in hand {seed}"
    return points


def compare(pyspiel, hands, parameters, house_rules=()):
    game = pyspiel.load_game("hearts", STANDARD | parameters)
    return [compare_hand(game, seed, house_rules) for seed in range(hands)]


def test_the_parameters_are_all_that_openspiel_has(pyspiel):
    assert pyspiel.load_game("hearts").get_parameters() == STANDARD | {"qs_breaks_hearts": True}


def test_500_random_hands_agree(pyspiel):
    hands = compare(pyspiel, 500, {})
    assert [0, 26, 26, 26] in map(sorted, hands), "no hand tried shooting the moon"


DIFFERENCES = [
    ({"qs_breaks_hearts": True}, "The queen of spades breaks hearts.", "legal moves"),
    ({"no_pts_on_first_trick": False}, "Points may be played on the first trick.", "legal moves"),
    ({"must_break_hearts": False}, "Hearts may be led at any time.", "legal moves"),
    ({"jd_bonus": True}, "The jack of diamonds scores -10.", "points"),
    ({"avoid_all_tricks_bonus": True}, "A player who takes no tricks scores -5.", "points"),
]


@pytest.mark.parametrize(("parameters", "sentence", "what"), DIFFERENCES)
def test_another_rule_is_noticed_and_a_sentence_makes_up_for_it(pyspiel, parameters, sentence, what):
    with pytest.raises(AssertionError, match=f"the {what} differ"):
        compare(pyspiel, 100, parameters)
    compare(pyspiel, 50, parameters, [sentence])
