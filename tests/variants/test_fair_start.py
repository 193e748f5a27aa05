from pathlib import Path

import pytest

import playmat
import playmat_variants

FILE = Path(playmat_variants.__file__).parent / "paintbrush" / "fair_start.py"


def touches(match):
    tiles = match.state.table.tiles
    return {sum(cell in tiles for cell in one.cell.neighbours) for one in match.legal_actions(match.state.turn)}


def test_only_the_first_brush_is_kept_to_one_tile():
    match = playmat.new_match("paintbrush", variants=["fair-start"], plugins=[FILE])
    assert touches(match) == {1}
    with pytest.raises(playmat.Refused, match="only one tile"):
        match.submit(0, "place 1,-1")
    match.submit(0, match.legal_actions(0)[0])
    assert touches(match) == {1, 2, 3} and not match.view(1)["notes"]
