"""Whatever pages send, in whatever order, a table stays whole."""

import random

import pytest

VALUES = {
    "place": [-1, 0, 1, 2],
    "request": [0, 1, 2],
    "allow": [True, False],
    "file": ["", "é", "Z2FtZSA9ICJibGluayI"],
    "seat": [-1, 0, 1, 2],
    "id": [-1, 0, 1, 2**70],
    "name": ["Ann", "", "menu", "close-menu", "ready", "pause", "resume", "undo", "allow", "concede", "replay"],
    "bot": ["random", "nobody"],
    "row": ["start", "count", "game", "player.1.bot", "variant.tournament"],
    "value": ["on", "3", "Paintbrush", "easy bot"],
    "action": ["buzz", "… 9", ""],
    "pile": [None, "", "0", "\0é"],
}
FIELDS = {
    "name": ["name"],
    "sit": ["place", "name"],
    "stand": [],
    "free": ["place"],
    "bot": ["place", "bot"],
    "start": [],
    "stand-in": [],
    "settle": ["request", "allow"],
    "load": ["file"],
    "control": ["name"],
    "form-set": ["row", "value"],
    "form-press": ["row"],
    "attempt": ["id", "seat", "action"],
    "preview": ["id", "seat", "action"],
    "favour": ["seat", "pile"],
}


def any_message(dice):
    kind = dice.choice([*FIELDS, "control", "control"])
    return {"type": kind} | {field: dice.choice(VALUES[field]) for field in FIELDS[kind]}


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 60), marks=pytest.mark.slow)], ids=["few", "many"])
def test_no_order_of_messages_breaks_a_table_or_leaves_a_play_unanswered(virtual, seeds):
    for seed in seeds:
        dice, table = random.Random(seed), virtual("buzzer")
        opener, player = table.seated()
        phones = [opener, player, table.phone()]
        table.run(3000)
        opener.control("pause")
        for _ in range(40):
            sender, message = dice.choice([opener, *phones]), any_message(dice)
            sender.replies.clear()
            sender.send(**message)
            table.run(100)
            assert "id" not in message or message["id"] in sender.replies, seed
            places = [phone.table["you"]["place"] for phone in phones if phone.table["you"]["place"] is not None]
            assert len(places) == len(set(places)), seed
        table.restart()
        assert table.phone(opener.token or table.opener_token).table["places"][0]["name"], seed
