"""A bot that thinks without a break until its file is removed."""

import time

import playmat


def brood(sight):
    (sign := playmat.Recorder.folder() / "brooding").touch()
    while sign.exists():
        time.sleep(0.02)


bot = playmat.Bot("brooding", brood, games=["buzzer"])
