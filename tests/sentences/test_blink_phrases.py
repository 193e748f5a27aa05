import pytest

import playmat
import playmat.scene
import playmat.testing
from playmat import Refused


def plays(match, seat=0):
    return {str(action).removeprefix("play ") for action in match.legal_actions(seat)}


def cards_left(match):
    return [match.state.table.cards_left(seat) for seat in range(match.state.seats)]


def hands(match):
    return [list(map(str, match.state.table.hand(seat))) for seat in range(match.state.seats)]


USUAL = {"red-flower-2 0", "yellow-crescent-5 1"}


@pytest.mark.parametrize(
    ("sentence", "gained", "lost"),
    [
        ("Stars go on anything.", {"red-star-1 0", "red-star-1 1"}, set()),
        ("Stars are wild.", {"red-star-1 0", "red-star-1 1"}, set()),
        ("Red twos and yellow crescents are wild", {"red-flower-2 1", "yellow-crescent-5 0"}, set()),
        ("Anything goes on triangles.", {"red-star-1 1", "red-flower-2 1"}, set()),
        ("Stars may be played on blue cards.", {"red-star-1 0"}, set()),
        ("Player 1 may play stars on anything.", {"red-star-1 0", "red-star-1 1"}, set()),
        ("Player 2 may play stars on anything.", set(), set()),
        ("Red cards may not be played on blue cards.", set(), {"red-flower-2 0"}),
        ("Fives may not be played on the right pile.", set(), {"yellow-crescent-5 1"}),
        ("Fives may not be played on the left pile.", set(), set()),
        ("Cards match only by number.", set(), {"red-flower-2 0"}),
        ("Player 1 may not match by shape.", set(), {"red-flower-2 0"}),
        ("Counts that are one apart match too.", {"red-flower-2 0"}, set()),
    ],
)
def test_what_fits(blink, sentence, gained, lost):
    assert plays(blink()) == USUAL
    assert plays(blink(sentence)) == (USUAL | gained) - lost


def test_a_ban_beats_a_wild_card_in_either_order(blink):
    sentences = ["Stars go on anything.", "Red cards may not be played on blue cards."]
    assert plays(blink(*sentences)) == plays(blink(*reversed(sentences))) == {"red-star-1 1", "yellow-crescent-5 1"}


def test_the_prompt_shows_the_sentence_itself(blink):
    prompt = blink("red cards cannot go on blue cards").scene(0).prompt
    assert prompt == "Match colour, shape or count. Red cards may not be played on blue cards"


def test_a_pattern_takes_in_the_special_cards_of_the_deck_in_force(blink):
    hand = {"hands": [["red-freeze-2", "yellow-crescent-5"], ["blue-drop-4"]]}
    for sentence in ("Red cards go on anything.", "Snowflakes go on anything."):
        assert "red-freeze-2 1" in plays(blink(sentence, variants=["freeze"], **hand))
    with pytest.raises(playmat.SetupError, match='not understood from "Snowflakes'):
        blink("Snowflakes go on anything.")


def test_one_player_holds_more_than_everybody_else_wherever_they_sit():
    for players in (["Lily", "Dad"], ["Dad", "Lily"]):
        setup = playmat.Setup("blink", players, house_rules=["Lily holds 5 cards.", "Everybody holds 4 cards."])
        sizes = map(len, hands(playmat.Contest(setup).match))
        assert dict(zip(players, sizes, strict=True)) == {"Lily": 5, "Dad": 4}


def test_one_who_holds_fewer_cards_than_another_is_shown_no_empty_slots():
    match = playmat.Contest(playmat.Setup("blink", ["Lily", "Dad"], house_rules=["Lily holds 5 cards."])).match
    match.advance(5000)
    shown = [thing for thing in match.scene().things if isinstance(thing, playmat.scene.Hand)]
    assert [len(hand.places) for hand in shown] == [5, 3]
    assert all(all(hand.cards) for hand in shown)


def test_a_sentence_about_somebody_who_is_sitting_out_does_nothing():
    rules = ["Lily holds 5 cards.", "Lily starts with 5 fewer cards.", "Lily starts 3 seconds late."]
    contest = playmat.Contest(playmat.Setup("blink", ["Dad", "Mum", "Lily"], variants=["league"], house_rules=rules))
    while "Lily" in contest.match.state.names:
        contest.apply(playmat.inputs.Concede(0))
        contest.apply(playmat.inputs.NextGame())
    contest.advance(3000)
    assert (list(map(len, hands(contest.match))), cards_left(contest.match)) == ([3, 3], [29, 29])
    assert contest.match.scene().locks == ()


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Player 2 starts with 10 fewer cards.", [39, 19]),
        ("Everybody is dealt 12 cards.", [11, 11]),
        ("Brown cards are left out.", [24, 24]),
    ],
)
def test_the_deal(sentence, expected):
    assert cards_left(playmat.new_match("blink", seed=1, house_rules=[sentence])) == expected


