"""Seats and tokens, over real sockets."""

import time

import pytest

from web.mirror import BUZZ, set_up
from web.phones import eventually

pytestmark = pytest.mark.slow


def test_a_seat_survives_a_sleeping_phone_and_a_change_of_network(server):
    ann, bob = server.seated("buzzer")
    bob.lag = None
    ann.until(lambda: ann.view["banner"] == "Waiting for Bob")
    assert bob.last_word() is None
    bob = server.phone(ann.code.lower(), bob.token, address="198.51.100.7")
    bob.until(lambda: bob.view.get("presses"))
    assert bob.ask(BUZZ | {"seat": 1})["ok"]
    assert ann.pongs >= 4


def test_a_player_gets_in_while_the_old_socket_looks_open_and_both_tabs_keep_up(server):
    ann, bob = server.racing()
    seen, tab = len(ann.frames), server.phone(ann.code, bob.token)
    assert tab.ask(BUZZ | {"seat": 1})["ok"]
    assert bob.ask(BUZZ | {"seat": 1})["ok"]
    for phone in (bob, tab):
        phone.until(lambda phone=phone: phone.view["notes"] == ["buzzed: 1 1"])
    for _ in range(3):
        newest = server.phone(ann.code, bob.token)
        newest.until(lambda newest=newest: newest.view)
    assert bob.last_word() == "replaced"
    assert tab.ask(BUZZ | {"seat": 1})["ok"]
    assert not any("Waiting for Bob" in frame for frame in ann.frames[seen:])


def test_leaving_a_seat_revokes_its_token_and_no_token_reaches_another_socket(server):
    ann, bob = server.seated("paintbrush")
    tokens = [bob.token]
    bob.send("stand")
    tokens.append(bob.until(lambda: bob.token not in tokens and bob.token))
    thief = server.phone(ann.code, tokens[0])
    thief.until(lambda: thief.view)
    assert thief.table["you"] == {"name": None, "place": None, "opener": False}
    assert min(map(len, tokens)) >= 32
    stored = "".join(path.read_text() for path in (server.home / "logs").rglob("*.json*"))
    for owner, own in ((ann, [ann.token]), (bob, tokens)):
        others = "".join(frame for phone in (ann, bob, thief) if phone is not owner for frame in phone.frames)
        assert not any(token in others + stored for token in own)


def test_a_token_is_good_at_its_own_table_alone(server):
    first, second = server.open("paintbrush"), server.open("paintbrush")
    guest = server.phone(second.code, first.token)
    assert not guest.until(lambda: guest.table)["you"]["opener"]


def test_the_server_measures_each_link_and_holds_the_quicker_seat_back(server):
    ann, bob = server.racing()
    slow = server.phone(ann.code, bob.token, lag=0.3)
    slow.until(lambda: slow.pongs >= 2)

    def is_held():
        sent = time.monotonic()
        assert not ann.ask({"type": "attempt", "seat": 0, "action": "dither"})["ok"]
        return time.monotonic() - sent > 0.1

    eventually(lambda: is_held() and is_held(), every=0.5)


def test_a_table_keeps_its_pages_when_its_game_changes(server):
    ann = server.open("buzzer")
    bob = server.phone(ann.code)
    bob.sit(1, "Bob")
    ann.send("form-set", row="game", value="Paintbrush")
    ann.until(lambda: ann.form and ann.form["game"]["value"] == "Paintbrush")
    bob.until(lambda: (bob.showing, bob.table["title"]) == ("lobby", "Paintbrush"))
    assert bob.table["you"]["place"] == 1 and bob.welcome["link"] == server.url + ann.code
    ann.control("quit")
    assert bob.last_word() == "closed"
    assert server.phone(ann.code, bob.token, address="198.51.100.8").last_word() == "no-table"


def test_the_home_page_starts_from_the_last_set_up_and_can_name_no_file(server, plugin, tmp_path):
    trap = plugin("trap", f"open({str(tmp_path / 'sprung')!r}, 'w')")
    known = set_up("crazy-eights", (None, "easy", None))

    def opened_with(remembered):
        home = server.phone(remember=remembered)
        home.send("open")
        opened = home.until(lambda: home.opened)
        host = server.phone(opened["code"], opened["token"])
        host.until(lambda: host.form and host.table)
        return host

    for remembered in ({"game": trap}, known | {"game": trap}, known | {"players": 7}, known | {"options": [1]}):
        assert opened_with(remembered).form["game"]["value"] == "Blink"
    host = opened_with(known | {"plugins": [trap], "variants": [trap], "seed": 1})
    assert [place["bot"] for place in host.table["places"]] == [None, "easy", None]
    for row in ("file", "game", "plugins"):
        host.send("form-set", row=row, value=trap)
    for row in ("open", "save", "resume", "start"):
        host.send("form-press", row=row)
    host.sit(0, "Ann")
    assert host.lobby["remember"]["game"] == "crazy-eights" and host.lobby["remember"]["variants"] == []
    assert not (tmp_path / "sprung").exists()
    assert not any(".py" in frame for frame in host.frames)


def test_is_it_fair_is_worked_out_for_one_page_at_a_time(server):
    def advice(page):
        return (page.form or {}).get("advice.fairness", {}).get("label", "")

    first, second = server.open("blink"), server.open("blink")
    first.send("form-press", row="adviser.fairness")
    first.until(lambda: advice(first))
    time.sleep(0.5)  # For its thread to take its turn.
    second.send("form-press", row="adviser.fairness")
    second.until(lambda: "another check" in advice(second))
    first.control("quit")
    second.until(lambda: "another check" not in advice(second))
    assert "failed" not in advice(second)
