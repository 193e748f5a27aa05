"""What a page cannot do to a running server."""

import contextlib
import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from playmat_web import limits
from web.mirror import set_up
from web.phones import eventually

pytestmark = pytest.mark.slow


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


def test_a_message_may_come_in_fragments_and_must_be_text(server):
    ann = server.open("paintbrush")
    phone = server.phone(ann.code)
    phone.socket.send(['{"type":"name",', "", '"name":"Zoë"}'])
    ann.until(lambda: ann.table["watchers"] == ["Zoë"])
    phone.socket.send(b'{"type":"name","name":"\xff"}', text=True)
    assert phone.last_word() == "malformed"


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
        home.send("open")
    assert f"Your address has {limits.TABLES_PER_ADDRESS} tables" in home.until(lambda: home.errors)[0]["text"]
    assert sum('"opened"' in frame for frame in home.frames) == limits.TABLES_PER_ADDRESS

    assert server.open("paintbrush", address="198.51.100.21").table


def test_a_flood_cannot_be_spread_over_several_pages(server):
    ann = server.open("paintbrush")
    phones = [server.phone(ann.code, address="198.51.100.30") for _ in range(30)]
    for phone in phones:
        for _ in range(limits.MESSAGES.burst - 20):
            phone.send("control", name="pause")
    eventually(lambda: any(phone.closed for phone in phones))
    assert all("your address" in error["text"] for phone in phones for error in phone.errors)
    ann.sit(0, "Ann")
