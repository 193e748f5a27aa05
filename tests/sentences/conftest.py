import pytest

import playmat

POSITION = {
    "piles": [["grey-drop-1", "grey-drop-2", "blue-flower-3"], ["brown-drop-1", "green-triangle-5"]],
    "hands": [["red-star-1", "red-flower-2", "yellow-crescent-5"], ["blue-drop-4", "green-drop-4", "grey-crescent-2"]],
    "draw": [
        ["red-flower-4", "red-drop-4", "red-drop-5", "red-drop-1", "red-drop-2"],
        ["blue-star-1", "blue-star-2", "blue-star-3", "blue-star-4"],
    ],
}


@pytest.fixture
def blink():
    """Starts Blink under some sentences, from a position in which seat 0 can play its flower and its five."""

    def start(*sentences, variants=(), **changes):
        position = POSITION | changes
        return playmat.new_match("blink", seed=1, position=position, house_rules=sentences, variants=variants)

    return start


@pytest.fixture
def paintbrush():
    """Starts Paintbrush under some sentences, from a position in which `BRUSH` makes seat 0 a brush."""

    def start(*sentences, players=2, **keywords):
        tiles = {"0,0": "000000", "1,0": "......", "2,0": "111111", "1,1": "......", "0,2": "000.00", "2,1": "......"}
        position = {"tiles": tiles, "to_move": 0}
        return playmat.new_match("paintbrush", players, seed=1, position=position, house_rules=sentences, **keywords)

    start.brush = "move 0,2 -1,0 3"
    return start


@pytest.fixture
def notices():
    def listen(match):
        said = []
        match.bus.subscribe(playmat.Notice, lambda notice: said.append(notice.text))
        return said

    return listen
