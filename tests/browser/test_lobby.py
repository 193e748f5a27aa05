"""The home page and the lobby, and how an evening goes on when people come and go."""

import pytest
from playwright.sync_api import expect

from browser.pages import PHONE_ON_ITS_SIDE, address

pytestmark = pytest.mark.slow

IN_THE_BACKGROUND = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.buzzes = 0;
    navigator.vibrate = () => (window.buzzes += 1);
}"""


def test_a_game_against_a_bot_is_four_taps_from_the_home_page(server, visit):
    ann = visit(address(server))
    ann.page.get_by_label("Your name").fill("Ann")
    ann.press("Host a game")
    expect(ann.button("Paintbrush").locator("svg .tile").first).to_be_visible()
    ann.press("Paintbrush")
    expect(ann.page.get_by_role("heading", level=1)).to_have_text("Paintbrush")
    ann.press("Start with a bot")
    ann.press("Ready")
    ann.until(lambda: ann.things("cell", "open"))


def test_a_clash_shows_where_the_host_looks_and_the_rules_are_seen_by_all_and_passed_on(server, visit, tmp_path):
    ann = visit(address(server))
    ann.host("Ann")
    ben = visit(address(server, f"{ann.code}/"), PHONE_ON_ITS_SIDE)
    ben.sit("Ben")
    ann.press("Blink")
    ann.open_group_of("No colour")
    sheet = ann.page.get_by_role("dialog")
    for rule in ("No colour", "Choose what matches"):
        ann.use(sheet.get_by_label(rule, exact=True))
    expect(sheet.locator(".problem")).to_be_in_viewport()
    ann.use(sheet.get_by_label("Choose what matches", exact=True))
    ben.sees("Waiting for Ann to start.")
    ann.page.reload()
    for person in (ann, ben):
        expect(person.page.get_by_role("list", name="Rules in force")).to_contain_text("No colour")
    ben.press("How to play")
    expect(ben.page.get_by_role("dialog")).to_contain_text("Colour does not count")

    ann.press("Keep or share")
    link = ann.page.get_by_label("Link to this set-up").input_value()
    with ann.page.expect_download() as download:
        ann.use(ann.page.get_by_role("link", name="Download a match file"))
    text = download.value.path().read_text()
    assert '"no-colour"' in text and '"Ben"' in text

    cy = visit(address(server))
    cy.page.get_by_label("Your name").fill("Cy")
    cy.page.get_by_label("Table code").fill(f"http://elsewhere.test/play/#{link.partition('#')[2]}.")
    cy.press("Join")
    expect(cy.page.get_by_role("list", name="Rules in force")).to_contain_text("No colour")
    assert "#" not in cy.page.url
    for upload, outcome in ((f"seed = 7\n{text}", "knows every hand"), ('game = "pig"', "Pig")):
        (tmp_path / "friday.toml").write_text(upload)
        cy.press("Keep or share")
        cy.page.locator("[type=file]").set_input_files(tmp_path / "friday.toml")
        expect(cy.page.locator(".alerts, h1").filter(has_text=outcome)).to_be_visible()


def test_a_mistyped_code_is_quoted(server, visit):
    ann = visit(address(server))
    ann.page.get_by_label("Table code").fill("BCDF0")
    ann.press("Join")
    ann.sees('"BCDF0" is not a table\'s code')
    ann.page.goto(address(server, "BCDF0."))
    ann.sees("it may be mistyped")


def test_a_page_in_the_background_calls_its_player(seat):
    ann, bob = seat("paintbrush", "Ann")
    ann.tap(next(iter(ann.until(lambda: ann.things("cell", "open")))))
    expect(ann.page).to_have_title("Paintbrush · playmat")
    ann.page.evaluate(IN_THE_BACKGROUND)
    brush = bob.until(lambda: bob.view["waiting"])
    assert bob.ask(bob.attempt_with(brush, bob.view["carries"][brush]["hints"][0]))["ok"]
    expect(ann.page).to_have_title("● Your turn · Paintbrush · playmat")
    assert ann.page.evaluate("buzzes") == 1


def test_a_player_stands_in_and_is_asked_before_ending_the_game_for_everybody(seat):
    ann, bob = seat("paintbrush", "Ann")
    bob.close()
    ann.page.wait_for_timeout(15_000)
    ann.press("Stand in for Bob")
    ann.press("Seats")
    ann.press("Give Bob's seat to a bot")
    ann.press("Close")
    ann.press("Pause")
    ann.choose("New game")
    ann.sees("This ends this game for everybody")
    assert not any(message.get("name") == "menu" for message in ann.sent)
    ann.press("End it")
    expect(ann.button("Start")).to_be_enabled()


def test_the_consoles_link_gives_a_host_their_table_and_seat_in_another_browser(server, visit):
    secret = next(line for line in server.process.stdout if "#host=" in line).strip().partition("#")[2]
    old_ann, old_bob = server.seated("crazy-eights")
    old_ann.close()
    old_bob.close()
    ann = visit(address(server, f"#{secret}"))
    ann.use(ann.page.get_by_role("link", name=old_ann.code))
    ann.press("I am Ann: ask for my seat back")
    ann.until(lambda: ann.things("card", "usable"))
    assert "#" not in ann.page.url and not any(secret in url for url in ann.requests)

    bob = visit(address(server, old_ann.code))
    bob.press("I am Bob: ask for my seat back")
    ann.press("Somebody asks for a seat")
    ann.press("Give the seat")
    bob.until(lambda: set(old_bob.hand()) <= set(bob.things("card")))
