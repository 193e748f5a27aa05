"""A head start or a hint that is given by name stays with that player, wherever they sit."""

import pytest

import playmat


def start(players, variant, options, **more):
    return playmat.Contest(playmat.Setup("blink", players, variants=variant, options=options, seed=1, **more))


def cards_by_name(contest):
    state = contest.match.state
    return {name: state.table.cards_left(seat) for seat, name in enumerate(state.names)}


@pytest.mark.parametrize("players", [["Lily", "Dad"], ["Dad", "Lily"]])
def test_a_head_start_goes_to_the_named_player(players):
    contest = start(players, ["handicap"], {"handicap": {"player": "Lily"}})
    assert cards_by_name(contest) == {"Lily": 19, "Dad": 39}


def test_a_head_start_follows_a_player_through_a_league_and_rests_with_them():
    contest = start(["Dad", "Mum", "Lily"], ["handicap", "league"], {"handicap": {"player": "Lily"}})
    deals = []
    while not contest.finished:
        deals.append(cards_by_name(contest))
        contest.apply(playmat.inputs.Concede(0))
        if not contest.finished:
            contest.apply(playmat.inputs.NextGame())
    assert {deal.get("Lily") for deal in deals} == {19, None}
    assert {"Dad": 29, "Mum": 29} in deals


@pytest.mark.parametrize("players", [["Lily", "Dad"], ["Dad", "Lily"]])
def test_hints_go_to_the_named_player(players):
    contest = start(players, ["hints"], {"hints": {"players": ["Lily"]}})
    contest.advance(3000)
    hinted = {gesture.seat for gesture in contest.match.scene().gestures if gesture.hints is not None}
    assert hinted == {players.index("Lily")}


def test_a_name_that_is_not_at_the_table_is_refused():
    with pytest.raises(playmat.SetupError, match=r"one of the players .*Dad or Lily.*Lilly"):
        start(["Dad", "Lily"], ["handicap"], {"handicap": {"player": "Lilly"}})
