"""Plays a trial on a Dask cluster. Dask itself runs a lost worker's batches again."""

from __future__ import annotations

import concurrent.futures
import functools
import logging
import time
from typing import Any

from playmat import SetupError
from playmat_lab.bundle import Bundle
from playmat_lab.extras import need
from playmat_lab.trial import Batch, Trial
from playmat_lab.workers import WorkersLost

_CONNECT_SECONDS = 5
_FIRST_WORKER_SECONDS = 15
_NO_WORKER_SECONDS = 60
_RECOUNT_SECONDS = 2


class Cluster:
    """`Workers` whose number grows and shrinks with the cluster."""

    def __init__(self, trial: Trial, address: str) -> None:
        self._address = address
        self._bundle = Bundle.of(trial)
        self._pending: set[concurrent.futures.Future[Batch]] = set()
        self._client = _connect(address)
        try:
            self._check_workers()
            self.size = 1
            self._counted_at = self._had_workers_at = time.monotonic()
            self._count_workers()
            self._executor = self._client.get_executor(pure=False)
        except BaseException:
            self.close()
            raise

    def start(self, numbers: range) -> None:
        try:
            self._pending.add(self._executor.submit(functools.partial(self._bundle.play, numbers)))
        except Exception as error:
            raise self._lost(error) from error

    def collect(self, seconds: float) -> list[Batch]:
        done, self._pending = concurrent.futures.wait(self._pending, seconds, concurrent.futures.FIRST_COMPLETED)
        try:
            batches = [future.result() for future in done]
            if time.monotonic() - self._counted_at > _RECOUNT_SECONDS:
                self._count_workers()
        except Exception as error:
            raise self._lost(error) from error
        return batches

    def close(self) -> None:
        self._client.close()

    def _check_workers(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_FIRST_WORKER_SECONDS)
        except TimeoutError:
            raise SetupError(f"the cluster has no workers; start some with: dask worker {self._address}") from None
        try:
            self._client.run(functools.partial(self._bundle.play, range(0)))
        except Exception as error:
            raise SetupError(f"a worker of the cluster at {self._address} cannot play this: {error}") from None

    def _count_workers(self) -> None:
        threads = sum(self._client.nthreads().values())
        self._counted_at = time.monotonic()
        if threads:
            self.size, self._had_workers_at = threads, self._counted_at
        elif self._counted_at - self._had_workers_at > _NO_WORKER_SECONDS:
            raise TimeoutError(f"it has had no workers for {_NO_WORKER_SECONDS} s")

    def _lost(self, error: Exception) -> WorkersLost:
        cause = "its scheduler is gone" if isinstance(error, concurrent.futures.CancelledError) else str(error)
        return WorkersLost(f"the cluster at {self._address} failed: {cause}")


def _connect(address: str) -> Any:
    if not address.strip():
        raise SetupError("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    distributed = need("distributed", "--scheduler", "lab")
    # Dask would log tracebacks about a lost scheduler, which we report in one line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        return distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise SetupError(f"cannot reach a Dask scheduler at {address!r}: {error}") from None
