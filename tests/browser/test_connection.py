"""A page keeps its seat, whatever happens to its link."""

import signal

import pytest
from playwright.sync_api import expect

from browser.pages import HOST, Person, address
from web.phones import Server

pytestmark = pytest.mark.slow


def roll(person):
    with person.playing():
        person.press("Roll")
    assert person.heard("answer")[-1]["ok"]


def test_a_dead_link_is_noticed_with_no_close_and_the_seat_comes_back(seat, relay):
    ann, _ = seat("pig", "Ann", at=relay.url)
    welcomes = len(ann.heard("welcome"))
    relay.hold()
    ann.until(lambda: len(ann.heard("welcome")) > welcomes)
    roll(ann)
    assert all(url.startswith(relay.url) for url in ann.requests)


def test_two_tabs_on_one_seat_both_keep_up_and_a_reload_keeps_the_seat(seat):
    ann, _ = seat("paintbrush", "Ann")
    tab = Person(ann.context)
    tab.page.goto(ann.page.url)
    for user, other, colour in ((tab, ann, "yellow"), (ann, tab, "green")):
        user.page.bring_to_front()
        user.use(user.game_button)
        other.until(lambda other=other, colour=colour: f"brush beside the board, {colour}" in other.things().values())
    ann.page.reload()
    expect(ann.page.locator(".seats.own")).to_contain_text("Ann")


def test_pages_rejoin_by_themselves_after_the_server_is_killed(tmp_path, seat):
    first = Server(tmp_path, "serve", "--port", 0, "--allow-host", HOST)
    try:
        ann, bob, _ = seat("paintbrush", "Ann", "Bob", on=first)
        with ann.playing():
            ann.tap(next(iter(ann.until(lambda: ann.things("cell", "open")))))
        bob.until(lambda: bob.things("tile", "hinted"))
        board = bob.things("tile")
        first.stop(signal.SIGKILL)
    finally:
        first.close()
    for person in (ann, bob):
        person.sees("Reconnecting")

    second = Server(tmp_path, "serve", "--port", first.port, "--allow-host", HOST)
    try:
        for person in (ann, bob):
            expect(person.page.locator(".lost")).to_have_count(0)
        cell = next(iter(bob.until(lambda: bob.things("cell", "open"))))
        assert bob.things("tile") == board
        with bob.playing():
            bob.tap(cell)
        assert bob.heard("answer")[-1]["ok"]
    finally:
        second.close()


def test_a_wrong_code_and_a_closed_table_are_explained(server, seat, visit):
    lost = visit(address(server, "BCDFGH"))
    expect(lost.page.get_by_role("heading")).to_contain_text("no table")
    ann, opener = seat("pig", "Ann")
    ann.page.goto(address(server))
    ann.page.get_by_role("link", name="Back to Pig").tap()
    expect(ann.button("Roll")).to_be_visible()
    opener.control("quit")
    expect(ann.page.get_by_role("heading")).to_contain_text("closed")
    ann.page.get_by_role("link", name="Home").tap()
    ann.sees("Host a game")
    expect(ann.page.get_by_role("link", name="Back to Pig")).to_have_count(0)


def test_a_newcomer_watches_and_then_takes_a_seat_that_was_freed(server, seat, visit):
    ann, opener = seat("pig", "Ann")
    cy = visit(address(server, opener.code))
    cy.sit("Cy")
    cy.sees("Every seat in this game is taken")
    expect(cy.button("Roll")).to_have_count(0)
    opener.send("free", place=0)
    ann.sees("Bob freed your seat")
    cy.press("Take over from Ann")
    cy.sees("Waiting for Bob to give you the seat")
    opener.send("settle", request=opener.until(lambda: opener.table["requests"])[0]["number"], allow=True)
    roll(cy)
    expect(cy.page.locator(".badge bdi")).to_contain_text(["Cy"])


def test_the_web_renderer_puts_its_one_table_in_the_browser(tmp_path, visit):
    options = ("--set", "web.port=0", "--set", f'web.allow_hosts=["{HOST}"]')
    command = Server(tmp_path, "play", "paintbrush", "--renderer", "web", *options)
    try:
        ann = visit(address(command))
        expect(ann.page.get_by_label("Table code")).to_be_visible()
        expect(ann.page.get_by_text("Host a game")).to_have_count(0)
        ann.page.get_by_label("Table code").fill(command.code)
        ann.page.get_by_label("Your name").fill("Ann")
        ann.press("Join")
        expect(ann.button("Start").or_(ann.button("Ready"))).to_be_enabled()
    finally:
        command.close()
