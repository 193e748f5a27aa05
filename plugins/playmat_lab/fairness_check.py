"""The check behind "Is it fair?". It runs in a child process."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator

import playmat
from playmat import Advice, Setup
from playmat_lab import batches, flags
from playmat_lab.tally import Tally
from playmat_lab.trial import Trial
from playmat_lab.verdict import can_tell, judge


def run(setup: Setup, send: Callable[[Advice], None]) -> None:
    """Sends the progress now and then, and the verdict at the end."""
    if sys.platform != "win32":
        os.nice(10)  # The game on the screen comes first.
    try:
        with playmat.Watchdog():
            sentence = _verdict(setup, send)
    except batches.GameFailed as failure:
        sentence = f"The check failed: {playmat.printable(failure.cause)}"
    except playmat.PlaymatError as error:
        sentence = f"The check failed: {playmat.printable(str(error))}"
    send(Advice(sentence, 1, done=True))


def _verdict(setup: Setup, send: Callable[[Advice], None]) -> str:
    trial = Trial.of([flags.with_stand_ins(setup)], rotate=False)
    tally = Tally(trial.setups[0], rotate=False)

    def take(game: batches.Game) -> bool:
        tally.add(game[0])
        return can_tell(tally)

    def report(games: int, progress: float) -> None:
        send(Advice(f"Bots have played {games:,} games", progress))

    effort = flags.Effort(flags.MAX_GAMES, flags.USUAL_SECONDS, flags.cores(), None)
    ending = batches.run(trial, effort, take, report)
    if ending.error:
        raise ending.error
    if not tally.games:
        return f"These bots are too slow to tell: no game was finished in {flags.USUAL_SECONDS} seconds."
    people = playmat.listed(player.name for player in setup.players if not player.bot)
    stand_ins = f" (with a {flags.STAND_IN} bot playing for {people})" if people else ""
    return "\n".join([f"{judge(tally, planned=False).in_brief()}{stand_ins}.", *_about_house_rules(tally)])


def _about_house_rules(tally: Tally) -> Iterator[str]:
    uses = {measure.name: tally.mean(measure) for measure in tally.rule_uses()}
    for sentence in tally.house_rules:
        if sentence not in uses:
            yield f"In force: {sentence}"
        elif uses[sentence]:
            yield f"Used {_how_often(uses[sentence])}: {sentence}"
        else:
            yield f"Never used: {sentence}"


def _how_often(mean: float) -> str:
    if mean < 2 / 3:
        return f"about once in {round(1 / mean):,} games"
    if round(mean) == 1:
        return "about once a game"
    return f"about {round(mean):,} times a game"
