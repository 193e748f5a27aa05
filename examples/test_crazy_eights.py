import random
from pathlib import Path

import pytest

import playmat
import playmat.testing
from playmat.scene import DECK

FILE = Path(__file__).with_name("crazy_eights.py")


def new_match(players=2, seed=0):
    return playmat.new_match("crazy-eights", players, seed=seed, plugins=[FILE])


@pytest.mark.parametrize("players", [2, 4])
def test_it_has_no_fault(players):
    playmat.testing.check("crazy-eights", players, plugins=[FILE], games=1)


def test_it_is_short():
    assert sum(bool(line.strip()) for line in FILE.read_text().splitlines()) <= 80


def test_after_an_eight_its_player_names_the_suit():
    match = next(one for seed in range(99) if "8H" in (one := new_match(seed=seed)).view(0)["hand"])
    match.submit(0, "play 8H")
    assert {"Clubs", "Diamonds", "Hearts", "Spades"} <= {one.label for one in match.scene(0).gestures}
    assert match.rules.wording(match.state, match.rules.refusal(match.state, 0, "draw")) == "name a suit first"
    match.submit(0, "name clubs")
    assert (match.state.turn, match.view(1)["suit"]) == (1, "clubs")


@pytest.mark.parametrize("seed", range(12))
def test_cards_follow_suit_or_rank_and_none_is_lost(seed):
    match, dice = new_match(2 + seed % 3, seed), random.Random(seed)
    while not match.result:
        seat, table = match.state.turn, match.state.table
        fits = {f"play {c}" for c in table.hands[seat] if c.suit == table.suit or c.rank in (8, table.pile[-1].rank)}
        assert not table.suit or set(map(str, match.legal_actions(seat))) == (fits or {"draw"})
        assert sorted(sum(table.hands, table.stock + table.pile)) == sorted(DECK)
        match.submit(seat, dice.choice(match.legal_actions(seat)))
    sizes = match.view(0)["sizes"]
    assert {sizes[seat] for seat in match.result.winners} == {min(sizes)}
    assert ("played the last card" in match.scene().banner) == (min(sizes) == 0)


def test_an_agent_observes_the_cards_played_and_the_suit_to_follow():
    match = new_match()
    first, card = match.state.table.pile[0], next(one.card for one in match.legal_actions(0) if one.card.rank != 8)
    match.submit(0, f"play {card}")
    facts = {name for name, value in match.rules.observation(match.state, 1).items() if value}
    assert facts == {f"played {first}", f"played {card}", f"follow {card.suit}"}
