"""What a page, or another site, cannot do to the server."""

import contextlib
import json
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from playmat_web import limits
from playmat_web.net.rates import Clients, client_of
from playmat_web.protocol import Denied
from web.mirror import set_up
from web.phones import eventually


def test_pages_come_with_a_strict_policy_and_only_from_their_folder(server):
    assert server.get("/healthz")[::2] == (200, "ok\n")
    status, headers, body = server.get("/")
    assert status == 200 and server.get("/BCDFGH")[2] == body
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert server.get("/", **{"If-None-Match": headers["etag"]})[0] == 304
    assert server.get("/main.js")[1]["content-type"].startswith("text/javascript")
    for path in ("/../cli.py", "/%2e%2e/cli.py", "/cli.py", "/logs/tables", "/%00.js"):
        assert server.get(path)[0] == 404


@pytest.mark.parametrize(("host", "status"), [("localhost:1", 200), ("[::1]", 200), ("evil.test", 421), ("[", 421)])
def test_it_answers_only_to_its_own_names(server, host, status):
    assert server.get("/", Host=host)[0] == status


@pytest.mark.parametrize(
    ("host", "origin", "is_let_in"),
    [
        ("127.0.0.1", "http://127.0.0.1:{}", True),
        ("127.0.0.1", "http://evil.test", False),
        ("127.0.0.1", "http://127.0.0.1:1", False),
        ("127.0.0.1", "null", False),
        ("evil.test", "http://evil.test:{}", False),
    ],
)
def test_another_site_cannot_open_a_socket(server, host, origin, is_let_in):
    expected = contextlib.nullcontext() if is_let_in else pytest.raises(InvalidStatus, match="403")
    with socket.create_connection(("127.0.0.1", server.port)) as link, expected:  # noqa: SIM117
        with connect(f"ws://{host}:{server.port}/ws", sock=link, origin=origin.format(server.port)):
            pass


def test_a_bad_page_costs_only_itself(server):
    ann, _ = server.seated("paintbrush")
    bad = ["", "{", "[]", "null", '{"type":[]}', '{"type":"sit","place":true}', "[" * 5000, b"\xff", '{"type":"hello"}']
    bad += [
        '{"type":"pong","n":' + "9" * 9000 + "}",
        '{"type":"press","id":1,"seat":0,"template":"","targets":{"a":1}}',
    ]
    for frame in bad:
        phone = server.phone(ann.code)
        phone.socket.send(frame)
        assert phone.last_word() == "malformed", frame
    rude = server.phone(ann.code, hello=False)
    rude.send("start")
    assert rude.last_word() == "malformed"

    wordy = server.phone(ann.code)
    wordy.send("name", name="x" * limits.MESSAGE_BYTES)
    assert wordy.last_word() is None

    flood = server.phone(ann.code)
    for _ in range(300):
        flood.send("control", name="pause")
    assert flood.last_word() in ("too-fast", None)  # A socket that is closed in mid-flood may lose the last words.

    pinger = server.phone(ann.code)
    with contextlib.suppress(ConnectionClosed):
        for number in range(20_000):
            pinger.socket.ping(f"{number:100}")
    assert pinger.last_word() is None

    brush = ann.view["waiting"]
    assert ann.ask(ann.attempt_with(brush, ann.view["carries"][brush]["hints"][0]))["ok"]


def test_a_page_that_stops_reading_is_dropped_though_it_goes_on_sending(server):
    ann = server.open("paintbrush")
    with connect(f"ws{server.url[4:]}ws/{ann.code}", proxy=None, max_queue=1, close_timeout=0) as deaf:

        def is_dropped():
            with contextlib.suppress(ConnectionClosed):
                deaf.send(json.dumps({"type": "pong", "n": 1}))
            return not ann.table["watchers"]

        deaf.send(json.dumps({"type": "hello"}))
        deaf.send(json.dumps({"type": "name", "name": "Deaf"}))
        ann.until(lambda: ann.table["watchers"] == ["Deaf"])
        eventually(is_dropped, every=0.5)
    ann.sit(0, "Ann")


