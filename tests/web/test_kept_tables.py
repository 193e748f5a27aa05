"""Only its host, or the limits on idle time and the number of tables, remove a table."""

import contextlib
import json
import os
import shutil
import time
from pathlib import Path

import psutil
import pytest

import playmat
from playmat_web.records import digest
from web.mirror import set_up

pytestmark = pytest.mark.slow

STROLL = Path(__file__).parent / "plugins/stroll.py"
SERVE = ("serve", "--port", 0, "--plugin", STROLL)
STRIDE = {"type": "attempt", "seat": 0, "action": "stride"}
CODE, TOKEN = "BCDFGH", "ann's token"

fills_the_disk = pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="only Linux can limit another process")


def file_of(home, code=CODE):
    return home / f"logs/tables/{code}.json"


def store_a_stroll(home, steps, code=CODE, **changes):
    """Stores Ann's table in format 1, with that many steps in its log. Returns the log."""
    contest = playmat.Contest(playmat.Setup("stroll", ["Ann"], plugins=[STROLL]))
    log = home / f"logs/{code}.jsonl"
    with contextlib.closing(playmat.Recorder(log)) as recorder:
        recorder.record(contest)
        for _ in range(steps):
            contest.apply(playmat.inputs.Attempt(0, "stride"))
    ann = {"key": digest(TOKEN), "name": "Ann", "place": 0, "opener": True}
    playing = set_up("stroll") | {"players": [["Ann", None]]}
    fields = {"code": code, "lane": "turns", "guests": [ann], "playing": playing, "log": str(log)}
    file_of(home).parent.mkdir(exist_ok=True)
    file_of(home, code).write_text(json.dumps(fields | changes))
    return log


def steps_seen(phone):
    return phone.until(lambda: phone.view.get("notes"))[0]


def limit_file_size(server, size):
    """To the server's workers the disk is full past that size, or with `None` has room again."""
    for worker in psutil.Process(server.process.pid).children():
        worker.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY if size is None else size, psutil.RLIM_INFINITY))


def test_a_long_log_holds_up_no_other_table(start, home):
    store_a_stroll(home, 2000)
    store_a_stroll(home, 1, "CCCCCC")
    (mud := home / "logs/mud").touch()  # With this, the long log would take 100 s.
    server = start(*SERVE)
    other = server.phone("CCCCCC", TOKEN)
    assert steps_seen(other) == "1 steps"
    ann = server.phone(CODE, TOKEN)
    ann.until(lambda: ann.opening)
    ann.send(**STRIDE, id=7)
    assert other.ask(STRIDE)["ok"] and not ann.view
    mud.unlink()
    assert ann.until(lambda: ann.replies.get(7))["ok"]
    assert steps_seen(ann) == "2001 steps"


@fills_the_disk
def test_the_log_catches_up_when_the_disk_has_room_again(start, home):
    log = store_a_stroll(home, 100)
    server = start(*SERVE)
    ann = server.phone(CODE, TOKEN)
    steps_seen(ann)
    limit_file_size(server, log.stat().st_size + 10)
    assert ann.ask(STRIDE)["ok"] and ann.ask(STRIDE)["ok"]
    assert "cannot save" in ann.notices["saving"] and "cannot write the log" in server.errors
    limit_file_size(server, None)
    ann.until(lambda: ann.notices["saving"] == "")
    server.kill()

    ann = start(*SERVE).phone(CODE, TOKEN)
    assert steps_seen(ann) == "102 steps" and not ann.notices


@fills_the_disk
@pytest.mark.parametrize("is_file_saved", [True, False])
def test_after_a_restart_on_a_full_disk_it_resumes_where_the_log_stops_and_says_so(start, home, is_file_saved):
    log = store_a_stroll(home, 100)
    server = start(*SERVE)
    ann = server.phone(CODE, TOKEN)
    assert steps_seen(ann) and ann.ask(STRIDE)["ok"]
    limit_file_size(server, log.stat().st_size + 10 if is_file_saved else 0)
    assert ann.ask(STRIDE)["ok"]
    server.kill()

    server = start(*SERVE)
    ann = server.phone(CODE, TOKEN)
    assert steps_seen(ann) == "101 steps" and "has gone back" in ann.notices["loss"]
    assert "was not saved to its end" in server.errors
    again = server.phone(CODE, TOKEN)
    assert steps_seen(again) and not again.notices


def test_a_second_server_leaves_the_tables_of_the_first_alone_and_can_take_them_over(start, home):
    store_a_stroll(home, 3)
    first = start(*SERVE)
    ann = first.phone(CODE, TOKEN)
    steps_seen(ann)
    second = start(*SERVE, "--idle", 1)
    assert second.phone().last_word() == "closed"  # So it has looked for what is idle.
    elsewhere = second.phone(CODE, TOKEN)
    assert elsewhere.last_word() == "unavailable" and "Another playmat server" in elsewhere.errors[0]["text"]
    assert file_of(home).exists() and ann.ask(STRIDE)["ok"]

    third = start(*SERVE)
    first.kill()
    assert steps_seen(third.phone(CODE, TOKEN)) == "4 steps"


