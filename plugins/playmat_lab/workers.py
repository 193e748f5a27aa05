"""The interface of a set of workers, on this machine or on a cluster."""

from typing import Protocol

from playmat import PlaymatError
from playmat_lab.trial import Batch


class WorkersLost(PlaymatError):
    """The workers cannot go on. The games that they finished still count."""


class Workers(Protocol):
    """Workers that play batches of one trial, and play a batch again if its worker is lost."""

    size: int

    def start(self, numbers: range) -> None: ...

    def collect(self, seconds: float) -> list[Batch]:
        """Returns the batches that are done, in any order, after waiting at most that long for the first."""

    def close(self) -> None: ...
