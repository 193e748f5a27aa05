import random

import pytest

import playmat
import playmat.testing
from playmat import Refused, SetupError
from playmat.scene import DECK


def at(*hands, **position):
    return playmat.new_match("hearts", len(hands), position={"hands": list(hands), **position})


def legal(match):
    return {str(action.card) for action in match.legal_actions(match.state.turn)}


def play(match, cards):
    for card in cards.split():
        match.submit(match.state.turn, f"play {card}")
    return match


def play_hand(match, chance):
    while match.state.phase != "scores":
        seat = next(iter(match.state.choosers), match.state.turn)
        match.submit(seat, chance.choice(match.legal_actions(seat)))


LATER = {"taken": ["KD QD JD 10D", "", "", ""], "to_move": 0}


@pytest.mark.parametrize(("seats", "each", "left_out"), [(4, 13, set()), (3, 17, {"2D"})])
def test_the_deal(seats, each, left_out):
    hands = playmat.new_match("hearts", seats, seed=1).position()["hands"]
    assert [len(hand) for hand in hands] == [each] * seats
    assert set(map(str, DECK)).difference(*hands) == left_out


@pytest.mark.parametrize(("seats", "receivers"), [(4, [1, 3, 2, None, 1]), (3, [1, 2, None, 1])])
def test_cards_go_left_right_across_and_nowhere(seats, receivers):
    match = playmat.new_match("hearts", seats, seed=2, house_rules=["The game is played to 500 points."])
    for receiver in receivers:
        if receiver is None:
            assert match.state.phase == "play"
        else:
            passed = match.view(0)["hand"][:3]
            for seat in reversed(range(seats)):
                match.submit(seat, "pass " + ";".join(match.view(seat)["hand"][2::-1]))
            assert match.view(receiver)["received"] == passed
            assert set(passed) <= set(match.view(receiver)["hand"]) - set(match.view(0)["hand"])
        assert legal(match) == {"2C"}
        play_hand(match, random.Random(1))
        match.advance(3500)


def test_a_pass_is_secret_and_changes_nothing_until_all_have_passed():
    match = playmat.new_match("hearts", 4, seed=1)
    before, events = match.view(1), []
    match.bus.subscribe(playmat.Event, events.append)
    match.submit(0, match.legal_actions(0)[0])
    assert match.view(1) == before | {"choosers": [1, 2, 3]}
    for seat in (1, 2, 3):
        match.submit(seat, match.legal_actions(seat)[0])
    assert {type(event).__name__ for event in events if event.seen_by(None)} == {"ChoiceMade", "PhaseEntered"}


@pytest.mark.parametrize(
    ("cards", "code"), [("2C;3C", "wrong-count"), ("2C;2C;3C", "wrong-count"), ("2C;3C;AH", "not-in-hand")]
)
def test_a_bad_pass_is_refused(cards, code):
    with pytest.raises(Refused) as refusal:
        at("2C 3C 4C", "5C 6C 7C", "8C 9C AH", passing=True).submit(0, f"pass {cards}")
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("played", "card", "reason"),
    [
        ("", "AC", "the two of clubs leads"),
        ("2C", "5D", "you must follow suit with clubs"),
        ("2C 5C", "QS", "the queen of spades may not be played to the first trick"),
        ("2C 5C", "3H", "the three of hearts may not be played to the first trick"),
        ("2C 5C 3D 6C", "4H", "hearts are not broken yet"),
    ],
)
def test_a_refusal_says_why(played, card, reason):
    match = play(at("2C AC 2H", "5C 5D 5H", "QS 3H 3D", "6C 4H 4D"), played)
    with pytest.raises(Refused, match=reason):
        play(match, card)


def test_a_limit_gives_way_when_nothing_else_is_left():
    assert legal(play(at("2C 3C", "QS 2H", "4C 5C", "6C 7C"), "2C")) == {"QS", "2H"}
    assert legal(at("2H 3H", "2C 3C", "4C 5C", "6C 7C", **LATER)) == {"2H", "3H"}


@pytest.mark.parametrize(("discard", "leads"), [("2H", {"3H", "4S"}), ("QS", {"4S"})])
def test_only_a_heart_breaks_hearts(discard, leads):
    match = at("AC 3H 4S", "2H QS 5S", "4C 5C 6S", "6C 7C 7S", **LATER)
    assert legal(play(match, f"AC {discard} 4C 6C")) == leads


def test_a_trick_stays_in_view_until_the_next_lead():
    def on_show():
        return [part.name for part in match.scene(0).parts() if part.id.startswith("trick-") and part.face]

    match = play(at("2C 3D", "AC 4D", "KS 5D", "9C 6D"), "2C AC KS 9C")
    assert match.state.turn == 1
    assert len(on_show()) == 4
    assert [mark.thing for mark in match.scene(0).marks] == ["trick-1"]
    play(match, "4D")
    assert on_show() == ["four of diamonds"]


def test_a_hand_is_scored_and_the_next_is_dealt_after_a_pause():
    match = at("AC", "QS", "2H", "3C", taken=["", "3H 4H 5H 2D", "", ""], totals=[10, 20, 30, 40], to_move=0)
    assert play(match, "AC QS 2H 3C").view(0)["scores"] == [24, 23, 30, 40]
    assert len(match.view(0)["last_trick"]) == 4
    match.advance(3500)
    assert (match.state.phase, match.view(0)["number"], match.view(0)["held"]) == ("pass", 2, [13] * 4)


