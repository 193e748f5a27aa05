"""The rules that change one thing each."""

import playmat
from playmat.testing import play

PILES = [["red-star-3"], ["blue-drop-1"]]
ROW = {"0,0": "000000", "1,0": "......", "2,0": "......", "3,0": "111111"}


def start(game, rule, **setup):
    return playmat.new_match(game, seed=1, variants=[rule], **setup)


def blink(rule, hand, draw=(), rival=("blue-triangle-4",), piles=PILES):
    return start("blink", rule, position={"piles": piles, "hands": [hand, rival], "draw": [draw, []]})


def paintbrush(rule, tiles=ROW, **setup):
    return start("paintbrush", rule, position={"tiles": tiles, "to_move": 0}, **setup)


def legal(match, seat):
    return {str(action) for action in match.legal_actions(seat)}


def liftable(match):
    return {str(move.source) for move in match.legal_actions(match.state.turn)}


def test_no_colour():
    assert legal(blink("no-colour", ["red-flower-2", "grey-star-5"]), 0) == {"play grey-star-5 0"}


def test_hand_of_five():
    assert [len(hand) for hand in start("blink", "hand-of-five").position()["hands"]] == [5, 5]


def test_switch_piles():
    match = play(blink("switch-piles", ["red-flower-2", "red-crescent-1"]), (0, "play red-flower-2 0"))
    assert legal(match, 0) == {"play red-crescent-1 1"}


def test_draw_your_own():
    match = blink("draw-your-own", ["red-flower-2", "grey-crescent-5", "grey-crescent-4"], ["red-drop-5"])
    assert "draw" not in legal(match, 0)
    match.submit(0, "play red-flower-2 0")
    assert legal(match, 0) == {"draw"}
    match.submit(0, "draw")
    assert match.position()["hands"][0][0] == "red-drop-5"


def test_reshuffle():
    under = [f"grey-{shape}-5" for shape in ("star", "drop", "flower", "triangle", "lightning")]
    piles = [[*under, "red-star-3"], ["blue-drop-1"]]
    match = play(blink("reshuffle", ["grey-crescent-2"], rival=["green-crescent-4"], piles=piles), 1500)
    assert legal(match, 0) == {"play grey-crescent-2 0"}


def test_wild():
    assert len(legal(blink("wild", ["grey-crescent-5", "grey-crescent-4"]), 0)) == 2


def test_sixty_seconds():
    match = play(blink("sixty-seconds", ["red-flower-2", "red-flower-4"]), 59_000)
    assert match.scene().notes == ("Seconds left: 1",)
    assert play(match, 1000).result == playmat.Result([1], "time-up")


def test_hat_trick():
    hand = ["red-flower-1", "red-flower-2", "red-flower-4"]
    match = blink("hat-trick", hand, [f"grey-drop-{count}" for count in range(1, 6)])
    play(match, *[(0, f"play {card} 0") for card in hand])
    assert match.position()["hands"][1] == ["blue-triangle-4", "grey-drop-4"]


def test_hands_off():
    assert liftable(paintbrush("hands-off")) == {"0,0"}


def test_wet_paint():
    assert liftable(play(paintbrush("wet-paint"), (0, "move 0,0 4,0 0"))) == {"1,0"}


def test_no_turning():
    assert {move.turn for move in paintbrush("no-turning", {"0,0": "0.....", "0,1": "1....."}).legal_actions(0)} == {0}


def test_first_to():
    match = paintbrush("first-to", {"0,0": "000.00", "1,0": "000000", "2,0": "......", "2,1": "000000"})
    assert play(match, (0, "move 2,1 -1,0 0")).result == playmat.Result([0], "first-to")


def test_bleed():
    assert paintbrush("bleed").position()["tiles"]["1,0"] == "...00."
