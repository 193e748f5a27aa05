"""Nobody is stuck, and nobody is left guessing: stand-ins, seats that change hands, and what is awaited."""

import json

import pytest

from web.mirror import BUZZ

AWAY_MS = 20_000


def allow(host):
    (request,) = host.table["requests"]
    host.send("settle", request=request["number"], allow=True)


def stand_in(table, host, player):
    host.leave()
    table.run(AWAY_MS)
    player.send("stand-in")
    assert player.table["is_host"]


def has_seen(phone, hand):
    return any(name in frame for frame in phone.frames for name in hand.values())


def test_a_player_stands_in_after_20_seconds_and_the_host_gets_the_role_back(virtual):
    table = virtual("paintbrush", None, None, None)
    ann, bob, cy = table.seated()
    bob.control("concede")
    assert bob.view["prompt"] == "Waiting for Ann to start the next game"
    ann.leave()
    table.run(AWAY_MS - 1)
    assert bob.view["prompt"] == "Waiting for Ann, who is away, to start the next game"
    assert not bob.table["can_stand_in"] and "20 seconds" in bob.refused("stand-in")
    table.run(1)
    assert bob.table["can_stand_in"] and cy.table["can_stand_in"]
    bob.send("stand-in")
    assert cy.news[-1] == "Bob is standing in for Ann." and not cy.table["can_stand_in"]
    assert {"again", "menu"} <= set(bob.controls) and "quit" not in bob.controls
    ann = table.phone(table.opener_token)
    assert cy.news[-1] == "Ann is back, and is the host again."
    assert ann.table["is_host"] and "again" not in bob.controls


@pytest.mark.slow
def test_a_stand_in_runs_the_lobby_and_can_be_stood_in_for(virtual):
    table = virtual("paintbrush", None, None, None)
    ann, bob, cy = table.seated()
    ann.control("concede")
    stand_in(table, ann, bob)
    bob.control("menu")
    table.restart()
    bob, cy = table.phone(bob.token), table.phone(cy.token)
    bob.send("form-set", row="game", value="Blink")
    assert "only the seat of somebody who is away" in bob.refused("free", place=2)
    bob.send("free", place=0)
    assert cy.news[-1] == "Bob took Ann out of the game."
    stand_in(table, bob, cy)
    cy.send("start")
    assert (cy.showing, cy.table["title"]) == ("ready", "Blink")


@pytest.mark.slow
def test_a_stand_in_gives_away_only_the_seats_of_those_who_are_absent(virtual):
    table = virtual("crazy-eights", None, None, None, "random")
    ann, bob, cy = table.seated()
    stand_in(table, ann, bob)
    for kind, place in (("free", 2), ("bot", 2), ("free", 3)):
        assert "only the seat of somebody who is away" in bob.refused(kind, place=place)
    bob.send("bot", place=0)
    assert cy.news[-1] == "Bob gave Ann's seat to a bot."
    ann = table.phone(table.opener_token)
    assert ann.table["is_host"] and ann.table["notice"] == "Bob gave your seat to a bot."
    ann.send("sit")
    assert ann.hand() and ann.view["seats"] == [0]


def test_a_lost_token_is_replaced_with_the_hosts_approval_and_the_old_one_is_revoked(virtual):
    table = virtual("crazy-eights")
    ann, bob = table.seated()
    hand = bob.hand()
    bob.leave()
    new = table.phone()
    new.send("sit", name="bob")
    assert new.table["notice"] == "Waiting for Ann to give you the seat." and not has_seen(new, hand)
    assert ann.table["requests"][0]["text"] == "Somebody who says they are Bob wants that seat back."
    ann.send("settle", request=ann.table["requests"][0]["number"], allow=False)
    assert new.table["notice"] == "Ann did not give you that seat." and not has_seen(new, hand)
    new.send("sit", name="Bob")
    allow(ann)
    assert new.hand() == hand
    old = table.phone(bob.token)
    assert old.token != bob.token and "no seat here any more" in old.table["notice"] and not has_seen(old, hand)


