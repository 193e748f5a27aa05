"""`--renderer web`, alone and beside a shared screen."""

import contextlib

import pytest

import playmat
from playmat_web.renderer import Options, renderer
from web.phones import Phone, eventually


@pytest.fixture
def beside_a_window(examples, capsys):
    """A host as the window has it, and a function that waits while it runs."""
    players = [playmat.Player("Ann"), playmat.Player("Bob")]
    host = playmat.Host(playmat.Setup("crazy-eights", players, plugins=[examples / "crazy_eights.py"]), guided=True)
    host.renderers = (renderer, playmat.Renderer("window", print, takes_input=True))
    with contextlib.closing(renderer.open(host, Options(port=0))) as display:
        host.add(display)
        url, _, code = capsys.readouterr().out.split()[0].rpartition("/")
        with Phone(f"{url}/", code, None) as phone:
            yield host, phone, lambda condition: eventually(lambda: host.tick() or condition())


def test_the_window_shows_the_qr_code_and_never_a_phones_hand(beside_a_window):
    host, phone, until = beside_a_window

    def face_up():
        return {card.id for card, _ in host.scene(settled=True).cards() if card.face}

    until(lambda: phone.welcome)
    invitation = host.scene().invitation
    assert (invitation.link, list(invitation.qr)) == (phone.welcome["link"], phone.welcome["qr"])
    phone.send("sit", place=0, name="Ann")
    until(lambda: host.people == (1,))
    host.control("ready")
    assert host.showing == "ready"
    phone.send("control", name="ready")
    hand = set(until(phone.hand))
    assert len(hand) == 7 and hand.isdisjoint(face_up()) and len(face_up()) == 8
    phone.close()
    for _ in range(20):
        until(lambda: True)
    assert host.people == (1,) and hand.isdisjoint(face_up())


def test_a_game_chosen_in_the_window_keeps_the_phones_in_their_places(beside_a_window):
    host, phone, until = beside_a_window
    phone.send("sit", place=1, name="Bob")
    until(lambda: host.people == (0,))
    host.control("menu")
    until(lambda: phone.form)
    host.start(playmat.Setup("paintbrush", [playmat.Player("Bob"), playmat.Player("Robot", "easy")]))
    until(lambda: phone.table["title"] == "Paintbrush" and phone.view["seats"] == [0])
    assert host.people == () and host.scene().invitation is None


@pytest.mark.slow
def test_from_the_start_screen_to_a_match_that_survives_kill_9(start):
    server = start("play", "--renderer", "web", "--set", "web.port=0")
    assert server.phone().last_word() == "join-only"
    assert server.phone("AAAAAA").last_word() == "no-table"
    ann = server.phone(server.code)
    ann.until(lambda: ann.form)
    ann.send("form-set", row="game", value="Paintbrush")
    ann.send("free", place=1)
    ann.until(lambda: ann.table["places"][1]["free"])
    bob = server.phone(server.code)
    ann.sit(0, "Ann")
    bob.sit(1, "Bob")
    ann.send("start")
    ann.control("ready")
    bob.control("ready")
    brush = ann.until(lambda: ann.view.get("waiting"))
    assert ann.ask(ann.attempt_with(brush, ann.view["carries"][brush]["hints"][0]))["ok"]
    server.kill()

    resumed = start("resume", "--renderer", "web", "--set", "web.port=0")
    assert resumed.code == server.code
    ann, bob = (resumed.phone(server.code, phone.token) for phone in (ann, bob))
    ann.control("ready")
    bob.control("ready")
    bob.until(lambda: bob.view["waiting"] and bob.things[brush]["cell"])
    ann.control("quit")
    assert bob.last_word() == "closed"
    assert resumed.process.wait(60) == 0 and "Traceback" not in resumed.errors
