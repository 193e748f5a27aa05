"""What goes wrong at one table, or with the whole server, loses no other match."""

import sys

import psutil
import pytest

from web.mirror import BUZZ
from web.phones import eventually

pytestmark = pytest.mark.slow


def fault(kind):
    return {"type": "attempt", "id": 99, "seat": 0, "action": f"fault {kind}"}


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_rule_that_raises_is_reported_and_play_goes_on(server):
    (ann,) = server.racing(None)
    assert not ann.ask(fault("raise"))["ok"]
    assert any("the rule is broken" in frame for frame in ann.frames)
    assert ann.ask(BUZZ | {"seat": 0})["ok"]


def rejoined(server, phone):
    """The same guest's page, after the server has closed its socket."""
    assert phone.last_word() is None
    return server.phone(phone.code, phone.token)


@pytest.mark.parametrize(
    ("kind", "said"), [("loop", "does not return"), ("sleep", "busy for 12 seconds"), ("exit", "died 3 times")]
)
def test_a_rule_that_hangs_or_crashes_stops_only_its_own_table_which_can_go_on(server, kind, said):
    (unlucky,), (other,) = server.seated("buzzer", None), server.racing(None)
    assert other.ask(BUZZ | {"seat": 0})["ok"]
    unlucky.until(lambda: unlucky.view["presses"])
    assert unlucky.ask(BUZZ | {"seat": 0})["ok"]
    for _ in range(3 if kind == "exit" else 1):
        unlucky.until(lambda phone=unlucky: phone.view.get("presses"))
        unlucky.send(**fault(kind))
        assert server.get("/healthz")[0] == 200
        if kind != "loop":
            unlucky = rejoined(server, unlucky)
    assert said in unlucky.until(lambda: unlucky.stopped)["why"]
    assert any(unlucky.code in line and said in line for line in server.errors.splitlines())

    if kind != "loop":
        other = rejoined(server, other)
    unlucky.send("control", name="retry")
    for phone in (other, unlucky):
        phone.until(lambda phone=phone: not phone.stopped and phone.view.get("presses"))
        assert phone.ask(BUZZ | {"seat": 0})["ok"]
        assert phone.view["notes"] == ["buzzed: 0 0"]


def test_killing_a_worker_while_a_bot_thinks_loses_nothing_and_blames_nobody(server):
    watcher = server.open("buzzer", "brooding")
    watcher.send("start")
    sign = server.home / "logs/brooding"
    psutil.Process(int(eventually(lambda: sign.exists() and sign.read_text()))).kill()
    assert watcher.last_word() is None
    sign.unlink()
    watcher = server.phone(watcher.code, watcher.token)
    eventually(sign.exists)
    sign.unlink()
    assert watcher.until(lambda: watcher.view) and not (watcher.errors or watcher.stopped)
    assert f"died while busy with table {watcher.code}; its tables are kept" in server.errors
    watcher.send("control", name="quit")
    assert watcher.last_word() == "closed"


def test_a_race_does_not_wait_for_a_bot_at_another_table(server):
    (racer,) = server.racing(None)
    watcher = server.open("buzzer", "brooding")
    watcher.send("start")
    sign = server.home / "logs/brooding"
    eventually(sign.exists)
    assert racer.ask(BUZZ | {"seat": 0})["ok"]
    watcher.send("control", name="quit")
    assert not watcher.closed
    sign.unlink()
    assert watcher.last_word() == "closed"


def test_after_kill_9_every_table_goes_on(start, examples):
    arguments = ("serve", "--plugin", examples / "crazy_eights.py", "--port")
    server = start(*arguments, 0)
    ann, _ = server.seated("crazy-eights")
    moves = [ann.attempt_with(card, "pile") for card in ann.view["carries"]] + list(
        map(ann.attempt_with, ann.view["presses"])
    )
    assert any(ann.ask(move)["ok"] for move in moves)
    waiting = server.open("paintbrush")
    waiting.sit(1, "Cy")
    workers = psutil.Process(server.process.pid).children(recursive=True)
    server.kill()
    eventually(lambda: all(map(has_ended, workers)))
    (server.home / "logs/tables/ZZZZZZ.json").write_text('{"guests": [7')

    server = start(*arguments, 0)
    ann_again = server.phone(ann.code, ann.token)
    assert ann_again.until(lambda: ann_again.view)["stage"] == "running"
    assert ann_again.faces().keys() == ann.faces().keys() and ann_again.view["turn"] == ann.view["turn"]
    cy = server.phone(waiting.code, waiting.token)
    assert cy.until(lambda: cy.table)["you"] == {"name": "Cy", "place": 1, "opener": True}
    assert "cannot read the table in" in server.errors

    log = next((server.home / "logs").glob(f"*{ann.code}.jsonl"))
    assert server.stop() == (1 if sys.platform == "win32" else 143) and "Traceback" not in server.errors
    kept = log.read_bytes()
    server = start("serve", "--port", 0)
    ann = server.phone(ann.code, ann.token)
    assert "console says why" in ann.until(lambda: ann.stopped)["why"]
    assert "add --plugin crazy_eights.py" in server.errors and log.read_bytes() == kept


def test_tables_are_limited_and_idle_ones_go_away(start):
    server = start("serve", "--port", 0, "--max-tables", 1)
    ann = server.open("paintbrush")
    assert "The server has 1 table" in server.phone().refused("open")
    server.stop()

    server = start("serve", "--port", 0, "--idle", 1)
    eventually(lambda: not list((server.home / "logs/tables").iterdir()))
    assert server.phone(ann.code, ann.token).last_word() == "no-table"
    assert server.phone().last_word() == "closed"
