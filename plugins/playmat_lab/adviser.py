"""The start screen's buttons "Is it fair?" and "Make it fair". Every start of playmat loads this module."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import playmat

if TYPE_CHECKING:
    from playmat_lab.adviser_job import Job
    from playmat_lab.balance.questions import Question


def _check(setup: playmat.Setup, paces: Sequence[playmat.Pace] = ()) -> Job:
    from playmat_lab.adviser_job import Job, check_fairness

    return Job(check_fairness, setup, paces)


def _balance(setup: playmat.Setup, paces: Sequence[playmat.Pace] = ()) -> Job | Question:
    from playmat_lab.balance import button

    return button.start(setup, paces)


adviser = playmat.Adviser(
    "fairness", _check, label="Is it fair?", help="Bots play this set-up many times, to see whether anybody has an edge"
)
balancer = playmat.Adviser(
    "make-fair",
    _balance,
    label="Make it fair",
    help="Bots try handicaps, and you are offered the one that evens it out",
)
