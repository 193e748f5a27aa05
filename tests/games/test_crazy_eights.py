"""The standard rules of Crazy Eights."""

import pytest

import playmat
import playmat.testing
from playmat import Refused, SetupError


def start(*hands, pile="5H", stock="9S 9H"):
    return playmat.new_match(
        "crazy-eights", len(hands), seed=1, position={"hands": hands, "pile": pile, "stock": stock}
    )


def legal(match):
    return {str(action) for action in match.legal_actions(match.state.turn)}


@pytest.mark.parametrize(("players", "size"), [(2, 7), (3, 5), (6, 5)])
def test_the_deal(players, size):
    for seed in range(15):
        table = playmat.new_match("crazy-eights", players, seed=seed).state.table
        assert [len(hand) for hand in table.hands] == [size] * players
        assert table.top.rank != 8
        assert len({card for cards in (*table.hands, table.stock, table.pile) for card in cards}) == 52


def test_a_player_must_follow_suit_or_rank_or_play_an_eight():
    match = start("KH 5C 8S 2D", "3D")
    assert legal(match) == {"play KH", "play 5C", "play 8S"}
    for attempt, code in {"play 2D": "mismatch", "play 3D": "not-in-hand", "draw": "must-play"}.items():
        with pytest.raises(Refused) as refusal:
            match.submit(0, attempt)
        assert refusal.value.code == code


def test_an_eight_names_a_suit_which_the_pile_shows():
    match = start("8S 2D", "3D 3S")
    match.submit(0, "play 8S")
    match.submit(0, "name-suit diamonds")
    assert legal(match) == {"play 3D"}
    scene = match.scene(1)
    assert scene.prompt == "Play a diamond or an eight"
    assert [card.face.glyph.name for card, _ in scene.cards() if card.id == "8S"] == ["diamond"]


def test_drawing_ends_the_turn_even_if_the_card_fits():
    match = start("2D", "3D")
    match.submit(0, "draw")
    assert (match.view(0)["hand"], match.state.turn) == (["2D", "9H"], 1)


def test_the_pile_is_reshuffled_under_its_top_card():
    match = start("2D", "3D", pile="KS QS 5H", stock="")
    match.submit(0, "draw")
    position = match.rules.position(match.state)
    assert (position["pile"], sorted(position["stock"] + position["hands"][0])) == (["5H"], ["2D", "KS", "QS"])


def test_the_hands_are_scored_only_at_the_end():
    match = start("8D", "8S KC AD", "7D")
    assert match.rules.scores(match.state) == [0, 0, 0]
    match.submit(0, "play 8D")
    assert (match.result.winners, match.result.scores) == ((0,), (0, 61, 7))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"hands": ["2D"]}, "2 lists"),
        ({"pile": "2D"}, "2D is there more often"),
        ({"pile": "1X"}, "not a card"),
        ({"pile": []}, "need a card"),
        ({"suit": ["cups"]}, "position.suit"),
        ({"turn": 2}, "position.turn"),
        ({"deck": []}, "unknown key"),
    ],
)
def test_a_bad_position_is_explained(change, words):
    with pytest.raises(SetupError, match=words):
        playmat.new_match("crazy-eights", position={"hands": ["2D", "3D"], "pile": "5H"} | change)


@pytest.mark.slow
def test_a_users_game_of_the_same_name_has_none_of_our_rules(cli, examples):
    example = examples / "crazy_eights.py"
    assert "Queens skip" in cli("phrases", "crazy-eights").stdout
    own_phrases = cli("phrases", "crazy-eights", "--plugin", example).stdout
    assert "misses a turn" in own_phrases
    assert "Queens skip" not in own_phrases
    assert "penalty" not in own_phrases
    match = playmat.new_match("crazy-eights", seed=1, plugins=[example])
    assert "stock" not in match.view(0)


@pytest.mark.slow
@pytest.mark.parametrize("players", range(2, 7))
def test_random_games_show_no_fault(players):
    playmat.testing.check("crazy-eights", players, games=1)