def test_a_time_limit_runs_from_the_end_of_the_countdown_and_the_fewest_cards_win():
    match = playmat.new_match("blink", seed=1, house_rules=["The game ends after 2 minutes."])
    match.advance(3000)
    match.submit(1, match.legal_actions(1)[0])
    match.advance(119_999)
    assert (match.result, match.scene().notes) == (None, ("Seconds left: 1",))
    match.advance(1)
    assert match.result == playmat.Result([1], "time-up")


def test_a_late_start_keeps_one_player_waiting(blink):
    match = blink("Player 1 starts 5 seconds late.")
    match.advance(4999)
    assert (plays(match), bool(plays(match, 1))) == (set(), True)
    match.advance(1)
    assert plays(match) == USUAL


def test_a_red_card_freezes_the_opponents(blink, notices):
    match = blink("When a player plays a red card, their opponents are frozen for 2 seconds.")
    said = notices(match)
    match.submit(0, "play red-flower-2 0")
    match.advance(1999)
    with pytest.raises(Refused, match="frozen"):
        match.submit(1, "play green-drop-4 1")
    match.advance(1)
    match.submit(1, "play green-drop-4 1")
    assert said == ["<seat 1> is frozen for 2 seconds"]


@pytest.mark.parametrize("variants", [[], ["no-guessing"], ["referee"]])
def test_a_wrong_card_costs_a_card_from_the_middle_beside_any_other_penalty(blink, notices, variants):
    match = blink("When a player tries a wrong card, they take 1 card from the middle.", variants=variants)
    said, tops = notices(match), match.state.table.tops()
    match.submit(0, "play red-star-1 0")
    assert (cards_left(match), match.state.table.tops()) == ([9, 7], tops)
    assert said == ["<seat 0> takes 1 card from the middle"]
    assert bool(match.legal_actions(0)) == (not variants)


def test_the_table_is_told_when_the_middle_has_too_few_cards(blink, notices):
    match = blink("When a player tries a wrong card, they take 5 cards from the middle.")
    said = notices(match)
    match.submit(0, "play red-star-1 0")
    assert (cards_left(match), said) == ([11, 7], ["The middle has 3 cards for <seat 0> to take"])


def test_three_in_a_row_give_a_card_away_unless_somebody_gets_in_between(blink, notices):
    sentence = "When a player plays 3 cards in a row, they give 1 card to the next player."
    run = [(0, "play red-flower-2 0"), (0, "play red-star-1 0"), (0, "play red-flower-4 0")]
    match = blink(sentence)
    said = notices(match)
    assert cards_left(playmat.testing.play(match, *run)) == [4, 8]
    assert said == ["<seat 0> gives 1 card to <seat 1>"]
    run.insert(2, (1, "play green-drop-4 1"))
    assert cards_left(playmat.testing.play(blink(sentence), *run)) == [5, 6]


def test_a_yellow_five_swaps_the_hands_and_undo_swaps_them_back(blink):
    match = blink("When a player plays a yellow five, the players swap hands.")
    before = hands(match)
    match.submit(0, "play yellow-crescent-5 1")
    assert hands(match) == [before[1], ["red-star-1", "red-flower-2", "red-flower-4"]]
    match.undo()
    assert hands(match) == before


def test_going_out_on_a_card_that_swaps_hands_still_wins(blink):
    last = {"hands": [["yellow-crescent-5"], ["blue-drop-4"]], "draw": [[], []]}
    match = blink("When a player plays a yellow five, the players swap hands.", **last)
    match.submit(0, "play yellow-crescent-5 1")
    assert match.result.winners == (0,)


LAST_CARD = "When a player is down to one card without calling last card, they take 2 cards from the middle."
TWO_LEFT = {"hands": [["red-flower-2", "red-star-1"], ["blue-drop-4", "green-drop-4", "grey-crescent-2"]]}


@pytest.mark.parametrize(("calls", "left"), [(True, 1), (False, 3)])
def test_last_card_must_be_called(blink, calls, left):
    match = blink(LAST_CARD, draw=[[], []], **TWO_LEFT)
    assert "Last card!" in [gesture.label for gesture in match.scene(0).gestures]
    if calls:
        match.submit(0, "last-card")
    match.submit(0, "play red-flower-2 0")
    assert cards_left(match)[0] == left


def test_only_the_sentence_brings_the_call(blink):
    with pytest.raises(Refused, match="no action 'last-card'"):
        blink().submit(0, "last-card")


