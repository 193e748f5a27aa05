"""An adviser that never makes up its mind, and a bot that thinks without a break until its file is removed."""

import time

import playmat


class Pondering:
    def poll(self):
        return playmat.Advice("Hmm", 0.5)

    def cancel(self):
        pass


def brood(sight):
    (sign := playmat.Recorder.folder() / "brooding").touch()
    while sign.exists():
        time.sleep(0.02)
    return playmat.Plan(sight.actions[0])


adviser = playmat.Adviser("ponder", lambda setup: Pondering(), label="Ponder")
bot = playmat.Bot("brooding", brood, games=["buzzer"])
