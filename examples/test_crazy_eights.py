import random
import re
from pathlib import Path

import pytest

import playmat
import playmat.testing
from playmat.scene import DECK

FILE = Path(__file__).with_name("crazy_eights.py")


def new_match(players=2, seed=0):
    return playmat.new_match("crazy-eights", players, seed=seed, plugins=[FILE])


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, pytest.param(4, marks=pytest.mark.slow)])
def test_it_has_no_fault(players):
    playmat.testing.check("crazy-eights", players, plugins=[FILE], games=1)


def test_after_an_eight_its_player_names_the_suit():
    matches = (new_match(seed=seed) for seed in range(99))
    match = next(match for match in matches if "8H" in match.view(0)["hand"])
    match.submit(0, "play 8H")
    assert {"Clubs", "Diamonds", "Hearts", "Spades"} <= {gesture.label for gesture in match.scene(0).gestures}
    assert match.rules.wording(match.state, match.rules.refusal(match.state, 0, "draw")) == "name a suit first"
    match.submit(0, "name clubs")
    assert (match.state.turn, match.view(1)["suit"]) == (1, "clubs")


@pytest.mark.parametrize("seed", range(12))
def test_cards_follow_suit_or_rank_and_none_is_lost(seed):
    match, dice = new_match(2 + seed % 3, seed), random.Random(seed)
    while not match.result:
        seat, table = match.state.turn, match.state.table
        if table.suit:
            ranks = (8, table.pile[-1].rank)
            plays = {f"play {card}" for card in table.hands[seat] if card.suit == table.suit or card.rank in ranks}
            assert {str(action) for action in match.legal_actions(seat)} == (plays or {"draw"})
        assert sorted(sum(table.hands, table.stock + table.pile)) == sorted(DECK)
        match.submit(seat, dice.choice(match.legal_actions(seat)))
    sizes = match.view(0)["sizes"]
    assert {sizes[seat] for seat in match.result.winners} == {min(sizes)}
    assert ("played the last card" in match.scene().banner) == (min(sizes) == 0)


def test_an_agent_observes_the_cards_played_and_the_suit_to_follow():
    match = new_match()
    first = match.state.table.pile[0]
    card = next(play.card for play in match.legal_actions(0) if play.card.rank != 8)
    match.submit(0, f"play {card}")
    facts = {name for name, value in match.rules.observation(match.state, 1).items() if value}
    assert facts == {f"played {first}", f"played {card}", f"follow {card.suit}"}


def test_the_undo_question_names_the_move_and_warns_only_of_what_was_learnt():
    players = [playmat.Player("Ann"), playmat.Player("Bo")]
    contest = playmat.Contest(playmat.Setup("crazy-eights", players, plugins=[FILE], seed=1))
    host = playmat.Host(contest, guided=True)
    host.control("ready")
    questions = {}
    while not {"play", "draw"} <= questions.keys():
        host.control("reveal")
        seat = contest.match.state.turn
        action = contest.match.legal_actions(seat)[0]
        host.attempt(seat, action)
        host.tick(0)
        host.control("undo")
        questions[action.verb] = host.scene().banner
        host.control("refuse")
    assert re.fullmatch(r"May \w+ take back this move\? \w+ played the \w+ of \w+", questions["play"])
    assert re.fullmatch(r"May \w+ take back this move, knowing what was hidden\? \w+ drew a card", questions["draw"])
