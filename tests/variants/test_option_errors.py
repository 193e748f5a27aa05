"""An error about an option names that option as data, so that the start screen can mark its row."""

import pytest

import playmat


@pytest.mark.parametrize(
    ("game", "owner", "options", "at_fault"),
    [
        ("paintbrush", "paintbrush", {"tiles": 5}, "tiles"),
        ("paintbrush", "paintbrush", {"layout": "0,0 1,0 2,0 3,0", "tiles": 8}, "tiles"),
        ("paintbrush", "paintbrush", {"layout": "0,0 1,0 2,0 4,0"}, "layout"),
        ("paintbrush", "paintbrush", {"colours": ["red", "blue", "green"]}, "colours"),
        ("paintbrush", "stones", {"count": 6}, "count"),
        ("paintbrush", "stones", {"cells": "9,9"}, "cells"),
        ("blink", "matching", {"by": "shape,shape"}, "by"),
        ("blink", "matching", {"by": "shape", "at_least": 2}, "by"),
        ("blink", "tournament", {"best_of": 2}, "best_of"),
    ],
)
def test_the_error_names_the_option(game, owner, options, at_fault):
    variants = [] if owner == game else [owner]
    with pytest.raises(playmat.SetupError) as raised:
        playmat.new_match(game, variants=variants, options={owner: options})
    assert raised.value.problem.key == f"options.{owner}.{at_fault}"
