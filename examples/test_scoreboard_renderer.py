import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

PLUGIN = Path(__file__).with_name("scoreboard_renderer.py")


def play(folder, file):
    command = f"play blink --player Ann:hard --player Bo:easy --seed 1 --json --set scoreboard.file={file}".split()
    return subprocess.run(
        [sys.executable, "-m", "playmat", *command, "--plugin", PLUGIN, "--renderer", "scoreboard"],
        cwd=folder,
        env=os.environ | {"PLAYMAT_HOME": str(folder)},
        capture_output=True,
        text=True,
    )


def test_the_file_ends_with_the_final_score_and_the_winner(tmp_path):
    (seat,) = json.loads(play(tmp_path, "score.txt").stdout)["winners"]
    winner, lines = ["Ann", "Bo"][seat], (tmp_path / "score.txt").read_text(encoding="utf-8").splitlines()
    assert lines[seat] == f"{winner}: 0 left"
    assert winner in lines[-1]


@pytest.mark.slow
def test_a_file_that_cannot_be_written_is_refused_before_play(tmp_path):
    done = play(tmp_path, "missing/score.txt")
    assert done.returncode == 2
    assert "options.scoreboard.file" in done.stderr
