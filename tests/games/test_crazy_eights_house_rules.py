"""Each house rule that families play in Crazy Eights, at work."""

import pytest

import playmat
import playmat.testing
from playmat import Refused

STOCK = "9S 9D 9C 6S 6D 6C 4S 4D 4C"
TWOS = "When a player plays a two, the next player draws 2 cards unless they play a two too."
QUEENS = "When a player plays a queen, the next player misses a turn."
ACES = "When a player plays an ace, play changes direction."
TICKS = ["twos-stack", "queens-skip", "aces-reverse", "keep-drawing", "several-at-once", "call-last-card"]


def start(rules, *hands, pile="5H", stock=STOCK):
    """`rules` has sentences, and names of variants."""
    return playmat.new_match(
        "crazy-eights",
        len(hands),
        seed=1,
        position={"hands": hands, "pile": pile, "stock": stock},
        house_rules=[rule for rule in rules if " " in rule],
        variants=[rule for rule in rules if " " not in rule],
    )


def moves(match, *actions):
    for action in actions:
        match.submit(match.state.turn, action)


def legal(match):
    return {str(action) for action in match.legal_actions(match.state.turn)}


def hands(match):
    return [" ".join(map(str, hand)) for hand in match.state.table.hands]


def sizes(match):
    return [len(hand) for hand in match.state.table.hands]


@pytest.mark.parametrize("rule", [TWOS, "twos-stack"])
def test_twos_are_answered_with_twos_and_the_penalty_mounts(rule):
    match = start([rule], "2H KC", "2S 7H", "8D 3S")
    moves(match, "play 2H")
    assert legal(match) == {"play 2S", "draw"}
    moves(match, "play 2S")
    assert legal(match) == {"draw"}
    moves(match, "draw")
    assert (sizes(match), match.state.turn, match.view(0)["penalty"]) == ([1, 1, 6], 0, 0)


@pytest.mark.parametrize("rule", [QUEENS, "queens-skip"])
def test_a_queen_skips(rule):
    match = start([rule], "QH KC", "2S", "3S")
    moves(match, "play QH")
    assert match.state.turn == 2


@pytest.mark.parametrize(
    ("rule", "card"),
    [(ACES, "AH"), ("aces-reverse", "AH"), ("When a player plays a queen or a jack, play changes direction.", "JH")],
)
def test_a_card_turns_the_order_round(rule, card):
    match = start([rule], f"{card} KC", "2S", "3S", "7H 7S")
    moves(match, f"play {card}")
    assert match.state.turn == 3
    moves(match, "play 7H")
    assert match.state.turn == 2


def test_a_ticked_reversal_and_a_written_one_undo_each_other():
    match = start(["aces-reverse", "When a player plays a king, play changes direction."], "AH KC", "2S", "KH 3S")
    moves(match, "play AH", "play KH")
    assert match.state.turn == 0


def test_one_rank_makes_two_players_sit_out():
    match = start(["When a player plays a king, the next 2 players miss a turn."], "KH KC", "2S", "3S", "7S")
    moves(match, "play KH")
    assert match.state.turn == 3


@pytest.mark.parametrize(
    ("rule", "refused", "allowed"),
    [
        ("The last card may not be a power card.", ["QH", "8C"], ["3H"]),
        ("The last card may not be an eight.", ["8C"], ["QH"]),
        ("The last card must be an eight.", ["3H", "QH"], ["8C"]),
    ],
)
def test_rules_for_the_last_card(rule, refused, allowed):
    for card in refused:
        assert legal(start([QUEENS, rule], card, "2S")) == {"draw"}
    for card in allowed:
        match = start([QUEENS, rule], card, "2S")
        moves(match, f"play {card}")
        assert match.result.winners == (0,)


@pytest.mark.parametrize(
    ("rule", "size", "turn"),
    [
        ("A player who cannot play draws until a card fits.", 5, 0),
        ("A player who cannot play draws until a card fits, but at most 3 cards.", 4, 1),
        ("A player who cannot play draws 2 cards.", 3, 1),
    ],
)
def test_drawing_more_than_one_card(rule, size, turn):
    match = start([rule], "KC", "2S", stock="9S 7H 4S 4D 4C")
    moves(match, "draw")
    assert (sizes(match)[0], match.state.turn) == (size, turn)


