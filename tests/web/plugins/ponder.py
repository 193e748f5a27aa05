"""An adviser that never makes up its mind, and a bot that thinks for seconds without a break."""

import time

import playmat


class Pondering:
    def poll(self):
        return playmat.Advice("Hmm", 0.5)

    def cancel(self):
        pass


def brood(sight):
    time.sleep(4)
    return playmat.Plan(sight.actions[0])


adviser = playmat.Adviser("ponder", lambda setup: Pondering(), label="Ponder")
bot = playmat.Bot("brooding", brood, games=["buzzer"])
