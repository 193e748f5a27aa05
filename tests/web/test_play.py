"""Whole games through the messages of a page, on virtual time."""

import json
import random

import pytest

from playmat_web import limits
from web.mirror import BUZZ
from web.racer import Racer


def race(table, phones):
    for phone in phones:
        racer = Racer(phone, random.Random(1), lambda: table.now, table.at)
        phone.on_message = racer.look
        racer.look()
    table.run_until(lambda: phones[0].is_over)
    table.run(0)
    for phone in phones:
        phone.on_message = lambda message: None


def place_brush(phone):
    brush = phone.view["waiting"]
    return phone.ask(phone.attempt_with(brush, phone.view["carries"][brush]["hints"][0]))


def check_that_art_is_sent_once_and_before_it_is_used(phone):
    sent = []
    for message in map(json.loads, phone.frames):
        sent += [key for shelf in message.get("art", {}).values() for key in shelf]
        cards = [card for thing in message.get("things", ()) if "cards" in thing for card in thing["cards"]]
        cards = [card for card in cards if isinstance(card, dict)]
        assert {card["face"][key] for card in cards if card["face"] for key in ("glyph", "colour")} <= set(sent)
    assert len(sent) == len(set(sent)) >= 12


def test_blink_is_played_to_the_end_and_logged_in_the_ordinary_format(virtual, home, cli):
    table = virtual("blink")
    ann, bob = table.seated()
    race(table, [ann, bob])
    assert ann.view["winners"] == bob.view["winners"]
    assert "play" in ann.sounds and ann.sounds[-1] == "end"
    (log,) = (home / "logs").glob("*.jsonl")
    header = json.loads(log.read_text().splitlines()[0])
    assert [player["name"] for player in header["players"]] == ["Ann", "Bob"]
    assert header["options"]["blink"]["grace_ms"] == 500
    assert cli("replay", log, "--renderer", "none").exit_code == 0
    assert not any(str(header["seed"]) in frame for frame in ann.frames + bob.frames)
    check_that_art_is_sent_once_and_before_it_is_used(ann)


def test_the_form_shows_the_grace_that_the_table_gets_and_it_can_be_changed(virtual):
    table, row = virtual("paintbrush"), "options.blink.grace_ms"
    ann = table.phone(table.opener_token)
    ann.send("form-set", row="game", value="Blink")
    assert ann.form[row]["value"] == "0.5"
    ann.send("form-set", row=row, value="0.3")
    table.seated()
    assert table.served.table.setup.options["blink"]["grace_ms"] == 300


def test_any_race_can_name_the_option_that_a_server_raises(virtual):
    table = virtual("buzzer")
    table.seated()
    assert table.served.table.setup.options["buzzer"] == {"slack_ms": 500}


def test_the_evening_has_a_score_a_replay_and_a_start_screen(virtual):
    table = virtual("buzzer")
    ann, bob = table.seated()
    table.run(3000)
    for _ in range(5):
        bob.ask(BUZZ | {"seat": 1})
    assert "again" not in bob.controls
    ann.control("replay")
    table.run(1)
    assert "leave-replay" in ann.controls and not bob.view["presses"]
    ann.control("leave-replay")
    ann.control("again")
    assert "Ann 0, Bob 1" in bob.view["caption"]

    table.run(3000)
    ann.control("pause")
    ann.control("concede")
    assert bob.view["winners"] == [1]
    ann.control("menu")
    ann.send("form-set", row="game", value="Paintbrush")
    assert (bob.showing, bob.table["title"], bob.table["you"]["place"]) == ("lobby", "Paintbrush", 1)
    ann.send("start")
    assert bob.showing == "ready" and "brush" in bob.view["briefing"][0][1]


