"""Checks that a series yields proper fixtures, and that some run of results ends it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from playmat import limits
from playmat.engine.engine import Engine
from playmat.model.dice import Dice
from playmat.model.series import Fixture
from playmat.model.state import Result
from playmat.testing.script import Fault

_GAMES_FOR_REAL_RESULTS = 30


def run_series(engine: Engine, seed: int, seen: Sequence[Result], play_game: Callable[[int], Result]) -> object:
    """Returns what the series returns, or raises `Fault`.

    It gets random winners first, ties included. A series may wait for what those never bring, such as a long run of
    wins or one of the game's own endings, so it is called endless only if these do not end it either.
    `seen` are results of real games, and `play_game` plays another from a seed.
    """
    dice = Dice(seed)
    entrants = tuple(f"P{number}" for number in range(engine.selection.players))
    real = list(seen)

    def random_winners(fixture: Fixture) -> Result:
        winners = {dice.randint(0, engine.seats - 1) for _ in range(2)}
        return Result(winners, "check", scores=dice.choice(seen).scores)

    def favourite_wins(fixture: Fixture) -> Result:
        favourite = next(name for name in entrants if name in fixture.names)
        example = dice.choice(seen)
        return Result([fixture.names.index(favourite)], example.reason, scores=example.scores)

    def real_result(fixture: Fixture) -> Result:
        if len(real) < len(seen) + _GAMES_FOR_REAL_RESULTS:
            real.append(play_game(dice.randint(0, 2**32)))
            return real[-1]
        return dice.choice(real)

    for result_of in (random_winners, favourite_wins, real_result):
        series = engine.call("series", entrants, dice)
        result = None
        for _ in range(limits.GAMES_PER_SERIES):
            fixture = engine.resume(series, result)
            if not series.gi_frame:  # The generator has returned.
                return fixture
            if not isinstance(fixture, Fixture) or len(set(fixture.names) & set(entrants)) != engine.seats:
                raise Fault("error", f"the series must yield a Fixture of {engine.seats} entrants, got {fixture!r}")
            result = result_of(fixture)
    raise Fault("endless", f"the series has not ended after {limits.GAMES_PER_SERIES} games")
