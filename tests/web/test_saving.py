"""What a table's files keep, on virtual time."""

import contextlib
import json

import pytest

from playmat_web import lanes
from playmat_web.tables.lane import Lane
from playmat_web.tables.stopped import StoppedTable
from web.mirror import BUZZ, Mirror
from web.virtual import CODE


def restarted(table, phones):
    """The same guests' pages, at a table that has been taken up from its files."""
    table.restart()
    return [table.phone(phone.token or table.opener_token) for phone in phones]


def win(table, phones, winner):
    table.run_until(lambda: phones[winner].view["presses"])
    for _ in range(5):
        assert phones[winner].ask(BUZZ | {"seat": winner})["ok"]


def start_from_the_form(host):
    host.send("start")
    assert host.showing == "ready"


@pytest.mark.slow
@pytest.mark.parametrize("restarts", [True, False])
def test_games_won_outlast_the_start_screen_and_the_ready_screen(virtual, restarts):
    table = virtual("buzzer")
    phones = table.seated()
    win(table, phones, 0)
    phones[0].control("again")
    win(table, phones, 1)
    for step in (lambda host: host.control("menu"), start_from_the_form) * 2:
        step(phones[0])
        if restarts:
            phones = restarted(table, phones)
    for phone in phones:
        phone.control("ready")
    assert phones[1].view["caption"] == "Games won: Ann 1, Bob 1"


def test_a_lobby_in_format_1_finds_its_scores_in_the_last_log(virtual):
    table = virtual("buzzer")
    phones = table.seated()
    win(table, phones, 1)
    path = table.config.log_folder / f"tables/{CODE}.json"
    fields = json.loads(path.read_text())
    old = {key: fields[key] for key in ("code", "lane", "guests", "playing", "log")}
    path.write_text(json.dumps(old | {"lobby": fields["playing"]}))
    ann, bob = restarted(table, phones)
    start_from_the_form(ann)
    assert bob.view["caption"] == "Games won: Ann 0, Bob 1"


@contextlib.contextmanager
def full_disk():
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_table_with_no_page_stays_in_memory_until_the_disk_has_all_of_it(virtual):
    table = virtual("buzzer", None)
    table.seated()
    table.served.close()
    news = []

    def run(until):
        while (due := lane.next_due()) and due[0] <= until:
            lane.wake(CODE, due[0])

    with contextlib.closing(Lane(lanes.RACES, table.config, news.append, [])) as lane:
        lane.handle(("join", CODE, 0, table.opener_token, False, 0), 0)
        run(10_000)
        with full_disk():
            lane.handle(("message", CODE, 0, BUZZ | {"id": 1, "seat": 0}), 10_000)
            lane.handle(("leave", CODE, 0), 10_000)
            run(100_000)
        assert news[-1][0] != "moved"
        run(200_000)
        assert news[-1][0] == "moved"

        news.clear()
        lane.handle(("join", CODE, 1, table.opener_token, False, 0), 200_000)
        run(201_000)
    ann = Mirror()
    for _, _, texts in news:
        for text in texts:
            ann.take(json.loads(text))
    assert ann.view["notes"] == ["buzzed: 0"] and not ann.notices


def test_a_player_can_move_a_stopped_table_on_once_its_host_has_been_away(virtual):
    table = virtual("buzzer")
    phones = table.seated()
    win(table, phones, 1)
    table.served = StoppedTable(CODE, "It broke.", table.config, lanes.RACES, again=False)
    bob, stranger = table.phone(phones[1].token), table.phone()
    table.run(19_000)
    assert bob.stopped["controls"] == ["retry"] and bob.refused("control", name="menu")
    table.run(1_000)
    assert bob.stopped["controls"] == ["retry", "menu"] and stranger.stopped["controls"] == []
    bob.control("menu")
    (bob,) = restarted(table, phones[1:])
    assert bob.showing == "lobby" and bob.table["is_host"]
    start_from_the_form(bob)
    assert bob.view["caption"] == "Games won: Ann 0, Bob 1"


def test_the_console_says_why_a_bot_has_halted_a_game(virtual, caplog):
    table = virtual("buzzer", None, "clumsy")
    (ann,) = table.seated()
    table.run_until(lambda: "again" in ann.controls)
    assert f"the game at table {CODE} cannot go on" in caplog.text and "tripped" in caplog.text
