"""Two phrases for Pig, with which players can make house rules of their own."""

from pig import Roll, Table

import playmat

phrases = playmat.Phrases("pig", games=["pig"])


@phrases.rule("Holding {number:10..50=20} or more scores double", hook="points_held")
def double(number: int, result: int) -> int:
    return 2 * result if result >= number else result


@phrases.when("a player rolls a {number:1..6=6}")
def rolls(state: playmat.State[Table], action: playmat.Action, number: int) -> bool:
    return isinstance(action, Roll) and state.table.rolls[-1] == number
