"""How to play, and a picture of it, under the rules in force."""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import Rules, State, who
from playmat import scene as show
from playmat_blink.cards import DECK, Card
from playmat_blink.matching import Way, describe_ways, has_unexplained_matches, knows_every_way
from playmat_blink.table import Table

_EXAMPLE_SPACING = 1.7
_EXAMPLE_TOPS = DECK[24:36]
"""The cards from which the picture's top card is chosen. They include every count and every colour."""


def shared_match_text(state: State[Table], rules: Rules) -> str:
    """Returns one line that tells everybody what fits. It names the seats if their rules differ."""
    texts = [rules.match_text(state, seat) for seat in range(state.seats)]
    if len(set(texts)) == 1:
        return str(texts[0])
    return ". ".join(f"{who(seat)}: {text}" for seat, text in enumerate(texts))


@playmat.rule
def instructions(state: State[Table], rules: Rules) -> str:
    sentences = [
        "There are no turns",
        f"Put a card from your hand on {_where_to_play(state, rules)}, as fast as you can",
    ]
    if has_unexplained_matches(rules):
        sentences.append(f"{describe_ways(rules.ways_to_match(state, 0))}, unless a house rule says otherwise")
    sentences.append(shared_match_text(state, rules))
    if not all(rules.refills(state, seat) for seat in range(state.seats)):
        sentences.append("Draw each new card yourself")
    if len(rules.sides(state)) < state.seats:
        sentences.append("The first team with no cards left wins")
    else:
        sentences.append("The first with no cards left wins")
    return ". ".join(sentences) + "."


def _where_to_play(state: State[Table], rules: Rules) -> str:
    pile_count = len(state.table.piles)
    if any(len(rules.reach(state, seat)) < pile_count for seat in range(state.seats)):
        return "one of your own centre piles"
    return "the centre pile" if pile_count == 1 else "a centre pile"


@playmat.rule
def illustration(state: State[Table], rules: Rules) -> show.Scene | None:
    """Shows a top card above a row of examples: a card for each way to fit it, and then one that does not fit."""
    if not knows_every_way(rules):
        return None
    ways = rules.ways_to_match(state, 0)
    top = max(_EXAMPLE_TOPS, key=lambda top: len(_examples(top, ways)))
    examples = _examples(top, ways)

    piles = [_example_pile(top, (0.0, -1.1), rules)]
    marks = []
    prompt = f"The ringed cards fit the {rules.card_name(top)}"
    middle = (len(examples) - 1) / 2
    for index, (card, way) in enumerate(examples):
        pile = _example_pile(card, ((index - middle) * _EXAMPLE_SPACING, 1.1), rules)
        piles.append(pile)
        if way is None:
            prompt += "; the last does not"
        else:
            marks.append(show.Mark(pile.id, way.label.replace(" and ", "+")))
    return show.Scene(tuple(piles), marks=tuple(marks), prompt=prompt)


def _example_pile(card: Card, place: show.Point, rules: Rules) -> show.Pile:
    return show.Pile(f"example-{card}", place, 1, (show.Card(f"shown-{card}", rules.face(card)),))


def _examples(top: Card, ways: Sequence[Way]) -> list[tuple[Card, Way | None]]:
    """Returns a card for each way that fits in that way alone, and last, with `None`, a card that does not fit."""
    first_card: dict[Way | None, Card] = {}
    for card in DECK:
        if card is top:
            continue
        fitting = [way for way in ways if way.fits(card, top)]
        if not fitting:
            first_card.setdefault(None, card)
        elif len(fitting) == 1:
            first_card.setdefault(fitting[0], card)
    return [(first_card[way], way) for way in (*ways, None) if way in first_card]
