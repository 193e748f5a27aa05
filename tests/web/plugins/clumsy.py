"""A bot that raises an error."""

import playmat


def trip(sight):
    raise ValueError("it tripped")


bot = playmat.Bot("clumsy", trip, games=["buzzer"])
