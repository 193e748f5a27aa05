"""Be the first to play all your cards."""

import attrs

import playmat
from playmat import Refused, Result, State, Step, who
from playmat.scene import DECK, SUITS, PlayingCard, Scene, card_table


@attrs.frozen
class Table:
    hands: tuple[tuple[PlayingCard, ...], ...]
    stock: tuple[PlayingCard, ...]
    pile: tuple[PlayingCard, ...]
    suit: str | None  # The one to follow, or None until it is named after an eight.

    def playable(self, seat: int) -> list[PlayingCard]:
        return [card for card in self.hands[seat] if card.suit == self.suit or card.rank in (8, self.pile[-1].rank)]


@attrs.frozen
class Play(playmat.Action):
    card: PlayingCard

    def apply(self, step: Step[Table]) -> None:
        hands = tuple(tuple(card for card in hand if card != self.card) for hand in step.table.hands)
        suit = None if self.card.rank == 8 else self.card.suit
        step.table = Table(hands, step.table.stock, (*step.table.pile, self.card), suit)
        if suit:
            step.next_turn()


@attrs.frozen
class Name(playmat.Action):
    suit: str

    def apply(self, step: Step[Table]) -> None:
        step.table = attrs.evolve(step.table, suit=self.suit)
        step.next_turn()


@attrs.frozen
class Draw(playmat.Action):
    def apply(self, step: Step[Table], seat: int) -> None:
        top = step.table.stock[-1:]
        hands = tuple(hand + top * (one == seat) for one, hand in enumerate(step.table.hands))
        step.table = attrs.evolve(step.table, hands=hands, stock=step.table.stock[:-1])
        if not top:
            step.next_turn()


RULES = """Be the first to play all your cards. Follow suit or rank, or play an eight and name a suit. If you cannot, \
draw until you can, or pass once the stock is gone. If nobody can play, the fewest cards win."""
game = playmat.Game("crazy-eights", players=[2, 3, 4], secrets=True, actions=[Play, Name, Draw], how_to_play=RULES)


@playmat.rule
def set_up(step: Step[Table]) -> Table:
    deck, size = step.random.shuffled(DECK), 7 if step.seats == 2 else 5
    hands = tuple(deck[seat * size : (seat + 1) * size] for seat in range(step.seats))
    return Table(hands, deck[step.seats * size : -1], deck[-1:], deck[-1].suit)


@playmat.rule
def actions(state: State[Table], seat: int) -> list[playmat.Action]:
    return [*map(Play, state.table.playable(seat))] or [Draw()] if state.table.suit else [*map(Name, SUITS)]


@playmat.rule
def outcome(state: State[Table]) -> Result | None:
    table, fewest = state.table, min(map(len, state.table.hands))
    if fewest and (table.stock or not table.suit or any(map(table.playable, range(state.seats)))):
        return None
    return Result([seat for seat, hand in enumerate(table.hands) if len(hand) == fewest], "fewest-cards")


@playmat.rule
def view(state: State[Table], seat: int) -> dict[str, object]:
    hands, top, suit = state.table.hands, str(state.table.pile[-1]), state.table.suit
    return {"hand": [*map(str, hands[seat])], "sizes": [*map(len, hands)], "top": top, "suit": suit}


@playmat.rule
def disguise(step: Step[Table], seat: int) -> None:
    table = step.table
    unseen = iter(step.random.shuffled(card for card in DECK if card not in table.hands[seat] + table.pile))
    hands = [hand if one == seat else tuple(next(unseen) for _ in hand) for one, hand in enumerate(table.hands)]
    step.table = attrs.evolve(table, hands=tuple(hands), stock=tuple(unseen))


@playmat.rule
def observation(state: State[Table]) -> dict[str, float]:
    played = {f"played {card}": float(card in state.table.pile) for card in DECK}
    return played | {f"follow {suit}": float(suit == state.table.suit) for suit in SUITS}


@playmat.rule
def scene(state: State[Table], viewer: int | None) -> Scene:
    table, draw = state.table, {"stock": "draw"} if state.table.stock else {}
    prompt = f"Follow {table.suit} or the rank, or play an eight" if table.suit else "Name a suit"
    piles = {"face_down": {"stock": table.stock}, "face_up": {"pile": table.pile}, "onto": ["pile"]}
    return card_table(viewer, hands=table.hands, **piles, action="play {card}", presses=draw, prompt=prompt)


@playmat.rule
def wording(state: State[Table], subject: object) -> str | None:
    if isinstance(subject, Result) and subject.reason == "fewest-cards" and not subject.is_tie:
        return who(*subject.winners) + (" had the fewest cards" if all(state.table.hands) else " played the last card")
    if isinstance(subject, Refused) and subject.code == "illegal":
        return "follow suit or rank, and draw only if you cannot" if state.table.suit else "name a suit first"
    return subject.suit.capitalize() if isinstance(subject, Name) else "Pass" if subject == Draw() else None
