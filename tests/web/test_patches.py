"""A view holds only what has changed. However long a page has followed a game, it must know what a new page is told."""

import json
import random

import pytest

COMPARED = ("presses", "carries", "badges", "marks", "prompt", "caption")


def known_to(phone):
    """Each page has its own keys for art, so the art is put in their place."""
    text = json.dumps([list(phone.things.values()), [phone.view[key] for key in COMPARED]], sort_keys=True)
    for shelf in phone.art.values():
        for key, art in shelf.items():
            text = text.replace(json.dumps(key), json.dumps(art["name"]))
    return json.loads(text)


def attempts(phone):
    for button in phone.view["buttons"]:
        if button["id"].endswith("confirm") and not button["disabled"]:
            return [phone.attempt_with(button["id"])]
    found = [phone.attempt_with(thing) for thing, press in phone.view["presses"].items() if press["hints"] != []]
    for piece, carry in phone.view["carries"].items():
        targets = carry["targets"] if carry["hints"] is None else carry["hints"]
        found += [phone.attempt_with(piece, target) for target in targets]
    return found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "people"),
    [("blink", 2), ("hearts", 4), ("crazy-eights", 2), ("five-dice", 2), ("paintbrush", 2), ("snakes-and-ladders", 2)],
)
def test_a_page_that_has_followed_a_game_knows_what_a_new_tab_is_told(virtual, game, people):
    table, dice = virtual(game, *[None] * people), random.Random(1)
    phones = table.seated()
    seen = set()
    for _ in range(16):
        for phone in phones:
            found = attempts(phone)
            for attempt in dice.sample(found, len(found)):
                if phone.ask(attempt)["ok"]:
                    break
        tab = table.phone(table.opener_token)
        table.run(5000)  # A new tab plays the keyframes of the last move.
        # Picks that are not confirmed stay with the tab that made them.
        if not any(press["picked"] for press in phones[0].view["presses"].values()):
            assert known_to(tab) == known_to(phones[0])
            seen.add(json.dumps(known_to(tab)))
        tab.leave()
    assert len(seen) >= 4


def test_a_card_is_aimed_at_the_favourite_pile_unless_it_fits_only_the_other(virtual):
    table = virtual("blink")
    phones = table.seated()
    table.run(3500)
    counts_of_piles = set()
    for _ in range(12):
        for phone in phones:
            favourite = phone.view["favourite"]
            for card, carry in phone.view["carries"].items():
                piles = [pile for fitting, pile in phone.fitting_cards() if fitting == card]
                assert carry["aim"] == (piles[0] if len(piles) == 1 else favourite)
                counts_of_piles.add(len(piles))
            if plays := phone.plays():
                phone.ask(plays[0])
    assert counts_of_piles == {0, 1, 2}
