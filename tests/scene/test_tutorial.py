"""The authors' tutorials: their files do what the pages say, and "Write a game" names all that it should."""

import re
import shlex
from pathlib import Path

import pytest

import playmat
from playmat import scene
from playmat.testing import play
from playouts import random_steps, refusal

AUTHORS = Path(__file__).parents[2] / "docs" / "authors"
PAGE = (AUTHORS / "games.md").read_text(encoding="utf-8")
BLOCK = re.compile(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```', flags=re.MULTILINE | re.DOTALL)
BLOCKS = BLOCK.findall(PAGE)
HOUSE_RULE_BLOCKS = BLOCK.findall((AUTHORS / "house-rules.md").read_text(encoding="utf-8"))
FILES = {title: code for _, title, code in BLOCKS + HOUSE_RULE_BLOCKS if title}


@pytest.fixture
def saved(tmp_path):
    """Saves a file of the tutorials, and returns its path."""

    def save(title):
        (tmp_path / title).write_text(FILES[title], encoding="utf-8")
        return tmp_path / title

    return save


@pytest.mark.slow
def test_every_file_and_command_runs(tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    said = ""
    for language, title, code in BLOCKS:
        if title:
            Path(title).write_text(code, encoding="utf-8")
            continue
        assert language == "sh"
        for line in code.splitlines():
            done = cli(*shlex.split(line)[1:])
            assert done.exit_code == 0, f"{line}\n{done.output}"
            said += done.output
    assert all(word in said for word in ("(last-match)", "(joined)", ": snap", "(most-cards)"))
    assert "Hint" not in said


@pytest.mark.parametrize(("game", "reason"), [("matches", "last-match"), ("ladders", "home"), ("snap", "most-cards")])
def test_a_game_is_shown_and_played_to_its_end(saved, game, reason):
    match = playmat.new_match(game, seed=1, plugins=[saved(f"{game}.py")])
    assert match.scene(0).gestures
    list(random_steps(match, 1))
    assert match.result.reason == reason


def test_a_press_on_the_score_sheet_writes_the_roll_there(saved):
    match = playmat.new_match("three-boxes", seed=1, plugins=[saved("three_boxes.py")])
    for box in ("hundreds-0", "hundreds-1", "tens-0", "tens-1", "ones-0", "ones-1"):
        roll = match.state.table.roll
        (press,) = (gesture for gesture in match.scene().gestures if gesture.pick == box)
        match.submit(press.seat, press.action())
        (sheet,) = match.scene().things
        assert [field.text for field in sheet.fields if field.id == box] == [str(roll)]
    numbers = ["".join(field.text for field in sheet.fields if field.id.endswith(seat)) for seat in "01"]
    assert match.result.winners == (numbers.index(max(numbers)),)


def test_a_snap_just_after_anothers_is_late(saved):
    match = playmat.new_match("snap", seed=1, plugins=[saved("snap.py")])
    while not match.legal_actions(0):
        match.advance(match.next_timer)
    assert refusal(play(match, (0, "snap"), 300), 1, "snap").late
    assert not refusal(play(match, 1), 1, "snap").late


def test_a_rule_says_what_it_means(saved):
    match = playmat.new_match("blink", variants=["doubles"], plugins=[saved("doubles.py")])
    assert match.scene().prompt == "Match colour, shape or count; twice the count fits"


def test_a_rule_for_a_one_file_game_fires(saved, examples):
    plugins = [saved("skip_queens.py"), examples / "crazy_eights.py"]
    for seed in range(20):
        match = playmat.new_match("crazy-eights", 3, seed=seed, variants=["skip-queens"], plugins=plugins)
        queens = [action for action in match.legal_actions(0) if str(action).startswith("play Q")]
        if queens:
            break
    match.submit(0, queens[0])
    assert match.state.turn == 2


def test_a_chain_from_edge_to_edge_wins_hex(saved):
    match = playmat.new_match("hex", plugins=[saved("hex_game.py")])
    for row in range(6):
        match.submit(0, f"claim {6 - row},{row}")
        match.submit(1, f"claim {row + 1},6")
    assert not match.result
    match.submit(0, "claim 0,6")
    assert match.scene().banner == f"{playmat.who(0)} joined both edges"


def test_every_helper_and_stock_piece_is_on_the_page():
    helpers = [name for name in scene.__all__ if name.islower() and name not in ("lights_problem", "lit_faces")]
    names = [*helpers, "Cell", "PlayingCard", "DECK", "SUITS", "SEAT_COLOURS", "Panel", "Field", "Line", "Picture"]
    assert [name for name in names if not re.search(rf"`{name}[`(]", PAGE)] == []
