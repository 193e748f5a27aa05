"""Every pair of the shipped variants either passes `playmat check` or is refused with a reason.

A check takes about a second, so each run plays only a sample of the pairs in which every variant comes up.
With `PLAYMAT_ALL_PAIRS=1` it plays them all.
"""

import itertools
import os
from importlib.metadata import entry_points
from pathlib import Path

import attrs
import pytest

import playmat
from playmat.testing import check

SHIPPED = {
    entry.name: entry.load().variant
    for entry in sorted(entry_points(group="playmat"))
    if entry.module.startswith("playmat_variants.")
}
NAMES = {
    game: [name for name, variant in SHIPPED.items() if game in (variant.games or [game])]
    for game in ("blink", "paintbrush")
}
FORMATS = ("league", "tournament", "winner-stays-on")
SERIES = (*FORMATS, "running-total")
CLASHES = {
    frozenset(pair): "cannot be played together"
    for pair in [
        ("matching", "no-colour"),
        ("no-guessing", "referee"),
        ("piles", "teams"),
        ("piles", "three-player"),
        ("running-total", "teams"),
        *itertools.combinations(SERIES, 2),
    ]
} | {
    frozenset(pair): r"is for \d players, but"
    for pair in [("teams", "three-player"), *itertools.product(("teams", "three-player"), FORMATS)]
}


def pairs(game):
    names = NAMES[game]
    every = os.environ.get("PLAYMAT_ALL_PAIRS")
    chosen = itertools.combinations(names, 2) if every else itertools.zip_longest(names[::2], names[:0:-1][::2])
    return [(game, tuple(filter(None, pair))) for pair in chosen if frozenset(pair) not in CLASHES]


PLAYED = [*pairs("blink"), *pairs("paintbrush")]


def assert_starts_and_explains_itself(game, pair):
    match = playmat.new_match(game, variants=pair, seed=1)
    assert match.scene().things and match.rules.illustration(match.state).marks, pair
    assert "house rules" not in match.rules.instructions(match.state), pair


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_each_variant_starts_and_explains_itself(game):
    for name in NAMES[game]:
        if name not in SERIES:
            assert_starts_and_explains_itself(game, [name])


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_each_pair_that_does_not_clash_starts_and_explains_itself(game):
    for pair in itertools.combinations(NAMES[game], 2):
        if frozenset(pair) not in CLASHES and set(pair).isdisjoint(SERIES):
            assert_starts_and_explains_itself(game, pair)


@pytest.mark.parametrize("game", NAMES)
def test_each_pair_that_clashes_is_refused_with_a_reason(game):
    for pair in itertools.combinations(NAMES[game], 2):
        if reason := CLASHES.get(frozenset(pair)):
            with pytest.raises(playmat.SetupError, match=reason):
                check(game, variants=pair, games=0)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "pair"), PLAYED, ids=["+".join((game, *pair)) for game, pair in PLAYED])
def test_a_pair_passes_the_check(game, pair):
    check(game, variants=pair, games=2, seed=PLAYED.index((game, pair)), patience=60)


def test_a_variant_of_the_other_game_is_refused():
    for game, other in itertools.permutations(NAMES):
        for stranger in set(NAMES[other]) - set(NAMES[game]):
            with pytest.raises(playmat.SetupError, match=f"variant {stranger} is for"):
                playmat.new_match(game, variants=[stranger])


def test_each_has_a_sentence_and_its_entry_point_has_its_name():
    assert len(SHIPPED) > 30
    for name, variant in SHIPPED.items():
        assert variant.name == name and variant.help.endswith(".") and len(variant.help) < 100


def test_the_players_page_lists_each_with_its_options():
    rows = (Path(__file__).parents[2] / "docs" / "players" / "house-rules.md").read_text(encoding="utf-8").splitlines()
    for name, variant in SHIPPED.items():
        (row,) = (row for row in rows if row.startswith(f"| `{name}` "))
        for option in attrs.fields(variant.options) if variant.options else ():
            assert f"`{option.name}`" + (f" {option.default}" if type(option.default) is int else "") in row
