"""The kinds of slot for the ordinary deck: "a two", "queens", "a red card", "the jack of diamonds"."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator

from playmat.loading.phrases import SlotChoice
from playmat.scene.deck import DECK, RANK_NAMES, SUITS, PlayingCard

_COLOURS = {"red": ("diamonds", "hearts"), "black": ("clubs", "spades")}
_RANKS = dict(enumerate(RANK_NAMES, start=1))
_JACK = 11


@functools.cache
def playing_card_choices() -> dict[str, tuple[SlotChoice, ...]]:
    """Returns the choices of each kind. Only those of `card` are sets, which can be joined."""
    suits = [SlotChoice(suit, suit, suit, synonyms=[f"a {suit[:-1]}"]) for suit in SUITS]
    ranks = [SlotChoice(name, _with_article(name), rank, plural=_plural(name)) for rank, name in _RANKS.items()]
    return {"card": tuple(_cards()), "suit": tuple(suits), "rank": tuple(ranks)}


def _cards() -> Iterator[SlotChoice]:
    yield _group("card", DECK)
    for rank, name in _RANKS.items():
        yield _group(name, [card for card in DECK if card.rank == rank], f"{name} s")  # As in "8s".
    for suit in SUITS:
        yield _group(suit[:-1], [card for card in DECK if card.suit == suit])
    for colour, suits in _COLOURS.items():
        yield _group(f"{colour} card", [card for card in DECK if card.suit in suits])
    pictures = [card for card in DECK if card.rank >= _JACK]
    yield _group("picture card", pictures, "a face card", "face cards", "a court card", "court cards")
    yield _group("number card", [card for card in DECK if 1 < card.rank < _JACK])
    for colour, suits in _COLOURS.items():
        for rank, name in _RANKS.items():
            yield _group(f"{colour} {name}", [PlayingCard(rank, suit) for suit in suits])
    for card in DECK:
        text = f"the {card.name}"
        yield SlotChoice(str(card), text, frozenset([card]), plural=text, synonyms=[f"a {card.name}"])


def _group(name: str, cards: Iterable[PlayingCard], *synonyms: str) -> SlotChoice:
    members = frozenset(cards)
    plural = _plural(name)
    return SlotChoice(
        name.replace(" ", "-"),
        _with_article(name),
        members,
        plural=plural,
        synonyms=[f"any {name}", f"each {name}", f"every {name}", f"all {plural}", f"the {plural}", *synonyms],
        note=f"{len(members)} of the {len(DECK)} cards",
    )


def _with_article(name: str) -> str:
    return f"an {name}" if name[0] in "ae" else f"a {name}"


def _plural(name: str) -> str:
    return f"{name}es" if name.endswith("x") else f"{name}s"
