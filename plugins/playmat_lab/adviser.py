"""The start screen's button "Is it fair?"."""

from __future__ import annotations

from typing import TYPE_CHECKING

import playmat

if TYPE_CHECKING:
    from playmat_lab.adviser_job import Job


def _start(setup: playmat.Setup) -> Job:
    from playmat_lab.adviser_job import Job  # Every start of playmat loads this module.

    return Job(setup)


adviser = playmat.Adviser(
    "fairness", _start, label="Is it fair?", help="Bots play this set-up many times, to see whether anybody has an edge"
)
