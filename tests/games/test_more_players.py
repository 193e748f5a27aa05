"""A variant may seat more players than the published games do. That works, or is refused with the reason."""

import pytest

import playmat
from playouts import played_out


@pytest.fixture
def crowd(plugin):
    """Writes a variant that changes the number of players, and does nothing else but say so."""

    def write(players):
        source = f"""
            variant = playmat.Variant("crowd", games=["blink", "paintbrush"], players={players})

            @playmat.rule
            def note():
                return "A crowd"
        """
        return plugin("crowd", source)

    return write


def test_six_can_play_paintbrush_and_bots_can_judge_it(crowd):
    match = playmat.new_match("paintbrush", 6, seed=1, variants=["crowd"], plugins=[crowd(6)])
    for _ in range(18):
        seat = match.state.turn
        match.submit(seat, match.rules.promising(match.state, seat)[0])
        assert all(-1000 < match.rules.evaluate(match.state, player) < 1000 for player in range(6))
    assert all(match.state.table.faces_of(seat) >= 6 for seat in range(6))
    assert len({badge.colour for badge in match.scene().badges}) == 6


@pytest.mark.slow
def test_six_bots_finish_a_game_of_paintbrush(crowd):
    contest = played_out(
        "paintbrush",
        *[f"Bot {seat}:normal" for seat in range(6)],
        variants=["crowd", "move-limit"],
        options={"move-limit": {"moves": 12}},
        plugins=[crowd(6)],
        seed=1,
    )
    assert contest.match.result.reason == "move-limit"


def test_seven_are_refused_at_paintbrush(crowd):
    with pytest.raises(playmat.SetupError, match="6 colours, so at most 6 can play"):
        playmat.new_match("paintbrush", 7, variants=["crowd"], plugins=[crowd(7)])


def test_six_have_places_of_their_own_at_blink(crowd):
    scene = playmat.new_match("blink", 6, variants=["crowd"], plugins=[crowd(6)]).scene()
    assert len({badge.at for badge in scene.badges}) == 6
