"""How to play, and a picture of it, under the rules in force."""

from __future__ import annotations

from collections import defaultdict

import playmat
from playmat import Rules, State
from playmat.scene import DECK, SUITS, Card, Mark, Pile, PlayingCard, Scene
from playmat_hearts.deal import cards_to_pass
from playmat_hearts.table import Table
from playmat_hearts.words import points_in_words

_EXAMPLE = tuple(PlayingCard.parse(name) for name in ("7C", "KC", "AH", "QS"))
_EXAMPLE_SPACING = 1.7
_MOST_VALUES_NAMED = 4


@playmat.rule
def instructions(state: State[Table], rules: Rules) -> str:
    sentences = []
    if state.phase == "pass":
        sentences.append(f"First pass {playmat.counted(cards_to_pass(state, rules), 'card')} that you do not want")
    if _is_changed(rules, "follows_suit", "card_strength", "trick_taker"):
        sentences.append("Each plays a card to a trick, and the house rules say what may be played and who takes it")
    else:
        sentences.append("Follow suit if you can. The highest card of the suit that was led takes the trick")
    sentences.append(_card_values(rules))
    if not _is_changed(rules, "moon_shooter"):
        sentences.append("Take every card that costs points, and you shoot the moon and gain by it instead")
    best = "lowest" if rules.lowest_wins() else "highest"
    sentences.append(f"The {best} score wins {_ending(state, rules)}")
    return ". ".join(sentences) + "."


def _is_changed(rules: Rules, *hooks: str) -> bool:
    return any(variant.has_rule(hook) for variant in rules.variants for hook in hooks)


def _ending(state: State[Table], rules: Rules) -> str:
    target, limit = rules.target_score(state), rules.hand_limit(state)
    endings = []
    if target is not None:
        endings.append(f"when somebody reaches {target}")
    if limit is not None:
        endings.append(f"after hand {limit}")
    return " or ".join(endings)


def _card_values(rules: Rules) -> str:
    """Returns what the cards score, with a suit named as one where all its cards score alike."""
    values = []
    for suit in SUITS:
        by_points = defaultdict(list)
        for card in DECK:
            if card.suit == suit:
                by_points[rules.card_points(card)].append(card)
        if len(by_points) == 1:
            values += [(f"each {suit.removesuffix('s')}", points) for points in by_points if points]
        else:
            values += [(f"the {card.name}", points) for points, cards in by_points.items() if points for card in cards]
    if not 0 < len(values) <= _MOST_VALUES_NAMED:
        return "The cards that you take score what the house rules say"
    return "You score " + ", ".join(f"{points} for {name}" for name, points in values)


@playmat.rule
def illustration(state: State[Table], rules: Rules) -> Scene:
    """Shows one trick, with the card that takes it and what each card scores."""
    cards = _EXAMPLE[: state.seats]
    taker = rules.trick_taker(tuple(enumerate(cards)))
    piles, marks = [], []
    for place, card in enumerate(cards):
        x = (place - (len(cards) - 1) / 2) * _EXAMPLE_SPACING
        piles.append(Pile(f"example-{card}", (x, 0), 1, (Card(f"shown-{card}", card.face),)))
        if place == taker:
            marks.append(Mark(piles[-1].id, "takes"))
        elif points := rules.card_points(card):
            marks.append(Mark(piles[-1].id, f"{points:+}"))
    total = points_in_words(sum(rules.card_points(card) for card in cards))
    prompt = f"Clubs were led, so the {cards[taker].name} takes this trick, and {total}"
    return Scene(tuple(piles), marks=tuple(marks), prompt=prompt)
