import pytest

import playmat


def touches(match):
    tiles = match.state.table.tiles
    return {sum(cell in tiles for cell in place.cell.neighbours) for place in match.legal_actions(match.state.turn)}


def test_only_the_first_brush_is_kept_to_one_tile():
    match = playmat.new_match("paintbrush", variants=["fair-start"])
    assert touches(match) == {1}
    with pytest.raises(playmat.Refused, match="only one tile"):
        match.submit(0, "place 1,-1")
    match.submit(0, match.legal_actions(0)[0])
    assert touches(match) == {1, 2, 3} and not match.view(1)["notes"]
