"""A bot that thinks without a break until its file is removed. The file has the id of its process."""

import os
import time

import playmat


def brood(sight):
    (sign := playmat.Recorder.folder() / "brooding").write_text(str(os.getpid()))
    while sign.exists():
        time.sleep(0.02)


bot = playmat.Bot("brooding", brood, games=["buzzer"])
