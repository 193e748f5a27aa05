import contextlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.pages import HOST, address
from web.phones import Server

SPRINT = Path(__file__).parents[1] / "lab/sprint.py"

pytestmark = pytest.mark.slow


@pytest.fixture
def server(tmp_path):
    with contextlib.closing(Server(tmp_path, "serve", "--port", 0, "--allow-host", HOST, "--plugin", SPRINT)) as server:
        yield server


def test_the_host_takes_an_offer_that_everybody_can_read(server, visit):
    dad = visit(address(server))
    dad.host("Dad")
    lily = visit(address(server, f"{dad.code}/"))
    lily.sit("Lily")
    dad.press("Sprint")
    dad.press("Make it fair")
    lily.sees("Who is quicker, Dad or Lily?")
    expect(lily.page.locator(".advice").get_by_role("button")).to_have_count(0)
    dad.use(dad.page.locator(".advice").get_by_role("button", name="Dad"))
    dad.press("Twice as quick")

    offer = dad.page.get_by_role("button", name="Lily starts")
    expect(offer).to_be_in_viewport()
    words = offer.inner_text()
    expect(lily.page.get_by_text(f"{words}, if the host agrees.")).to_be_in_viewport(ratio=1)
    dad.use(offer)
    lily.sees(f"Done: {words}.")
    dad.press("Start")
    for person in (dad, lily):
        person.press("Ready")
    lily.sees(f"{6 - int(words.split()[2])} to go")
