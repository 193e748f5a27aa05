"""The start screen's buttons "Is it fair?" and "Make it fair". Every start of playmat loads this module."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import playmat

if TYPE_CHECKING:
    from playmat_lab.adviser_job import Job
    from playmat_lab.balance.questions import Reply


def _check(setup: playmat.Setup, paces: Sequence[playmat.Pace] = ()) -> Job:
    from playmat_lab.adviser_job import Job, check_fairness

    return Job(check_fairness, setup, paces)


def _balance(setup: playmat.Setup, paces: Sequence[playmat.Pace] = ()) -> Job | Reply:
    from playmat_lab.balance import button

    return button.start(setup, paces)


adviser = playmat.Adviser("fairness", _check, label="Is it fair?", help="Bots see who has an edge")
balancer = playmat.Adviser("make-fair", _balance, label="Make it fair", help="Bots find the right head start")
