"""The house rules that have been made on this computer: a text file for each game, with the latest first."""

from __future__ import annotations

import contextlib
from pathlib import Path

from playmat import limits
from playmat.errors import SetupError
from playmat.support import paths
from playmat.support.files import read_text, write_text

MOST_KEPT = 30


def recall(game: str) -> list[str]:
    try:
        return _sentences(game)[:MOST_KEPT]
    except SetupError:
        return []


def keep(game: str, sentence: str) -> None:
    """A file that cannot be read is left as it is."""
    with contextlib.suppress(SetupError, OSError):
        sentences = list(dict.fromkeys([sentence, *_sentences(game)]))[:MOST_KEPT]
        _file(game).parent.mkdir(parents=True, exist_ok=True)
        write_text(_file(game), "".join(f"{line}\n" for line in sentences))


def _sentences(game: str) -> list[str]:
    if not _file(game).exists():
        return []
    return [line for line in read_text(_file(game), limits.MATCH_FILE_BYTES).splitlines() if line.strip()]


def _file(game: str) -> Path:
    return paths.log_folder().with_name("house-rules") / f"{game}.txt"
