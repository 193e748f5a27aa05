"""The process behind "Is it fair?". It reads a pickled set-up, and writes each `Advice` as a line of JSON."""

from __future__ import annotations

import json
import os
import pickle
import sys
import threading
from collections.abc import Callable

import attrs

import playmat
from playmat import Advice, Setup
from playmat_lab import flags
from playmat_lab.batches import Game, run
from playmat_lab.tally import Tally
from playmat_lab.trial import Trial
from playmat_lab.verdict import can_tell, judge


def check(setup: Setup, tell: Callable[[Advice], None]) -> str:
    """The verdict on a set-up, in a sentence."""
    trial = Trial.of([flags.with_stand_ins(setup)], rotate=False)
    tally = Tally(trial.setups[0], rotate=False)

    def take(game: Game) -> bool:
        tally.add(game[0])
        return can_tell(tally)

    effort = flags.Effort(flags.MOST_GAMES, flags.USUAL_SECONDS, flags.cores(), None)
    ending = run(trial, effort, take, lambda games, spent: tell(Advice(f"Bots have played {games:,} games", spent)))
    if ending.error:
        raise ending.error
    if not tally.games:
        return f"These bots are too slow to tell: no game was finished in {flags.USUAL_SECONDS} seconds."
    people = " and ".join(player.name for player in setup.players if not player.bot)
    stand_ins = f" (with a {flags.STAND_IN} bot playing for {people})" if people else ""
    return f"{judge(tally, planned=False).in_brief()}{stand_ins}."


def main() -> None:
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # A plugin may print.

    def tell(advice: Advice) -> None:
        print(json.dumps(attrs.astuple(advice)), file=answers, flush=True)

    if sys.platform != "win32":
        os.nice(10)  # The game on the screen comes first.
    setup = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        with playmat.Watchdog():
            sentence = check(setup, tell)
    except playmat.PlaymatError as error:
        sentence = f"The check failed: {str(error).splitlines()[0]}"
    tell(Advice(sentence, 1, done=True))


def _end_with_parent() -> None:
    os.read(0, 1)
    os._exit(0)


if __name__ == "__main__":
    main()