def test_a_request_falls_when_the_seats_owner_returns(virtual):
    table = virtual("crazy-eights")
    ann, bob = table.seated()
    bob.leave()
    stranger = table.phone()
    stranger.send("sit", name="Bob")
    number = ann.table["requests"][0]["number"]
    bob = table.phone(bob.token)
    ann.send("settle", request=number, allow=True)
    assert ann.table["requests"] == [] and bob.hand() and not has_seen(stranger, bob.hand())


@pytest.mark.parametrize("restarts", [False, True])
def test_somebody_who_only_knows_the_code_cannot_see_a_hand(virtual, restarts):
    table = virtual("crazy-eights", None, None, None, "random")
    ann, bob, cy = table.seated()
    hands = ann.hand() | bob.hand() | cy.hand()
    ann.send("free", place=2)
    for phone in (ann, bob, cy):
        phone.leave()
    if restarts:
        table.restart()
    strangers = [table.phone(), table.phone()]
    for _ in range(2):
        table.run(2 * AWAY_MS)
        for stranger, place in ((stranger, place) for stranger in strangers for place in (None, 0, 1, 2, 3)):
            for name in ("Ann", "Bob", "Cy", f"Eve {stranger.page.number}"):
                stranger.send("sit", place=place, name=name)
                stranger.send("stand-in")
                for helper in strangers:
                    helper.send("settle", request=1, allow=True)
                    helper.send("free", place=place or 0)
            stranger.send("bot", place=place)
            stranger.control("menu")
    for stranger in strangers:
        assert not has_seen(stranger, hands) and stranger.view["seats"] == [] and not stranger.table["is_host"]
        assert stranger.table["requests"] == [] and "link in its console" in stranger.table["notice"]


def test_somebody_who_sat_down_after_the_host_left_cannot_stand_in(virtual):
    table = virtual("crazy-eights")
    ann = table.phone(table.opener_token)
    ann.send("sit", name="Ann")
    ann.leave()
    eve = table.phone()
    eve.send("sit", name="Eve")
    table.restart()
    eve = table.phone(eve.token)
    table.run(AWAY_MS)
    assert "had a seat before Ann left" in eve.refused("stand-in")


def test_a_stand_in_cannot_shut_the_host_out(virtual):
    table = virtual("paintbrush")
    ann, bob = table.seated()
    stand_in(table, ann, bob)
    other = table.phone()
    other.send("sit", name="Ann")
    allow(bob)
    assert other.table["you"] == {"name": "Ann", "place": 0, "opener": False}
    assert table.phone(table.opener_token).table["is_host"] and not bob.table["is_host"]


@pytest.mark.slow
def test_whoever_takes_over_plays_under_their_own_name_and_without_the_others_hints(virtual):
    table = virtual("blink", variants=["hints"], options={"hints": {"seats": [1]}})
    ann, bob = table.seated()
    table.run(4000)
    assert all(carry["hints"] is not None for carry in bob.view["carries"].values())
    bob.leave()
    cy = table.phone()
    cy.send("sit", place=1, name="Cy")
    allow(ann)
    assert ann.news[-1] == "Ann gave Bob's seat to Cy."
    assert table.phone(bob.token).table["notice"] == "Ann gave your seat to Cy."
    table.restart()
    ann, cy = table.phone(table.opener_token), table.phone(cy.token)
    table.run(4000)
    assert cy.view["carries"] and all(carry["hints"] is None for carry in cy.view["carries"].values())
    ann.control("concede")
    assert "Cy" in ann.view["banner"] and [player["name"] for player in ann.view["players"]] == ["Ann", "Cy"]
    ann.control("again")
    assert cy.showing == "lobby" and cy.form["options.hints.seats.1"]["value"] == "off"


def test_play_again_after_a_takeover_is_logged_under_the_new_name(virtual):
    table = virtual("paintbrush")
    ann, bob = table.seated()
    bob.send("stand")
    cy = table.phone()
    cy.send("sit", name="Cy")
    allow(ann)
    ann.control("concede")
    ann.control("again")
    assert [player.name for player in table.served.table.setup.players] == ["Ann", "Cy"] and "ready" in cy.controls