def test_after_a_free_draw_only_the_new_card_may_be_played():
    rules = ["A player may draw even if they can play.", "A drawn card may be played at once."]
    match = start(rules, "KH", "2S", stock="7H")
    moves(match, "draw")
    assert legal(match) == {"play 7H", "end-turn"}
    moves(match, "end-turn")
    assert match.state.turn == 1


def test_jacks_and_not_eights_change_the_suit():
    match = start(["Jacks are wild instead of eights."], "JC 8C", "2S 2D")
    assert legal(match) == {"play JC"}
    moves(match, "play JC", "name-suit spades")
    assert legal(match) == {"play 2S"}


def test_a_card_sends_every_hand_round_one_place():
    """The deck has no zero, so the ten stands in for it."""
    match = start(["When a player plays a ten, everybody passes their hand on."], "10H KC", "2S", "3S 7S")
    moves(match, "play 10H")
    assert hands(match) == ["3S 7S", "KC", "2S"]


def test_going_out_with_a_swapping_card_still_wins():
    match = start(["When a player plays a ten, everybody passes their hand on."], "10H", "2S")
    moves(match, "play 10H")
    assert match.result.winners == (0,)


def test_twos_and_threes_answer_each_other_and_add_up():
    rules = [
        "When a player plays a two, the next player draws 2 cards unless they play a two or a three too.",
        "When a player plays a three, the next player draws 3 cards unless they play a two or a three too.",
    ]
    match = start(rules, "2H KC", "3S 7H", "8D")
    moves(match, "play 2H", "play 3S", "draw")
    assert sizes(match) == [1, 1, 6]

    match = start([*rules, "An answer to a penalty must fit the pile."], "2H KC", "3S 3H 2C")
    moves(match, "play 2H")
    assert legal(match) == {"play 3H", "play 2C", "draw"}


def test_a_ten_of_the_same_suit_sends_a_penalty_back():
    match = start([TWOS, "A ten of the same suit sends a penalty back."], "2H KC", "10H 10S", "8D")
    moves(match, "play 2H")
    assert legal(match) == {"play 10H", "draw"}
    moves(match, "play 10H", "draw")
    assert sizes(match) == [3, 1, 1]


@pytest.mark.parametrize(
    ("rule", "answer", "penalty"),
    [
        ("Jacks cancel a penalty.", "JC", 0),
        ("Jacks may pass a penalty on.", "JC", 2),
        ("Penalties do not add up.", "2S", 2),
        ("A penalty is never more than 3 cards.", "2S", 3),
    ],
)
def test_other_answers_to_a_penalty(rule, answer, penalty):
    match = start([TWOS, rule], "2H KC", "JC 2S", "8D")
    moves(match, "play 2H", f"play {answer}")
    assert (match.state.turn, match.state.table.owed_by(2)) == (2, penalty)


def test_the_dealer_keeps_power_cards_that_are_turned_up():
    rules = [TWOS, QUEENS, "The dealer keeps any power cards turned up at the start."]
    kept = set()
    rules = playmat.new_match("crazy-eights", 3, house_rules=rules).rules
    for seed in range(60):
        table = rules.start(seed).table
        assert table.top.rank not in (2, 8, 12)
        kept |= {card.rank for card in table.hands[2][5:]}
    assert kept == {2, 8, 12}


def test_the_first_card_can_take_effect():
    rules = [TWOS, QUEENS, "The first card counts as played by the dealer."]
    assert legal(start(rules, "KH", "2S", "3S", pile="2H")) == {"draw"}
    assert start(rules, "KH", "2S", "3S", pile="QH").state.turn == 1


def test_several_cards_of_a_rank_go_down_together_and_each_counts():
    match = start(["Several cards of a rank may go down together.", TWOS], "2H 2S 2C KH", "3S")
    moves(match, "play 2H")
    assert legal(match) == {"play 2S", "play 2C", "end-turn"}
    moves(match, "play 2S", "play 2C", "draw")
    assert sizes(match) == [1, 7]


def test_a_run_goes_down_together():
    match = start(["A player may go on with cards of the next rank in the suit."], "JH QH KH 2H", "3S")
    moves(match, "play JH", "play QH", "play KH")
    assert (hands(match)[0], match.state.turn) == ("2H", 1)


def test_a_seven_trades_hands_with_a_player_that_you_pick():
    match = start(["When a player plays a seven, they swap hands with a player of their choice."], "7H KC", "2S", "3S")
    moves(match, "play 7H")
    assert legal(match) == {"swap-with 1", "swap-with 2"}
    moves(match, "swap-with 2")
    assert (hands(match), match.state.turn) == (["3S", "2S", "KC"], 1)


