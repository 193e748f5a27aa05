"""Be the first to play all your cards."""

import attrs

import playmat
from playmat import Refused, Result, State, Step, who
from playmat.scene import DECK, SUITS, PlayingCard, Scene, card_table

Cards = tuple[PlayingCard, ...]

WILD_RANK = 8


# The table holds all the cards. It is never changed: an action puts a new table in its place.


@attrs.frozen
class Table:
    hands: tuple[Cards, ...]
    """The cards of each seat."""
    stock: Cards
    """The face-down cards, top card last."""
    pile: Cards
    """The cards that have been played, top card last."""
    suit: str | None
    """The suit to follow. After an eight it is `None`, until the player names one."""

    @property
    def top(self) -> PlayingCard:
        return self.pile[-1]

    def playable(self, seat: int) -> list[PlayingCard]:
        ranks = (self.top.rank, WILD_RANK)
        return [card for card in self.hands[seat] if card.rank in ranks or card.suit == self.suit]

    def hands_with(self, seat: int, cards: list[PlayingCard]) -> tuple[Cards, ...]:
        hands = list(self.hands)
        hands[seat] = tuple(cards)
        return tuple(hands)


# The actions. None needs a `check`, because playmat refuses whatever the `actions` rule below does not list.


@attrs.frozen
class Play(playmat.Action):
    """Put a card on the pile."""

    card: PlayingCard

    def apply(self, step: Step[Table], seat: int) -> None:
        table = step.table
        hand = list(table.hands[seat])
        hand.remove(self.card)
        hands = table.hands_with(seat, hand)
        pile = (*table.pile, self.card)
        if self.card.rank == WILD_RANK:
            # The turn goes on, so that the same player names a suit.
            step.table = Table(hands, table.stock, pile, suit=None)
        else:
            step.table = Table(hands, table.stock, pile, self.card.suit)
            step.next_turn()


PLAYS = {card: Play(card) for card in DECK}
"""A bot lists the plays thousands of times for each move, so they are made once."""


@attrs.frozen
class Name(playmat.Action):
    """Name the suit to follow, after playing an eight."""

    suit: str

    def apply(self, step: Step[Table]) -> None:
        step.table = attrs.evolve(step.table, suit=self.suit)
        step.next_turn()


@attrs.frozen
class Draw(playmat.Action):
    """Take the top card of the stock and go on with the turn, or pass if the stock is empty."""

    def apply(self, step: Step[Table], seat: int) -> None:
        table = step.table
        if table.stock:
            hand = [*table.hands[seat], table.stock[-1]]
            step.table = Table(table.hands_with(seat, hand), table.stock[:-1], table.pile, table.suit)
        else:
            step.next_turn()


game = playmat.Game(
    "crazy-eights",
    players=[2, 3, 4],
    secrets=True,
    actions=[Play, Name, Draw],
    how_to_play=(
        "Be the first to play all your cards. Follow suit or rank, or play an eight and name a suit. "
        "If you cannot, draw until you can, or pass once the stock is gone. If nobody can play, the fewest cards win."
    ),
)


# The rules of play.


@playmat.rule
def set_up(step: Step[Table]) -> Table:
    cards = step.random.shuffled(DECK)
    hand_size = 7 if step.seats == 2 else 5
    hands = []
    for _ in range(step.seats):
        hands.append(cards[:hand_size])
        cards = cards[hand_size:]
    top = cards[-1]
    return Table(hands=tuple(hands), stock=cards[:-1], pile=(top,), suit=top.suit)


@playmat.rule
def actions(state: State[Table], seat: int) -> list[playmat.Action]:
    table = state.table
    if table.suit is None:
        return [Name(suit) for suit in SUITS]
    playable = table.playable(seat)
    if playable:
        return [PLAYS[card] for card in playable]
    return [Draw()]


@playmat.rule
def outcome(state: State[Table]) -> Result | None:
    hands = state.table.hands
    if all(hands) and not is_blocked(state):
        return None
    fewest = min(len(hand) for hand in hands)
    return Result([seat for seat, hand in enumerate(hands) if len(hand) == fewest], "fewest-cards")


