"""A set-up with one of its rules left out."""

from __future__ import annotations

import attrs

import playmat
from playmat import Setup


def without_variant(setup: Setup, name: str) -> Setup:
    return attrs.evolve(
        setup,
        variants=[variant for variant in setup.variants if plugin_name(variant) != name],
        without=(*setup.without, name),
        options={owner: values for owner, values in setup.options.items() if owner != name},
    )


def plugin_name(typed: str) -> str:
    """Returns the name as playmat spells it, such as `four-moves` for `Four_Moves`."""
    return playmat.Variant(typed).name
