"""Standing rules about points, the moon and the end of the game."""

from __future__ import annotations

from playmat import Action, Result, Rules, State
from playmat.scene import PlayingCard
from playmat_hearts.phrases.declaration import CardSet, phrases
from playmat_hearts.scoring import Subtract, penalty_cards
from playmat_hearts.table import Table, face_value


@phrases.rule(
    "{cards=the jack of diamonds} [scores|score] {points:-50..50=-10}",
    "{cards} [scores|score] {points} [point|points]",
    "{cards} [is|are] worth {points}",
    "{cards} [is|are] worth {points} [point|points]",
    "{cards} [costs|cost] {points}",
    "{cards} [costs|cost] {points} [point|points]",
    hook="card_points",
    sets="points of {cards}",
)
def card_scores(card: PlayingCard, cards: CardSet, points: int, result: int) -> int:
    return points if card in cards else result


@phrases.rule(
    "{cards=hearts} [scores its|score their] face value",
    "{cards} [costs its|cost their] face value",
    hook="card_points",
    sets="points of {cards}",
)
def scores_face_value(card: PlayingCard, cards: CardSet, result: int) -> int:
    return face_value(card) if card in cards else result


@phrases.rule("{card=the ten of clubs} doubles a player's points", "{card} doubles the points", hook="hand_points")
def doubles(state: State[Table], seat: int, card: CardSet, result: int) -> int:
    return result if card.isdisjoint(state.table.taken[seat]) else 2 * result


def _earns_bonus(state: State[Table], rules: Rules) -> bool:
    """Taking nothing earns nothing in a hand in which somebody shoots the moon."""
    return not any(state.table.hands) and rules.moon_shooter(state) is None


@phrases.rule(
    "A player who takes no tricks scores {points:-50..50=-5}",
    "Taking no tricks scores {points}",
    hook="hand_points",
    sets="points for no tricks",
)
def no_tricks(state: State[Table], seat: int, points: int, rules: Rules, result: int) -> int:
    return result + points if not state.table.taken[seat] and _earns_bonus(state, rules) else result


@phrases.rule(
    "A player who takes no points scores {points:-50..50=-5}",
    "Taking no points scores {points}",
    hook="hand_points",
    sets="points for a clean hand",
)
def no_points(state: State[Table], seat: int, points: int, rules: Rules, result: int) -> int:
    is_clean = not penalty_cards(state.table.taken[seat], rules)
    return result + points if is_clean and _earns_bonus(state, rules) else result


@phrases.rule("Each trick scores {points:1..10=1}", "Every trick scores {points}", hook="hand_points")
def each_trick(state: State[Table], seat: int, points: int, result: int) -> int:
    return result + points * state.table.tricks_taken(seat)


# The moon


@phrases.rule(
    "Shooting the moon takes the points off the shooter's score",
    "The shooter subtracts the points",
    hook="moon_rewards",
    needs_people=True,
)
def moon_subtracts() -> list[Action]:
    return [Subtract()]


@phrases.rule(
    "Shooting the moon is worth {points:1..200=52} [point|points]",
    "Shooting the moon is worth {points}",
    "Shooting the moon gives the others {points}",
    hook="moon_points",
    needs_people=True,
)
def moon_is_worth(points: int) -> int:
    return points


@phrases.rule(
    "Taking every trick doubles the moon", "Shooting the sun counts double", hook="moon_points", needs_people=True
)
def shooting_the_sun(state: State[Table], result: int) -> int:
    takers = [cards for cards in state.table.taken if cards]
    return 2 * result if len(takers) == 1 else result


@phrases.rule(
    "Shooting the moon needs {cards=the jack of diamonds} too", hook="moon_shooter", forbids=True, needs_people=True
)
def moon_needs(state: State[Table], cards: CardSet, result: int | None) -> int | None:
    others = [taken for seat, taken in enumerate(state.table.taken) if seat != result]
    return result if all(cards.isdisjoint(taken) for taken in others) else None


@phrases.rule("Nobody can shoot the moon", "There is no shooting the moon", hook="moon_shooter", needs_people=True)
def no_moon() -> int | None:
    return None


# The end


def _no_target() -> int | None:
    return None


@phrases.rule(
    "The game ends after {number:1..30=4} [hand|hands]",
    "The game lasts {number} [hand|hands]",
    hook="hand_limit",
    also={"target_score": _no_target},
)
def ends_after_hands(number: int) -> int:
    return number


@phrases.rule("A tie is settled by another hand", "Play goes on after a tie", hook="outcome", needs_people=True)
def no_ties(state: State[Table], rules: Rules, result: Result | None) -> Result | None:
    if result is None or result.reason not in ("target", "last-hand"):
        return result
    winning_sides = [side for side in rules.sides(state) if side[0] in result.winners]
    return None if len(winning_sides) > 1 else result
