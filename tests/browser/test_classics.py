"""The four classic games are played to their ends by taps, with house rules that keep them short."""

import re

import pytest
from playwright.sync_api import expect

from browser.pages import PHONE_ON_ITS_SIDE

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


def test_crazy_eights(two_phones):
    ann, bob = two_phones("crazy-eights", "Everybody is dealt 2 cards.")

    def move(person):
        if not is_to_move(person):
            return False
        rank, suit = re.search(
            r"(\w+) of (?:.* )?(\w+) on top", person.things("pile")["pile"].partition(", ")[2]
        ).groups()
        fitting = [card for card, name in hand_of(person).items() if re.search(f"^({rank}|eight) of|{suit}$", name)]
        if button := offers(person, "(Draw|Pass|[♣♦♠♥])"):
            press(person, button)
        elif fitting:
            tap(person, fitting[0])
        return bool(button or fitting)

    assert_hands_are_secret(ann, bob)
    play_to_the_end([ann, bob], move)
    assert not (hand_of(ann) and hand_of(bob))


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