def test_shooting_the_moon_gives_the_others_26():
    hearts = [str(card) for card in DECK if card.suit == "hearts"]
    match = at("AC", "QS", "2C", "3C", taken=[hearts, "", "", ""], to_move=0)
    assert play(match, "AC QS 2C 3C").view(0)["scores"] == [0, 26, 26, 26]


@pytest.mark.parametrize(
    ("totals", "winners"), [([86, 5, 7, 7], None), ([87, 5, 7, 7], (1,)), ([99, 6, 7, 7], (1, 2, 3))]
)
def test_the_lowest_score_wins_when_somebody_reaches_100(totals, winners):
    match = play(at("AC", "QS", "2C", "3C", taken=["", "2H", "", ""], totals=totals, to_move=0), "AC QS 2C 3C")
    assert (match.result and match.result.winners) == winners


def test_a_position_reads_back():
    match, chance = playmat.new_match("hearts", 4, seed=3), random.Random(3)
    for moves in (0, 4, 1, 5, 20):
        for _ in range(moves):
            seat = next(iter(match.state.choosers), match.state.turn)
            match.submit(seat, chance.choice(match.legal_actions(seat)))
        copy = playmat.new_match("hearts", 4, position=match.position())
        assert copy.position() == match.position()
        assert all(list(copy.legal_actions(seat)) == list(match.legal_actions(seat)) for seat in range(4))


@pytest.mark.parametrize(
    ("position", "problem"),
    [
        ({"hands": ["2C", "2C", "3C"]}, "more than once"),
        ({"hands": ["2C", "3C", ""]}, "same number of cards"),
        ({"hands": ["2C", "3C", "1X"]}, "not a card"),
        ({"hands": ["2C", "3C"]}, "each of the 3 seats"),
        ({"hands": ["2C", "3C", "4C"], "to_move": 3}, "from 0 to 2"),
        ({"stock": []}, "unknown key"),
    ],
)
def test_an_impossible_position_is_refused(position, problem):
    with pytest.raises(SetupError, match=problem):
        playmat.new_match("hearts", 3, position=position)


def test_a_bot_passes_its_worst_cards():
    hands = ["QS AS KS 2C 3C 2D 3D", "4C 5C 6C 7C 8C 9C 10C", "4D 5D 6D 7D 8D 9D 10D"]
    setup = playmat.Setup("hearts", ["Bot:easy", "Ann", "Ben"], seed=1, position={"hands": hands, "passing": True})
    contest = playmat.Contest(setup)
    contest.advance(1000)
    assert len({"QS", "AS", "KS"}.intersection(map(str, contest.match.state.choice_of(0).cards))) >= 2


@pytest.mark.parametrize(("count", "words"), [(1, "1 card"), (2, "2 cards")])
def test_the_cards_to_pass_are_counted_in_words(count, words):
    match = playmat.new_match("hearts", 4, seed=1, house_rules=[f"Players pass {words}."])
    assert match.scene(0).prompt.startswith(f"Pick {words} to pass")
    with pytest.raises(Refused, match=f"pass {words}$"):
        match.submit(0, "pass " + ";".join(match.view(0)["hand"][:3]))


def test_a_bot_plays_the_same_whether_it_is_level_or_far_behind():
    def discard(behind, seed):
        hands = ["QS 3D 8D 9D 4S 5H 6H", "2S 5D 6D 2C 7H 8H", "3S 7D 4C 5C 9H 10H", "6S 2D 4D 6C 7C JH"]
        position = {"hands": hands, "trick": "8C 9C KC", "totals": [behind, 0, 0, 0], **LATER}
        contest = playmat.Contest(playmat.Setup("hearts", ["Bot:easy", "A", "B", "C"], seed=seed, position=position))
        contest.advance(1000)
        return contest.match.view(0)["last_trick"][-1][1]

    level = [discard(0, seed) for seed in range(8)]
    assert [discard(60, seed) for seed in range(8)] == level


def test_a_users_own_hearts_gets_none_of_our_rules(plugin):
    own = plugin(
        "my_hearts",
        """
        @attrs.frozen
        class Win(playmat.Action):
            def apply(self, step, seat):
                step.end([seat], "won")

        game = playmat.Game("hearts", players=2, actions=[Win])

        @playmat.rule
        def set_up():
            return 0
        """,
    )
    match = playmat.new_match("hearts", plugins=[own], house_rules=["Player 2 goes first."])
    match.submit(1, "win")
    assert match.result.winners == (1,)
    for keywords in ({"variants": ["omnibus"]}, {"house_rules": ["The jack of diamonds scores -10."]}):
        with pytest.raises(SetupError):
            playmat.new_match("hearts", plugins=[own], **keywords)


@pytest.mark.slow
@pytest.mark.parametrize("seats", [3, 4])
def test_check_finds_no_fault(seats):
    playmat.testing.check("hearts", seats, games=1, house_rules=["The game ends after 4 hands."])
