"""Tables in each format keep opening. `stored/` is only ever added to; format 1 is in `tests/product/released`."""

import json
import shutil
from pathlib import Path

import pytest

import playmat
from playmat_web import records
from web.virtual import CODE

STORED = Path(__file__).parent / "stored/format-2"


def opened(virtual, home, name):
    """Ann's and Bob's pages, and what was noted when the table was stored."""
    table = virtual("blink")
    shutil.copytree(STORED / name / "logs", home / "logs", dirs_exist_ok=True)
    table.restart()
    expected = json.loads((STORED / name / "expected.json").read_text())
    return table, [table.phone(token) for token in expected["tokens"]], expected


def check_all_is_there(ann, bob):
    assert [phone.table["you"]["name"] for phone in (ann, bob)] == ["Ann", "Bob"] and ann.table["is_host"]
    assert bob.view["caption"] == "Games won: Ann 0, Bob 1"
    assert "Stars go on anything" in json.dumps(bob.view["briefing"])


def test_a_game_in_format_2_goes_on(virtual, home):
    table, (ann, bob), expected = opened(virtual, home, "playing")
    table.run_until(lambda: ann.view.get("carries"))
    check_all_is_there(ann, bob)
    assert sorted(ann.hand().values()) == expected["hand"]


@pytest.mark.slow
def test_a_lobby_in_format_2_starts_with_its_rules_and_scores(virtual, home):
    _, (ann, bob), _ = opened(virtual, home, "lobby")
    ann.send("start")
    check_all_is_there(ann, bob)


def test_scores_read_back_though_a_rule_gave_them_loose_types():
    game = playmat.GameRecord(("Ann", "Bob"), 1, playmat.Result([True], "higher"), 0, 0, title=3)
    scores = records.Scores.of(playmat.Host(playmat.Setup("blink", ["Ann", "Bob"], earlier=[game])))
    text = records.to_text(records.Record(CODE, scores=scores))
    (read,) = records.from_text(text.encode()).scores.games
    assert (read.result.winners, read.title) == ((1,), "3")


def with_one_value_changed(value, wrong):
    yield wrong
    if isinstance(value, dict):
        for key, item in value.items():
            yield from (value | {key: changed} for changed in with_one_value_changed(item, wrong))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            for changed in with_one_value_changed(item, wrong):
                yield [*value[:index], changed, *value[index + 1 :]]


@pytest.mark.parametrize("wrong", [None, True, -1, 10**30, 0.5, "\0", [], [[7]], {}], ids=repr)
def test_a_wrong_value_anywhere_is_refused_or_harmless_and_what_remains_is_sound(wrong):
    fields = json.loads((STORED / f"playing/logs/tables/{CODE}.json").read_text())
    refusals = 0
    for changed in with_one_value_changed(fields, wrong):
        try:
            record = records.from_text(json.dumps(changed).encode())
        except records.Unreadable as error:
            refusals += 1
            record = error.remains
        if record:
            records.from_text(records.to_text(record).encode())
    assert refusals >= 20