def test_a_paintbrush_move_is_previewed_and_undone_only_with_consent(virtual):
    table = virtual("paintbrush")
    ann, bob = table.seated()
    brush = ann.view["waiting"]
    attempt = ann.attempt_with(brush, ann.view["carries"][brush]["hints"][0])
    preview = ann.ask(attempt | {"type": "preview"})
    assert next(thing for thing in preview["things"] if thing != str(thing) and thing["id"] == brush)["cell"]
    assert ann.things[brush]["cell"] is None
    assert ann.ask(attempt | {"type": "preview", "action": "place 9,9"})["things"] is None
    assert ann.ask(attempt)["ok"]
    table.run(5000)

    for reply, is_on_the_board in (("refuse", True), ("allow", False)):
        ann.control("undo")
        ann.control("allow")
        assert "allow" in bob.controls and "Ann" in bob.view["banner"] and bob.things[brush]["cell"]
        bob.control(reply)
        table.run(5000)
        assert bool(bob.things[brush]["cell"]) == is_on_the_board


@pytest.mark.slow
def test_pages_are_told_who_has_yet_to_answer_and_a_bot_in_that_seat_says_yes(virtual):
    table = virtual("paintbrush", None, None, None)
    ann, bob, cy = phones = table.seated()
    assert bob.view["awaited"] == {"what": "play", "who": ["Ann"], "you": False}
    brush = ann.view["waiting"]
    place_brush(ann)
    table.run(5000)
    ann.control("undo")
    bob.control("allow")
    assert ann.view["awaited"] == {"what": "answer", "who": ["Cy"], "you": False}
    assert [phone for phone in phones if phone.view["awaited"]["you"]] == [cy]
    assert ann.things[brush]["cell"]

    ann.send("bot", place=2, bot="random")
    table.run(5000)
    assert ann.things[brush]["cell"] is None
    ann.send("free", place=2)
    assert ann.view["awaited"] == {"what": "play", "who": ["Ann"], "you": True}


@pytest.mark.slow
def test_a_withdrawn_concession_keeps_the_last_move_even_after_a_restart(virtual):
    table = virtual("paintbrush")
    ann, bob = table.seated()
    brush = ann.view["waiting"]
    place_brush(ann)
    bob.control("concede")
    assert [phone.view["awaited"]["you"] for phone in (ann, bob)] == [True, False]  # Only the opener can play again.
    bob.control("undo")
    ann.control("allow")
    table.restart()
    ann, bob = table.phone(table.opener_token), table.phone(bob.token)
    for phone in (ann, bob):
        phone.control("ready")
    assert ann.view["awaited"] == {"what": "play", "who": ["Bob"], "you": False} and ann.things[brush]["cell"]


def test_a_stale_move_is_judged_and_every_play_is_answered(virtual):
    table = virtual("paintbrush")
    ann, _ = table.seated()
    brush = ann.view["waiting"]
    attempt = ann.attempt_with(brush, ann.view["carries"][brush]["hints"][0])
    assert ann.ask(attempt)["ok"]
    stale = ann.ask(attempt)
    assert stale["code"] == "not-your-turn" and "Bob" in stale["text"]
    assert ann.ask(attempt | {"action": "\ud800 " * 3000})["code"] == "malformed"
    ann.control("pause")
    assert ann.ask(attempt)["code"] == "not-now"


def test_a_play_that_is_punished_bounces_and_the_view_says_why(virtual):
    table = virtual("blink", variants=["no-guessing"])
    ann, _ = table.seated()
    table.run(3500)
    tries = {(card, pile) for card, carry in ann.view["carries"].items() for pile in carry["targets"]}
    answer = ann.ask(ann.attempt_with(*min(tries.difference(ann.fitting_cards()))))
    assert (answer["ok"], answer["code"], answer["text"]) == (False, "not-made", "")
    assert "wrong card" in ann.view["locks"][0]["text"]


def test_a_page_acts_only_for_its_own_seat(virtual):
    table = virtual("paintbrush")
    ann, bob = table.seated()
    watcher = table.phone()
    brush = ann.view["waiting"]
    attempt = ann.attempt_with(brush, ann.view["carries"][brush]["hints"][0])
    for phone in (bob, watcher):
        assert not phone.view["carries"].get(brush)
        for seat in (0, -1, 10**30):
            assert phone.ask(attempt | {"seat": seat})["code"] == "not-your-seat"
            assert phone.ask(attempt | {"seat": seat, "type": "preview"})["things"] is None
        for name in ("next", "quit", "menu", "nonsense"):
            phone.control(name)
        assert "Only Ann" in phone.refused("free", place=0)
        assert "Only Ann" in phone.refused("bot", place=0, bot="easy")
    assert watcher.controls == []
    assert ann.view["stage"] == "running" and ann.ask(attempt)["ok"]


