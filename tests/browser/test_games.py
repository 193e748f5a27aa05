"""Whole games, by touch, on two phones."""

import itertools
import json
import re

from playwright.sync_api import expect

from browser.pages import address, fits
from playmat.scene import DECK


def play_blink_card(person, drags):
    """Play a card that fits, or give one up if the game asks for that."""
    cards, piles = person.things("card", "usable"), person.things("pile")
    tops = {pile: name for pile, name in piles.items() if name.endswith("on top")}
    plays = [(card, pile) for card in cards for pile in tops if fits(cards[card], tops[pile])]
    if plays or (cards and "choose a card" in person.page.inner_text(".banner")):
        with person.playing():
            if plays and drags:
                person.drag(*plays[0])
            else:
                person.tap(plays[0][0] if plays else next(iter(cards)))


def test_blink_from_the_home_page_to_the_replay(server, visit):
    ann = visit(address(server))
    assert not ann.page.evaluate("isSecureContext")
    ann.page.get_by_role("combobox", name="Game", exact=True).select_option("Blink")
    ann.page.get_by_label("Played by").nth(1).select_option("person")
    ann.page.get_by_label("Hand of five").check()
    ann.press("Start")
    ann.sit("Ann")
    expect(ann.page.get_by_role("img", name="QR code")).to_be_visible()

    bob = visit(address(server))
    bob.page.get_by_label("Table code").fill(ann.code.lower())
    bob.press("Join")
    bob.sit("Bob")
    ann.press("Start")
    for person in (ann, bob):
        person.sees("Everybody holds five cards")
        person.press("Ready")
    for seat, person in enumerate((ann, bob)):
        expect(person.page.locator(".card.usable")).to_have_count(5)
        assert person.place(f"draw-{seat}")[1] > person.place("pile-0")[1] > person.place(f"draw-{1 - seat}")[1]

    turns = itertools.cycle([(ann, False), (bob, True), (ann, True), (bob, False)])
    while not ann.is_over:
        ann.until(lambda: ann.is_over or ann.things("pile") == bob.things("pile"))
        play_blink_card(*next(turns))
    for person in (ann, bob):
        expect(person.page.locator(".banner")).to_contain_text(re.compile("Ann|Bob"))
        assert sum(answer["ok"] for answer in person.heard("answer")) >= 10
        assert {"press", "attempt"} <= {message["type"] for message in person.sent}

    ann.press("Watch the replay")
    ann.press("Back to the result")
    ann.press("Play again")
    expect(bob.page.locator(".badge.won")).to_have_count(0)
    expect(bob.page.locator(".caption")).to_contain_text("Games won")


def paint(person):
    """The number of painted faces that the page shows."""
    return person.page.locator(".tile [fill='url(#lamp)']").count()


def move_to_paint_most(person):
    """Lift a tile, look at what it would do in a few cells, and put it down in the best."""
    tiles = person.until(lambda: person.things("tile", "hinted"))
    tile = min(tiles, key=lambda one: "brush" not in tiles[one])
    person.tap(tile)
    gains = {}
    for cell in list(person.until(lambda: person.things("cell", "open")))[::5]:
        previews = len(person.heard("preview"))
        person.tap(cell)
        person.until(lambda previews=previews: len(person.heard("preview")) > previews)
        gains[cell] = paint(person)
    if (best := max(gains, key=gains.get)) != cell:
        person.drag(tile, best)
    person.press("Turn right")
    with person.playing():
        person.tap(best)
    assert person.attempts[-1].endswith(" 1") and person.heard("answer")[-1]["ok"]


def test_paintbrush_to_its_end(seat):
    ann, bob, _ = seat("paintbrush", "Ann", "Bob", variants=["move-limit"], options={"move-limit": {"moves": 6}})
    with ann.playing():
        ann.tap(next(iter(ann.until(lambda: ann.things("cell", "open")))))
    brush = next(iter(bob.until(lambda: bob.things("tile", "hinted"))))
    with bob.playing():
        bob.drag(brush, list(bob.things("cell", "open"))[-1])
    ann.until(lambda: ann.things("tile", "hinted"))
    before = paint(ann)

    for person in itertools.cycle((ann, bob)):
        person.until(lambda person=person: person.is_over or person.things("tile", "hinted"))
        if person.is_over:
            break
        move_to_paint_most(person)
    expect(ann.page.locator(".banner .won")).to_have_text(bob.page.locator(".banner .won").inner_text())
    ann.until(lambda: ann.things("tile") == bob.things("tile"))
    assert paint(ann) > before


def cards_named_to(person):
    """Every card that any frame names, by its notation or in words."""
    text = " ".join(frame for frame in person.frames if json.loads(frame)["type"] != "token")
    words = set(re.findall(r"\w+", text))
    return {str(card) for card in DECK if str(card) in words or card.name in text.lower()}


def take_crazy_turn(person, hand, top):
    by_notation = {str(card): card for card in DECK}
    if follow := re.search(r"ollow (\w+)", person.page.locator(".said").text_content()):
        ranks = (8, by_notation[top].rank)
        fitting = [card for card in hand if by_notation[card].suit == follow[1] or by_notation[card].rank in ranks]
        return person.tap(fitting[0]) if fitting else person.game_button.tap()
    return person.press("Hearts")


def test_crazy_eights_never_sends_a_page_what_it_may_not_see(server, seat):
    ann, bob, opener = seat("crazy-eights", "Ann", "Bob")
    people, may_know, moves = (ann, bob), (set(), set()), 0

    def shown(person):
        return sorted(person.page.locator(".badge .score").all_text_contents()), person.things("pile")

    def table_is_steady():
        turns = [one.page.locator(".badge.to-move bdi").all_text_contents() for one in people]
        return shown(ann) == shown(bob) and turns[0] == turns[1] and (turns[0] or ["nobody"])[0]

    while True:
        mover = ann.until(table_is_steady)
        faces = [{card for card, name in one.things("card").items() if name != "face-down card"} for one in people]
        (top,) = faces[0] & faces[1]
        for person, known, own, others in zip(people, may_know, faces, faces[::-1], strict=True):
            known |= own
            assert cards_named_to(person) == known
            assert known.isdisjoint(others - {top})
        if mover == "nobody":
            break
        person, hand = people[mover == "Bob"], faces[mover == "Bob"] - {top}
        person.until(lambda person=person: re.search("ollow|suit", person.page.locator(".said").text_content()))
        with person.playing():
            take_crazy_turn(person, sorted(hand), top)
        assert person.heard("answer")[-1]["ok"]
        moves += 1

    assert ann.is_over and moves >= 7
    logs = [path.read_text() for path in server.home.rglob("*.jsonl")]
    (seed,) = re.findall(r'"seed": ?(\d+)', next(log for log in logs if '"crazy-eights"' in log).partition("\n")[0])
    for person, other in (people, people[::-1]):
        secrets = [seed, opener.token, *(message["token"] for message in other.heard("token"))]
        assert len(secrets) > 2
        assert not [secret for secret in secrets for frame in person.frames if secret in frame]