def test_a_table_with_a_damaged_file_is_kept_and_goes_on_once_that_is_mended(start, home):
    ann = {"key": digest(TOKEN), "name": "Ann", "opener": True}
    faults = {
        "BBBBBB": ({"log": 1}, "log must be text, got 1"),
        "CCCCCC": ({"guests": [ann | {"place": 7}]}, "guests[0].place is 7"),
        "DDDDDD": ({"guests": [ann | {"place": "0"}]}, "guests[0].place must be a whole number"),
        "FFFFFF": ({"playing": {"game": "stroll"}}, "playing.players is missing"),
        "GGGGGG": ({"playmat_table": 99}, "format 99"),
        "HHHHHH": ({"lane": "sideways"}, "lane must be one of"),
        "JJJJJJ": ({"log": "gone.jsonl"}, "log of its game is missing"),
    }
    for code, (changes, _) in faults.items():
        store_a_stroll(home, 2, code, **changes)
    server = start(*SERVE)
    for code, (_, said) in faults.items():
        damaged = file_of(home, code).read_bytes()
        phone = server.phone(code, TOKEN)
        assert said in phone.until(lambda phone=phone: phone.stopped)["why"]
        phone.send("control", name="retry")
        phone.until(lambda phone=phone: phone.stopped["again"])
        assert file_of(home, code).read_bytes() == damaged and f"table {code} has stopped" in server.errors

        (home / f"logs/{code}.jsonl").unlink()
        store_a_stroll(home, 2, code)
        phone.send("control", name="retry")
        assert steps_seen(phone) == "2 steps"
    assert "Traceback" not in server.errors


def test_only_its_host_moves_a_stopped_table_on_or_closes_it(start, home):
    store_a_stroll(home, 2, log=1)
    log = store_a_stroll(home, 2, "CCCCCC")
    log.write_text(log.read_text().replace('"stride"', '"a secret"'))
    server = start(*SERVE)
    stranger, ann = server.phone(CODE), server.phone(CODE, TOKEN)
    assert stranger.until(lambda: stranger.stopped)["controls"] == []
    for name in ("retry", "menu", "quit"):
        assert stranger.refused("control", name=name)

    damaged = file_of(home).read_bytes()
    ann.send("control", name="menu")
    assert ann.until(lambda: ann.form)["game"]["value"] == "Stroll" and ann.table["you"]["name"] == "Ann"
    assert stranger.until(lambda: stranger.table) and not stranger.stopped
    assert file_of(home).with_suffix(".damaged").read_bytes() == damaged

    ann = server.phone("CCCCCC", TOKEN)
    assert "cannot be played back" in ann.until(lambda: ann.stopped)["why"]
    assert "a secret" in server.errors and "a secret" not in "".join(ann.frames)
    ann.send("control", name="quit")
    assert ann.last_word() == "closed" and not file_of(home, "CCCCCC").exists() and log.exists()


def test_the_link_from_the_console_moves_on_a_table_whose_guests_cannot_be_read(start, home):
    store_a_stroll(home, 2)
    file_of(home).write_text("")
    server = start(*SERVE)
    phone = server.phone(CODE, TOKEN)
    assert phone.until(lambda: phone.stopped)["controls"] == ["retry"]
    phone.send("host-key", key=server.read_host_key())
    phone.until(lambda: "menu" in phone.stopped["controls"])
    phone.send("control", name="menu")
    assert phone.until(lambda: phone.table)["is_host"] and phone.showing == "lobby"


def test_without_its_plugin_a_game_stops_but_its_table_goes_on_and_a_lobby_needs_only_its_own(start, home):
    store_a_stroll(home, 2)
    store_a_stroll(home, 2, "CCCCCC", lobby=set_up("paintbrush"))
    server = start("serve", "--port", 0)
    in_lobby = server.phone("CCCCCC", TOKEN)
    assert in_lobby.until(lambda: in_lobby.table)["title"] == "Paintbrush"

    ann = server.phone(CODE, TOKEN)
    assert "stroll" in ann.until(lambda: ann.stopped)["why"]
    ann.send("control", name="menu")
    assert ann.until(lambda: ann.form) and ann.table["you"]["name"] == "Ann"


def test_tables_open_in_a_folder_that_has_been_moved(start, home, tmp_path):
    store_a_stroll(tmp_path / "before", 5)
    shutil.move(tmp_path / "before/logs", home / "logs")
    assert steps_seen(start(*SERVE).phone(CODE, TOKEN)) == "5 steps"


def test_a_table_whose_page_has_only_just_left_does_not_give_way(start, home):
    log = store_a_stroll(home, 1)
    for path in (log, file_of(home)):
        os.utime(path, (time.time() - 3600,) * 2)
    server = start(*SERVE, "--max-tables", 1)
    with server.phone(CODE, TOKEN) as ann:
        steps_seen(ann)
    with pytest.raises(AssertionError):
        server.open("paintbrush")
    assert "The server has 1 table" in server.phones[-1].errors[0]["text"]
    assert file_of(home).exists()
