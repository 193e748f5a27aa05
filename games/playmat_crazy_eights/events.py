"""What happens in Crazy Eights, for house rules to follow."""

import attrs

import playmat
from playmat.scene import PlayingCard


@attrs.frozen
class Played(playmat.Event):
    """A card has gone on the pile, in turn or out of it."""

    seat: int
    card: PlayingCard
    covered: PlayingCard | None


@attrs.frozen
class Answered(playmat.Event):
    """The card that is being played answers a penalty from the seat `sender`."""

    seat: int
    card: PlayingCard
    sender: int


@attrs.frozen
class Drew(playmat.Event):
    """A seat has used its turn to draw."""

    seat: int
    is_penalty: bool


@attrs.frozen
class Reshuffled(playmat.Event):
    def __str__(self) -> str:
        return "The pile was shuffled to make a new stock"