@pytest.mark.parametrize("moves", [12, pytest.param(40, marks=pytest.mark.slow)])
def test_no_secret_is_in_the_first_view_in_an_undo_or_in_the_replay(virtual, moves):
    table = virtual("crazy-eights")
    ann, bob = phones = table.seated()
    watcher, public = table.phone(), set()

    seen = {ann: ann.hand(), bob: bob.hand(), watcher: {}}
    assert len(seen[ann]) == 7

    def check():
        public.update(card["id"] for card in watcher.things["pile"]["cards"])
        for phone in phones:
            seen[phone] |= phone.hand()
        for phone in seen:
            # The games to pick from are pictured with example cards, which are the same at every table.
            text = "".join(frame for frame in phone.frames if json.loads(frame)["type"] != "games")
            for other in phones:
                for card, name in seen[other].items():
                    if card not in public and card not in seen[phone]:
                        assert f'"{card}"' not in text and f" {card}" not in text and name not in text

    for move in range(moves):
        if ann.is_over:
            break
        mover, other = phones if ann.view["turn"] == 0 else phones[::-1]
        view = mover.view
        attempts = [mover.attempt_with(card, *carry["targets"]) for card, carry in view["carries"].items()]
        attempts += [mover.attempt_with(thing) for thing in view["presses"]]
        assert any(mover.ask(attempt)["ok"] for attempt in attempts)
        check()
        if move % 7 == 3 and not ann.is_over:
            mover.control("undo")
            other.control("allow")
            check()
    if not ann.is_over:
        (ann if "concede" in ann.controls else bob).control("concede")
    ann.control("replay")
    assert "leave-replay" in ann.controls
    table.run(600_000)
    check()


def test_a_race_stops_while_a_player_is_gone_and_says_who(virtual):
    table = virtual("buzzer")
    ann, bob = table.seated()
    table.run(3000)
    bob.leave()
    assert ann.view["banner"] == "Waiting for Bob" and not ann.table["places"][1]["present"]
    assert ann.ask(BUZZ | {"seat": 0})["code"] == "not-now"
    bob = table.phone(bob.token)
    assert ann.view["countdown"] == 3
    table.run(3000)
    assert bob.ask(BUZZ | {"seat": 1})["ok"]


def test_the_opener_gives_a_lost_seat_to_a_bot_or_frees_it(virtual):
    table = virtual("paintbrush")
    ann, bob = table.seated()
    place_brush(ann)
    bob.leave()
    assert "no such bot" in ann.refused("bot", place=1, bot="../easy")
    assert "no such seat" in ann.refused("bot", place=-1, bot="easy")
    ann.send("bot", place=1, bot="random")
    table.restart()
    ann = table.phone(table.opener_token)
    table.run_until(lambda: ann.view["turn"] == 0)
    ann.send("free", place=1)
    assert table.phone(bob.token).table["you"]["place"] is None
    cy = table.phone()
    cy.send("sit", place=1, name="Cy")
    ann.send("settle", request=ann.table["requests"][0]["number"], allow=True)
    assert cy.view["seats"] == [1] and ann.table["places"][1]["guest"] == "Cy"


def test_a_pause_survives_a_restart_and_any_player_can_end_it(virtual):
    table = virtual("paintbrush")
    ann, bob = table.seated()
    ann.control("pause")
    table.restart()
    ann, bob = table.phone(table.opener_token), table.phone(bob.token)
    assert bob.view["stage"] == "paused"
    assert "quit" not in bob.controls
    bob.control("resume")
    assert bob.view["stage"] == "running"


