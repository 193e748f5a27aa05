"""The cards that a sentence can speak of, such as "a red card", "stars" and "a yellow five"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from playmat import Rules, SlotChoice
from playmat_blink.cards import ALL_CARDS, COLOURS, COUNTS, Card
from playmat_blink.phrases.declaration import phrases
from playmat_blink.table import MOST_PILES

Pattern = frozenset[Card]

_COUNT_WORDS = dict(zip(COUNTS, ("one", "two", "three", "four", "five"), strict=True))
_OTHER_NAMES = {"lightning bolt": ("lightning", "bolt"), "crescent": ("moon",), "drop": ("raindrop",)}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


@phrases.choices("card", joins=True)
def card_patterns(rules: Rules) -> Iterator[SlotChoice]:
    """Patterns are made from the deck in force, so they take in any special cards."""
    deck: Sequence[Card] = rules.deck()
    # A position may hold cards that the deck does not.
    cards = list(dict.fromkeys([*ALL_CARDS, *deck]))
    nouns = {"card": ("card", cards)}
    for shape in dict.fromkeys(card.shape for card in cards):
        of_shape = [card for card in cards if card.shape == shape]
        nouns[shape] = (_shape_name(of_shape[0], rules), of_shape)
    for count, word in _COUNT_WORDS.items():
        nouns[str(count)] = (word, [card for card in cards if card.count == count])

    yield _choice("any", "", "card", cards, deck)
    for colour in COLOURS:
        yield _choice(colour, colour, "card", [card for card in cards if card.colour == colour], deck)
    del nouns["card"]
    for id, (noun, fitting) in nouns.items():
        yield _choice(id, "", noun, fitting, deck)
    for colour in COLOURS:
        for id, (noun, fitting) in nouns.items():
            yield _choice(f"{colour}-{id}", colour, noun, [card for card in fitting if card.colour == colour], deck)


def _shape_name(card: Card, rules: Rules) -> str:
    name: str = rules.face(card).glyph.name
    return "lightning bolt" if name == "lightning" else name


def _choice(id: str, colour: str, noun: str, cards: Sequence[Card], deck: Sequence[Card]) -> SlotChoice:
    name = f"{colour} {noun}".strip()
    synonyms = [f"any {name}", f"all {name}s"]
    if noun != "card":
        synonyms += [f"a {name} card", f"{name} cards"]
    elif colour:
        synonyms += [colour, f"a {colour}", f"{colour}s"]
    if noun in _COUNT_WORDS.values():
        synonyms.append(f"{name} s")  # As in "5s".
    for other in _OTHER_NAMES.get(noun, ()):
        synonyms += [f"{colour} {other}", f"a {colour} {other}", f"{colour} {other}s"]
    pattern = frozenset(cards)
    in_deck = len(pattern.intersection(deck))
    article = "an" if name[0] in "aeiu" else "a"
    note = f"{in_deck} of the {len(deck)} cards"
    return SlotChoice(
        id, f"{article} {name}", pattern, plural=f"{name}s", synonyms=synonyms, note=note, listed=in_deck > 0
    )


@phrases.choices("pile")
def piles(rules: Rules) -> Iterator[SlotChoice]:
    count = min(rules.pile_count(rules.seats), MOST_PILES)
    for pile, ordinal in enumerate(_ORDINALS):
        # Only two piles lie the same way round for everybody.
        text = f"the {('left', 'right')[pile]} pile" if pile < count == 2 else f"the {ordinal} pile"
        yield SlotChoice(
            str(pile), text, pile, synonyms=[f"the {ordinal} pile", f"pile {pile + 1}"], listed=pile < count
        )


@phrases.choices("likeness")
def likenesses(rules: Rules) -> Iterator[SlotChoice]:
    yield SlotChoice("colour", "colour", "colour")
    yield SlotChoice("shape", "shape", "shape")
    yield SlotChoice("count", "count", "count", synonyms=["number"])