def test_bots_call_last_card():
    verbs = []
    for seed in range(3):
        setup = playmat.Setup("blink", ["A:normal", "B:hard"], house_rules=[LAST_CARD], seed=seed)
        contest = playmat.Contest(setup)
        contest.bus.subscribe(playmat.Acted, lambda acted: verbs.append(acted.action.verb))
        contest.play_out()
        assert contest.match.result.reason == "out"
    assert verbs.count("last-card") >= 3


@pytest.mark.parametrize(
    ("middle", "left"),
    [
        ("a player plays a flower on a flower", 6),
        ("a player plays a flower on a star", 7),
        ("a player matches the shape", 6),
        ("a player matches the colour", 7),
        ("a player is down to 7 cards", 6),
        ("Player 1 plays a card", 6),
        ("Player 2 plays a card", 7),
        ("a player plays a star or a two", 6),
        ("a player plays a card and they are behind", 7),
        ("a player plays a card and they are ahead", 7),
        ("a player plays a card and their opponents have more than 6 cards", 6),
        ("a player plays a card and they have fewer than 7 cards", 7),
        ("a player plays a card and the middle shows a five and they have fewer than 8 cards", 6),
    ],
)
def test_triggers_and_conditions(blink, middle, left):
    match = blink(f"When {middle}, they throw away 1 card.")
    match.submit(0, "play red-flower-2 0")
    assert cards_left(match) == [left, 7]


@pytest.mark.parametrize(
    ("effect", "left"),
    [
        ("the next player takes all the covered cards", [7, 11]),
        ("the players swap draw piles", [7, 7]),
        ("everybody takes 1 card from the middle", [8, 8]),
        ("Player 2 gives 9 cards to Player 1 and they throw away 2 cards", [9, 3]),
        ("their opponents get a new hand", [7, 7]),
        ("the centre piles are shuffled", [7, 7]),
    ],
)
def test_effects_move_cards_and_lose_none(blink, effect, left):
    plain, match = blink(), blink(f"When a player plays a flower, {effect}.")
    for game in (plain, match):
        game.submit(0, "play red-flower-2 0")
    assert cards_left(match) == left
    assert match.position() != plain.position()
    every_card = [
        sorted(card for part in game.position().values() for cards in part for card in cards) for game in (plain, match)
    ]
    assert every_card[0] == every_card[1]


def test_a_stall_can_set_a_sentence_off(blink, notices):
    stuck = {"hands": [["red-flower-2", "yellow-star-1"], ["grey-drop-4"]], "draw": [[], []]}
    match = blink("When nobody can play, Player 2 takes 2 cards from the middle.", **stuck)
    match.submit(0, "play red-flower-2 0")
    assert cards_left(match) == [1, 3]


@pytest.mark.parametrize(
    ("effect", "left", "report"),
    [
        ("whoever has the most cards gives them 2 cards", [6, 5], "2 cards from <seat 1> to <seat 0>"),
        ("whoever has the most cards gives 2 cards to Player 2", [4, 7], None),
        ("everybody gives 1 card to whoever has the fewest", [5, 6], "1 card from <seat 1> to <seat 0>"),
        ("everybody passes 1 card on", [4, 7], "Everybody passes 1 card on"),
        (
            "everybody passes 3 cards on",
            [6, 5],
            "1 card from <seat 0> to <seat 1> and 3 cards from <seat 1> to <seat 0>",
        ),
        ("they have to howl like a wolf", [4, 7], "<seat 0> must howl like a wolf"),
    ],
)
def test_the_table_is_told_of_gifts_and_forfeits(blink, notices, effect, left, report):
    draw = [["red-flower-4", "red-drop-4"], ["blue-star-1", "blue-star-2", "blue-star-3", "blue-star-4"]]
    match = blink(f"When a player plays a flower, {effect}.", draw=draw)
    said = notices(match)
    match.submit(0, "play red-flower-2 0")
    assert cards_left(match) == left
    assert said == ([report] if report else [])


@pytest.mark.parametrize(
    "effect", ["whoever has the most cards gives them 1 card", "they give 1 card to whoever has the fewest"]
)
def test_nobody_is_first_or_last_while_all_are_level(blink, effect):
    match = blink(f"When a player plays a flower, {effect}.")
    match.submit(0, "play red-flower-2 0")
    assert cards_left(match) == [7, 7]


def test_cards_are_given_to_them_and_not_to_they():
    setup = playmat.Setup("blink", ["Lily", "Dad"], house_rules=["When Dad plays a star, Lily gives them 1 card"])
    assert ("House rules", "When Dad plays a star, Lily gives 1 card to them.") in playmat.Host(setup).briefing()