@pytest.mark.slow
@pytest.mark.parametrize("series", ["tournament", "league"])
def test_those_who_wait_in_a_series_watch(virtual, series):
    table = virtual("buzzer", None, None, None, variants=[series])
    phones = ann, *_ = table.seated()
    played = set()
    while "Champion" not in ann.view["banner"]:
        assert table.now < 600_000
        ann.control("next")
        for phone in phones:
            phone.control("ready")
        table.run(3000)
        racers = [phone for phone in phones if phone.view["presses"]]
        if racers:
            (waiting,) = set(phones) - set(racers)
            played.update(racers)
            assert waiting.ask(BUZZ | {"seat": 0})["code"] == "not-your-seat"
            for _ in range(5):
                racers[0].ask(BUZZ | {"seat": racers[0].view["seats"][0]})
            assert waiting.view["winners"] == racers[0].view["seats"]
    assert len(played) == 3
    assert ann.view["bracket"] or ann.view["standings"]


@pytest.mark.slow
def test_a_crowd_sees_each_play_just_after_the_players_and_a_player_always_gets_in(virtual):
    table = virtual("buzzer")
    ann, bob = table.seated()
    *crowd, late = (table.phone() for _ in range(limits.PAGES_PER_TABLE + 1))
    assert late.errors[0]["code"] == "full"
    table.run(3000)
    bob = table.phone(bob.token)
    assert bob.ask(BUZZ | {"seat": 1})["ok"]
    assert ann.view["notes"] == ["buzzed: 1"]
    assert any(watcher.view["notes"] != ["buzzed: 1"] for watcher in crowd)
    table.run(200)
    assert all(watcher.view["notes"] == ["buzzed: 1"] for watcher in crowd)


def test_leaving_a_seat_revokes_its_token_and_no_token_reaches_another(virtual, home):
    table = virtual("buzzer")
    ann, bob = table.seated()
    old_token = bob.token
    bob.send("stand")
    assert bob.token != old_token and min(len(bob.token), len(old_token)) >= 32
    stranger = table.phone(old_token)
    assert stranger.table["you"] == {"name": None, "place": None, "opener": False}
    stored = "".join(path.read_text() for path in (home / "logs").rglob("*.json*"))
    for owner, own in ((ann, [table.opener_token]), (bob, [old_token, bob.token])):
        others = "".join(frame for phone in (ann, bob, stranger) if phone is not owner for frame in phone.frames)
        assert not any(token in others + stored for token in own)


def test_names_and_places_in_the_lobby(virtual):
    table = virtual("blink")
    ann, bob = table.phone(table.opener_token), table.phone()
    assert "name first" in ann.refused("sit", place=0)
    assert "1 to 40 characters" in ann.refused("sit", place=0, name="x" * 41)
    ann.send("sit", place=0, name="<b>\x1b[31mAnn\u202e</b>")
    assert bob.table["places"][0]["guest"] == "<b>Ann</b>"
    assert "cannot be seen" in bob.refused("sit", name="\u3164")
    assert "looks the same" in bob.refused("sit", name="<b>\u0410nn</b>")
    assert "taken" in bob.refused("sit", place=0, name="Bob")
    assert "already" in bob.refused("name", name="<B>ANN</B>")
    bob.send("name", name="Bob")
    assert ann.table["watchers"] == ["Bob"]
    assert "needs a player or a bot" in ann.refused("start")
    ann.send("name", name="Bot")
    ann.send("bot", place=1, bot="easy")
    ann.send("start")
    assert bob.view["players"] == [{"name": "Bot", "bot": None}, {"name": "Bot 2", "bot": "easy"}]


@pytest.mark.parametrize(
    ("slow_ms", "head_start", "winner"), [(150, 10, 1), (150, -10, 0), (400, 10, 0), (400, 260, 1)]
)
def test_of_two_who_see_the_same_thing_the_quicker_wins_up_to_the_cap(virtual, slow_ms, head_start, winner):
    table = virtual("buzzer")
    fast, slow = table.seated(lambda: 10, lambda: slow_ms / 2)
    fast.ping()
    slow.ping()
    table.run(5000)
    table.at(table.now + 10 + 500, lambda: fast.post(BUZZ | {"seat": 0}))
    table.at(table.now + slow_ms / 2 + 500 - head_start, lambda: slow.post(BUZZ | {"seat": 1}))
    table.run(2000)
    assert fast.view["notes"] == [f"buzzed: {winner} {1 - winner}"]
