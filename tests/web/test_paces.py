"""A served table remembers how quickly its people play."""

import random

import pytest

from web.racer import Racer
from web.virtual import CODE


@pytest.mark.slow
def test_paces_outlast_the_lobby_another_game_and_a_restart(virtual):
    table = virtual("blink")
    ann, ben = table.seated()
    for number, phone in enumerate((ann, ben)):
        racer = Racer(phone, random.Random(number), lambda: table.now, table.at)
        phone.on_message = racer.look
    table.run_until(lambda: table.served.table.play.host.stage == "over")
    for phone in (ann, ben):
        phone.on_message = lambda message: None
    paces = table.config.store.load(CODE).paces
    assert [pace.name for pace in paces] == [place["name"] for place in ann.table["places"]]
    assert all(700 < pace.ms / pace.actions < 2500 for pace in paces)

    ann.control("menu")
    ann.send("form-set", row="game", value="Paintbrush")
    table.restart()
    ann = table.phone(table.opener_token)
    ann.send("form-set", row="game", value="Blink")
    ann.send("form-press", row="adviser.make-fair")
    # With nothing known, it would have asked who is quicker.
    assert ann.form["advice.make-fair"]["progress"] is not None
    ann.send("start")
    assert table.served.table.play.host.paces == paces
