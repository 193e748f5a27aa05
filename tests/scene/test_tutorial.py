"""The page "Write a game": its files and commands run, and it names all that it should."""

import re
import shlex
from pathlib import Path

import playmat
from playmat import scene

PAGE = (Path(__file__).parents[2] / "docs" / "authors" / "games.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```', PAGE, flags=re.MULTILINE | re.DOTALL)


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


def test_a_chain_from_edge_to_edge_wins_hex(tmp_path):
    (tmp_path / "hex_game.py").write_text(next(code for _, title, code in BLOCKS if title == "hex_game.py"))
    match = playmat.new_match("hex", plugins=[tmp_path / "hex_game.py"])
    for row in range(6):
        match.submit(0, f"claim {6 - row},{row}")
        match.submit(1, f"claim {row + 1},6")
    assert not match.result
    match.submit(0, "claim 0,6")
    assert match.scene().banner == f"{playmat.who(0)} joined both edges"


def test_every_helper_and_stock_piece_is_on_the_page():
    helpers = [name for name in scene.__all__ if name.islower() and name not in ("lights_problem", "lit_faces")]
    names = [*helpers, "Cell", "PlayingCard", "DECK", "SUITS", "SEAT_COLOURS"]
    assert [name for name in names if not re.search(rf"`{name}[`(]", PAGE)] == []
