"""The four classic games are played to their ends by taps, with house rules that keep them short."""

import functools
import json
import re
import statistics

import pytest
from playwright.sync_api import expect

import playmat
from browser.pages import PHONE_ON_ITS_SIDE
from playmat.scene import DECK, SUITS

pytestmark = pytest.mark.slow


def offers(person, label):
    """Returns the game's button whose label starts so, if it can be used."""
    button = person.page.get_by_role("button", name=re.compile(f"^{label}"), disabled=False).and_(person.game_button)
    return button.first if button.count() else None


def press(person, button):
    with person.playing():
        person.use(button)


def tap(person, thing):
    with person.playing():
        person.tap(thing)


def play_to_the_end(people, move):
    """`move` makes one move for a person if their screen offers any, and returns whether it did."""
    while not people[0].is_over:
        people[0].until(lambda: people[0].is_over or any(move(person) for person in people))
    for person in people:
        expect(person.page.locator(".banner .won")).to_be_visible()


def is_to_move(person):
    return person.page.locator(".badge.to-move", has_text="you").count() > 0


@pytest.fixture
def two_phones(seat):
    """Ann holds her phone upright, and Bob has his on its side."""

    def two_phones(game, *house_rules, **more):
        ann, bob, _ = seat(game, "Ann", "Bob", house_rules=house_rules, **more)
        bob.page.set_viewport_size(PHONE_ON_ITS_SIDE["viewport"])
        return ann, bob

    return two_phones


def hand_of(person):
    """The names of the cards that the person can tap, by their ids."""
    return person.things("card", "usable")


def assert_hands_are_secret(ann, bob):
    for holder, other in ((ann, bob), (bob, ann)):
        overheard = " ".join(other.frames)
        hand = holder.until(lambda holder=holder: hand_of(holder))
        assert not [card for card in hand if f'"{card}"' in overheard]
        assert all(f'"{card}"' in " ".join(holder.frames) for card in hand)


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
    if json.loads(frame)["type"] in ("games", "lobby", "form"):
        return set()  # These come before the deal, with the pictures and the house rules of every game.
    words = set() if json.loads(frame)["type"] == "token" else set(re.findall(r"\w+", frame))
    return {notation for notation, card in CARDS.items() if notation in words or card.name in frame.lower()}


def take_crazy_turn(person, hand, top):
    """The name of the pile ends in the suit to follow."""
    suit = person.things("pile")["pile"].removesuffix(" on top").split()[-1]
    fitting = [card for card in hand if CARDS[card].suit == suit or CARDS[card].rank in (8, top.rank)]
    if offers(person, "♣"):
        press(person, offers(person, SUITS[statistics.mode(CARDS[card].suit for card in hand)].glyph.character))
    elif fitting:
        tap(person, fitting[0])
    else:
        press(person, offers(person, "Draw"))


def cards_on_the_ready_screen():
    match = playmat.new_match("crazy-eights", 2)
    return {card.id.removeprefix("shown-") for card, _ in match.rules.illustration(match.state).cards()}


def test_crazy_eights_never_sends_a_page_what_it_may_not_see(server, seat):
    ann, bob, opener = seat("crazy-eights", "Ann", "Bob", house_rules=["Everybody is dealt 3 cards."])
    bob.page.set_viewport_size(PHONE_ON_ITS_SIDE["viewport"])
    taught = cards_on_the_ready_screen()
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
            assert set().union(*map(cards_named_in, person.frames)) == known | taught
            assert known.isdisjoint(others - {top})
        if not (to_move := tables[0]["public"][-1]):
            break
        mover = ["Ann", "Bob"].index(to_move[0])
        person = people[mover]
        take_crazy_turn(person, sorted(faces[mover] - {top}), CARDS[top])
        assert person.heard("answer")[-1]["ok"]
        moves += 1

    assert ann.is_over and moves >= 3
    logs = [path.read_text() for path in server.home.rglob("*.jsonl")]
    (seed,) = re.findall(r'"seed": ?(\d+)', next(log for log in logs if '"crazy-eights"' in log).partition("\n")[0])
    for person, other in (people, people[::-1]):
        secrets = [seed, opener.token, *(message["token"] for message in other.heard("token"))]
        assert len(secrets) > 2
        assert not [secret for secret in secrets for frame in person.frames if secret in frame]


