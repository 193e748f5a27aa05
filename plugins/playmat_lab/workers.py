"""What a set of workers offers, be it on this machine or on a cluster."""

from typing import Protocol

from playmat import PlaymatError
from playmat_lab.trial import Batch


class WorkersLost(PlaymatError):
    """The workers cannot go on. The games that they finished still count."""


class Workers(Protocol):
    """Workers that play batches of one trial, and make good the loss of any of their number."""

    size: int

    def start(self, numbers: range) -> None: ...

    def collect(self, seconds: float) -> list[Batch]:
        """The batches that are done, in any order, after waiting at most that long for the first."""

    def close(self) -> None: ...