def test_only_the_player_to_move_is_told_to_act_and_the_others_for_whom_they_wait(virtual):
    table = virtual("paintbrush")
    ann, bob = table.seated()
    watcher = table.phone()
    assert ann.view["prompt"].startswith("Ann: ")
    assert bob.view["prompt"] == watcher.view["prompt"] == "Waiting for Ann to play"
    ann.leave()
    assert bob.view["prompt"] == "Waiting for Ann, who is away"
    table.phone(table.opener_token).send("stand")
    assert bob.view["prompt"] == "Waiting for a person or a bot to take Ann's empty seat"


def test_any_player_pauses_or_concedes_a_race(virtual):
    table = virtual("buzzer")
    ann, bob = table.seated()
    table.run(3000)
    bob.control("pause")
    assert (ann.news[-1], ann.view["prompt"]) == ("Bob has paused the game.", "Any player can resume")
    bob.control("resume")
    assert ann.news[-1] == ""
    table.run(3000)
    assert bob.ask(BUZZ | {"seat": 1})["ok"]
    bob.control("concede")
    assert ann.view["winners"] == [0]


def test_one_of_three_leaves_the_seat_to_a_bot_and_the_race_goes_on(virtual):
    table = virtual("blink", None, None, None)
    ann, bob, cy = table.seated()
    table.run(4000)
    assert "Only Ann" in cy.refused("bot", place=1)
    cy.send("bot", place=2)
    cy.leave()
    assert bob.news[-1] == "Cy has left the seat to a bot."
    assert ann.view["awaited"]["what"] == "play" and ann.view["players"][2] == {"name": "Cy", "bot": "normal"}


def test_a_page_knows_that_a_new_game_would_end_a_league(virtual):
    table = virtual("buzzer", None, None, None, variants=["league"])
    ann, bob, _ = table.seated()
    assert ann.table["unfinished"] == "the whole series (League)"
    assert (ann.view["prompt"], bob.view["prompt"]) == (
        "You start the next game",
        "Waiting for Ann to start the next game",
    )


def test_a_start_screen_stored_by_the_release_opens_at_the_game_that_was_behind_it(virtual):
    table = virtual("crazy-eights")
    ann, _ = table.seated()
    hand = ann.hand()
    ann.control("pause")
    table.served.close()
    (path,) = (table.config.log_folder / "tables").glob("*.json")
    stored = json.loads(path.read_text())
    released = {key: stored[key] for key in ("code", "lobby", "playing", "log", "is_paused")}
    guests = [{key: guest[key] for key in ("key", "name", "place", "opener")} for guest in stored["guests"]]
    path.write_text(json.dumps(released | {"lane": "forms", "in_menu": True, "guests": guests}))
    table.restart()
    back = table.phone(table.opener_token)
    back.control("resume")
    assert back.hand() == hand


@pytest.mark.slow
def test_the_consoles_link_makes_a_host_after_a_restart_and_its_secret_is_kept(start):
    first = start("serve", "--port", 0)
    old_secret = first.read_host_key()
    ann, _ = first.seated("paintbrush")
    first.stop()

    server = start("serve", "--port", 0)
    secret = server.read_host_key()
    home, new = server.phone(), server.phone(ann.code)
    for page in (home, new):
        assert "older than the server" in page.refused("host-key", key=old_secret)
        page.send("host-key", key=secret)
    assert home.until(lambda: home.tables)["tables"] == [{"code": ann.code, "names": ["Ann", "Bob"]}]
    new.send("sit", name="Ann")
    new.until(lambda: new.table and new.table["you"] == {"name": "Ann", "place": 0, "opener": True})

    forger = server.phone(ann.code)
    forger.send("become-host")
    assert forger.last_word() == "malformed"
    stored = "".join(path.read_text() for path in server.home.rglob("*") if path.is_file())
    assert len(secret) >= 32 and secret not in stored + "".join(home.frames + new.frames)
    assert new.welcome["link"] == server.url + ann.code
