"""The renderer `text`."""

import os
import subprocess
import sys

import pytest

from panels import samples


def bots(*names):
    return [word for name in names for word in ("--player", f"{name}:hard")]


@pytest.mark.slow
def test_a_league_is_told_with_its_tables_its_fixtures_and_notation(cli):
    said = cli(
        "play", "blink", *bots("Ann", "Bo", "Cy"), "--variant", "league", "--renderer", "text", "--seed", 1
    ).stdout
    assert said.count("Played") == 4
    assert said.count(" against ") == 3 and "(out)" in said and ": play " in said


@pytest.mark.slow
def test_teams_are_named_once(cli):
    said = cli("play", "blink", *bots(*"ABCD"), "--variant", "teams", "--renderer", "text", "--seed", 1).stdout
    assert said.count("[A and C against B and D]") == 1


def test_a_lock_is_told_when_it_begins(cli):
    said = cli("play", "blink", *bots(*"AB"), "--variant", "freeze", "--renderer", "text", "--seed", 1).stdout
    locks = [line for line in said.splitlines() if " must wait: " in line]
    assert locks and all(line.endswith(" s)]") for line in locks)


@pytest.mark.slow
@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_output_that_cannot_be_written_is_one_error_and_a_failure():
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "playmat", "play", "blink", *bots("A", "B"), "--renderer", "text"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, timeout=60)
    said = [line for line in done.stderr.splitlines() if not line.startswith("Warning: plugin")]
    assert (done.returncode, said) == (1, ["Error: cannot write the output: No space left on device"])


def test_a_panel_is_written_whole_at_first_and_then_by_the_rows_that_change(cli):
    players = ("--player", "Ann:easy", "--player", "Bo:easy")
    said = cli(
        "play", "tally-sheet", "--plugin", samples.TALLY_SHEET, *players, "--renderer", "text", "--seed", 1
    ).stdout
    rows = [line.split(": ", 1)[1] for line in said.splitlines() if "tally sheet: " in line]
    assert rows[:2] == ["Logo | Ann writes | red pawn", "North | North, free"]
    assert [row.split()[2] for row in rows if row.startswith("North")] == ["North,", "Wrote"]
    assert "Secret" not in said