def test_hearts(two_phones):
    left_out = [f"{rank} are left out." for rank in ("Threes", "Fours", "Fives", "Sixes", "Sevens", "Eights", "Nines")]
    ann, bob = two_phones("hearts", *left_out, "The game ends after 1 hand.", bots=(None, None, "easy"))
    assert_hands_are_secret(ann, bob)
    dealt = len(hand_of(ann))
    passed = list(hand_of(ann))[-3:]
    for person in (ann, bob):
        for card in list(hand_of(person))[-3:]:
            tap(person, card)
        expect(person.page.locator(".card.picked")).to_have_count(3)
        press(person, person.until(lambda person=person: offers(person, "Pass")))
    bob.until(lambda: set(passed) <= set(hand_of(bob)))

    def move(person):
        """Tries the cards of the suit that the prompt names first. The rules refuse a wrong one."""
        if not is_to_move(person):
            return False
        hand, said = hand_of(person), person.page.inner_text(".said")
        for card in sorted(hand, key=lambda card: hand[card].split()[-1].removesuffix("s") not in said):
            tap(person, card)
            if person.heard("answer")[-1]["ok"]:
                person.until(lambda card=card: card not in hand_of(person))
                return True
        return False

    play_to_the_end([ann, bob], move)
    assert len({action for action in ann.attempts if action.startswith("play")}) == dealt


def test_the_next_card_of_a_fan_can_be_picked_at_once_but_a_double_tap_picks_once(host):
    ann = host("hearts", "easy", "easy", device=PHONE_ON_ITS_SIDE)
    ann.press("Ready")
    hand = list(ann.until(lambda: hand_of(ann)))
    (x, y), neighbour = ann.place(hand[3]), ann.place(hand[4])
    ann.double_tap((x + 5, y), second_place=(neighbour[0] - 5, y))
    ann.until(lambda: set(ann.things("card", "picked")) == {hand[3], hand[4]})
    ann.double_tap(ann.place(hand[9]), between=lambda: ann.until(lambda: len(ann.things("card", "picked")) == 3))
    assert len(ann.attempts) == 3


def test_five_dice(two_phones):
    ann, bob = two_phones("five-dice", "The game ends after 2 rounds.")
    for box in ("Chance", "Sixes"):
        for column, person in enumerate((ann, bob)):
            press(person, person.until(lambda person=person: offers(person, "Roll$")))
            person.until(lambda person=person: offers(person, "Roll again"))
            for die in ("die-0", "die-1"):
                tap(person, die)
            kept = person.until(lambda person=person: len(dice := person.things("picked")) == 2 and dice)
            press(person, offers(person, "Roll again"))
            person.sees("1 left")
            assert person.things("picked") == kept
            offered = person.thing(f"{box}/{column}").text_content()
            tap(person, f"{box}/{column}")
            for watcher in (ann, bob):
                expect(watcher.thing(f"{box}/{column}")).to_have_text(offered.removeprefix("+"))
    for person in (ann, bob):
        expect(person.page.locator(".banner p")).to_contain_text(re.compile("win|draw|tie", re.IGNORECASE))


def test_snakes_and_ladders(two_phones):
    ann, bob = two_phones("snakes-and-ladders", "The board has 20 squares.", variants=["easy-finish"])

    def move(person):
        """Ann taps the die, and Bob the button."""
        button = offers(person, "Roll")
        if button and person is ann:
            tap(ann, "die-0")
        elif button:
            press(bob, button)
        return bool(button)

    play_to_the_end([ann, bob], move)
    assert any(name.endswith("on square 20") for name in ann.things("panel-field").values())