def test_guessing_at_codes_is_cut_short_but_a_token_still_works(server):
    ann, guesser = server.open("paintbrush"), {"address": "2001:db8::1"}
    for _ in range(limits.WRONG_CODES.burst):
        assert server.phone("AAAAAA", **guesser).last_word() == "no-table"

    def right_code_is_turned_away():
        """A guess comes back every few seconds, so it may take more than one try."""
        if server.phone("AAAAAA", **guesser).last_word() == "guesses":
            lucky = server.phone(ann.code, address="2001:db8::2")
            eventually(lambda: lucky.errors or lucky.welcome)
            return not lucky.welcome and lucky.last_word() == "guesses"
        return False

    eventually(right_code_is_turned_away)
    for phone in (server.phone(ann.code, ann.token, **guesser), server.phone(ann.code, address="2001:db9::1")):
        phone.until(lambda phone=phone: phone.table)


def test_one_address_has_only_so_many_tables(server):
    greedy = {"address": "198.51.100.20"}
    home = server.phone(remember=set_up("paintbrush"), **greedy)
    for _ in range(limits.TABLES_PER_ADDRESS + 1):
        home.send("form-press", row="start")
    assert f"Your address has {limits.TABLES_PER_ADDRESS} tables" in home.until(lambda: home.errors)[0]["text"]
    assert sum('"opened"' in frame for frame in home.frames) == limits.TABLES_PER_ADDRESS

    assert server.open("paintbrush", address="198.51.100.21").table


def test_what_an_address_may_do_is_counted_over_all_its_connections(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)
    clients = Clients()
    for _ in range(limits.CONNECTIONS_PER_ADDRESS):
        clients.enter("198.51.100.1")
    with pytest.raises(Denied, match="connections already"):
        clients.enter("198.51.100.1")
    with pytest.raises(Denied, match="Too much is coming"):
        for _ in range(limits.ARRIVALS.burst):
            clients.exit("198.51.100.1")
            clients.enter("198.51.100.1")
    with pytest.raises(Denied, match="server is full"):
        for _ in range(limits.CONNECTIONS):
            clients.enter(client_of("::ffff:127.0.0.1"))


def test_a_flood_cannot_be_spread_over_several_pages(server):
    ann = server.open("paintbrush")
    phones = [server.phone(ann.code, address="198.51.100.30") for _ in range(30)]
    for phone in phones:
        for _ in range(limits.MESSAGES.burst - 20):
            phone.send("control", name="pause")
    eventually(lambda: any(phone.closed for phone in phones))
    assert all("your address" in error["text"] for phone in phones for error in phone.errors)
    ann.sit(0, "Ann")


_VALUES = {
    "place": st.integers(-1, 2),
    "seat": st.integers(-1, 2),
    "id": st.integers(),
    "name": st.sampled_from(["Ann", "", "menu", "close-menu", "ready", "pause", "undo", "allow", "concede", "replay"]),
    "bot": st.sampled_from(["random", "nobody"]),
    "row": st.sampled_from(["start", "count", "game", "player.1.bot", "variant.tournament"]),
    "value": st.sampled_from(["on", "3", "Paintbrush", "easy bot"]),
    "action": st.sampled_from(["buzz", "… 9", ""]),
    "pile": st.none() | st.text(max_size=2),
}
_KINDS = ["name name", "sit place name", "stand", "free place", "bot place bot", "start", "control name"]
_KINDS += [
    "form-set row value",
    "form-press row",
    "attempt id seat action",
    "preview id seat action",
    "favour seat pile",
]
_MESSAGES = st.sampled_from([kind.split() for kind in _KINDS]).flatmap(
    lambda words: st.fixed_dictionaries({"type": st.just(words[0])} | {key: _VALUES[key] for key in words[1:]})
)


@given(st.lists(st.tuples(st.sampled_from([0, 0, 1, 2]), _MESSAGES), min_size=15, max_size=40))
def test_no_order_of_messages_breaks_a_table_or_leaves_a_play_unanswered(virtual, script):
    table = virtual("buzzer")
    phones = [*table.seated(), table.phone()]
    table.run(3000)
    phones[0].control("pause")
    for sender, message in script:
        phones[sender].replies.clear()
        phones[sender].send(**message)
        table.run(100)
        assert "id" not in message or message["id"] in phones[sender].replies
        places = [phone.table["you"]["place"] for phone in phones if phone.table["you"]["place"] is not None]
        assert len(places) == len(set(places))
    table.restart()
    assert table.phone(phones[0].token or table.opener_token).table["places"][0]["name"]
