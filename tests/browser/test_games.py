"""Whole games, by touch, on two phones."""

import functools
import itertools
import json
import re
import statistics
import time

import pytest
from playwright.sync_api import expect

from browser.pages import address, play_blink_card
from playmat.scene import DECK

pytestmark = pytest.mark.slow


def test_blink_from_the_home_page_to_the_replay(server, visit):
    ann = visit(address(server))
    assert not ann.page.evaluate("isSecureContext")
    ann.host("Ann")
    ann.press("Blink")
    ann.tick("Hand of five")
    expect(ann.page.get_by_role("img", name="QR code")).to_be_visible()

    bob = visit(address(server))
    bob.page.get_by_label("Table code").fill(ann.code.lower())
    bob.page.get_by_label("Your name").fill("Bob")
    bob.press("Join")
    ann.press("Start")
    for person in (ann, bob):
        person.sees("Everybody holds five cards")
        person.press("Ready")
    for seat, person in enumerate((ann, bob)):
        expect(person.page.locator(".card.usable")).to_have_count(5)
        assert person.place(f"draw-{seat}")[1] > person.place("pile-0")[1] > person.place(f"draw-{1 - seat}")[1]

    turns = itertools.cycle([(ann, True), (bob, True), *[(ann, False), (bob, False)] * 3])
    deadline = time.monotonic() + 400
    while not ann.is_over:
        assert time.monotonic() < deadline, "the game did not end"
        play_blink_card(*next(turns), ann.until(lambda: (piles := ann.things("pile")) == bob.things("pile") and piles))
    for person in (ann, bob):
        expect(person.page.locator(".banner")).to_contain_text(re.compile("Ann|Bob"))
        expect(person.page.locator(".badge")).to_have_count(2)
        expect(person.page.locator(".countdown")).to_have_count(0)
        assert sum(answer["ok"] for answer in person.heard("answer")) >= 3
        assert {"press", "attempt"} <= {message["type"] for message in person.sent}

    ann.press("Watch the replay")
    ann.press("Back to the result")
    ann.press("Play again")
    expect(bob.page.locator(".badge.won")).to_have_count(0)
    expect(bob.page.locator(".caption")).to_contain_text("Games won")


def paint(person):
    """Returns the number of painted faces that the page shows."""
    return person.page.locator(".tile [fill='url(#lamp)']").count()


def move_to_paint_most(person):
    """Lift a tile, look at what it would do in a few cells, and put it down in the best."""
    tiles = person.until(lambda: person.things("tile", "hinted"))
    brushes = [tile for tile, name in tiles.items() if "brush" in name]
    tile = (brushes or list(tiles))[0]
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


READ_CARD_TABLE = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const texts = (selector) => all(selector).map((element) => element.textContent);
    return {
        public: [texts(".badge .score").sort(), all(".pile").map((pile) => pile.ariaLabel), texts(".to-move bdi")],
        faces: all(".card:has(.front)").map((element) => element.dataset.id),
    };
}"""
CARDS = {str(card): card for card in DECK}


@functools.cache
def cards_named_in(frame):
    """Returns the cards that a frame names, by notation or in words. A token is random letters, which may spell one."""
    words = set() if json.loads(frame)["type"] == "token" else set(re.findall(r"\w+", frame))
    return {notation for notation, card in CARDS.items() if notation in words or card.name in frame.lower()}


def take_crazy_turn(person, hand, top, prompt):
    suit = re.search(r"Follow (\w+)", prompt)
    fitting = [card for card in hand if suit and (CARDS[card].suit == suit[1] or CARDS[card].rank in (8, top.rank))]
    if fitting:
        person.tap(fitting[0])
    elif suit:
        person.use(person.game_button)
    else:
        person.press(statistics.mode(CARDS[card].suit for card in hand).capitalize())


def test_crazy_eights_never_sends_a_page_what_it_may_not_see(server, seat):
    ann, bob, opener = seat("crazy-eights", "Ann", "Bob")
    people, may_know, moves = (ann, bob), (set(), set()), 0

    def tables_that_agree():
        tables = [person.page.evaluate(READ_CARD_TABLE) for person in people]
        return tables[0]["public"] == tables[1]["public"] and tables

    while True:
        tables = ann.until(tables_that_agree)
        faces = [set(table["faces"]) for table in tables]
        (top,) = faces[0] & faces[1]
        for person, known, own, others in zip(people, may_know, faces, faces[::-1], strict=True):
            known |= own
            assert set().union(*map(cards_named_in, person.frames)) == known
            assert known.isdisjoint(others - {top})
        if not (to_move := tables[0]["public"][-1]):
            break
        mover = ["Ann", "Bob"].index(to_move[0])
        person = people[mover]
        prompt = next(view["prompt"] for view in reversed(person.heard("view")) if "prompt" in view)
        with person.playing():
            take_crazy_turn(person, sorted(faces[mover] - {top}), CARDS[top], prompt)
        assert person.heard("answer")[-1]["ok"]
        moves += 1

    assert ann.is_over and moves >= 7
    logs = [path.read_text() for path in server.home.rglob("*.jsonl")]
    (seed,) = re.findall(r'"seed": ?(\d+)', next(log for log in logs if '"crazy-eights"' in log).partition("\n")[0])
    for person, other in (people, people[::-1]):
        secrets = [seed, opener.token, *(message["token"] for message in other.heard("token"))]
        assert len(secrets) > 2
        assert not [secret for secret in secrets for frame in person.frames if secret in frame]