def is_blocked(state: State[Table]) -> bool:
    """Returns whether there is no card to draw, no suit to name, and no card that anybody can play."""
    table = state.table
    if table.stock or table.suit is None:
        return False
    return not any(table.playable(seat) for seat in range(state.seats))


# What each seat may know.


@playmat.rule
def view(state: State[Table], seat: int) -> dict[str, object]:
    table = state.table
    return {
        "hand": [str(card) for card in table.hands[seat]],
        "sizes": [len(hand) for hand in table.hands],
        "top": str(table.top),
        "suit": table.suit,
    }


@playmat.rule
def disguise(step: Step[Table], seat: int) -> None:
    """Deals again all the cards that the seat cannot see. Bots guess with this, and `playmat check` finds leaks."""
    table = step.table
    seen = set(table.hands[seat] + table.pile)
    unseen = step.random.shuffled(card for card in DECK if card not in seen)
    hands = []
    for owner, hand in enumerate(table.hands):
        if owner == seat:
            hands.append(hand)
        else:
            hands.append(unseen[: len(hand)])
            unseen = unseen[len(hand) :]
    step.table = attrs.evolve(table, hands=tuple(hands), stock=unseen)


@playmat.rule
def observation(state: State[Table]) -> dict[str, float]:
    """Tells a learning agent what a person would remember. A game can do without this rule."""
    table = state.table
    facts = {}
    for card in DECK:
        facts[f"played {card}"] = 1.0 if card in table.pile else 0.0
    for suit in SUITS:
        facts[f"follow {suit}"] = 1.0 if suit == table.suit else 0.0
    return facts


@playmat.rule
def rule_of_thumb(state: State[Table], seat: int, actions: list[playmat.Action]) -> playmat.Action:
    """Tells the bots to save their eights and to go for their longest suit. A game can do without this rule too."""
    suits = [card.suit for card in state.table.hands[seat] if card.rank != WILD_RANK]

    def merit(action: playmat.Action) -> int:
        if isinstance(action, Name):
            return suits.count(action.suit)
        if isinstance(action, Play) and action.card.rank != WILD_RANK:
            return suits.count(action.card.suit)
        return 0

    return max(actions, key=merit)


# What people see and read.


@playmat.rule
def scene(state: State[Table], viewer: int | None) -> Scene:
    """Naming a suit and passing are not in the scene, so playmat gives them buttons."""
    table = state.table
    if viewer != state.turn:
        prompt = f"{who(state.turn)} is to follow {table.suit}" if table.suit else f"{who(state.turn)} names a suit"
    elif table.suit:
        prompt = f"Follow {table.suit} or the rank, or play an eight"
    else:
        prompt = "Name a suit"
    return card_table(
        viewer,
        hands=table.hands,
        face_down={"stock": table.stock},
        face_up={"pile": table.pile},
        action="play {card}",
        onto=["pile"],
        presses={"stock": "draw"} if table.stock else {},
        prompt=prompt,
    )


@playmat.rule
def wording(state: State[Table], subject: object) -> str | None:
    """Returns the words for a result, a refusal, a button or a move, or `None` for the usual ones."""
    table = state.table
    if isinstance(subject, Result) and subject.reason == "fewest-cards" and not subject.is_tie:
        winner = subject.winners[0]
        if table.hands[winner]:
            return f"{who(winner)} had the fewest cards"
        return f"{who(winner)} played the last card"
    if isinstance(subject, Refused) and subject.code == "illegal":
        if table.suit is None:
            return "name a suit first"
        return "follow suit or rank, and draw only if you cannot"
    if isinstance(subject, Name):
        return subject.suit.capitalize()
    if isinstance(subject, Draw) and not table.stock:
        return "Pass"
    match subject:
        case playmat.Acted(seat, Play(card)):
            return f"{who(seat)} played the {card.name}"
        case playmat.Acted(seat, Name(suit)):
            return f"{who(seat)} named {suit}"
        case playmat.Acted(seat, Draw()):
            # A move is put into words with the state just after it, and only a pass ends the turn.
            return f"{who(seat)} drew a card" if state.turn == seat else f"{who(seat)} passed"
    return None
