"""Keeps the score in a text file, for a stream overlay or a second screen."""

from pathlib import Path

import attrs

import playmat


@attrs.frozen
class Options:
    file: str = playmat.option("scoreboard.txt", "The file to keep up to date")


class Scoreboard(playmat.Display):
    def __init__(self, host: playmat.Host, options: Options) -> None:
        self.host = host
        self.file = Path(options.file)
        self.written = ""
        try:
            self.file.touch()
        except OSError as error:
            raise playmat.SetupError(str(error), option="scoreboard.file") from None

    def show(self) -> None:
        scene = self.host.scene(settled=True)
        if scene.bracket:
            scores = scene.bracket.lines()
        else:
            scores = [f"{self.host.players[badge.seat].name}: {badge.text}" for badge in scene.badges]
        text = "\n".join([*scores, *scene.notes, scene.banner])
        if text != self.written:
            self.file.write_text(text, encoding="utf-8")
            self.written = text


renderer = playmat.Renderer("scoreboard", Scoreboard, options=Options, live=False)
