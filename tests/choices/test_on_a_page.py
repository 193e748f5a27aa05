"""A page sends each pick to the server, which answers at once and sends the marks back."""

import json
from pathlib import Path

import playmat
from playmat_web.tables.encoding import Encoder
from playmat_web.tables.page import Page
from playmat_web.tables.page_view import PageView
from playmat_web.tables.roles import Role
from playmat_web.tables.waiting import Company
from playouts import heard


def test_picks_and_their_confirmation_may_come_in_one_tick():
    host = playmat.Host(playmat.Setup("swap-meet", ["Ann", "Bo"], plugins=[Path(__file__).with_name("swap_meet.py")]))
    acted, sent = heard(host.bus, playmat.Acted), []
    page = PageView(Page(0, sent.append), Encoder(), host, Role("Ann", frozenset()))

    def press(*things):
        for number, thing in enumerate(things):
            page.submit({"type": "attempt", "id": number, "seat": 0, "action": presses[thing]["template"]})
        sent.clear()
        host.tick(0)
        page.settle()
        page.show(0, Company())
        return [json.loads(text) for *_, texts in sent for text in texts]

    [first] = press()
    presses, confirm = first["presses"], first["buttons"][0]["id"]
    view, answer = press("KC")
    assert [mark["thing"] for mark in view["marks"]] == ["KC"] and view["presses"]["KC"]["picked"]
    assert not answer.get("code") and not acted
    _, *answers = press("AC", "5C", confirm)
    assert [(answer["id"], answer.get("code")) for answer in answers] == [(0, None), (1, None), (2, None)]
    assert [str(event.action) for event in acted] == ["pass AC;5C;KC"]