def test_a_jack_demands_a_rank_for_one_round():
    match = start(["When a player plays a jack, they demand a rank."], "JH KH", "3H", "7H 7S 2H")
    moves(match, "play JH", "name-rank 7")
    assert legal(match) == {"draw"}
    moves(match, "draw")
    assert legal(match) == {"play 7H", "play 7S"}

    match = start(["When a player plays a jack, they demand a rank."], "JH KH", "3H")
    moves(match, "play JH", "name-rank 7", "draw")
    assert legal(match) == {"play KH"}


@pytest.mark.parametrize("rule", ["call-last-card", "When a player forgets to call last card, they draw 2 cards."])
@pytest.mark.parametrize(("calls", "size"), [(["last-card"], 1), ([], 3)])
def test_calling_last_card(rule, calls, size):
    match = start([rule], "7H KC", "2S")
    moves(match, *calls, "play 7H")
    assert sizes(match)[0] == size


def test_jumping_in_takes_the_turn_and_sets_off_the_card():
    match = start(["Anybody may jump in with a card of the same rank.", QUEENS], "KC", "QS 3D", "2S", pile="QH")
    assert "jump-in QS" in {gesture.template for gesture in match.scene(1).gestures}
    with pytest.raises(Refused):
        match.submit(1, "jump-in 3D")
    match.submit(1, "jump-in QS")
    assert (hands(match)[1], match.state.turn) == ("3D", 0)


@pytest.mark.parametrize(
    ("rule", "cards"),
    [
        ("Eights are not wild.", "KH"),
        ("Aces go on anything.", "KH 8C AS"),
        ("A card of the same colour fits too.", "KH 8C 3D"),
        ("Eights must follow suit or rank.", "KH"),
        ("Eights may be played only when nothing else fits.", "KH"),
        ("Kings may not be played on fives.", "8C"),
        ("Anything goes on fives.", "KH 8C AS 3D"),
    ],
)
def test_what_fits(rule, cards):
    assert legal(start([rule], "KH 8C AS 3D", "2S")) == {f"play {card}" for card in cards.split()}


@pytest.mark.parametrize(
    ("effect", "choices", "after"),
    [
        ("everybody else draws 1 card", [], [3, 2, 2]),
        ("the next player picks up the pile", [], [3, 2, 1]),
        ("they give 5 cards to the player before", [], [1, 1, 3]),
        ("they throw away 1 card", [], [2, 1, 1]),
        ("they swap hands with the next player", [], [1, 3, 1]),
        ("a player of their choice draws 3 cards", ["make-draw 2"], [3, 1, 4]),
    ],
)
def test_effects_that_move_cards(effect, choices, after):
    match = start([f"When a player plays a king, {effect}."], "KH 8C AS 3D", "2S", "3S")
    moves(match, "play KH", *choices)
    assert (sizes(match), match.state.turn) == (after, 1)


def test_the_deal_the_stock_and_the_points_can_be_changed():
    rules = ["Everybody is dealt 10 cards.", "Player 2 is dealt 3 cards.", "The game is played with 2 decks."]
    match = playmat.new_match("crazy-eights", 6, seed=1, house_rules=rules)
    assert (sizes(match), len(match.state.table.stock)) == ([10, 3, 10, 10, 10, 10], 50)

    match = start(["The pile is never reshuffled."], "KC", "2S 3S", pile="7H 5H", stock="")
    moves(match, "draw", "draw")
    assert (match.result.winners, match.result.reason) == ((0,), "blocked")

    match = start(["The game ends when the stock runs out.", "Aces score 15."], "KC", "AS", stock="4D")
    moves(match, "draw")
    assert (match.result.winners, match.result.scores) == ((1,), (14, 15))


def test_a_game_that_is_stopped_early_goes_to_the_cheapest_hand():
    match = start(["The game ends after 1 minute."], "KC", "2S 3S")
    match.advance(60_000)
    assert (match.result.winners, match.result.scores) == ((1,), (10, 5))


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3])
def test_all_the_ticks_together_and_all_the_examples_together_pass_check(players):
    from playmat_crazy_eights.phrases import phrases

    playmat.testing.check("crazy-eights", players, variants=TICKS, games=1)
    playmat.testing.check("crazy-eights", players, house_rules=phrases.examples, games=1)
