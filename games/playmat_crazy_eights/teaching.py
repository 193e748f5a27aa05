"""How to play, and a picture of it, under the rules in force."""

from __future__ import annotations

import playmat
from playmat import Rules, State, counted, listed
from playmat.scene import DECK, Card, Mark, Pile, PlayingCard, Point, Scene
from playmat_crazy_eights.table import Table
from playmat_crazy_eights.words import wild_names

_TOP = PlayingCard(6, "hearts")
_EXAMPLES = {PlayingCard(9, "hearts"): "suit", PlayingCard(6, "clubs"): "rank"}
_MISFIT = PlayingCard(4, "spades")
_SPACING = 1.7


@playmat.rule
def instructions(state: State[Table], rules: Rules) -> str:
    sentences = ["On your turn, play a card of the same suit or rank as the top of the pile"]
    wild = [card for card in DECK if rules.is_wild(card)]
    if wild:
        naming = ", and you name the suit to follow" if rules.names_suit(wild[0]) else ""
        sentences.append(f"{listed(wild_names(rules), 'or').capitalize()} is wild{naming}")
    least, most = rules.least_drawn(state, 0), rules.most_drawn(state, 0)
    amount = "until a card fits" if most > least else counted(least, "card")
    ending = "which you may play" if rules.may_play_drawn(state, 0) else "which ends your turn"
    sentences.append(f"If you cannot play, draw {amount}, {ending}")
    sentences.append("The first with no cards left wins")
    return ". ".join(sentences) + "."


@playmat.rule
def illustration(state: State[Table], rules: Rules) -> Scene:
    """Shows a top card above a row of examples, with a ring round each that fits."""
    example = state._replace(table=Table(state.table.hands, stock=(), pile=(_TOP,)))
    wild = [card for card in DECK if card.suit == "diamonds" and rules.is_wild(card)]
    labels = {**_EXAMPLES, **dict.fromkeys(wild[:1], "wild"), _MISFIT: ""}
    middle = (len(labels) - 1) / 2
    row = [_example_pile(card, ((index - middle) * _SPACING, 1.1)) for index, card in enumerate(labels)]
    marks = [Mark(f"example-{card}", label) for card, label in labels.items() if rules.fits(example, 0, card)]
    things = (_example_pile(_TOP, (0, -1.1)), *row)
    return Scene(things, marks=tuple(marks), prompt=f"The ringed cards go on the {_TOP.name}")


def _example_pile(card: PlayingCard, place: Point) -> Pile:
    return Pile(f"example-{card}", place, 1, (Card(f"shown-{card}", card.face),))
