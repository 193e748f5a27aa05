"""How to play, and a picture of it, under the rules in force."""

from __future__ import annotations

import contextlib

import playmat
from playmat import Rules, State, who
from playmat import scene as show
from playmat_blink.cards import DECK, Card
from playmat_blink.matching import matching
from playmat_blink.table import Table

_PITCH = 1.7


def what_fits(state: State[Table], rules: Rules) -> str:
    """One line for everybody, which names the seats if their rules differ."""
    texts = [rules.match_text(state, seat) for seat in range(state.seats)]
    if len(set(texts)) == 1:
        return str(texts[0])
    return ". ".join(f"{who(seat)}: {text}" for seat, text in enumerate(texts))


@playmat.rule
def instructions(state: State[Table], rules: Rules) -> str:
    seats, piles = range(state.seats), len(state.table.piles)
    where = "the centre pile" if piles == 1 else "a centre pile"
    if any(len(rules.reach(state, seat)) < piles for seat in seats):
        where = "one of your own centre piles"
    drawing = "" if all(rules.refills(state, seat) for seat in seats) else " Draw each new card yourself."
    first = "The first team" if len(rules.sides(state)) < state.seats else "The first"
    return (
        f"There are no turns. Put a card from your hand on {where}, as fast as you can. "
        f"{what_fits(state, rules)}.{drawing} {first} with no cards left wins."
    )


@playmat.rule
def illustration(state: State[Table], rules: Rules) -> show.Scene | None:
    """A top card, and under it a card for each way to fit it, and one that does not."""
    with contextlib.suppress(Exception):  # A rule may rely on being asked only about the cards that are in play.
        top = max(DECK[24:36], key=lambda top: len(_examples(state, top, rules)))
        examples = _examples(state, top, rules)
        middle = (len(examples) - 1) / 2
        places = {top: (0.0, -1.1)} | {card: ((n - middle) * _PITCH, 1.1) for n, card in enumerate(examples)}
        return show.Scene(
            tuple(
                show.Pile(f"example-{card}", at, 1, (show.Card(f"shown-{card}", rules.face(card)),))
                for card, at in places.items()
            ),
            marks=tuple(show.Mark(f"example-{card}", label) for card, label in examples.items() if label),
            prompt=f"The ringed cards fit the {rules.card_name(top)}"
            + ("; the last does not" * ("" in examples.values())),
        )
    return None


def _examples(state: State[Table], top: Card, rules: Rules) -> dict[Card, str]:
    """Each with the one way in which it fits, or with no label if it does not."""
    ways = matching(state, 0, rules).ways
    found: dict[str, Card] = {}
    for card in DECK:
        labels = [way.label for way in ways if way.holds(card, top)]
        if card is not top and len(labels) < 2:
            label = (labels or ["fits"])[0] if rules.matches(state, 0, card, top) else ""
            found.setdefault(label, card)
    order = [*(way.label for way in ways), "fits", ""]
    return {found[label]: label.replace(" and ", "+") for label in order if label in found}
