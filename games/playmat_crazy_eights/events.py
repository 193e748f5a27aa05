"""What happens in Crazy Eights, for house rules to follow."""

import attrs

import playmat
from playmat.scene import PlayingCard


class _ForRules(playmat.Event):
    """People are not told of it, since the move that caused it says as much."""

    def __str__(self) -> str:
        return ""


@attrs.frozen
class Played(_ForRules):
    """A card has gone on the pile, in turn or out of it."""

    seat: int
    card: PlayingCard
    covered: PlayingCard | None


@attrs.frozen
class Answered(_ForRules):
    """The card that is being played answers a penalty from the seat `sender`."""

    seat: int
    card: PlayingCard
    sender: int


@attrs.frozen
class Drew(_ForRules):
    """A seat has used its turn to draw."""

    seat: int
    is_penalty: bool


@attrs.frozen
class Reshuffled(playmat.Event):
    def __str__(self) -> str:
        return "The pile was shuffled to make a new stock"
