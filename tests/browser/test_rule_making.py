"""House rules that are made and proposed on a phone, with no keyboard."""

import pytest
from playwright.sync_api import expect

from browser.pages import PHONE_ON_ITS_SIDE, address

pytestmark = pytest.mark.slow

FROZEN = "When a player plays a red card, their opponents are frozen for 2 seconds."


def sentence(person):
    return person.page.get_by_role("group", name="Your rule")


def in_force(person):
    return person.page.get_by_role("list", name="Rules in force")


def host_blink(server, visit):
    ann = visit(address(server))
    ann.host("Ann")
    ann.press("Blink")
    expect(ann.page.get_by_role("heading", level=1)).to_have_text("Blink")
    return ann


def test_the_host_makes_changes_and_removes_a_rule_and_is_offered_it_at_another_table(server, visit):
    ann = host_blink(server, visit)
    for label in ("Add a rule", "Brown cards are left out.", "Add this rule", "Add a rule", FROZEN, "a red card"):
        ann.press(label)
    ann.page.locator(".options button").last.scroll_into_view_if_needed()
    expect(sentence(ann)).to_be_in_viewport(ratio=1)
    ann.use(ann.page.locator(".chip", has_text="a brown card"))
    place = ann.middle_of(ann.button("Add this rule"))
    expect(ann.page.get_by_text("never came into play")).to_be_in_viewport()
    assert ann.middle_of(ann.button("Add this rule")) == place
    ann.press("Add this rule")
    expect(in_force(ann)).to_contain_text("plays a brown card")

    for label in ("Change", "a brown card"):
        ann.press(label)
    ann.use(ann.page.locator(".chip", has_text="a star").first)
    ann.press("Keep this rule")
    expect(in_force(ann)).to_contain_text("plays a star")
    ann.press("Remove")
    expect(in_force(ann)).not_to_contain_text("frozen")

    ann.page.goto(address(server))
    ann.host("Ann")
    ann.press("Add a rule")
    expect(ann.button(FROZEN.replace("a red card", "a star"))).to_be_in_viewport()


def test_a_guest_proposes_a_rule_that_outlasts_their_sleep_and_the_host_accepts_with_one_tap(server, visit):
    ann = host_blink(server, visit)
    ben = visit(address(server, ann.code), PHONE_ON_ITS_SIDE)
    ben.sit("Ben")
    for label in ("Propose a rule", FROZEN, "2 seconds", "3 seconds"):
        ben.press(label)
    expect(ben.button("Propose this rule")).to_be_in_viewport(ratio=1)
    # Between two visits the server forgets the editor, as it does when it puts a table away.
    token = ben.heard("token")[-1]["token"]
    ben.page.goto(address(server))
    other_tab = server.phone(ann.code, token)
    other_tab.until(lambda: other_tab.editor)
    other_tab.send("rule-close")
    other_tab.until(lambda: not other_tab.editor)
    ben.page.goto(address(server, ann.code))
    expect(sentence(ben)).to_contain_text("3 seconds")
    ben.press("Propose this rule")

    expect(ann.button("Accept")).to_be_in_viewport(ratio=1)
    ann.press("Accept")
    ben.sees("Ann accepted your rule")
    expect(in_force(ben)).to_contain_text("frozen for 3 seconds")
    ann.press("Start")
    ben.sees("frozen for 3 seconds")
